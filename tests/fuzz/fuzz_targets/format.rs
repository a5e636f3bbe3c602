//! Any format string gives errors or code, and that code is valid Rust syntax.

#![no_main]
// The modules also serve derives that have no format.
#![allow(dead_code, unused_imports)]

extern crate proc_macro;

#[path = "../../../ods-macros/src/errors.rs"]
mod errors;
#[path = "../../../ods-macros/src/expand/mod.rs"]
mod expand;
#[path = "../../../ods-macros/src/format.rs"]
mod format;
#[path = "../../../ods-macros/src/help/mod.rs"]
mod help;
#[path = "../../../ods-macros/src/model/mod.rs"]
mod model;

use proc_macro2::TokenStream;
use syn::parse_quote;

use errors::Errors;

fn derive_op(text: &str, errors: &mut Errors) -> TokenStream {
    let item = parse_quote! {
        #[ods(name = "fuzz.op")]
        #[assembly_format(#text)]
        struct Op {
            #[operand] a: Value,
            #[operand] b: Option<Value>,
            #[operand] c: Vec<Value>,
            #[result] out: Vec<Value>,
            #[attr] n: Option<i64>,
            #[attr(UnitAttr)] flag: bool,
            #[prop] p: i64,
            #[region] body: Region,
            #[successor] next: Vec<Block>,
        }
    };
    let op = model::Op::read(&item, errors).expect("the struct is valid");
    let format = op.compile_format(errors);
    let errors = expand::errors_of(&op.declaration, errors);
    expand::op(&op, &item, format.as_ref(), &errors)
}

fn derive_type(text: &str, errors: &mut Errors) -> TokenStream {
    let item = parse_quote! {
        #[ods(name = "fuzz.ty")]
        #[assembly_format(#text)]
        struct Ty {
            a: u32,
            b: Option<Type>,
            #[param(default = 0)] c: i64,
        }
    };
    let def =
        model::Parametric::read(&item, model::Flavor::Type, errors).expect("the struct is valid");
    let format = def.compile_format(errors);
    let errors = expand::errors_of(&def.declaration, errors);
    expand::parametric(&def, format.as_ref(), &errors)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for derive in [derive_op, derive_type] {
        let mut errors = Errors::default();
        let mut code = derive(text, &mut errors);
        code.extend(errors.take());
        if let Err(error) = syn::parse2::<syn::File>(code.clone()) {
            panic!("{error} in:\n{code}");
        }
    }
});
