//! What follows the mnemonic of a type or an attribute: a format, hand-written Rust, or plain text.

use ods_format::plan::{Outline, Term};
use ods_format::signature::Language;
use ods_runtime::Tokens;

use super::Translator;
use super::directives::{Kind, Variable};
use super::interfaces::has_computed_type;
use super::op_format::Obstacle;
use super::op_hooks::code_with;
use super::parameters::Parameter;
use super::parametric::Parametric;
use super::spelling::{Definition, Prefix, Spelling};
use super::summary::Need;
use crate::manifest::Setting;
use crate::rust::{Member, Namer};
use crate::tablegen::Record;
use crate::tablegen::format::{self, Format};

impl<'a> Translator<'a> {
    /// Gives the struct its fields and their syntax. Nothing if it has to keep its text instead.
    pub(super) fn body(&mut self, this: &mut Parametric<'a>) -> Option<Vec<Parameter>> {
        let record = this.record;
        let in_angles = Outline {
            starts: vec![Term::Literal("<".into())],
            ..Outline::default()
        };
        self.declare_body_spelling(this, &Definition::default(), &in_angles);

        let own_format = Format::new(record.text("assemblyFormat"));
        let has_parameters = record.arguments("parameters").any(|argument| {
            !argument
                .record
                .is_some_and(|record| record.is("AttributeSelfTypeParameter"))
        });
        let is_cpp =
            own_format.is_none() && (has_parameters || record.flag("hasCustomAssemblyFormat"));
        let setting = is_cpp
            .then(|| this.supplied.one_of(&["format", "custom_syntax"]))
            .flatten();
        let code = code_with(record, &["parse", "print"]);
        if setting.is_some() && !code.is_empty() {
            let title = format!("the body of `{}`", this.name);
            self.originals.add_code(&title, code);
        }
        let result = match setting {
            Some(setting) if setting.key == "custom_syntax" => self.hand_written_body(this),
            Some(setting) => self.formatted_body(this, Format::new(setting.text()), Some(setting)),
            None if is_cpp => Err(vec![cpp_syntax(this)]),
            None => self.formatted_body(this, own_format, None),
        };
        match result {
            Ok(mut parameters) => {
                let members = parameters
                    .iter_mut()
                    .map(|parameter| self.parameter_member(parameter));
                this.item.members = members.collect();
                Some(parameters)
            }
            Err(obstacles) => {
                self.verbatim_body(this, setting, obstacles);
                None
            }
        }
    }

    fn parameters(&mut self, this: &Parametric<'a>) -> Result<Vec<Parameter>, Vec<Obstacle>> {
        let mut namer = Namer::reserving([]);
        let (mut parameters, mut obstacles) = (Vec::new(), Vec::new());
        for argument in this.record.arguments("parameters") {
            let name = namer.snake(argument.name, "parameter");
            self.site = format!("{}_{}", this.rust, argument.name);
            match self.parameter(this, argument, name) {
                Ok(parameter) => parameters.push(parameter),
                Err(obstacle) => obstacles.push(obstacle),
            }
        }
        if has_computed_type(this) && self.computed_type(this, &fields(&parameters)).is_none() {
            parameters.push(Parameter::own_type(namer.snake("ty", "parameter")));
        }
        if obstacles.is_empty() {
            Ok(parameters)
        } else {
            Err(obstacles)
        }
    }

    fn hand_written_body(
        &mut self,
        this: &mut Parametric<'a>,
    ) -> Result<Vec<Parameter>, Vec<Obstacle>> {
        let parameters = self.parameters(this)?;
        this.item.keys.push("custom_syntax".into());
        self.declare_spelling(&this.rust, Spelling::UNKNOWN);
        Ok(parameters)
    }

    fn formatted_body(
        &mut self,
        this: &mut Parametric<'a>,
        format: Option<Format<'a>>,
        setting: Option<&Setting>,
    ) -> Result<Vec<Parameter>, Vec<Obstacle>> {
        let mut parameters = self.parameters(this)?;
        let mut definition = Definition::default();
        definition.signature.language = Language::Body {
            owner: this.rust.clone(),
        };
        for parameter in &parameters {
            definition
                .signature
                .members
                .slots
                .push(parameter.slot.clone());
            definition.slots.push(parameter.spelling);
        }
        let mut text = String::new();
        if let Some(format) = &format {
            let variables: Vec<_> = parameters.iter().map(variable).collect();
            let mut obstacles;
            (text, obstacles) = self.format_in_rust(format, &variables, setting);
            for parameter in &mut parameters {
                obstacles.extend(parameter.missing_default.take());
                let is_written = format.writes(&parameter.slot.name);
                obstacles.extend(parameter.missing_syntax.take().filter(|_| is_written));
            }
            if !obstacles.is_empty() {
                return Err(obstacles);
            }
        }
        let verdict = definition.judge(&text);
        if let Some((setting, error)) = setting.zip(verdict.mistake()) {
            let message = format!("this format does not fit `{}`: {error}", this.name);
            self.manifest.refuse(setting, message);
        }
        self.waive_ambiguity(&verdict, &mut this.item);
        if let Some(outline) = &verdict.outline {
            self.declare_body_spelling(this, &definition, outline);
        }
        this.item.format = format::lines(&text);
        Ok(parameters)
    }

    /// Notes how the type or attribute starts in the formats that have it inside them.
    fn declare_body_spelling(
        &mut self,
        this: &Parametric<'a>,
        definition: &Definition,
        outline: &Outline,
    ) {
        let sigil = if this.record.is("TypeDef") {
            Tokens::BANG
        } else {
            Tokens::HASH
        };
        let has_alias = this.item.keys.iter().any(|key| key == "alias");
        let prefix = if has_alias || has_self_type(this.record) || has_computed_type(this) {
            Prefix::SometimesKept
        } else {
            Prefix::LeftOut
        };
        self.declare_spelling(&this.rust, definition.stripped(outline, sigil, prefix));
    }

    fn verbatim_body(
        &mut self,
        this: &mut Parametric<'a>,
        setting: Option<&Setting>,
        obstacles: Vec<Obstacle>,
    ) {
        let advice = self.note_obstacles(obstacles, &this.name, setting);
        let what = format!("the parameters, so the text is kept as it is. {advice}");
        let kind = "types and attributes keep their text unparsed";
        self.lose(&mut this.item.notes, kind, &what);
        this.item.keys.push("custom_syntax".into());
        this.item.members.push(Member {
            code: "pub body: Str".into(),
            ..Member::default()
        });
        let (ty, parse) = if has_self_type(this.record) || has_computed_type(this) {
            this.item.members.push(Member {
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
        let rust = &this.rust;
        this.impls.push(format!(
            "impl CustomBody for {rust} {{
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

fn fields(parameters: &[Parameter]) -> Vec<super::parametric::Field> {
    parameters
        .iter()
        .map(|parameter| parameter.field.clone())
        .collect()
}

fn variable(parameter: &Parameter) -> Variable<'_> {
    Variable {
        name: &parameter.slot.name,
        kind: Kind::Slot {
            ty: &parameter.field.ty,
            has_default: parameter.slot.has_default,
        },
    }
}

fn cpp_syntax(this: &Parametric<'_>) -> Obstacle {
    let table = this.table();
    Obstacle {
        need: Need {
            title: format!("the body of {}, which is kept as text", this.rust),
            lines: vec![
                format!("{table} format = \"...\", or custom_syntax = true with:"),
                format!(
                    "impl CustomBody for {} {{ fn parse(parser: &mut AsmParser<'_>, ty: Option<Type>) -> Result<Self>; fn print(&self, printer: &mut AsmPrinter<'_>); }}",
                    this.rust
                ),
            ],
        },
        detail: format!(
            "Their syntax is C++. Under `{table}`, a manifest gives a `format`, or the key `custom_syntax` for an `impl CustomBody`."
        ),
    }
}

pub(super) fn has_self_type(record: Record<'_>) -> bool {
    let parameters = record.arguments("parameters");
    let mut parameters = parameters.filter_map(|parameter| parameter.record);
    parameters.any(|parameter| parameter.is("AttributeSelfTypeParameter"))
}
