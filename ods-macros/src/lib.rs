//! The derives of ods. Use them through `ods-runtime`, which re-exports them.
