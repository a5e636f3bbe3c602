//! The text of a [`Record`], written from its table.

use crate::definition::Record;
use crate::glue::Values;
use crate::{AsmPrinter, Attribute};

impl AsmPrinter<'_> {
    /// Writes what follows the `<` of a record.
    pub(super) fn record_pairs(&mut self, record: &Record, params: &[Option<Attribute>]) {
        let (cx, spec) = (self.cx, record.body);
        let values = Values { cx, spec, params };
        let members = record.members.iter().zip(params).enumerate();
        if self.collecting_aliases() {
            for (index, (member, &value)) in members {
                if value.is_some_and(|value| value.may_have_alias(cx)) && value != member.default {
                    self.member_value(values, index, member.param.is_list, value);
                }
            }
            return;
        }
        let mut end = self.out.len();
        for (index, (member, &value)) in members {
            if value != member.default {
                member.write_key(&mut self.out);
                self.member_value(values, index, member.param.is_list, value);
                end = self.out.len();
                self.write(", ");
            }
        }
        self.out.truncate(end);
        self.write(">");
    }

    /// A `,` or a `>` will follow the value, so an alias at its end is no open end.
    #[inline(always)]
    fn member_value(
        &mut self,
        values: Values<'_>,
        index: usize,
        is_list: bool,
        value: Option<Attribute>,
    ) {
        match value {
            Some(item) if !is_list => {
                values.print_item(self, index, item);
                self.forget_last_alias();
            }
            _ => self.member_list(values, index),
        }
    }

    #[inline(never)]
    fn member_list(&mut self, values: Values<'_>, index: usize) {
        self.separated(values.items(index), |printer, &item| {
            values.print_item(printer, index, item);
            printer.forget_last_alias();
        });
    }
}
