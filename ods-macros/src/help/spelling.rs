//! The Rust spelling of a constraint or a trait that is written as in ODS.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};

use super::fields::attribute_constraint;
use super::keys::lookup;
use super::source::{is_from_runtime, may_declare};
use super::tokens::{flat, is_punct, items, text};

/// Constraints and traits that have another name here.
const RENAMED: &[(&str, &str)] = &[
    ("AnyTypeOf", "AnyOf"),
    ("AllOfType", "AllOf"),
    ("TypedArrayAttrBase", "TypedArrayAttr"),
    ("IsTerminator", "Terminator"),
    ("IsCommutative", "Commutative"),
    ("IsIdempotent", "Idempotent"),
    ("IsInvolution", "Involution"),
    ("IsIsolatedFromAbove", "IsolatedFromAbove"),
    ("NoSideEffect AlwaysSpeculatable", "Pure"),
    ("SymbolOpInterface", "Symbol"),
    ("RegionKindInterface", "HasOnlyGraphRegion"),
];

/// What ODS says by wrapping a constraint, as a field. `ROLE` and `NAME` are the field's, and `$0`
/// and `$1` the wrapper's arguments.
const WRAPPERS: &[(&str, &str)] = &[
    ("Variadic", "#[ROLE($0)] NAME: Vec<Value>"),
    ("Optional", "#[ROLE($0)] NAME: Option<Value>"),
    (
        "VariadicOfVariadic",
        "#[ROLE($0, segments = $1)] NAME: Vec<Vec<Value>>",
    ),
    ("Arg Res", "#[ROLE($0)] NAME: Value"),
    ("VariadicRegion", "#[ROLE($0)] NAME: Vec<Region>"),
    ("OptionalAttr", "#[ROLE($0)] NAME: Option<TYPE>"),
    (
        "DefaultValuedAttr",
        "#[ROLE($0, default = $RAW)] NAME: TYPE",
    ),
    (
        "DefaultValuedStrAttr",
        "#[ROLE($0, default = $1)] NAME: TYPE",
    ),
    (
        "DefaultValuedOptionalAttr",
        "#[ROLE($0, optional, default = $RAW)] NAME: TYPE",
    ),
    ("OptionalParameter", "NAME: Option<TYPE>"),
    ("ArrayRefParameter", "NAME: Vec<TYPE>"),
    ("StringRefParameter", "NAME: Str"),
    (
        "DefaultValuedParameter",
        "#[param(default = $RAW)] NAME: TYPE",
    ),
    (
        "AttributeSelfTypeParameter",
        "#[param(self_type)] NAME: Type",
    ),
];

/// Traits of ODS that a key or the fields stand in for.
const NO_TRAITS: &[(&str, &str)] = &[
    (
        "SymbolUserOpInterface",
        "write the key `verify_symbol_uses`, and an `impl VerifySymbolUses`",
    ),
    (
        "OpAsmOpInterface",
        "write the key `result_names`, `block_arg_names` or `default_dialect = \"...\"`",
    ),
    (
        "DeclareOpInterfaceMethods",
        "an interface is a Rust trait that the struct implements: list it in `interfaces(...)`",
    ),
    (
        "PredOpTrait NativeOpTrait",
        "write the key `verify` and an `impl Verify`, or list a struct of your own with an `impl OpTrait`",
    ),
    (
        "ZeroOperands OneOperand NOperands VariadicOperands ZeroResults OneResult NResults VariadicResults ZeroRegions OneRegion ZeroSuccessors OneSuccessor",
        "remove it: the fields say how many there are",
    ),
];

/// The field that a constraint is on.
pub(crate) struct Field<'a> {
    pub(crate) role: &'a str,
    pub(crate) name: &'a Ident,
    /// Its type, without an `Option` or a `Vec`.
    pub(crate) item: String,
}

/// A use of a name that ODS has and ods has not. The user may have declared it, though.
pub(crate) struct OdsName {
    pub(crate) ident: Ident,
    pub(crate) arguments: Vec<TokenStream>,
}

/// The arguments of the name that `rest` follows.
fn arguments(rest: &[TokenTree]) -> Vec<TokenStream> {
    match rest {
        [open, inside @ ..] if is_punct(open, '<') => items(inside.iter().cloned()),
        _ => Vec::new(),
    }
}

/// The names of ODS at any depth of `ty`, but for those in a path and those that its file declares.
pub(crate) fn ods_names(ty: impl ToTokens) -> Vec<OdsName> {
    let tokens = flat(ty);
    let mut names = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let rest = &tokens[index + 1..];
        let mut neighbors = tokens[..index].last().into_iter().chain(rest.first());
        match token {
            TokenTree::Group(group) => names.extend(ods_names(group.stream())),
            TokenTree::Ident(ident) if !neighbors.any(|token| is_punct(token, ':')) => {
                let name = ident.to_string();
                let has_name = |table| lookup(table, &name).is_some();
                let arguments = arguments(rest);
                // Without arguments, `Optional` or `Arg` is more likely a type of the user's.
                let may_wrap = !arguments.is_empty() || name.ends_with("Parameter");
                let is_of_ods =
                    has_name(RENAMED) || has_name(NO_TRAITS) || has_name(WRAPPERS) && may_wrap;
                if is_of_ods && !may_declare(ident) {
                    names.push(OdsName {
                        ident: ident.clone(),
                        arguments,
                    });
                }
            }
            _ => {}
        }
    }
    names
}

/// Whether `ty` has a list in brackets or a string as an argument, which no Rust type has.
pub(crate) fn is_tablegen(ty: impl ToTokens) -> bool {
    let tokens = flat(ty);
    // A macro may take anything.
    if tokens.iter().any(|token| is_punct(token, '!')) {
        return false;
    }
    let takes_list = tokens.iter().any(|token| {
        let name = token.to_string();
        ["Of", "Confined", "Parent", "Match"]
            .iter()
            .any(|part| name.contains(part))
    });
    tokens.iter().any(|token| match token {
        TokenTree::Literal(literal) => literal.to_string().starts_with('"'),
        TokenTree::Group(group) => match group.delimiter() {
            Delimiter::Parenthesis => is_tablegen(group.stream()),
            Delimiter::Bracket => {
                // Rust has `[T; 4]` and `[T]`, so a list of one needs a name like ODS's beside it.
                let inside = text(group.stream());
                let is_slice = syn::parse2::<syn::Type>(group.stream()).is_ok()
                    && (!takes_list || inside.starts_with(char::is_lowercase));
                !is_slice && !inside.contains(';')
            }
            Delimiter::Brace | Delimiter::None => false,
        },
        TokenTree::Ident(_) | TokenTree::Punct(_) => false,
    })
}

/// ODS's name for the type that MLIR or Rust writes as `name`, such as `F64` for `f64`.
pub(crate) fn scalar(name: &str) -> Option<String> {
    let kind = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let width = &name[kind.len()..];
    Some(match (kind, width) {
        ("bool", "") => "I1".to_owned(),
        ("index" | "usize" | "isize", "") => "Index".to_owned(),
        (_, "") => return None,
        ("i" | "si" | "ui" | "f" | "bf", _) => name.to_uppercase(),
        ("u", _) => format!("UI{width}"),
        _ => return None,
    })
}

/// The constraint for the constant `name` of `Type`, such as `Index` for `INDEX`.
pub(crate) fn of_type_constant(name: &str) -> Option<String> {
    match name {
        "NONE" => Some("NoneType".to_owned()),
        _ => scalar(&name.to_lowercase()),
    }
}

/// `ty` with the constraint in place of each constant of the runtime's `Type`, as in `Type::I32`.
pub(crate) fn without_type_prefix(ty: impl ToTokens) -> TokenStream {
    let tokens = flat(ty);
    let mut rest = &tokens[..];
    let mut output = TokenStream::new();
    // After a `!` comes what a macro takes, and after a `:` some other `Type`.
    let mut may_start = true;
    while let [token, after @ ..] = rest {
        rest = after;
        match (token, after) {
            (TokenTree::Ident(owner), [colon, _, TokenTree::Ident(name), after @ ..])
                if may_start && owner == "Type" && is_punct(colon, ':') =>
            {
                match of_type_constant(&name.to_string()).filter(|_| is_from_runtime(owner)) {
                    Some(constraint) => {
                        Ident::new(&constraint, name.span()).to_tokens(&mut output);
                        rest = after;
                    }
                    None => token.to_tokens(&mut output),
                }
            }
            (TokenTree::Group(group), _)
                if may_start && group.delimiter() == Delimiter::Parenthesis =>
            {
                let inside = without_type_prefix(group.stream());
                output.extend(quote!((#inside)));
            }
            _ => token.to_tokens(&mut output),
        }
        may_start = !is_punct(token, '!') && !is_punct(token, ':');
    }
    output
}

/// `ty` with `<1>` for the `(1)` of `SizedRegion(1)`, if only that keeps it from being a type.
pub(crate) fn with_angle_brackets(ty: &TokenStream) -> Option<TokenStream> {
    let is_type = |ty: &TokenStream| syn::parse2::<syn::Type>(ty.clone()).is_ok();
    if is_type(ty) {
        return None;
    }
    let generic = calls_as_generics(ty);
    let has_changed = text(&generic) != text(ty);
    (has_changed && (is_type(&generic) || is_tablegen(&generic))).then_some(generic)
}

fn calls_as_generics(ty: &TokenStream) -> TokenStream {
    let mut output = TokenStream::new();
    let mut previous = String::new();
    for token in flat(ty) {
        match &token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis => {
                let inside = calls_as_generics(&group.stream());
                let takes_tuple = previous.ends_with("Of") && !previous.ends_with("RanksOf");
                output.extend(if !previous.starts_with(char::is_uppercase) {
                    quote!((#inside))
                } else if takes_tuple && items(inside.clone()).len() > 1 {
                    quote!(<(#inside)>)
                } else {
                    quote!(<#inside>)
                });
            }
            _ => token.to_tokens(&mut output),
        }
        previous = token.to_string();
    }
    output
}

/// `ty` with our names, with tuples for its lists, and without the quotes around names.
pub(crate) fn in_rust(ty: impl ToTokens) -> String {
    let tokens = flat(ty);
    let piece = |token: &TokenTree| match token {
        TokenTree::Group(group) if group.delimiter() != Delimiter::Brace => {
            let members: Vec<_> = items(group.stream()).iter().map(in_rust).collect();
            match &members[..] {
                [only] => only.clone(),
                _ => format!("({})", members.join(", ")),
            }
        }
        TokenTree::Ident(ident) => {
            let name = ident.to_string();
            let renamed = lookup(RENAMED, &name).map(str::to_owned);
            renamed.or_else(|| scalar(&name)).unwrap_or(name)
        }
        token if is_punct(token, ',') => ", ".to_owned(),
        token => token.to_string().replace('"', ""),
    };
    let rust: String = tokens.iter().map(piece).collect();
    // ODS has the lengths first, and we the element type.
    match &arguments(tokens.get(1..).unwrap_or_default())[..] {
        [numbers, element] if text(numbers).starts_with('[') && rust.contains("AndType<") => {
            format!("{}<{}, {}>", tokens[0], in_rust(element), in_rust(numbers))
        }
        _ => rust,
    }
}

/// The name at the start of `ty`, and its arguments.
fn head(ty: impl ToTokens) -> Option<(String, Vec<TokenStream>)> {
    let tokens = flat(ty);
    let (name, rest) = tokens.split_first()?;
    Some((name.to_string(), arguments(rest)))
}

/// Whether `constraint` says in ODS's way what a field's type or keys say here.
pub(crate) fn is_wrapper(constraint: impl ToTokens) -> bool {
    head(&constraint).is_some_and(|(name, _)| lookup(WRAPPERS, &name).is_some())
        && !ods_names(constraint).is_empty()
}

/// What to write for `constraint`, if it is spelt as in ODS.
pub(crate) fn for_constraint(constraint: impl ToTokens, field: &Field<'_>) -> Option<String> {
    let (name, arguments) = head(&constraint)?;
    if let Some(template) = lookup(WRAPPERS, &name) {
        let first = arguments.first().map_or("...".to_owned(), in_rust);
        let second = arguments.get(1).map_or("...".to_owned(), text);
        let declaration = template
            .replace("ROLE", field.role)
            .replace("TYPE", &field.item)
            .replace("NAME", &field.name.to_string())
            .replace("$0", &first)
            .replace("$1", &second)
            .replace("$RAW", second.trim_matches('"'));
        return Some(format!("write `{declaration}`"));
    }
    let rust = in_rust(&constraint);
    if rust == text(&constraint) {
        return None;
    }
    let has_numbers = |list: &TokenStream| {
        let list = text(list);
        let first = list.strip_prefix('[').and_then(|rest| rest.chars().next());
        first.is_some_and(|first| first.is_ascii_digit()) && list.contains(',')
    };
    Some(
        if arguments.iter().any(has_numbers) || name.ends_with("OfWidths") {
            "a list of numbers is `Ints<8, 16>`, for the constraints in `ods_runtime::constraints::families`".to_owned()
        } else {
            format!("write `{rust}`")
        },
    )
}

/// The help for a constraint that the user may not have imported, since the prelude has none.
pub(crate) fn from_constraints(constraint: &str) -> String {
    format!("write `{constraint}`, from `ods_runtime::constraints`")
}

/// What to write for `constraint`, if it is written as a value: `Type::I32` or `SizedRegion(1)`.
pub(crate) fn for_expression(constraint: &TokenStream, field: &Field<'_>) -> Option<String> {
    let plain = without_type_prefix(constraint);
    let has_constant = text(&plain) != text(constraint);
    let ty = with_angle_brackets(&plain).or(has_constant.then_some(plain))?;
    let rust = text(&ty);
    Some(for_constraint(&ty, field).unwrap_or_else(|| {
        let constraint = match field.role {
            _ if !has_constant => return format!("write `{rust}`"),
            "attr" => attribute_constraint(&rust),
            "operand" | "result" | "param" => Some(rust),
            _ => None,
        };
        constraint.map_or_else(
            || format!("write a constraint that fits `#[{}]`, or none", field.role),
            |constraint| from_constraints(&constraint),
        )
    }))
}

/// What to write for the trait `ty`, if it is spelt as in ODS.
pub(crate) fn for_trait(ty: impl ToTokens) -> Option<String> {
    if let Some(ty) = with_angle_brackets(&ty.to_token_stream()) {
        return Some(for_generic_trait(&ty).unwrap_or_else(|| format!("write `{}`", text(ty))));
    }
    for_generic_trait(ty)
}

fn for_generic_trait(ty: impl ToTokens) -> Option<String> {
    let (name, _) = head(&ty)?;
    if let Some(advice) = lookup(NO_TRAITS, &name) {
        return Some(advice.to_owned());
    }
    if name.starts_with("All") && name.ends_with("Match") || name.ends_with("TypeIs") {
        return Some(format!(
            "`{name}` of `ods_runtime::traits::predicates` names fields by place, as in `OperandAt<0>` and `ResultAt<0>`"
        ));
    }
    let rust = in_rust(&ty);
    (rust != text(&ty)).then(|| format!("write `{rust}`"))
}

/// The key for a trait of ODS that shapes the syntax, which the macro must see.
pub(crate) fn key_for_trait(name: &str) -> Option<&'static str> {
    const KEYS: &[(&str, &str)] = &[
        ("SameOperandsAndResultType", "same_types(operands, results)"),
        ("SameTypeOperands", "same_types(operands)"),
        ("AllTypesMatch", "same_types(a, b)"),
        (
            "TypesMatchWith OptionalTypesMatchWith RangedTypesMatchWith ShapedTypeMatchesElementCountAndTypes",
            "type_of(b = f(a))",
        ),
        (
            "InferTypeOpInterface InferTypeOpAdaptor InferType",
            "infer_types",
        ),
        ("SingleBlockImplicitTerminator", "implicit_terminator = Op"),
        ("SameVariadicOperandSize", "same_variadic_operand_size"),
        ("SameVariadicResultSize", "same_variadic_result_size"),
        ("AttrSizedOperandSegments", "operand_segments"),
        ("AttrSizedResultSegments", "result_segments"),
    ];
    lookup(KEYS, name)
}
