//! Types and attributes that are known by a name, and so can refer to themselves.

use std::any::TypeId;
use std::marker::PhantomData;

use super::handle::handle_traits;
use crate::{AsmParser, AsmPrinter, Attribute, Context, Parameter, Result, Str, Tokens};

/// A parameter that is a name, for which a `Body` is given later and only once.
///
/// Two are equal if their names are, so the body may contain the type or attribute that holds the
/// name, as that of a recursive struct does. `Owner` is that definition, which has its own names.
///
/// In a format it is written `<"name", body>`, and `<"name">` inside its own body or while it has
/// none. For other text, see [`AsmParser::identified_body`] and [`AsmPrinter::identified_body`].
///
/// ```
/// use ods_runtime::{Identified, prelude::*};
///
/// #[derive(Type)]
/// #[ods(name = "demo.record")]
/// #[assembly_format("`` $fields")]
/// struct Record {
///     fields: Identified<Record, Vec<Type>>,
/// }
///
/// let cx = Context::new();
/// let fields = Identified::new(&cx, Str::new(&cx, "list"));
/// let list = Record { fields }.intern(&cx);
/// assert!(fields.define(&cx, &vec![Type::I32, list]));
/// assert_eq!(list.display(&cx).to_string(), r#"!demo.record<"list", [i32, !demo.record<"list">]>"#);
/// ```
pub struct Identified<Owner, Body> {
    /// What the context knows the name by.
    pub(crate) key: Attribute,
    marker: PhantomData<fn() -> (Owner, Body)>,
}

handle_traits!(Identified<Owner, Body>, key);

impl<Owner: 'static, Body: Parameter> Identified<Owner, Body> {
    /// What `name` stands for in this context. At first it has no body.
    pub fn new(cx: &Context, name: Str) -> Self {
        Self::in_scope(cx, name, None)
    }

    pub(crate) fn in_scope(cx: &Context, name: Str, scope: Option<u32>) -> Self {
        Self::with_key(cx.identities().key(cx, TypeId::of::<Self>(), scope, name))
    }

    fn with_key(key: Attribute) -> Self {
        let marker = PhantomData;
        Self { key, marker }
    }

    /// The name.
    pub fn name(self, cx: &Context) -> Str {
        let identity = cx.identities().get(self.key);
        identity
            .expect("the handle belongs to another context")
            .name
    }

    /// The body, once it is defined.
    pub fn body(self, cx: &Context) -> Option<Body> {
        Body::from_attribute(cx, cx.identities().get(self.key)?.body?)
    }

    /// Gives the name its body, and says whether it has that one now. An earlier body stays.
    #[must_use]
    pub fn define(self, cx: &Context, body: &Body) -> bool {
        cx.identities().define(self.key, body.to_attribute(cx))
    }
}

impl<Owner: 'static, Body: Parameter> Parameter for Identified<Owner, Body> {
    const FIRST: Tokens = Tokens::literals(&["<"]);

    fn summary() -> String {
        format!("named {}", Body::summary())
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        parser.literal("<")?;
        let start = parser.position();
        let name = parser.string()?;
        let identified: Self = parser.identified(name);
        if parser.optional_literal(",") {
            // The body stays as it is stored, so that what it holds is not unfolded.
            let body = parser.identified_body(identified, Body::parse_stored)?;
            if !parser.cx.identities().define(identified.key, body) {
                let name = name.text(parser.cx);
                return Err(
                    parser.error_at(start, format_args!("'{name}' already has a different body"))
                );
            }
        }
        parser.literal(">").map(|()| identified)
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        let cx = printer.cx;
        printer.write("<");
        printer.string(self.name(cx).bytes(cx));
        printer.stored_body(self.key, &mut |printer, body| {
            printer.write(", ");
            Body::print_stored(printer, body);
        });
        printer.write(">");
    }

    fn to_attribute(&self, _: &Context) -> Attribute {
        self.key
    }

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        let identity = cx.identities().get(attribute)?;
        (identity.rust_type == TypeId::of::<Self>()).then(|| Self::with_key(attribute))
    }
}
