//! Types and attributes.

use ods_format::plan::{Outline, Term};
use ods_format::signature::Language;
use ods_runtime::Tokens;

use super::enums::EnumRef;
use super::spelling::{Definition, Prefix, Spelling};
use super::vocabulary::{ARITH, BUNDLED_ATTRIBUTES};
use super::{Translator, dialect_name, is_bare_name};
use crate::rust::{Item, Member, Namer, Notes, string};
use crate::tablegen::Record;
use crate::tablegen::format::{self, Format};

#[derive(Clone)]
pub(super) struct ParametricRef {
    pub(super) rust: String,
    pub(super) fields: Vec<Field>,
    /// The enum that an attribute only wraps.
    pub(super) wrapped: Option<EnumRef>,
    /// Whether it keeps its text in place of its parameters.
    pub(super) is_verbatim: bool,
}

#[derive(Clone)]
pub(super) struct Field {
    pub(super) name: String,
    pub(super) ty: String,
}

impl<'a> Translator<'a> {
    /// Nothing unless `record` defines a type or an attribute with a mnemonic.
    pub(super) fn parametric(&mut self, record: Record<'a>) -> Option<ParametricRef> {
        if let Some(known) = self.parametrics.get(record.name) {
            return known.clone();
        }
        let dialect = dialect_name(record);
        if !record.is("AttrOrTypeDef") || dialect == "builtin" {
            return None;
        }
        let name = format!("{dialect}.{}", record.text("mnemonic"));
        let result = match BUNDLED_ATTRIBUTES
            .iter()
            .find(|bundled| bundled.name == name && dialect != self.dialect)
        {
            Some(bundled) => {
                self.spellings
                    .constraints
                    .insert(bundled.path.into(), bundled.spelling);
                self.bundled.insert(ARITH);
                let wrapped = record
                    .record("enum")
                    .map(|record| EnumRef::bundled(record, bundled.enum_path));
                Some(ParametricRef {
                    rust: bundled.path.into(),
                    fields: Vec::new(),
                    wrapped,
                    is_verbatim: false,
                })
            }
            None if !is_bare_name(&name) => {
                let mut notes = Notes::default();
                let what = format!(
                    "`{}`, which only its dialect's C++ can parse. A struct with `impl CustomBody` restores it.",
                    record.name
                );
                self.lose(
                    &mut notes,
                    "types and attributes have no usable mnemonic",
                    &what,
                );
                self.sections.parametrics.push(notes.text(""));
                None
            }
            None => self.nested(|this| Some(this.define(record, &name))),
        };
        self.parametrics.insert(record.name, result.clone());
        result
    }

    fn define(&mut self, record: Record<'a>, name: &str) -> ParametricRef {
        let is_type = record.is("TypeDef");
        let rust = self.namer.camel_or(
            record.text("cppClassName"),
            &format!("{}_{}", dialect_name(record), record.text("cppClassName")),
            "The",
        );
        // A parameter may lead back here. It needs only the name; the field says "not buildable".
        let verbatim = ParametricRef {
            rust: rust.clone(),
            fields: vec![Field {
                name: "body".into(),
                ty: "Str".into(),
            }],
            wrapped: None,
            is_verbatim: true,
        };
        self.parametrics.insert(record.name, Some(verbatim.clone()));
        let in_angles = Outline {
            starts: vec![Term::Literal("<".into())],
            ..Outline::default()
        };
        self.record_spelling(record, &rust, &Definition::default(), &in_angles);
        let members = self.members.entry(dialect_name(record)).or_default();
        if is_type {
            &mut members.types
        } else {
            &mut members.attributes
        }
        .push(rust.clone());

        let derives = if is_type {
            "Type, Clone, Debug, PartialEq"
        } else {
            "Attr, Clone, Debug, PartialEq"
        };
        let mut item = Item {
            derives,
            keys: vec![format!("name = {}", string(name))],
            head: format!("struct {rust}"),
            ..Item::default()
        };
        item.notes
            .describe(record.text("summary"), record.text("description"));
        if !record.text("summary").is_empty() {
            item.keys
                .push(format!("summary = {}", string(record.text("summary"))));
        }
        if record.flag("genVerifyDecl") {
            self.lose(
                &mut item.notes,
                "verifiers are C++",
                "the verifier, which is C++. The key `verify` and `impl VerifyParams` restore it.",
            );
        }
        let has_alias = record.flag("genMnemonicAlias");
        item.keys.extend(has_alias.then(|| "alias".into()));
        let result = match self.declared_body(record, &rust, &mut item) {
            Ok(fields) => {
                let is_wrapped = |cases: &&EnumRef| matches!(&fields[..], [only] if only.ty == cases.field_type());
                let wrapped = self
                    .enums
                    .values()
                    .find(is_wrapped)
                    .filter(|_| !is_type)
                    .cloned();
                item.keys
                    .extend(wrapped.is_some().then(|| "transparent".into()));
                self.sections.parametrics.push(item.to_string());
                ParametricRef {
                    rust,
                    fields,
                    wrapped,
                    is_verbatim: false,
                }
            }
            Err(cause) => {
                self.verbatim_body(record, item, &rust, &cause);
                verbatim
            }
        };
        if has_alias {
            self.sections
                .parametrics
                .push(alias(&result.rust, record.text("mnemonic")));
        }
        result
    }

    /// Notes how the type or attribute `rust` starts in the formats that have it inside them.
    fn record_spelling(
        &mut self,
        record: Record<'a>,
        rust: &str,
        definition: &Definition,
        outline: &Outline,
    ) {
        let sigil = if record.is("TypeDef") {
            Tokens::BANG
        } else {
            Tokens::HASH
        };
        let prefix = if record.flag("genMnemonicAlias") || has_self_type(record) {
            Prefix::SometimesKept
        } else {
            Prefix::LeftOut
        };
        let first = definition.stripped(outline, sigil, prefix);
        self.spellings
            .constraints
            .insert(rust.into(), Spelling::derived(first));
    }

    /// Gives `item` the record's parameters and format, or says what keeps it from having them.
    fn declared_body(
        &mut self,
        record: Record<'a>,
        rust: &str,
        item: &mut Item,
    ) -> Result<Vec<Field>, String> {
        let format = Format::new(record.text("assemblyFormat"));
        let has_parameters = record.arguments("parameters").next().is_some();
        if record.flag("hasCustomAssemblyFormat") || has_parameters && format.is_none() {
            return Err("the syntax is C++".into());
        }
        if let Some((name, _)) = format.iter().flat_map(Format::customs).next() {
            return Err(format!("the directive `{name}` is C++"));
        }
        let mut namer = Namer::reserving([]);
        let mut fields = Vec::new();
        let mut members = Vec::new();
        let mut definition = Definition::default();
        definition.signature.language = Language::Body { owner: rust.into() };
        for argument in record.arguments("parameters") {
            let mut parameter = self
                .parameter(argument)
                .ok_or_else(|| format!("the parameter `{}` needs C++", argument.name))?;
            let name = namer.snake(argument.name, "parameter");
            if name.trim_start_matches("r#") != argument.name {
                parameter
                    .keys
                    .push(format!("rename = {}", string(argument.name)));
            }
            definition.signature.members.slots.push(parameter.slot);
            definition.slots.push(parameter.spelling);
            members.push(Member {
                role: "param",
                keys: parameter.keys,
                code: format!("pub {name}: {}", parameter.ty),
                ..Member::default()
            });
            fields.push(Field {
                name,
                ty: parameter.ty,
            });
        }
        let text = format.as_ref().map_or("", Format::text);
        let verdict = definition.judge(text);
        self.waive_ambiguity(&verdict, item);
        if let Some(outline) = &verdict.outline {
            self.record_spelling(record, rust, &definition, outline);
        }
        item.members = members;
        item.format = format::lines(text);
        Ok(fields)
    }

    fn verbatim_body(&mut self, record: Record<'a>, mut item: Item, rust: &str, cause: &str) {
        let what = format!(
            "the parameters, since {cause}. The text is kept as it is; fields and a real `impl CustomBody` restore them."
        );
        self.lose(
            &mut item.notes,
            "types and attributes keep their text unparsed",
            &what,
        );
        item.keys.push("custom_syntax".into());
        item.members.push(Member {
            code: "pub body: Str".into(),
            ..Member::default()
        });
        let (ty, parse) = if has_self_type(record) {
            item.members.push(Member {
                role: "param",
                keys: vec!["self_type".into()],
                code: "pub ty: Type".into(),
                ..Member::default()
            });
            (
                "ty",
                "let ty = ty.unwrap_or(Type::NONE);\n        parser.verbatim_body().map(|body| Self { body, ty })",
            )
        } else {
            ("_", "parser.verbatim_body().map(|body| Self { body })")
        };
        self.sections.parametrics.push(format!(
            "{item}
impl CustomBody for {rust} {{
    fn parse(parser: &mut AsmParser<'_>, {ty}: Option<Type>) -> Result<Self, Diagnostic> {{
        {parse}
    }}

    fn print(&self, printer: &mut AsmPrinter<'_>) {{
        printer.write(&self.body.text(printer.context()));
    }}
}}
"
        ));
    }
}

fn has_self_type(record: Record<'_>) -> bool {
    let mut parameters = record
        .arguments("parameters")
        .filter_map(|parameter| parameter.record);
    parameters.any(|parameter| parameter.is("AttributeSelfTypeParameter"))
}

fn alias(rust: &str, mnemonic: &str) -> String {
    format!(
        "impl Alias for {rust} {{
    fn alias(&self, _: &Context) -> Option<String> {{
        Some({}.into())
    }}
}}
",
        string(mnemonic)
    )
}
