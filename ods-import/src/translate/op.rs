//! One op.

use super::op_format::Syntax;
use super::op_hooks::code_with;
use super::summary::{Form, Need};
use super::{Translator, is_bare_name};
use crate::manifest::{SYNTAX_KEYS, Setting, Subject, Supplied};
use crate::rust::{Item, string};
use crate::tablegen::Record;
use crate::tablegen::format::Format;

/// An op that is being translated.
pub(super) struct Op<'a> {
    pub(super) record: Record<'a>,
    /// With its dialect.
    pub(super) name: String,
    pub(super) rust: String,
    pub(super) supplied: Supplied<'a>,
    /// What the manifest has in place of a custom form that is C++.
    syntax: Option<&'a Setting>,
    /// That of the record, or else of the manifest.
    pub(super) format: Option<Format<'a>>,
}

impl Op<'_> {
    /// `Abs` for `AbsOp`, which starts the names of its helpers.
    pub(super) fn stem(&self) -> &str {
        self.rust.strip_suffix("Op").unwrap_or(&self.rust)
    }
}

impl<'a> Translator<'a> {
    pub(super) fn op(&mut self, record: Record<'a>, rust: &str) {
        let name = format!("{}.{}", self.module.dialect, record.text("opName"));
        let supplied = self.manifest.supplied(Subject::Op, &name);
        let own_format = Format::new(record.text("assemblyFormat"));
        let is_cpp = own_format.is_none() && record.flag("hasCustomAssemblyFormat");
        let syntax = is_cpp.then(|| supplied.one_of(SYNTAX_KEYS));
        let syntax = syntax.flatten();
        let supplied_format = syntax.filter(|setting| setting.key == "format");
        let op = Op {
            record,
            name,
            rust: rust.into(),
            supplied,
            syntax,
            format: own_format.or_else(|| Format::new(supplied_format?.text())),
        };

        let mut item = Item {
            derives: "Op, Clone, Debug",
            keys: vec![name_key(&op.name)],
            head: format!("struct {rust}"),
            ..Item::default()
        };
        item.notes
            .describe(record.text("summary"), record.text("description"));
        let mut fields = self.op_fields(&op);
        let traits = self.op_traits(&op, &mut fields, &mut item);
        let impls = self.op_hooks(&op, &traits, &mut item);
        let syntax = Syntax {
            op: &op,
            fields: &fields,
            traits: &traits,
        };
        let form = self.custom_form(&syntax, &mut item);
        self.summary.count_op(form);
        item.members = fields.into_iter().map(|field| field.member).collect();
        self.module.sections.ops.push(item.to_string());
        self.module.sections.ops.extend(impls);
    }

    fn custom_form(&mut self, syntax: &Syntax<'_, 'a>, item: &mut Item) -> Form {
        let op = syntax.op;
        self.note_replaced_syntax(syntax);
        if op.format.is_none() && !op.record.flag("hasCustomAssemblyFormat") {
            return Form::AlwaysGeneric;
        }
        if !is_bare_name(&op.name) {
            let what = "the custom form, since no parser can read this name without quotes. Another name restores it.";
            self.lose(&mut item.notes, "ops have no usable name", what);
            return Form::Lost;
        }
        let Some(format) = &op.format else {
            return self.hand_written_form(op, item);
        };
        let Err(obstacles) = self.op_format(format, syntax, op.syntax, item) else {
            return Form::Custom;
        };
        let advice = self.note_obstacles(obstacles, &op.name, op.syntax);
        let what = format!(
            "the format, so the op has only its generic form. {advice} The format is: {}",
            format.text()
        );
        self.lose(&mut item.notes, "formats need C++", &what);
        Form::Lost
    }

    fn note_replaced_syntax(&self, &Syntax { op, fields, .. }: &Syntax<'_, 'a>) {
        let Some(setting) = op.syntax else {
            return;
        };
        let mut code = code_with(op.record, &["parse", "print"]);
        // A parser fills an `OpState`, so no compiler sees that the fields have become others.
        if setting.key != "format" {
            let parts = fields
                .iter()
                .map(|field| [field.member.role, field.name, &field.ty]);
            code.extend(parts.flatten());
        }
        if !code.is_empty() {
            let title = format!("the syntax of `{}`", op.name);
            self.originals.add_code(&title, code);
        }
    }

    fn hand_written_form(&mut self, op: &Op<'a>, item: &mut Item) -> Form {
        if let Some(setting) = op.syntax {
            item.keys.push(match setting.text() {
                "" => "custom_syntax".into(),
                path => format!("syntax = {path}"),
            });
            return Form::Custom;
        }
        let what = "the custom form, which is C++. A format restores it, as do the key `custom_syntax` and `impl CustomSyntax`, or the key `syntax` and `impl SharedSyntax`.";
        self.lose(&mut item.notes, "custom forms are C++", what);
        let dialect = self.module.dialect;
        let need = Need {
            title: format!("custom forms of {dialect} that are C++"),
            lines: vec![
                format!("[op.\"{dialect}.*\"] format = \"...\", or syntax = \"crate::Syntax\" with:"),
                "impl SharedSyntax for Syntax { fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()>; fn print(printer: &mut AsmPrinter<'_>, op: OpRef<'_>); }".into(),
            ],
        };
        self.summary.add_need(need, &op.name);
        Form::Lost
    }
}

/// MLIR allows any name. The derive takes an odd one for a slip, unless it is spelt as an expression.
fn name_key(name: &str) -> String {
    if is_bare_name(name) {
        format!("name = {}", string(name))
    } else {
        format!("name = concat!({})", string(name))
    }
}
