//! The traits that a dialect's keys ask for.

use crate::{Attribute, Context, Type};

/// Lets a dialect give aliases to any type or attribute. The key is `aliases`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `aliases` but no `Aliases` impl",
    note = "write `impl Aliases for {Self}` with `fn type_alias(cx: &Context, ty: Type) -> Option<String>`, `fn attribute_alias(cx: &Context, attribute: Attribute) -> Option<String>` or both"
)]
pub trait Aliases {
    /// The alias of `ty`, without its `!`.
    fn type_alias(_cx: &Context, _ty: Type) -> Option<String> {
        None
    }

    /// The alias of `attribute`, without its `#`.
    fn attribute_alias(_cx: &Context, _attribute: Attribute) -> Option<String> {
        None
    }
}
