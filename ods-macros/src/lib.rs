//! The derive macros of ods. Use them through `ods_runtime`, which re-exports them.
//!
//! Each derive is one pipeline: `model` reads the item and its keys, `format` has `ods-format`
//! compile the format string against that model, and `expand` writes the code. `help` has the words
//! for what to write in place of a mistake.

mod errors;
mod expand;
mod format;
mod help;
mod model;

use proc_macro::TokenStream;
use syn::DeriveInput;

use errors::Errors;
use model::Flavor;

#[doc = include_str!("../reference/op.md")]
#[proc_macro_derive(
    Op,
    attributes(ods, assembly_format, operand, result, attr, prop, region, successor)
)]
pub fn derive_op(input: TokenStream) -> TokenStream {
    derive(input, |item, errors| {
        let Some(op) = model::Op::read(item, errors) else {
            return Some(expand::unreadable_op(item, &errors.take()));
        };
        let format = op.compile_format(errors);
        let errors = expand::errors_of(&op.declaration, errors);
        Some(expand::op(&op, item, format.as_ref(), &errors))
    })
}

/// The page of an op. The derive calls this under `cfg(doc)`, so that no other build pays for it.
#[doc(hidden)]
#[proc_macro]
pub fn op_page(input: TokenStream) -> TokenStream {
    derive(input, |item, errors| {
        let op = model::Op::read(item, errors)?;
        Some(expand::op_page(&op, op.compile_format(errors).as_ref()))
    })
}

#[doc = include_str!("../reference/type.md")]
#[doc = include_str!("../reference/parametric.md")]
#[proc_macro_derive(Type, attributes(ods, assembly_format, param))]
pub fn derive_type(input: TokenStream) -> TokenStream {
    derive_parametric(input, Flavor::Type)
}

#[doc = include_str!("../reference/attr.md")]
#[doc = include_str!("../reference/parametric.md")]
#[proc_macro_derive(Attr, attributes(ods, assembly_format, param))]
pub fn derive_attr(input: TokenStream) -> TokenStream {
    derive_parametric(input, Flavor::Attr)
}

#[doc = include_str!("../reference/enum.md")]
#[proc_macro_derive(Enum, attributes(ods))]
pub fn derive_enum(input: TokenStream) -> TokenStream {
    derive(input, |item, errors| {
        Some(expand::enumeration(&model::Enum::read(item, errors)?))
    })
}

#[doc = include_str!("../reference/dialect.md")]
#[proc_macro_derive(Dialect, attributes(ods))]
pub fn derive_dialect(input: TokenStream) -> TokenStream {
    derive(input, |item, errors| {
        Some(expand::dialect(&model::Dialect::read(item, errors)?))
    })
}

fn derive_parametric(input: TokenStream, flavor: Flavor) -> TokenStream {
    derive(input, |item, errors| {
        let Some(def) = model::Parametric::read(item, flavor, errors) else {
            return Some(expand::unreadable_parametric(item, flavor, &errors.take()));
        };
        let format = def.compile_format(errors);
        let errors = expand::errors_of(&def.declaration, errors);
        Some(expand::parametric(&def, format.as_ref(), &errors))
    })
}

/// Emits the impls even beside errors, so that their absence causes no further ones.
fn derive(
    input: TokenStream,
    pipeline: impl FnOnce(&DeriveInput, &mut Errors) -> Option<proc_macro2::TokenStream>,
) -> TokenStream {
    let item = syn::parse_macro_input!(input as DeriveInput);
    let mut errors = Errors::default();
    let impls = pipeline(&item, &mut errors);
    let mut output = errors.take();
    output.extend(impls);
    output.into()
}
