//! Changing an op through the struct that declares it.

use std::any::Any;

use crate::definition::{Arity, OpInfo};
use crate::{Attribute, Block, Context, Ir, OpDef, OpId, Region, Result, Value};

/// What the fields of a struct say that its op holds. Derived code fills it, in order of declaration.
#[doc(hidden)]
pub struct Stored<'a> {
    cx: &'a Context,
    info: &'a OpInfo,
    operands: Vec<Value>,
    /// How many of `operands` each declared operand has.
    operand_sizes: Vec<usize>,
    successors: Vec<Block>,
    /// The results and the regions, which no update may change.
    results: Vec<Vec<Value>>,
    regions: Vec<Region>,
    slots: Vec<Option<Attribute>>,
}

#[doc(hidden)]
impl<'a> Stored<'a> {
    fn new(cx: &'a Context, info: &'a OpInfo) -> Self {
        Self {
            cx,
            info,
            operands: Vec::new(),
            operand_sizes: Vec::new(),
            successors: Vec::new(),
            results: Vec::new(),
            regions: Vec::new(),
            slots: vec![None; info.slots.len()],
        }
    }

    pub fn context(&self) -> &'a Context {
        self.cx
    }

    #[inline]
    pub fn operand(&mut self, field: &dyn Any) {
        let start = self.operands.len();
        self.operands.extend(items::<Value>(field));
        let arity = self.info.operands.specs[self.operand_sizes.len()].arity;
        if let (Arity::Nested { sizes }, Some(lists)) =
            (arity, field.downcast_ref::<Vec<Vec<Value>>>())
        {
            self.operands.extend(lists.iter().flatten());
            self.slots[sizes] = Some(self.sizes(lists.iter().map(Vec::len)));
        }
        self.operand_sizes.push(self.operands.len() - start);
        let is_last = self.operand_sizes.len() == self.info.operands.specs.len();
        if let Some(slot) = self.info.operands.sizes.filter(|_| is_last) {
            self.slots[slot] = Some(self.sizes(self.operand_sizes.iter().copied()));
        }
    }

    #[inline]
    pub fn result(&mut self, field: &dyn Any) {
        self.results.push(items(field).to_vec());
    }

    #[inline]
    pub fn region(&mut self, field: &dyn Any) {
        self.regions.extend(items::<Region>(field));
    }

    #[inline]
    pub fn successor(&mut self, field: &dyn Any) {
        self.successors.extend(items::<Block>(field));
    }

    pub fn slot(&mut self, index: usize, value: Option<Attribute>) {
        self.slots[index] = value;
    }

    fn sizes(&self, sizes: impl Iterator<Item = usize>) -> Attribute {
        let sizes: Vec<i32> = sizes.map(|size| size as i32).collect();
        Attribute::i32_array(self.cx, &sizes)
    }
}

/// The handles in a field of type `T`, `Option<T>` or `Vec<T>`.
///
/// The field comes as `Any` so that a wrong type is one compiler error, where the field is filled.
fn items<T: 'static>(field: &dyn Any) -> &[T] {
    (field.downcast_ref().map(std::slice::from_ref))
        .or_else(|| field.downcast_ref().map(Option::<T>::as_slice))
        .or_else(|| field.downcast_ref().map(Vec::<T>::as_slice))
        .unwrap_or_default()
}

impl Ir {
    /// Lets `change` set the operands, successors, attributes and properties of `op` as the fields
    /// of its struct. Segment sizes follow.
    ///
    /// As with other edits, whether the types still fit is left to [`verify`](Self::verify).
    ///
    /// # Errors
    /// If `op` is not an `O`, `change` sets a result or a region, or the op would no longer
    /// [`cast`](Self::cast). Nothing changes then.
    pub fn update<O: OpDef>(&mut self, op: OpId, change: impl FnOnce(&mut O)) -> Result<()> {
        let Some(fields) = self.cast::<O>(op) else {
            let name = O::NAME;
            return Err(self
                .op(op)
                .error(format_args!("is not a well-formed '{name}'")));
        };
        let mut fields = fields.into_inner();
        let cx = self.cx.clone();
        let info = self.op(op).data.name.info(&cx);
        let mut before = Stored::new(&cx, info);
        fields.store(&mut before);
        change(&mut fields);
        let mut after = Stored::new(&cx, info);
        fields.store(&mut after);
        self.apply(op, &before, &after)
    }

    #[inline]
    fn apply(&mut self, id: OpId, before: &Stored<'_>, after: &Stored<'_>) -> Result<()> {
        let op = self.op(id);
        if after.results != before.results || after.regions != before.regions {
            return Err(op.error("cannot be given other results or regions"));
        }
        if !op.info.operands.can_hold(&after.operand_sizes) {
            return Err(op.error("needs as many values in each variadic group"));
        }
        after
            .operands
            .iter()
            .for_each(|&value| _ = self.value(value));
        after
            .successors
            .iter()
            .for_each(|&block| _ = self.block(block));

        // A field does not show all of its attribute, such as whether a default was written out,
        // so a slot whose field is unchanged stays as it is.
        let old_slots = op.slots().to_vec();
        let slot = |index: usize| match after.slots[index] {
            value if value == before.slots[index] => old_slots[index],
            value => op.info.slots[index].filled(value),
        };
        let new_slots: Vec<_> = (0..old_slots.len()).map(slot).collect();
        self.set_slots(id, &new_slots);
        if let Err(error) = self.op(id).verify_attributes() {
            self.set_slots(id, &old_slots);
            return Err(error);
        }
        if after.operands != before.operands {
            self.set_operands(id, &after.operands);
        }
        if after.successors != before.successors {
            self.set_successors(id, &after.successors);
        }
        Ok(())
    }

    #[inline]
    fn set_slots(&mut self, op: OpId, slots: &[Option<Attribute>]) {
        self.touch();
        self.unindex_symbol(op);
        let first = self.ops[op.index()].first_slot as usize;
        self.pools.slots[first..][..slots.len()].copy_from_slice(slots);
        self.index_symbol(op);
    }
}
