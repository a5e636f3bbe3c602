//! Dialects that the tests share.

pub mod test_dialect;
