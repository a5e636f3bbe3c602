//! More of ODS's op traits, most of which are about particular operands and results.
//!
//! They are in a module of their own so that the prelude brings none of their names, which a
//! program may have declared for itself. Where ODS names a field, these take its position.
//!
//! ```
//! use ods_runtime::constraints::AnyShaped;
//! use ods_runtime::prelude::*;
//! use ods_runtime::traits::predicates::{AllElementTypesMatch, OperandAt, ResultAt};
//!
//! #[derive(Op)]
//! #[ods(name = "array.reshape", traits(AllElementTypesMatch<(OperandAt<0>, ResultAt<0>)>))]
//! pub struct Reshape {
//!     #[operand(AnyShaped)]
//!     pub source: Value,
//!     #[result(AnyShaped)]
//!     pub result: Value,
//! }
//! ```

mod fields;
mod matching;
mod results;

pub use fields::{Field, FieldList, OperandAt, ResultAt};
pub use matching::*;
pub use results::{ResultsAreFloatLike, ResultsBroadcastableShape};
