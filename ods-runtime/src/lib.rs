//! MLIR text, read and written by derived parsers and printers.
