//! Regions, block labels and block arguments.

use super::is_bare_terminator;
use crate::definition::Flags;
use crate::limits::MAX_NESTING;
use crate::print::builtin::Needed;
use crate::{AsmPrinter, Attribute, Block, Ir, OpId, Region, Value, sort};

/// What [`AsmPrinter::region_with`] leaves out, because the op's own syntax implies it.
#[derive(Clone, Copy, Debug, Default)]
pub struct RegionStyle {
    hides_entry_arguments: bool,
    terminator: Terminator,
    labels_empty_entry: bool,
    is_generic: bool,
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
        is_generic: true,
        ..Self::new().with_empty_entry_label()
    };

    /// Leaves nothing out.
    pub const fn new() -> Self {
        Self {
            hides_entry_arguments: false,
            terminator: Terminator::Shown,
            labels_empty_entry: false,
            is_generic: false,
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

    /// Labels an entry block that has no ops, so that the region reads back with that block.
    #[must_use]
    pub const fn with_empty_entry_label(self) -> Self {
        Self {
            labels_empty_entry: true,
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

    /// Leaves out the entry block's terminator if it has no operands, results, attributes or
    /// successors, and each of its regions is one empty block.
    #[must_use]
    pub const fn without_bare_terminator(self) -> Self {
        Self {
            terminator: Terminator::HiddenIfBare,
            ..self
        }
    }
}

/// What the text of a region's blocks depends on.
pub(super) struct Layout<'r> {
    blocks: &'r [Block],
    edges: Vec<(Block, Block)>,
    labels_entry: bool,
    /// The terminator that is left out.
    hidden: Option<OpId>,
}

impl Layout<'_> {
    /// The ops that are printed, each with the index of its block.
    pub(super) fn ops(&self, ir: &Ir) -> impl Iterator<Item = (usize, OpId)> {
        let ops = self
            .blocks
            .iter()
            .enumerate()
            .flat_map(|(index, &block)| ir.ops(block).map(move |op| (index, op)));
        ops.filter(|&(_, op)| Some(op) != self.hidden)
    }
}

/// A stretch of a region's text: from the op `start` or the label of `block`, to before the op `end`.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) block: usize,
    pub(super) start: Option<OpId>,
    pub(super) end: Option<OpId>,
}

impl Part {
    pub(super) const WHOLE: Self = Self {
        block: 0,
        start: None,
        end: None,
    };
}

impl AsmPrinter<'_> {
    /// Writes `{ ... }`.
    pub fn region(&mut self, region: Region) {
        self.region_with(region, RegionStyle::new());
    }

    /// Writes a region, without what `style` leaves out.
    pub fn region_with(&mut self, region: Region, style: RegionStyle) {
        if self.options.skip_regions {
            return self.write("{...}");
        }
        // Only edits can nest this deep. A little past the verifier's limit the IR can still be looked at.
        if self.depth > 2 * MAX_NESTING {
            self.ops.cut = self.ops.cut.or(self.ops.current);
            return self.write("{...}");
        }
        if self.ops.is_probing {
            return self.write("{}");
        }
        let outer = self.ops.default_dialect;
        // The parser applies an op's default dialect only in its custom form.
        self.ops.default_dialect = if style.is_generic {
            ""
        } else {
            self.op().info.spec.default_dialect
        };
        self.write("{");
        self.close_open_ends();
        self.nested(|printer| printer.blocks(region, style));
        self.newline();
        self.write("}");
        self.open_ends.last = None;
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
        self.argument_location(value);
    }

    /// Writes `%name`, then the location if asked for, for an argument whose type the op implies.
    pub fn argument_without_type(&mut self, value: Value) {
        self.operand(value);
        self.argument_location(value);
    }

    fn argument_location(&mut self, value: Value) {
        if self.options.debug_info {
            let location = self.ir().location_of(value);
            self.write(" ");
            if self.collecting_aliases() {
                self.visit_location(location, Needed::Early)
            } else {
                self.location(location, false)
            }
        }
    }

    fn blocks(&mut self, region: Region, style: RegionStyle) {
        let ir = self.ir();
        let blocks @ &[entry, ..] = ir.blocks(region) else {
            return;
        };
        let shows_arguments = !style.hides_entry_arguments && !ir.arguments(entry).is_empty();
        let hidden = ir.last_op(entry).filter(|&last| match style.terminator {
            Terminator::Shown => false,
            Terminator::HiddenIfBare => is_bare_terminator(ir.op(last)),
            Terminator::Hidden => ir.op(last).info.flags.has(Flags::TERMINATOR),
        });
        let labels_entry =
            shows_arguments || style.labels_empty_entry && ir.last_op(entry).is_none();
        self.laid_out(&Layout {
            blocks,
            edges: self.edges(region),
            labels_entry,
            hidden,
        });
    }

    pub(super) fn part(
        &mut self,
        layout: &Layout<'_>,
        Part {
            block: first,
            mut start,
            end,
        }: Part,
    ) {
        let ir = self.ir();
        for (index, &block) in layout.blocks.iter().enumerate().skip(first) {
            if start.is_none() && (index > 0 || layout.labels_entry) {
                self.label(block, &layout.edges, index == 0);
            }
            let mut next = start.take().or(ir.block(block).first);
            while let Some(op) = next.filter(|_| next != layout.hidden).map(|op| ir.op(op)) {
                if self.collecting_aliases() {
                    self.visit_op(op);
                } else if next == end || !self.flush() {
                    return;
                } else {
                    self.indented(|printer| {
                        printer.newline();
                        printer.operation(op);
                    });
                }
                next = ir.neighbors(op.id).next;
            }
        }
    }

    /// The region's jumps as target and source, sorted by target and then in the order of the blocks.
    fn edges(&self, region: Region) -> Vec<(Block, Block)> {
        let ir = self.ir();
        if ir.blocks(region).len() == 1 && ir.valid.get().is_some() {
            return Vec::new();
        }
        let from = |&source: &Block| {
            ir.successors(source)
                .iter()
                .map(move |&target| (target, source))
        };
        let mut edges: Vec<_> = ir.blocks(region).iter().flat_map(from).collect();
        sort::by_key(&mut edges, |&(target, _)| target);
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
}
