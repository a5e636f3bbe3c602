//! The reference of an op, a type, an attribute or an enum, on its page in rustdoc.
//!
//! It is the documentation of an inherent impl that exists only under `cfg(doc)`, so an ordinary
//! build drops it before it looks at a name in it.

mod grammar;
mod markdown;
#[cfg(test)]
mod tests;

use ods_format::signature::{Arity, SlotKind, Var};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;

use self::markdown::{Page, code, code_list};
use crate::help::tokens::text;
use crate::model::{Declaration, Enum, Flavor, Name, Op, Parametric, SlotField};

/// The signatures that the code of an op has, as text.
#[derive(Default)]
pub(super) struct Methods {
    /// Each argument of `build`, with its type.
    pub(super) arguments: Vec<(Ident, TokenStream)>,
    /// Each setter of the builder, with the type that it takes.
    pub(super) setters: Vec<(Ident, TokenStream)>,
    /// Each accessor of the view, with the type that it returns.
    pub(super) accessors: Vec<(Ident, TokenStream)>,
}

pub(super) fn of_op(op: &Op, methods: &Methods) -> TokenStream {
    let Op { ident, vis, .. } = op;
    let name = name_text(op.name.as_ref());
    let mut page = Page::default();
    page.paragraph(&format!("The MLIR operation {}.", code(&name)));
    page.heading("Syntax");
    match &op.format {
        Some(format) => {
            let start = grammar::op_start(&name, op.declaration.members());
            page.block(&grammar::rule("operation", start, &format.value()));
        }
        None if op.is_hand_written() => page.paragraph("Its parser and printer are hand-written."),
        None => page.block(&grammar::generic_rule(&name, op.declaration.members())),
    }
    add_fields(&mut page, "Fields", &op.declaration);
    add_traits(&mut page, op);
    add_builder(&mut page, ident, methods);
    add_view(&mut page, ident, methods);

    let page = page.finish();
    let arguments = methods.arguments.iter().map(|(name, ty)| {
        let ty = ty.to_string();
        // Rustdoc would show the alias that generated code has for it.
        let ty = ty.replace("__ods :: Count", "::core::primitive::usize");
        let ty: TokenStream = ty.parse().unwrap_or_default();
        quote!(#name: #ty)
    });
    quote! {
        #[cfg(doc)]
        #[doc = #page]
        impl #ident {
            /// Starts a new op. The builder has the methods that are listed above, of which `insert` adds the op to an `Ir`.
            #[allow(clippy::too_many_arguments)]
            #vis fn build(#(#arguments),*) -> impl __ods::Build<Op = Self> {
                __ods::valid::<__ods_Builder>(__ods::None)
            }
        }
    }
}

pub(super) fn of_parametric(def: &Parametric) -> TokenStream {
    let ident = &def.ident;
    let name = name_text(def.name.as_ref());
    let (noun, sigil, usage) = match def.flavor {
        Flavor::Type => ("type", '!', "`#[operand(...)]` or `#[result(...)]`"),
        Flavor::Attr => ("attribute", '#', "`#[attr(...)]`"),
    };
    let name = format!("{sigil}{name}");
    let mut page = Page::default();
    page.paragraph(&format!(
        "The MLIR {noun} {}. The struct is also a constraint for {usage}, and may be a parameter.",
        code(&name)
    ));
    page.heading("Syntax");
    if def.keys.custom_syntax.is_present() {
        page.paragraph("Its parser and printer are hand-written.");
    } else {
        let format = def.format.as_ref().map(syn::LitStr::value);
        let members = def.declaration.members();
        let format = format.unwrap_or_default();
        page.block(&grammar::body_rule(noun, &name, &format, members));
    }
    add_fields(&mut page, "Parameters", &def.declaration);
    if !def.keys.interfaces.0.is_empty() {
        page.heading("Interfaces");
        page.paragraph(&code_list(def.keys.interfaces.0.iter().map(text)));
    }
    let handle = match def.flavor {
        Flavor::Type => quote!(Type),
        Flavor::Attr => quote!(Attribute),
    };
    let intern = quote! {
        /// Makes the value in `cx`, whose `cast(cx)` gives this struct back. It is a method of a trait in the prelude.
        pub fn intern(&self, cx: &__ods::Context) -> __ods::#handle
    };
    documented_impl(ident, page, &intern)
}

pub(super) fn of_enum(def: &Enum) -> TokenStream {
    let mut page = Page::default();
    let width = def.width;
    page.paragraph(&if def.keys.bits.is_present() {
        format!(
            "Flags of {width} bits in MLIR, joined by {}. A field holds a set of them as {}.",
            code(def.separator.trim()),
            code(&format!("Bits<{}>", def.ident))
        )
    } else {
        format!("An enum of {width} bits in MLIR. It may be the type of an attribute, a property or a parameter.")
    });
    let rows = def.cases.iter();
    let rows = rows.map(|case| [code(&case.ident.to_string()), code(&case.name)]);
    page.table(["Variant", "Text"], rows);
    let name = quote! {
        /// The case's text. It is a method of a trait in the prelude.
        pub fn name(&self) -> &'static ::core::primitive::str
    };
    documented_impl(&def.ident, page, &name)
}

/// Without a `method`, rustdoc would head the page with "This impl block contains no public items".
fn documented_impl(ident: &Ident, page: Page, method: &TokenStream) -> TokenStream {
    let page = page.finish();
    quote! {
        #[cfg(doc)]
        #[doc = #page]
        impl #ident {
            #method {
                ::core::unreachable!()
            }
        }
    }
}

/// The name, or the expression for it if the macro cannot evaluate that.
fn name_text(name: Option<&Name>) -> String {
    let name = name.map(|name| name.text.clone().unwrap_or_else(|| text(&name.value)));
    name.unwrap_or_default()
}

fn add_fields(page: &mut Page, heading: &str, declaration: &Declaration) {
    if declaration.fields.is_empty() {
        return;
    }
    let members = declaration.members();
    let row = |(ident, var): &(Ident, Var)| {
        let mut field = code(&ident.unraw().to_string());
        let name = members.name(*var);
        if ident.unraw() != name && !name.is_empty() {
            field += &format!(", as {}", code(name));
        }
        if let Some(index) = var.slot() {
            let [role, constraint, default] = slot_cells(&declaration.slots[index]);
            return [field, role, constraint, default];
        }
        let part = &declaration.parts[var];
        let count = match members.arity(*var) {
            Arity::Single => "",
            Arity::Optional => "optional ",
            Arity::Variadic => "variadic ",
            Arity::Nested(_) => "nested variadic ",
        };
        let constraint = part.constraint.as_ref();
        let unconstrained = match part.role {
            "successor" => "",
            "region" => "any region",
            _ => "any type",
        };
        let constraint = constraint.map_or(unconstrained.to_owned(), |ty| code(&text(ty)));
        [
            field,
            format!("{count}{}", part.role),
            constraint,
            String::new(),
        ]
    };
    page.heading(heading);
    let rows = declaration.fields.iter().map(row);
    page.table(["Field", "Role", "Constraint", "Default"], rows);
}

fn slot_cells(slot: &SlotField) -> [String; 3] {
    let declared = &slot.declared;
    let noun = match declared.kind {
        SlotKind::Attribute => "attribute",
        SlotKind::Property => "property",
        SlotKind::Parameter => "parameter",
        SlotKind::SelfType => "own type",
    };
    let role = if declared.is_unit {
        format!("unit {noun}")
    } else if declared.may_be_unset() {
        format!("optional {noun}")
    } else {
        noun.to_owned()
    };
    let constraint = match &slot.constraint {
        Some(constraint) => code(&text(constraint)),
        None => format!("any {}", code(&slot.value_text())),
    };
    let default = slot.default.as_ref().filter(|_| !slot.has_implied_default);
    let default = default.map(|default| code(&users_text(default)));
    [role, constraint, default.unwrap_or_default()]
}

fn add_traits(page: &mut Page, op: &Op) {
    let keys = &op.keys;
    let mut shown: Vec<String> = op.traits.iter().map(text).collect();
    shown.extend(keys.syntax_traits());
    if !shown.is_empty() {
        page.heading("Traits");
        page.paragraph(&code_list(shown));
    }
    if !keys.interfaces.0.is_empty() {
        page.heading("Interfaces");
        page.paragraph(&code_list(keys.interfaces.0.iter().map(text)));
    }
}

fn add_builder(page: &mut Page, ident: &Ident, methods: &Methods) {
    let typed = |(name, ty): &(Ident, TokenStream)| format!("{name}: {}", users_text(ty));
    let arguments: Vec<_> = methods.arguments.iter().map(typed).collect();
    let mut call = format!("{ident}::build({})", arguments.join(", "));
    if call.len() > grammar::WIDTH {
        call = format!("{ident}::build(\n    {},\n)", arguments.join(",\n    "));
    }
    for (setter, ty) in &methods.setters {
        call += &format!("\n    .{setter}({})  // optional", users_text(ty));
    }
    // A setter of that name hides the one that every builder has.
    if methods.setters.iter().all(|(name, _)| name != "location") {
        call += "\n    .location(Attribute)  // optional";
    }
    call += &format!("\n    .insert(&mut Ir, At) -> Result<Typed<{ident}>>");
    page.heading("Builder");
    page.block(&call);
}

fn add_view(page: &mut Page, ident: &Ident, methods: &Methods) {
    page.heading("View");
    let view = code(&format!("View<'a, {ident}>"));
    if methods.accessors.is_empty() {
        return page.paragraph(&format!("Hooks get a {view}, which derefs to `OpRef`."));
    }
    page.paragraph(&format!(
        "Hooks get a {view}, which derefs to `OpRef` and has these accessors."
    ));
    let accessors = methods.accessors.iter();
    let lines = accessors.map(|(name, ty)| format!("fn {name}(self) -> {}", users_text(ty)));
    page.block(&lines.collect::<Vec<_>>().join("\n"));
}

/// Generated code as a user would write it.
fn users_text(code: &impl ToTokens) -> String {
    let text = text(code).replace("__ods::Count", "usize");
    text.replace("__ods::", "").replace("&'a[", "&'a [")
}
