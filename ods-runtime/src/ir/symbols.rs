//! Finding ops by their symbol names.

use std::sync::{PoisonError, RwLock};

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::definition::Flags;
use crate::{Attribute, Block, Ir, OpId, OpRef, Str};

/// The ops of a block by name. A name has several only in IR that is invalid for now.
type Named = HashMap<Str, SmallVec<[OpId; 2]>>;

/// The symbols of each block that has been searched. Every edit keeps it right.
#[derive(Default)]
pub(super) struct SymbolIndex {
    blocks: RwLock<HashMap<Block, Named>>,
    /// The last suffix that `unused_symbol_name` tried, so that it tries none twice.
    last_suffix: u64,
}

/// A copy of an IR reads its tables again.
impl Clone for SymbolIndex {
    fn clone(&self) -> Self {
        Self {
            blocks: RwLock::default(),
            last_suffix: self.last_suffix,
        }
    }
}

impl SymbolIndex {
    #[inline]
    fn blocks_mut(&mut self) -> &mut HashMap<Block, Named> {
        self.blocks
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ir {
    /// The op called `name` in the nearest symbol table, which is `from` or is around it.
    ///
    /// A table is read once and then follows each edit, so a look-up takes constant time.
    pub fn lookup_symbol(&self, from: OpId, name: Str) -> Option<OpId> {
        // An unknown op with one region might be a symbol table, which hides those around it.
        let may_be_table = |op: &OpRef<'_>| {
            op.info.flags.has(Flags::SYMBOL_TABLE) || !op.is_registered() && op.regions().len() == 1
        };
        self.symbol_in(self.op(from).ancestors().find(may_be_table)?.id, name)
    }

    /// The op that a reference such as `@outer::@inner` names, starting as
    /// [`lookup_symbol`](Self::lookup_symbol) does.
    pub fn resolve_symbol(&self, from: OpId, reference: Attribute) -> Option<OpId> {
        let (root, nested) = reference.as_symbol_ref(&self.cx)?;
        let root = self.lookup_symbol(from, root)?;
        nested
            .iter()
            .try_fold(root, |table, &name| self.symbol_in(table, name))
    }

    /// `name`, or else `name_1` or the like, whichever the symbol table nearest to `from` lacks.
    pub fn unused_symbol_name(&mut self, from: OpId, name: &str) -> Str {
        let mut candidate = Str::new(&self.cx, name);
        while self.lookup_symbol(from, candidate).is_some() {
            self.symbols.last_suffix += 1;
            candidate = Str::new(&self.cx, format!("{name}_{}", self.symbols.last_suffix));
        }
        candidate
    }

    fn symbol_in(&self, table: OpId, name: Str) -> Option<OpId> {
        let table = self.op(table);
        if !table.info.flags.has(Flags::SYMBOL_TABLE) {
            return None;
        }
        table.regions().iter().find_map(|&region| {
            let mut blocks = self.blocks(region).iter();
            blocks.find_map(|&block| self.symbol_in_block(block, name))
        })
    }

    fn symbol_in_block(&self, block: Block, name: Str) -> Option<OpId> {
        let first_in = |named: &Named| match &named.get(&name)?[..] {
            [] => None,
            &[only] => Some(only),
            _ => self
                .ops(block)
                .find(|&op| self.op(op).symbol_name() == Some(name)),
        };
        let index = &self.symbols.blocks;
        if let Some(named) = index
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&block)
        {
            return first_in(named);
        }
        let mut named = Named::default();
        for op in self.ops(block) {
            if let Some(name) = self.op(op).symbol_name() {
                named.entry(name).or_default().push(op);
            }
        }
        let found = first_in(&named);
        let mut index = index.write().unwrap_or_else(PoisonError::into_inner);
        index.insert(block, named);
        found
    }

    /// To be called when `op` has entered its block, or has been given a name.
    #[inline]
    pub(super) fn index_symbol(&mut self, op: OpId) {
        if let Some(namesakes) = self.namesakes(op) {
            namesakes.push(op);
        }
    }

    /// To be called before `op` leaves its block, or loses its name.
    #[inline]
    pub(super) fn unindex_symbol(&mut self, op: OpId) {
        if let Some(namesakes) = self.namesakes(op) {
            namesakes.retain(|other| *other != op);
        }
    }

    /// The entry of the index for the name of `op`, if it has one and its block is indexed.
    #[inline]
    fn namesakes(&mut self, op: OpId) -> Option<&mut SmallVec<[OpId; 2]>> {
        if self.symbols.blocks_mut().is_empty() {
            return None;
        }
        self.indexed_namesakes(op)
    }

    #[inline(never)]
    fn indexed_namesakes(&mut self, op: OpId) -> Option<&mut SmallVec<[OpId; 2]>> {
        let block = self.ops[op.index()].parent.get()?;
        self.symbols.blocks_mut().get(&block)?;
        let name = self.op(op).symbol_name()?;
        let named = self.symbols.blocks_mut().get_mut(&block)?;
        Some(named.entry(name).or_default())
    }
}

/// The look-ups of [`Ir::lookup_symbol`] as a verifier's hook gets them, with borrowed ops as answers.
#[derive(Debug)]
pub struct SymbolTables<'a> {
    ir: &'a Ir,
}

impl<'a> SymbolTables<'a> {
    /// The tables of `ir`.
    pub fn new(ir: &'a Ir) -> Self {
        Self { ir }
    }

    /// The op called `name` in the nearest symbol table, which is `from` or is around it.
    pub fn lookup(&mut self, from: OpId, name: Str) -> Option<OpRef<'a>> {
        Some(self.ir.op(self.ir.lookup_symbol(from, name)?))
    }

    /// The op that a symbol reference such as `@outer::@inner` names, starting as [`lookup`](Self::lookup) does.
    pub fn resolve(&mut self, from: OpId, reference: Attribute) -> Option<OpRef<'a>> {
        Some(self.ir.op(self.ir.resolve_symbol(from, reference)?))
    }
}
