//! Warnings. A derive has none of its own on stable Rust, so each is the use of a deprecated item.

use ods_format::signature::Var;
use proc_macro2::{Ident, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use crate::help::tokens::text;
use crate::model::{
    Allow, Dialect, Enum, Flag, Flavor, Lint, Name, Op, Parametric, Warning, without_self,
};

/// Warns with `message` at `span` if the constant `condition` holds.
///
/// This calls a function `lint` that is deprecated only for `true`.
pub(super) fn warning(
    lint: &str,
    condition: &TokenStream,
    message: &str,
    span: Span,
) -> TokenStream {
    let lint = Ident::new(lint, span);
    // Rustc's message shows this name, but it must not hide a module `ods` that the condition names.
    let words = condition.to_string();
    let is_taken = words
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .any(|word| word == "ods");
    let name = Ident::new(if is_taken { "__ods_lint" } else { "ods" }, span);
    let call = quote_spanned!(span=> #name::<{ #condition }>::#lint());
    quote! {
        const _: () = {
            struct #name<const APPLIES: __ods::Flag> {}

            impl #name<false> {
                const fn #lint() {}
            }

            impl #name<true> {
                #[deprecated(note = #message)]
                const fn #lint() {}
            }

            #call
        };
    }
}

/// The code for the warnings about one item, but for those that it allows.
struct Warnings<'a> {
    allow: &'a Allow,
    code: TokenStream,
}

impl<'a> Warnings<'a> {
    fn new(allow: &'a Allow, certain: &[Warning]) -> Self {
        let code = TokenStream::new();
        let mut warnings = Self { allow, code };
        for each in certain {
            warnings.add_if(&quote!(true), each);
        }
        warnings
    }

    fn add_if(&mut self, condition: &TokenStream, each: &Warning) {
        if !self.allow.has(each.lint) {
            let code = warning(each.lint.name(), condition, &each.message, each.span);
            self.code.extend(code);
        }
    }

    /// Warns about each trait of `hooks` that `ident` implements, though its key is absent.
    fn add_unused_hooks(&mut self, ident: &Ident, hooks: &[(Flag, &str)]) {
        if self.allow.has(Lint::UnusedHook) {
            return;
        }
        let absent = hooks.iter().filter(|(key, _)| !key.is_present());
        let probes = absent.map(|(_, hook)| {
            let hook = Ident::new(hook, ident.span());
            quote_spanned!(ident.span()=> __ods::unused_hook::<#ident>::#hook)
        });
        self.code.extend(quote!(let _ = (#(#probes),*);));
    }
}

pub(super) fn of_op(op: &Op) -> TokenStream {
    let Op { ident, keys, .. } = op;
    let mut warnings = Warnings::new(&keys.allow, &op.warnings);
    let members = op.declaration.members();
    let mut hooks = vec![
        (keys.verify, "Verify"),
        (keys.verify_regions, "VerifyRegions"),
        (keys.verify_symbol_uses, "VerifySymbolUses"),
        (keys.infer_types, "InferTypes"),
        (keys.result_names, "ResultNames"),
        (keys.custom_syntax, "CustomSyntax"),
    ];
    if !members.regions.is_empty() {
        hooks.push((keys.block_arg_names, "BlockArgNames"));
    }
    warnings.add_unused_hooks(ident, &hooks);

    let traits = &op.traits;
    let mut fields = op.declaration.fields.iter();
    if let Some((field, _)) = fields.find(|(_, var)| matches!(var, Var::Successor(_))) {
        let warning = Warning::new(
            Lint::MissingTerminator,
            field.span(),
            &format!("`{ident}` has a successor, which only a terminator may have"),
            "add `traits(Terminator)` to its `#[ods(...)]`",
        );
        let traits = traits.iter().map(|ty| without_self(quote!(#ty), ident));
        let condition = quote!(true #(&& !__ods::Is::<#traits>::TERMINATOR)*);
        warnings.add_if(&condition, &warning);
    }

    // A hand-written parser may put the name among the other attributes. MLIR's parser of functions
    // does, so one such as `gpu.func` declares none, even where that parser is left out.
    let has_slot = |name| members.slots.iter().any(|slot| slot.name == name);
    let is_bare_function = op.format.is_none() && has_slot("function_type");
    let may_have_name = has_slot("sym_name") || op.is_hand_written() || is_bare_function;
    let mut symbols = traits.iter().filter(|_| !may_have_name);
    if let Some(symbol) = symbols.find(|ty| text(ty).ends_with("Symbol")) {
        let warning = Warning::new(
            Lint::MissingSymName,
            symbol.span(),
            &format!("`{ident}` is a `Symbol`, but has no attribute `sym_name` for its name"),
            "add the field `#[attr(SymbolNameAttr)] sym_name: Str`, or give one `rename = \"sym_name\"`",
        );
        warnings.add_if(&quote!(__ods::Is::<#symbol, __ods::Symbol>::SAME), &warning);
    }
    warnings.code
}

pub(super) fn of_parametric(def: &Parametric) -> TokenStream {
    let Parametric { ident, keys, .. } = def;
    let mut warnings = Warnings::new(&keys.allow, &def.warnings);
    let hooks = [
        (keys.verify, "VerifyParams"),
        (keys.custom_syntax, "CustomBody"),
        (keys.alias, "Alias"),
    ];
    warnings.add_unused_hooks(ident, &hooks);

    let interfaces: &[_] = match def.flavor {
        Flavor::Type => &[("Shaped", "SHAPED"), ("ElementType", "ELEMENT_TYPE")],
        Flavor::Attr => &[
            ("TypedAttribute", "TYPED_ATTRIBUTE"),
            ("MemRefLayout", "MEM_REF_LAYOUT"),
            ("LocationAttribute", "LOCATION_ATTRIBUTE"),
        ],
    };
    for (interface, question) in interfaces {
        let warning = Warning::new(
            Lint::UnusedHook,
            ident.span(),
            &format!("the `impl {interface}` of `{ident}` is never found"),
            &format!("add `interfaces({interface})` to its `#[ods(...)]`"),
        );
        let interface = Ident::new(interface, Span::call_site());
        let question = Ident::new(question, Span::call_site());
        let listed = &keys.interfaces.0;
        let condition = quote! {
            __ods::Is::<#ident>::#question
                #(&& !__ods::Is::<dyn #listed, dyn __ods::interfaces::#interface>::SAME)*
        };
        warnings.add_if(&condition, &warning);
    }
    warnings.code
}

pub(super) fn of_enum(def: &Enum) -> TokenStream {
    Warnings::new(&def.keys.allow, &def.warnings).code
}

pub(super) fn of_dialect(def: &Dialect) -> TokenStream {
    let Dialect { ident, keys, .. } = def;
    let mut warnings = Warnings::new(&keys.allow, &def.warnings);
    let hooks = [
        (keys.aliases, "Aliases"),
        (keys.custom_syntax, "DialectSyntax"),
        (keys.verify_attributes, "VerifyAttributes"),
    ];
    warnings.add_unused_hooks(ident, &hooks);
    if !keys.allow.has(Lint::DuplicateName) {
        let ops: Vec<_> = def.ops.iter().map(|(_, op)| op.clone()).collect();
        warnings.code.extend([
            duplicate_names(&ops, &quote!(OP_NAME), DUPLICATE_OP),
            duplicate_names(&keys.types.0, &quote!(TYPE_NAME), DUPLICATE_NAME),
            duplicate_names(&keys.attrs.0, &quote!(ATTR_NAME), DUPLICATE_NAME),
        ]);
    }
    warnings.code
}

// What the `duplicate_name_item` of an op is called, and that of a type or an attribute. They
// differ since one struct may be both.
pub(super) const DUPLICATE_OP: &str = "__ods_duplicate_op";
pub(super) const DUPLICATE_NAME: &str = "__ods_duplicate_name";

/// Uses the [`duplicate_name_item`] of each of `members` whose name an earlier one has.
fn duplicate_names(members: &[syn::Type], name: &TokenStream, item: &str) -> TokenStream {
    let count = members.len();
    if count < 2 {
        return TokenStream::new();
    }
    let places = 2 * count + 1;
    let uses = members.iter().enumerate().skip(1).map(|(index, member)| {
        let item = Ident::new(item, member.span());
        quote_spanned! {member.span()=>
            __ods::IfRepeated::<#member, { __ODS_REPEATED[#index] }>::#item
        }
    });
    quote! {
        const _: () = {
            const __ODS_REPEATED: &[__ods::Flag] =
                &__ods::repeated::<#count, #places>([#(__ods::Is::<#members>::#name),*]);
            let _ = [#(#uses),*];
        };
    }
}

/// The inherent item of an op, a type or an attribute that its dialect uses if its name is taken.
pub(super) fn duplicate_name_item(item: &str, name: Option<&Name>) -> TokenStream {
    let item = Ident::new(item, Span::call_site());
    let name = name.and_then(|name| name.text.as_ref());
    let name = name.map_or("this one's name".to_owned(), |name| {
        format!("the name \"{name}\"")
    });
    let message = format!(
        "an earlier item of this dialect has {name} too, and this one replaces it\n  \
         = note: `#[ods(allow(duplicate_name))]` on the dialect accepts that\n  \
         = help: give each a `name` of its own"
    );
    quote! {
        #[doc(hidden)]
        #[deprecated = #message]
        pub const #item: () = ();
    }
}
