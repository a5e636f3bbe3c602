//! The key that was meant, by ODS's name for it or by its spelling.

use ods_format::suggest::{closest, quoted_list};

/// Names from ODS and near synonyms, in lower case and without `_`, with the key for them.
const SYNONYMS: &[(&str, &str)] = &[
    ("hasverifier verifier genverifydecl", "verify"),
    ("hasregionverifier regionverifier", "verify_regions"),
    (
        "hascustomassemblyformat custom parser printer parse print",
        "custom_syntax",
    ),
    (
        "hasoperationattrverify hasregionargattrverify hasregionresultattrverify verify",
        "verify_attributes",
    ),
    (
        "infertype inferreturntypes infertypeopinterface",
        "infer_types",
    ),
    ("getasmresultnames", "result_names"),
    ("getasmblockargumentnames", "block_arg_names"),
    (
        "sameoperandsandresulttype sametypeoperands alltypesmatch",
        "same_types",
    ),
    ("typesmatchwith", "type_of"),
    ("singleblockimplicitterminator", "implicit_terminator"),
    ("attrsizedoperandsegments", "operand_segments"),
    ("attrsizedresultsegments", "result_segments"),
    (
        "mnemonic opname typename attrname dialect namespace prefix",
        "name",
    ),
    ("name str symbol keyword", "rename"),
    ("defaultvalue", "default"),
    ("dependentdialects dependencies", "depends"),
    ("attributes", "attrs"),
    ("allowunknownoperations", "allow_unknown_ops"),
    ("bitwidth repr", "width"),
    ("flags bitflags bitenum", "bits"),
    ("printbitenumprimarygroups", "prefer_groups"),
    ("printbitenumquoted", "quoted"),
];

/// Other words for the roles of an op's fields.
const ROLE_SYNONYMS: &[(&str, &str)] = &[
    ("attribute attributes param parameter", "attr"),
    ("property properties", "prop"),
    ("input ins arg argument value", "operand"),
    ("output out outs res", "result"),
    ("body", "region"),
    ("block dest succ", "successor"),
];

/// Traits that are often written as keys.
const TRAITS: &[(&str, &str)] = &[
    ("pure nosideeffect", "Pure"),
    ("terminator isterminator", "Terminator"),
    ("commutative iscommutative", "Commutative"),
    ("symbol", "Symbol"),
    ("symboltable", "SymbolTable"),
    ("isolatedfromabove", "IsolatedFromAbove"),
];

/// Names that are no key here, with what stands in for them.
const ELSEWHERE: &[(&str, &str)] = &[
    (
        "assemblyformat format",
        "a format is an attribute of its own: `#[assembly_format(\"...\")]`",
    ),
    (
        "summary description doc",
        "write it as a doc comment: `/// ...`",
    ),
    (
        "arguments ins operands",
        "declare each as a field: `#[operand] lhs: Value`, `#[attr] count: i64`",
    ),
    (
        "results outs",
        "declare each as a field: `#[result] sum: Value`",
    ),
    (
        "regions",
        "declare each as a field: `#[region] body: Region`",
    ),
    (
        "successors",
        "declare each as a field: `#[successor] dest: Block`",
    ),
    (
        "parameters params",
        "each field of the struct is a parameter",
    ),
    (
        "ops operations",
        "each variant of the dialect's enum holds one op: `Add(Add)`",
    ),
    (
        "variadic",
        "give the field a `Vec` for its type, as in `Vec<Value>`",
    ),
    (
        "optional",
        "give the field an `Option` for its type, as in `Option<Value>`",
    ),
    (
        "constraint type ty",
        "a constraint comes first and has no key, as in `#[operand(I32)]`",
    ),
    (
        "builders extraclassdeclaration",
        "write them as functions in an `impl` of the struct",
    ),
    (
        "hasfolder hascanonicalizer hascanonicalizemethod hasconstantmaterializer",
        "remove it: ods has no folders or canonicalizers, and a rewrite is a function that calls `Ir::walk_mut`",
    ),
    (
        "cppnamespace skipdefaultbuilders usedefaulttypeprinterparser usedefaultattributeprinterparser genspecializedattr",
        "remove it: nothing in Rust needs it",
    ),
];

/// The value beside `name` in a table whose rows start with names between spaces.
pub(super) fn lookup(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    let has_name = |names: &str| names.split(' ').any(|each| each == name);
    let row = table.iter().find(|(names, _)| has_name(names));
    row.map(|(_, value)| *value)
}

/// The name at the start of a key's form, such as `traits(A, B)`.
pub(crate) fn key_of(form: &str) -> &str {
    form.split(['(', ' ']).next().unwrap_or(form)
}

/// How the key `name` is written, if it is one of `forms`.
pub(crate) fn form_of(name: &str, forms: &[&'static str]) -> Option<&'static str> {
    forms.iter().copied().find(|form| key_of(form) == name)
}

/// What to write for `name`, which is none of `forms`.
pub(crate) fn for_unknown(name: &str, forms: &[&'static str]) -> String {
    let plain = name.to_lowercase().replace('_', "");
    let keys = || forms.iter().map(|form| key_of(form));
    if let Some(name) = form_of("traits", forms).and(lookup(TRAITS, &plain)) {
        return format!("write `traits({name})`");
    }
    if let Some(form) = lookup(SYNONYMS, &plain).and_then(|key| form_of(key, forms)) {
        return format!("write `{form}`");
    }
    if let Some(advice) = lookup(ELSEWHERE, &plain) {
        return advice.to_owned();
    }
    match closest(name, keys()).and_then(|key| form_of(key, forms)) {
        Some(form) => format!("did you mean `{form}`?"),
        None => format!("the keys here are {}", quoted_list(keys())),
    }
}

/// The one of `roles` that the attribute `name` on a field may stand for.
pub(crate) fn meant_role(name: &str, roles: &[&'static str]) -> Option<&'static str> {
    // Another derive's attribute, such as `#[default]`, may be near a role by chance.
    let alike = roles
        .iter()
        .copied()
        .filter(|role| role.get(..1) == name.get(..1));
    lookup(ROLE_SYNONYMS, name).or_else(|| closest(name, alike))
}
