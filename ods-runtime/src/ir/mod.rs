//! The IR: ops, values, blocks and regions in arenas.

// What only some passes need, such as cloning, dominance and the moving of blocks, is `#[inline]`,
// so that only a crate that calls it compiles it.

mod analysis;
mod blocks;
mod clone;
mod control_flow;
mod create;
mod dictionary;
mod dominance;
mod dominator_tree;
mod edit;
mod equivalence;
mod erase;
mod ids;
mod location;
mod op_ref;
mod query;
mod reinfer;
mod state;
mod symbols;
mod typed;
mod update;
mod uses;
mod walk;

use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;

use analysis::Analyses;
pub use control_flow::BlockAt;
pub use dominance::Dominance;
pub(crate) use dominator_tree::DominatorTrees;
pub use edit::At;
use ids::List;
pub use ids::{Block, OpId, Region, Value};
pub(crate) use location::Site;
pub use op_ref::OpRef;
use smallvec::SmallVec;
pub use state::OpState;
use symbols::SymbolIndex;
pub use symbols::SymbolTables;
pub use typed::Typed;
pub use update::Stored;
pub use uses::Use;
use uses::UseLists;

use crate::builtin::Resources;
use crate::definition::OpName;
use crate::diagnostic::MAX_ERRORS;
use crate::handles::Stamp;
use crate::print::ScopeNames;
use crate::{Attribute, Context, Source, Type};

/// A tree of operations, and the arenas that hold it.
///
/// [`OpId`], [`Value`], [`Block`] and [`Region`] are handles into one `Ir`. The slot of an erased
/// item is never reused, so a method that is given a stale handle panics instead of misreading.
/// In a debug build, so does one that is given a handle of another `Ir`.
#[derive(Clone)]
pub struct Ir {
    pub(crate) cx: Context,
    pub(crate) stamp: Stamp,
    pub(crate) root: OpId,
    pub(crate) ops: Vec<OpData>,
    /// By op. A walk learns each step from the one before, so it goes faster through a small table.
    neighbors: Vec<Neighbors>,
    pub(crate) values: Vec<ValueData>,
    pub(crate) blocks: Vec<BlockData>,
    pub(crate) regions: Vec<RegionData>,
    pools: Pools,
    /// Built when first asked for, since reading, verifying and printing need none.
    uses: OnceLock<UseLists>,
    /// The parsed text, which locations point into.
    pub(crate) source: Option<Source>,
    pub(crate) resources: Resources,
    /// Set once the IR has verified, and cleared by each edit.
    pub(crate) valid: OnceLock<()>,
    analyses: Analyses,
    symbols: SymbolIndex,
    drafts: foldhash::HashMap<OpId, dictionary::Draft>,
    pub(crate) scope_names: ScopeNames,
    /// How many times the IR has been edited, or an op has been linked.
    changes: usize,
    /// Whether the ops lie in `ops` as the parser left them: each just before those that it holds.
    /// It is only a hint, by which the printer guesses the size of an op.
    pub(crate) is_in_text_order: bool,
    /// The location of each new op and argument that is given none.
    pub(crate) default_location: Site,
    /// The most errors that the verifier reports.
    pub(crate) max_errors: usize,
}

#[derive(Clone, Default)]
struct Pools {
    operands: Vec<Value>,
    results: Vec<Value>,
    regions: Vec<Region>,
    successors: Vec<Block>,
    slots: Vec<Option<Attribute>>,
}

#[derive(Clone)]
pub(crate) struct OpData {
    pub(crate) name: OpName,
    pub(crate) parent: Parent<Block>,
    operands: List<Value>,
    results: List<Value>,
    regions: List<Region>,
    successors: List<Block>,
    first_slot: u32,
    /// Read through [`OpRef::dictionary`].
    dictionary: Option<Attribute>,
    pub(crate) location: Site,
}

/// The ops on each side of one in its block.
#[derive(Clone, Copy, Default)]
pub(crate) struct Neighbors {
    pub(crate) previous: Option<OpId>,
    pub(crate) next: Option<OpId>,
}

#[derive(Clone, Copy)]
pub(crate) struct ValueData {
    pub(crate) ty: Type,
    pub(crate) owner: Owner,
}

#[derive(Clone, Copy)]
pub(crate) enum Owner {
    Op(OpId),
    Block(Block, Site),
    /// Used in the text before its definition.
    Pending,
    Erased,
}

#[derive(Clone)]
pub(crate) struct BlockData {
    pub(crate) parent: Parent<Region>,
    previous: Option<Block>,
    next: Option<Block>,
    pub(crate) arguments: SmallVec<[Value; 4]>,
    pub(crate) first: Option<OpId>,
    pub(crate) last: Option<OpId>,
}

#[derive(Clone)]
pub(crate) struct RegionData {
    pub(crate) parent: Parent<OpId>,
    first: Option<Block>,
    last: Option<Block>,
    in_order: OnceLock<Box<SmallVec<[Block; 8]>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parent<T> {
    Is(T),
    Detached,
    Erased,
}

impl<T> Parent<T> {
    #[inline]
    pub(crate) fn get(self) -> Option<T> {
        match self {
            Self::Is(parent) => Some(parent),
            Self::Detached | Self::Erased => None,
        }
    }
}

impl Ir {
    /// An empty `builtin.module`. Ops go into its [`body`](Self::body).
    pub fn new(context: &Context) -> Self {
        let mut ir = Self::without_root(context);
        let body = ir.add_region();
        ir.add_block(body, &[]);
        ir.root = ir.create_module(body, Site::UNKNOWN);
        ir
    }

    pub(crate) fn without_root(context: &Context) -> Self {
        static ISSUED: AtomicU32 = AtomicU32::new(0);
        let stamp = Stamp::next(&ISSUED);
        Self {
            cx: context.clone(),
            stamp,
            root: OpId::new(stamp, 0),
            ops: Vec::new(),
            neighbors: Vec::new(),
            values: Vec::new(),
            blocks: Vec::new(),
            regions: Vec::new(),
            pools: Pools::default(),
            uses: OnceLock::new(),
            source: None,
            resources: Resources::default(),
            valid: OnceLock::new(),
            analyses: Analyses::default(),
            symbols: SymbolIndex::default(),
            scope_names: ScopeNames::default(),
            drafts: Default::default(),
            changes: 0,
            is_in_text_order: false,
            default_location: Site::UNKNOWN,
            max_errors: MAX_ERRORS,
        }
    }

    /// A number that grows with each change that could rename a value, also while the IR is parsed.
    pub(crate) fn revision(&self) -> usize {
        self.changes + self.values.len() + self.blocks.len()
    }

    /// The context that the IR's types and attributes are interned in.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.cx
    }

    /// The outermost op, which is a `builtin.module` unless the parser was told otherwise.
    pub fn root(&self) -> OpId {
        self.root
    }

    /// The first block of the root.
    ///
    /// # Panics
    /// If the root has no block.
    pub fn body(&self) -> Block {
        let region = self.op(self.root).regions().first();
        region
            .and_then(|&region| self.entry_block(region))
            .expect("the root op has no block")
    }
}

impl std::fmt::Debug for Ir {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl OpData {
    /// How many operands, results, regions and successors the op has.
    #[inline]
    pub(crate) fn counts(&self) -> [u32; 4] {
        [
            self.operands.len,
            self.results.len,
            self.regions.len,
            self.successors.len,
        ]
    }

    #[inline]
    pub(crate) fn has_regions(&self) -> bool {
        self.regions.len > 0
    }

    #[inline]
    pub(crate) fn has_successors(&self) -> bool {
        self.successors.len > 0
    }
}
