//! Data that a dialect keeps in a file's `{-# ... #-}` section.

use std::marker::PhantomData;

use super::handle::handle_traits;
use crate::{
    AsmParser, AsmPrinter, Attribute, Context, DialectDef, Ir, Parameter, Result, Str, Tokens,
};

#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "the dialect `{Self}` has no resources",
    note = "add the key `resources` to its `#[ods(...)]`"
)]
pub trait HasResources: DialectDef {}

/// A parameter of a type or an attribute that names a blob of the dialect `D`, which has the key `resources`.
///
/// Its text is the name. The data belongs to an [`Ir`], and is printed under `dialect_resources`
/// if the text before it has named it. The generic form of an op shows a property as a plain
/// string, so wrap a resource in an attribute to give it to an op.
pub struct Resource<D>(Str, PhantomData<fn() -> D>);

handle_traits!(Resource<D>, 0);

impl<D: HasResources> Resource<D> {
    /// The handle of the blob `name`, which need not have data yet.
    pub fn new(name: Str) -> Self {
        Self(name, PhantomData)
    }

    /// The blob's name.
    pub fn name(self) -> Str {
        self.0
    }

    /// The blob's data in `ir`, if it has any.
    pub fn data(self, ir: &Ir) -> Option<&[u8]> {
        ir.blob(D::NAME, self.0)
    }

    /// Gives the blob its data in `ir`. `alignment` is printed for other tools to use.
    ///
    /// # Panics
    /// If `alignment` is not a power of two.
    pub fn set_data(self, ir: &mut Ir, alignment: u32, data: impl Into<Vec<u8>>) {
        ir.set_blob(D::NAME, self.0, alignment, data.into());
    }
}

impl<D: HasResources> Parameter for Resource<D> {
    const FIRST: Tokens = Tokens::KEYWORD.or(Tokens::STRING).single();

    fn summary() -> String {
        "resource handle".into()
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        parser.resource_key().map(Self::new)
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.resource_handle(D::NAME, self.0);
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        Attribute::from_str(cx, self.0)
    }

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        attribute.as_str(cx).map(Self::new)
    }
}
