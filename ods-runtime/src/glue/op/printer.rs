//! Writes an op's custom form, one call for each element of its format.

use super::{Fields, Part};
use crate::{AsmPrinter, Attribute, RegionStyle, Type, Value};

pub struct OpPrinter<'p, 'a, 'o> {
    pub printer: &'p mut AsmPrinter<'a>,
    pub op: Fields<'o>,
}

impl OpPrinter<'_, '_, '_> {
    pub fn open_angle(&mut self) {
        self.printer.open_angle();
    }

    pub fn colon(&mut self, text: &str) {
        self.printer.colon(text);
    }

    pub fn operands(&mut self, part: Part) {
        self.values(part, |printer, values| printer.operands(values));
    }

    pub fn types(&mut self, part: Part) {
        self.values(part, |printer, values| printer.types_of(values));
    }

    #[inline]
    fn values(&mut self, part: Part, print: impl Fn(&mut AsmPrinter<'_>, &[Value])) {
        if self.op.lengths(part).is_none() {
            return print(self.printer, self.op.values(part));
        }
        self.printer
            .separated(self.op.value_lists(part), |printer, list| {
                printer.write("(");
                print(printer, list);
                printer.write(")");
            });
    }

    pub fn type_with(&mut self, part: Part, print: fn(&mut AsmPrinter<'_>, Type)) {
        let start = self.printer.out.len();
        print(self.printer, self.op.0.type_of(self.op.value(part)));
        self.printer.note_value(start);
    }

    pub fn functional_type(&mut self, inputs: Part, results: Part) {
        let [inputs, results] =
            [inputs, results].map(|part| self.op.0.ir.types_of(self.op.values(part)));
        self.printer.function_type(inputs, results);
    }

    pub fn attribute(&mut self, slot: usize, print: fn(&mut AsmPrinter<'_>, Attribute)) {
        if let Some(attribute) = self.op.0.slots()[slot] {
            let start = self.printer.out.len();
            print(self.printer, attribute);
            self.printer.note_value(start);
        }
    }

    pub fn regions(&mut self, part: Part) {
        let op = self.op;
        self.printer
            .separated(op.regions(part), |printer, &region| {
                let style = RegionStyle::new();
                printer.region_with(
                    region,
                    if op.hides_terminator(region) {
                        style.without_terminator()
                    } else {
                        style
                    },
                );
            });
    }

    pub fn successors(&mut self, part: Part) {
        self.printer
            .separated(self.op.successors(part), |printer, &block| {
                printer.successor(block)
            });
    }
}
