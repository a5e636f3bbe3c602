//! Sharing the text of a large region among threads.

use std::sync::mpsc::{self, SyncSender};
use std::thread;

use super::OpsState;
use super::region::{Layout, Part};
use crate::{AsmPrinter, Ir, OpId, threads};

/// Deeper regions are not measured, which takes a walk over their ops.
const MAX_SHARED_DEPTH: u32 = 3;

/// How far into an op its size is counted. The parts need only be roughly equal.
const MEASURED_LEVELS: u32 = 4;

/// The number of ops in `op`, itself included, down to `levels` below it.
fn size(ir: &Ir, op: OpId, levels: u32) -> usize {
    let mut ops = 1;
    if levels > 0 && ir.ops[op.index()].has_regions() {
        for &block in ir
            .op(op)
            .regions()
            .iter()
            .flat_map(|&region| ir.blocks(region))
        {
            ops += ir
                .ops(block)
                .map(|op| size(ir, op, levels - 1))
                .sum::<usize>();
        }
    }
    ops
}

impl<'a> AsmPrinter<'a> {
    /// Writes the blocks of a region. The outermost large one is shared, if the printer has workers.
    #[inline]
    pub(super) fn laid_out(&mut self, layout: &Layout<'_>) {
        if self.ops.workers > 1 && self.depth <= MAX_SHARED_DEPTH && self.share(layout) {
            return;
        }
        self.part(layout, Part::WHOLE);
    }

    fn share(&mut self, layout: &Layout<'_>) -> bool {
        let parts = self.parts(layout);
        if parts.len() < self.ops.threading.min_parts() {
            return false;
        }
        let workers = std::mem::replace(&mut self.ops.workers, 1);
        thread::scope(|scope| {
            // The first turn is this thread's.
            let mut turns = vec![None];
            for first in 1..workers {
                let mut helper = self.helper();
                let parts = parts.iter().skip(first).step_by(workers);
                let (sender, texts) = mpsc::sync_channel(2);
                // If the thread does not start or gives up, its channel is closed and its parts are printed here.
                _ = threads::spawn(scope, move || helper.help(layout, parts, &sender));
                turns.push(Some(texts));
            }
            for (index, &part) in parts.iter().enumerate() {
                let helper = turns[index % workers].as_ref();
                // A part that passes the limit is printed here, to find the op at which it does.
                let text = helper.and_then(|texts| texts.recv().ok());
                match text.filter(|text| self.out.len() + text.len() <= self.room) {
                    Some(text) => self.out.extend_from_slice(&text),
                    None => self.part(layout, part),
                }
                if !self.flush() {
                    break;
                }
            }
        });
        self.ops.workers = workers;
        true
    }

    fn parts(&self, layout: &Layout<'_>) -> Vec<Part> {
        let ir = self.ir();
        let mut parts = vec![Part::WHOLE];
        let mut weight = 0;
        for (block, op) in layout.ops(ir) {
            if weight >= self.ops.threading.part_ops()
                && let Some(last) = parts.last_mut()
            {
                last.end = Some(op);
                parts.push(Part {
                    block,
                    start: Some(op),
                    end: None,
                });
                weight = 0;
            }
            weight += match ir.neighbors(op).next {
                Some(next) if ir.is_in_text_order => op.index().abs_diff(next.index()),
                _ => size(ir, op, MEASURED_LEVELS),
            };
        }
        parts
    }

    fn helper(&self) -> Self {
        let ops = OpsState {
            chunks: None,
            shadowed: self.ops.shadowed.clone(),
            visits: Vec::new(),
            ..self.ops
        };
        Self {
            indent: self.indent,
            depth: self.depth,
            builtin: self.builtin.fork(),
            ops,
            ..Self::new(self.cx, self.options, self.room)
        }
    }

    /// Gives up at a part that meets a limit, or whose text depends on what is printed before it.
    /// More of those are likely, and each would be printed twice.
    fn help<'p>(
        &mut self,
        layout: &Layout<'_>,
        parts: impl Iterator<Item = &'p Part>,
        texts: &SyncSender<Vec<u8>>,
    ) {
        let has_blobs = !self.ir().resources.blobs.is_empty();
        for &part in parts {
            self.part(layout, part);
            let next = Vec::with_capacity(self.out.len().min(self.room));
            let text = std::mem::replace(&mut self.out, next);
            self.open_ends.clear();
            let is_right = text.len() <= self.room
                && self.ops.cut.is_none()
                && !self.builtin.depends_on_order(has_blobs);
            if !is_right || texts.send(text).is_err() {
                return;
            }
        }
    }
}
