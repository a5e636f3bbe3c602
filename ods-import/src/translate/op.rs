//! One op.

use super::Translator;
use super::op_format::Obstacle;
use crate::rust::{Item, string};
use crate::tablegen::Record;
use crate::tablegen::format::Format;

impl<'a> Translator<'a> {
    pub(super) fn op(&mut self, record: Record<'a>, rust: &str) {
        let name = format!("{}.{}", self.dialect, record.text("opName"));
        let mut item = Item {
            derives: "Op, Clone, Debug",
            keys: vec![format!("name = {}", string(&name))],
            head: format!("struct {rust}"),
            ..Item::default()
        };
        item.notes
            .describe(record.text("summary"), record.text("description"));
        let fields = self.op_fields(record);
        let traits = self.op_traits(record, &fields, &mut item);
        self.note_hooks(record, &mut item);

        self.summary.ops += 1;
        if let Some(format) = Format::new(record.text("assemblyFormat")) {
            self.summary.declarative += 1;
            if let Err(Obstacle { cause, detail }) =
                self.op_format(&format, &fields, &traits, &mut item)
            {
                self.summary.count_dropped_format(cause);
                item.notes.add_loss(&format!(
                    "the format, so the op has only its generic form. {detail} The format is: {}",
                    format.text()
                ));
            }
        }
        item.members = fields.into_iter().map(|field| field.member).collect();
        self.sections.ops.push(item.to_string());
    }

    fn note_hooks(&mut self, record: Record<'a>, item: &mut Item) {
        let hooks = [
            (
                "hasCustomAssemblyFormat",
                "custom forms are C++",
                "custom form",
                "`custom_syntax` and `impl CustomSyntax`",
            ),
            (
                "hasVerifier",
                "verifiers are C++",
                "verifier",
                "`verify` and `impl Verify`",
            ),
            (
                "hasRegionVerifier",
                "verifiers are C++",
                "region verifier",
                "`verify_regions` and `impl VerifyRegions`",
            ),
        ];
        for (_, kind, what, cure) in hooks.into_iter().filter(|hook| record.flag(hook.0)) {
            self.lose(
                &mut item.notes,
                kind,
                &format!("the {what}, which is C++. The key {cure} restore it."),
            );
        }
        let code = [
            record.text("extraClassDeclaration"),
            record.text("extraClassDefinition"),
        ];
        let default_dialect = code.iter().find_map(|code| {
            code.split_once("getDefaultDialect()")?
                .1
                .split_once('}')?
                .0
                .split('"')
                .nth(1)
        });
        item.keys.extend(
            default_dialect.map(|dialect| format!("default_dialect = {}", string(dialect))),
        );
    }
}
