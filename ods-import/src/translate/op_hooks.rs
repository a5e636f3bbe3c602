//! The methods of an op that are C++, and the Rust that a manifest has for them.

use super::Translator;
use super::op::Op;
use super::op_traits::Traits;
use crate::rust::{Item, string};
use crate::tablegen::{Record, cpp};

pub(super) struct Hook {
    /// Also the name of the trait's function.
    key: &'static str,
    rust_trait: &'static str,
    /// How the names of its methods start in C++.
    method: &'static str,
    /// What follows the op among the function's parameters, as names and types.
    parameters: &'static [(&'static str, &'static str)],
    result: &'static str,
    /// Whether the op has C++ for it.
    is_in_cpp: fn(Record<'_>, &Traits<'_>) -> bool,
    /// What is lost without it, and how the summary counts that.
    loss: (&'static str, &'static str),
}

const FALLIBLE: &str = " -> Result<(), Diagnostic>";
const VERIFIERS: &str = "verifiers are C++";

pub(super) const INFER_TYPES: Hook = Hook {
    key: "infer_types",
    rust_trait: "InferTypes",
    method: "inferReturnType",
    parameters: &[("results", "&mut Vec<Type>")],
    result: FALLIBLE,
    is_in_cpp: |_, traits| traits.infers_types,
    loss: (
        "the inference of result types",
        "ops infer their types in C++",
    ),
};

const HOOKS: &[Hook] = &[
    INFER_TYPES,
    Hook {
        key: "verify",
        rust_trait: "Verify",
        method: "verify",
        parameters: &[],
        result: FALLIBLE,
        is_in_cpp: |op, _| op.flag("hasVerifier"),
        loss: ("the verifier", VERIFIERS),
    },
    Hook {
        key: "verify_regions",
        rust_trait: "VerifyRegions",
        method: "verifyRegions",
        parameters: &[],
        result: FALLIBLE,
        is_in_cpp: |op, _| op.flag("hasRegionVerifier"),
        loss: ("the region verifier", VERIFIERS),
    },
    Hook {
        key: "verify_symbol_uses",
        rust_trait: "VerifySymbolUses",
        method: "verifySymbolUses",
        parameters: &[("symbols", "&mut SymbolTables<'_>")],
        result: FALLIBLE,
        is_in_cpp: |_, traits| traits.uses_symbols,
        loss: ("the check of symbol uses", VERIFIERS),
    },
    Hook {
        key: "result_names",
        rust_trait: "ResultNames",
        method: "getAsmResultNames",
        parameters: &[("names", "&mut Names")],
        result: "",
        is_in_cpp: |op, traits| has_asm_method(op, traits, "getAsmResultNames"),
        loss: ("the naming of results", "names of values are C++"),
    },
    Hook {
        key: "block_arg_names",
        rust_trait: "BlockArgNames",
        method: "getAsmBlock",
        parameters: &[("region", "Region"), ("names", "&mut Names")],
        result: "",
        is_in_cpp: |op, traits| {
            let methods = ["getAsmBlockArgumentNames", "getAsmBlockNames"];
            methods
                .iter()
                .any(|method| has_asm_method(op, traits, method))
        },
        loss: (
            "the naming of blocks or their arguments",
            "names of values are C++",
        ),
    },
];

impl Hook {
    /// Its function's, where the op has the type `op`.
    pub(super) fn signature(&self, op: &str) -> String {
        let others = self.parameters.iter();
        let others: String = others.map(|(name, ty)| format!(", {name}: {ty}")).collect();
        format!("fn {}(op: {op}{others}){}", self.key, self.result)
    }

    /// An impl for `op` that calls `function`, which may serve many ops.
    fn forwarded(&self, op: &str, function: &str) -> String {
        let others = self.parameters.iter();
        let others: String = others.map(|(name, _)| format!(", {name}")).collect();
        format!(
            "impl {} for {op} {{\n    {} {{\n        {function}(*op{others})\n    }}\n}}\n",
            self.rust_trait,
            self.signature("View<'_, Self>")
        )
    }
}

impl<'a> Translator<'a> {
    /// Gives the impls that follow the op.
    pub(super) fn op_hooks(
        &mut self,
        op: &Op<'a>,
        traits: &Traits<'a>,
        item: &mut Item,
    ) -> Vec<String> {
        let mut impls = Vec::new();
        for hook in HOOKS {
            let Hook {
                key, rust_trait, ..
            } = hook;
            if let Some(setting) = op.supplied.get(key) {
                item.keys.push((*key).into());
                let code = code_with(op.record, &[hook.method]);
                if !code.is_empty() {
                    let title = format!("`{key}` of `{}`", op.name);
                    self.originals.add_code(&title, code);
                }
                let function = Some(setting.text()).filter(|path| !path.is_empty());
                impls.extend(function.map(|function| hook.forwarded(&op.rust, function)));
            } else if (hook.is_in_cpp)(op.record, traits) {
                let (lost, kind) = hook.loss;
                let what = format!(
                    "{lost}, which is C++. The key `{key}` and `impl {rust_trait}` restore it."
                );
                self.lose(&mut item.notes, kind, &what);
            }
        }
        self.default_dialect(op, traits, item);
        impls
    }

    fn default_dialect(&mut self, op: &Op<'a>, traits: &Traits<'a>, item: &mut Item) {
        const METHOD: &str = "getDefaultDialect";
        let is_in_cpp = has_asm_method(op.record, traits, METHOD);
        let translated = || match returned(op.record, METHOD).filter(|_| is_in_cpp)? {
            code if code.ends_with("::getDialectNamespace()") => {
                let class = cpp::namespace(code);
                let mut dialects = self.index.dialects.iter();
                let dialect = dialects.find(|dialect| dialect.name.replace('_', "") == class)?;
                Some(dialect.text("name"))
            }
            code => cpp::string(code),
        };
        // An entry for what the .td file says itself is left unused, and so reported.
        let supplied = || Some(op.supplied.get("default_dialect")?.text());
        match translated().or_else(supplied) {
            Some("") => {}
            Some(name) => item
                .keys
                .push(format!("default_dialect = {}", string(name))),
            None if is_in_cpp => {
                let what = "the default dialect, which is C++, so ops in the regions need their prefix. The key `default_dialect` restores it.";
                self.lose(&mut item.notes, "default dialects are C++", what);
            }
            None => {}
        }
    }
}

fn extra_code(op: Record<'_>) -> [&str; 2] {
    ["extraClassDeclaration", "extraClassDefinition"].map(|field| op.text(field))
}

/// Those of the record's blocks of C++ that mention any of `methods`.
pub(super) fn code_with<'a>(record: Record<'a>, methods: &[&str]) -> Vec<&'a str> {
    let codes = extra_code(record).into_iter();
    let codes = codes.filter(|code| methods.iter().any(|method| code.contains(method)));
    codes.collect()
}

/// Whether the op has its own `method` of `OpAsmOpInterface`.
fn has_asm_method(op: Record<'_>, traits: &Traits<'_>, method: &str) -> bool {
    traits.asm_methods.as_ref().is_some_and(|declared| {
        declared.contains(&method) || extra_code(op).iter().any(|code| code.contains(method))
    })
}

/// What the op's `method` returns, if the .td file has its body and that is one `return`.
pub(super) fn returned<'a>(op: Record<'a>, method: &str) -> Option<&'a str> {
    let mut codes = extra_code(op).into_iter();
    codes.find_map(|code| cpp::returned(code, method))
}
