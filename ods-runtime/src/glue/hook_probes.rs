//! Warnings about a hook that is implemented, but that no key asks for.
//!
//! A derive names `unused_hook::<T>::Verify` for each key that it was not given. That is the
//! deprecated inherent function where `T` has the impl, and else the function of [`NoHook`].

// Both names are part of rustc's message, where they should read as a lint's and a trait's.
#![allow(non_camel_case_types, non_snake_case)]

use std::marker::PhantomData;

pub struct unused_hook<T>(PhantomData<T>);

impl<T> NoHook for unused_hook<T> {}

macro_rules! hooks {
    ($($Hook:ident: $key:literal $(, $more:literal)?;)*) => {
        pub trait NoHook {
            $(fn $Hook() {})*
        }

        $(impl<T: crate::$Hook> unused_hook<T> {
            #[deprecated = concat!(
                "the `impl ", stringify!($Hook), "` of this item never runs\n",
                "  = note: `#[ods(allow(unused_hook))]` accepts that\n",
                "  = help: add the key `", $key, "` to its `#[ods(...)]`", $($more)?
            )]
            pub fn $Hook() {}
        })*
    };
}

hooks! {
    Verify: "verify";
    VerifyRegions: "verify_regions";
    VerifySymbolUses: "verify_symbol_uses";
    InferTypes: "infer_types";
    ResultNames: "result_names";
    BlockArgNames: "block_arg_names";
    CustomSyntax: "custom_syntax", ", in place of any format";
    VerifyParams: "verify";
    CustomBody: "custom_syntax", ", in place of any format";
    Alias: "alias";
    Aliases: "aliases";
    DialectSyntax: "custom_syntax";
    VerifyAttributes: "verify_attributes";
}
