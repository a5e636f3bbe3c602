//! Finding ops by their symbol names.

use foldhash::HashMap;

use crate::definition::Flags;
use crate::{Attribute, Ir, OpId, OpRef, Str};

/// Looks symbols up, and remembers each table that it has read.
#[derive(Debug)]
pub struct SymbolTables<'a> {
    ir: &'a Ir,
    tables: HashMap<OpId, HashMap<Str, OpId>>,
}

impl<'a> SymbolTables<'a> {
    /// Starts with no table read.
    pub fn new(ir: &'a Ir) -> Self {
        Self {
            ir,
            tables: HashMap::default(),
        }
    }

    /// The op called `name` in the nearest symbol table, which is `from` or is around it.
    pub fn lookup(&mut self, from: OpId, name: Str) -> Option<OpRef<'a>> {
        self.lookup_in(self.nearest_table(from)?, name)
    }

    /// The op that a symbol reference such as `@outer::@inner` names, starting as [`lookup`](Self::lookup) does.
    pub fn resolve(&mut self, from: OpId, reference: Attribute) -> Option<OpRef<'a>> {
        let (root, nested) = reference.as_symbol_ref(self.ir.context())?;
        let root = self.lookup(from, root)?;
        nested
            .iter()
            .try_fold(root, |table, &name| self.lookup_in(table, name))
    }

    fn nearest_table(&self, from: OpId) -> Option<OpRef<'a>> {
        // An unknown op with one region might be a symbol table, which hides those around it.
        let may_be_table = |op: &OpRef<'_>| {
            op.info.flags.has(Flags::SYMBOL_TABLE) || !op.is_registered() && op.regions().len() == 1
        };
        self.ir.op(from).ancestors().find(may_be_table)
    }

    fn lookup_in(&mut self, table: OpRef<'a>, name: Str) -> Option<OpRef<'a>> {
        if !table.info.flags.has(Flags::SYMBOL_TABLE) {
            return None;
        }
        let symbols = self.tables.entry(table.id).or_insert_with(|| {
            let mut symbols = HashMap::default();
            for (name, op) in table.symbols() {
                symbols.entry(name).or_insert(op.id);
            }
            symbols
        });
        symbols.get(&name).map(|&op| self.ir.op(op))
    }
}

impl<'a> OpRef<'a> {
    /// The ops directly in this one that have a symbol name.
    pub(crate) fn symbols(self) -> impl Iterator<Item = (Str, OpRef<'a>)> {
        self.children()
            .filter_map(|op| Some((op.symbol_name()?, op)))
    }
}

impl Ir {
    /// The op called `name` in the nearest symbol table, which is `from` or is around it.
    ///
    /// Each call reads the whole table. For many look-ups, keep a [`SymbolTables`].
    pub fn lookup_symbol(&self, from: OpId, name: Str) -> Option<OpId> {
        SymbolTables::new(self).lookup(from, name).map(OpRef::id)
    }
}
