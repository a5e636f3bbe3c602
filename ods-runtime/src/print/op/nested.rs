//! A whole op inside the syntax of another, with no braces of a region around it.

use crate::{AsmPrinter, OpId, OpRef};

impl<'a> AsmPrinter<'a> {
    /// Writes `op` from its name on, in custom form if it has one. As in MLIR, the names of its
    /// results and its location are left out.
    ///
    /// `op` is in a region of the op being printed, whose default dialect applies.
    pub fn nested_op(&mut self, op: OpId) {
        self.as_nested(op, |printer, op| match printer.custom_printer(op) {
            Some(print) if !printer.collecting_aliases() => {
                printer.op_name(op);
                print(printer, op);
            }
            _ if printer.collecting_aliases() => printer.visit_aliases(op),
            _ => printer.generic_op(op),
        });
    }

    /// Like [`nested_op`](Self::nested_op), always in generic form.
    pub fn nested_generic_op(&mut self, op: OpId) {
        self.as_nested(op, |printer, op| {
            if printer.collecting_aliases() {
                printer.visit_generic_op(op);
            } else {
                printer.generic_op(op);
            }
        });
    }

    fn as_nested(&mut self, op: OpId, print: fn(&mut Self, OpRef<'a>)) {
        let dialect = self.op().info.spec.default_dialect;
        let outer_dialect = std::mem::replace(&mut self.ops.default_dialect, dialect);
        let outer_op = self.ops.current.replace(op);
        let op = self.ir().op(op);
        self.nested(|printer| print(printer, op));
        self.ops.current = outer_op;
        self.ops.default_dialect = outer_dialect;
    }
}
