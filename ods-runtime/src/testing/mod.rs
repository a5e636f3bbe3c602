//! Round-trip tests for your own dialects. It needs the feature `testing`.
//!
//! The derives prove that a format reads what it prints, but they cannot see into a custom
//! directive or hand-written syntax. These tests can.
//!
//! ```
//! use ods_runtime::prelude::*;
//! use ods_runtime::testing::{Instances, assert_round_trip};
//!
//! #[derive(Op)]
//! #[ods(name = "log.say")]
//! #[assembly_format("$text (`,` $values^ `:` type($values))? attr-dict")]
//! pub struct Say {
//!     #[attr]
//!     pub text: Str,
//!     #[operand]
//!     pub values: Vec<Value>,
//! }
//!
//! #[derive(Dialect)]
//! #[ods(name = "log")]
//! pub enum Log {
//!     Say(Say),
//! }
//!
//! let context = Context::new().with::<Log>();
//! assert_round_trip(&context, r#"log.say "hello" {loud}"#);
//!
//! let report = Instances::new(&context).seed(7).check::<Log>();
//! assert!(report.failures.is_empty() && report.unreached.is_empty(), "{report}");
//! ```

mod host;
mod instances;
mod ops;
mod round_trip;
mod samples;

pub use instances::{Failure, Instances, Report};
pub use round_trip::assert_round_trip;
