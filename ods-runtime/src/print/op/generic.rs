//! The generic form, which every op has.

use crate::definition::{Flags, Origin};
use crate::{AsmPrinter, OpRef, RegionStyle};

impl<'a> AsmPrinter<'a> {
    pub(super) fn generic_op(&mut self, op: OpRef<'a>) {
        if op.info.plain_name {
            self.out.push(b'"');
            self.out.extend_from_slice(&op.info.name);
            self.out.push(b'"');
        } else {
            self.string(&op.info.name);
        }
        self.generic_parts(op);
    }

    /// Writes what follows the name in the generic form of the op being printed.
    pub fn generic_form(&mut self) {
        if self.collecting_aliases() {
            self.visit_generic_op(self.op());
        } else {
            self.generic_parts(self.op());
        }
    }

    fn generic_parts(&mut self, op: OpRef<'a>) {
        self.write("(");
        self.operands(op.operands());
        self.write(")");
        if !op.successors().is_empty() {
            self.write("[");
            self.separated(op.successors().iter().copied(), Self::successor);
            self.write("]");
        }
        let has_no_properties = matches!(op.info.origin, Origin::Loaded(_))
            || op.info.flags.has(Flags::NO_PROPERTIES)
            || self.options.is_for_irdl(&op.info.name);
        if let Some(properties) = op.opaque_properties() {
            self.write(" <");
            self.attribute(properties);
            self.write(">");
        } else if !has_no_properties {
            self.op_dictionary(op, (" <{", "}>"), &|_, _| true, &|_| false);
        }
        if !op.regions().is_empty() {
            self.write(" (");
            self.separated(op.regions(), |printer, &region| {
                printer.region_with(region, RegionStyle::GENERIC)
            });
            self.write(")");
        }
        if has_no_properties {
            self.op_dictionary(op, (" {", "}"), &|_, _| true, &|_| true);
        } else if let Some(dictionary) = op.dictionary() {
            self.write(" ");
            self.attribute(dictionary);
        }
        self.write(" : ");
        self.function_type(op.ir.types_of(op.operands()), op.ir.types_of(op.results()));
    }

    /// MLIR visits a generic op in another order than it prints it, and skips unknown properties.
    pub(super) fn visit_generic_op(&mut self, op: OpRef<'a>) {
        for &region in op.regions() {
            self.region(region);
        }
        self.types_of(op.operands());
        self.types_of(op.results());
        self.op_dictionary(
            op,
            ("", ""),
            &|slot, _| !op.info.slots[slot].spec.native,
            &|_| true,
        );
    }
}
