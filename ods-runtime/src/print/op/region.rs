//! Regions, block labels and block arguments.

use super::is_bare_terminator;
use crate::definition::Flags;
use crate::limits::MAX_NESTING;
use crate::{AsmPrinter, Attribute, Block, Region, Value};

/// What [`AsmPrinter::region_with`] leaves out, because the op's own syntax implies it.
#[derive(Clone, Copy, Debug, Default)]
pub struct RegionStyle {
    hides_entry_arguments: bool,
    terminator: Terminator,
    labels_empty_entry: bool,
}

#[derive(Clone, Copy, Debug, Default)]
enum Terminator {
    #[default]
    Shown,
    HiddenIfBare,
    Hidden,
}

impl RegionStyle {
    pub(super) const GENERIC: Self = Self {
        labels_empty_entry: true,
        ..Self::new()
    };

    /// Leaves nothing out.
    pub const fn new() -> Self {
        Self {
            hides_entry_arguments: false,
            terminator: Terminator::Shown,
            labels_empty_entry: false,
        }
    }

    /// Leaves out the entry block's label and arguments.
    #[must_use]
    pub const fn without_entry_arguments(self) -> Self {
        Self {
            hides_entry_arguments: true,
            ..self
        }
    }

    /// Leaves out the entry block's terminator.
    #[must_use]
    pub const fn without_terminator(self) -> Self {
        Self {
            terminator: Terminator::Hidden,
            ..self
        }
    }

    /// Leaves out the entry block's terminator if it has no operands, results or attributes.
    #[must_use]
    pub const fn without_bare_terminator(self) -> Self {
        Self {
            terminator: Terminator::HiddenIfBare,
            ..self
        }
    }
}

impl AsmPrinter<'_> {
    /// Writes `{ ... }`.
    pub fn region(&mut self, region: Region) {
        self.region_with(region, RegionStyle::new());
    }

    /// Writes a region, without what `style` leaves out.
    pub fn region_with(&mut self, region: Region, style: RegionStyle) {
        if self.depth > 2 * MAX_NESTING {
            // Only edits can nest this deep, and the verifier has refused the IR already.
            return self.write("{...}");
        }
        let outer = self.ops.default_dialect;
        self.ops.default_dialect = self.op().info.spec.default_dialect;
        self.write("{");
        self.nested(|printer| printer.blocks(region, style));
        self.newline();
        self.write("}");
        self.ops.default_dialect = outer;
    }

    /// Writes `%name: type`, then `attributes` unless they are empty, then the location if asked for.
    pub fn argument(&mut self, value: Value, attributes: Option<Attribute>) {
        self.operand(value);
        self.write(": ");
        self.type_of(value);
        let is_shown = |attributes: &Attribute| {
            attributes
                .as_dictionary(self.cx)
                .is_some_and(|entries| !entries.is_empty())
        };
        // MLIR makes no aliases for these.
        if let Some(attributes) = attributes
            .filter(is_shown)
            .filter(|_| !self.collecting_aliases())
        {
            self.write(" ");
            self.attribute(attributes);
        }
        if self.options.debug_info {
            let location = self.ir().location_of(value);
            self.write(" ");
            if self.collecting_aliases() {
                self.visit_location(location, false)
            } else {
                self.location(location, false)
            }
        }
    }

    fn blocks(&mut self, region: Region, style: RegionStyle) {
        let ir = self.ir();
        let [entry, others @ ..] = ir.blocks(region) else {
            return;
        };
        let edges = self.edges(region);
        let shows_arguments = !style.hides_entry_arguments && !ir.arguments(*entry).is_empty();
        if shows_arguments || style.labels_empty_entry && ir.last_op(*entry).is_none() {
            self.label(*entry, &edges, true);
        }
        self.block_body(*entry, style.terminator);
        for &block in others {
            self.label(block, &edges, false);
            self.block_body(block, Terminator::Shown);
        }
    }

    /// The region's jumps as target and source, sorted by target and then in the order of the blocks.
    fn edges(&self, region: Region) -> Vec<(Block, Block)> {
        let ir = self.ir();
        let from = |&source: &Block| {
            ir.successors(source)
                .iter()
                .map(move |&target| (target, source))
        };
        let mut edges: Vec<_> = ir.blocks(region).iter().flat_map(from).collect();
        edges.sort_by_key(|&(target, _)| target);
        edges
    }

    fn label(&mut self, block: Block, edges: &[(Block, Block)], is_entry: bool) {
        self.newline();
        self.successor(block);
        let arguments = self.ir().arguments(block);
        if !arguments.is_empty() {
            self.write("(");
            self.separated(arguments, |printer, &argument| {
                printer.argument(argument, None)
            });
            self.write(")");
        }
        self.write(":");
        let edges = &edges[edges.partition_point(|&(target, _)| target < block)..];
        let incoming = &edges[..edges.partition_point(|&(target, _)| target == block)];
        match incoming.len() {
            0 if is_entry => {}
            0 => self.write("  // no predecessors"),
            1 => self.write("  // pred: "),
            count => write!(self, "  // {count} preds: "),
        }
        self.separated(incoming, |printer, &(_, source)| printer.successor(source));
    }

    fn block_body(&mut self, block: Block, terminator: Terminator) {
        let ir = self.ir();
        let hidden = ir.last_op(block).filter(|&last| match terminator {
            Terminator::Shown => false,
            Terminator::HiddenIfBare => is_bare_terminator(ir.op(last)),
            Terminator::Hidden => ir.op(last).info.flags.has(Flags::TERMINATOR),
        });
        self.indented(|printer| {
            for op in ir.ops(block).take_while(|&op| Some(op) != hidden) {
                if !printer.flush() {
                    return;
                }
                printer.newline();
                printer.operation(ir.op(op));
            }
        });
    }
}
