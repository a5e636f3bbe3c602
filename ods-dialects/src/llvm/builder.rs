//! Shorthands for the ops whose fields follow from something that a lowering already has.

use super::ops::{case_values, string_type};
use super::prelude::*;
use super::{AddressOf, Alloca, Call, Constant, Func, GetElementPtr, Global, Switch};

/// An index of [`Builder::element_ptr`], made from an `i32` or a [`Value`] with `.into()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GepIndex {
    /// A number. The field of a struct must be given as one.
    Constant(i32),
    /// An integer that the program computes.
    Dynamic(Value),
}

impl From<i32> for GepIndex {
    fn from(index: i32) -> Self {
        Self::Constant(index)
    }
}

impl From<Value> for GepIndex {
    fn from(index: Value) -> Self {
        Self::Dynamic(index)
    }
}

/// A place to add ops at. Any other op goes there with `Add::build(x, y).insert(b.ir, b.at)`.
///
/// Each method fails as `insert` does: if the op would not fit its declaration.
#[derive(Debug)]
#[non_exhaustive]
pub struct Builder<'a> {
    /// What the ops are added to.
    pub ir: &'a mut Ir,
    /// Where the next one goes.
    pub at: At,
}

impl<'a> Builder<'a> {
    /// Starts at `at`.
    pub fn new(ir: &'a mut Ir, at: At) -> Self {
        Self { ir, at }
    }

    /// An integer constant of type `ty`.
    pub fn integer(&mut self, ty: Type, value: i64) -> Result<Value> {
        if ty.as_integer(self.ir.context()).is_none() {
            return Err(Diagnostic::new("expected integer type"));
        }
        let value = Attribute::integer(self.ir.context(), ty, value);
        Ok(Constant::build(value, ty).insert(self.ir, self.at)?.res)
    }

    /// A float constant of type `ty`.
    pub fn float(&mut self, ty: Type, value: f64) -> Result<Value> {
        if ty.as_float(self.ir.context()).is_none() {
            return Err(Diagnostic::new("expected floating point type"));
        }
        let value = Attribute::float(self.ir.context(), ty, value);
        Ok(Constant::build(value, ty).insert(self.ir, self.at)?.res)
    }

    /// Declares an external function. [`define`](Self::define) gives it a body.
    pub fn function(
        &mut self,
        name: &str,
        params: &[Type],
        result: Option<Type>,
    ) -> Result<Typed<Func>> {
        let cx = self.ir.context();
        Func::build(Str::new(cx, name), FunctionType::get(cx, params, result))
            .insert(self.ir, self.at)
    }

    /// Adds the entry block of `function`, and goes to its end. Returns the function's arguments.
    pub fn define(&mut self, function: &Func) -> Vec<Value> {
        let signature = Signature::of(self.ir.context(), function.function_type);
        let params: Vec<_> = signature
            .into_iter()
            .flat_map(|signature| signature.params.iter())
            .collect();
        let entry = self.ir.add_block(function.body, &params);
        self.at = At::End(entry);
        self.ir.arguments(entry).to_vec()
    }

    /// Calls `function` with its own convention, and says its type if it is variadic. Returns any result.
    pub fn call(
        &mut self,
        function: &Func,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Result<Option<Value>> {
        let signature = Signature::of(self.ir.context(), function.function_type);
        let mut call = Call::build(arguments, [])
            .callee(function.sym_name)
            .cconv(function.cconv);
        if let Some(result) = signature.and_then(|signature| signature.result) {
            call = call.result(result);
        }
        if signature.is_some_and(|signature| signature.is_variadic) {
            call = call.var_callee_type(function.function_type);
        }
        Ok(call.insert(self.ir, self.at)?.result)
    }

    /// Defines an internal variable of type `ty`, which starts as `value`.
    pub fn global(&mut self, name: &str, ty: Type, value: Attribute) -> Result<Typed<Global>> {
        let name = Str::new(self.ir.context(), name);
        Global::build(ty, name, Linkage::Internal)
            .value(value)
            .insert(self.ir, self.at)
    }

    /// Defines a private constant that holds exactly the bytes of `text`. No zero is added.
    pub fn string(&mut self, name: &str, text: impl AsRef<[u8]>) -> Result<Typed<Global>> {
        let cx = self.ir.context();
        let text = Str::new(cx, text);
        let global = Global::build(string_type(cx, text), Str::new(cx, name), Linkage::Private);
        global
            .constant(true)
            .value(Attribute::from_str(cx, text))
            .insert(self.ir, self.at)
    }

    /// The address of `global`, in its address space.
    pub fn address_of(&mut self, global: &Global) -> Result<Value> {
        let pointer = PointerType {
            address_space: global.addr_space,
        }
        .intern(self.ir.context());
        Ok(AddressOf::build(global.sym_name, pointer)
            .insert(self.ir, self.at)?
            .res)
    }

    /// The address of a new stack slot for one value of type `ty`.
    pub fn alloca(&mut self, ty: Type) -> Result<Value> {
        let one = self.integer(Type::I32, 1)?;
        let pointer = PointerType::get(self.ir.context());
        Ok(Alloca::build(one, ty, pointer)
            .insert(self.ir, self.at)?
            .res)
    }

    /// The address that `indices` lead to from `base`, which points to values of type `element`.
    pub fn element_ptr(
        &mut self,
        element: Type,
        base: Value,
        indices: &[GepIndex],
    ) -> Result<Value> {
        let mut values = Vec::new();
        let mut constants = Vec::new();
        for &index in indices {
            constants.push(match index {
                GepIndex::Constant(constant) => constant,
                GepIndex::Dynamic(value) => {
                    values.push(value);
                    GetElementPtr::DYNAMIC
                }
            });
        }
        let pointer = self.ir.type_of(base);
        Ok(
            GetElementPtr::build(base, values, constants, element, pointer)
                .insert(self.ir, self.at)?
                .res,
        )
    }

    /// Jumps to the block of the case that equals `value`, or else to `default`. None takes arguments.
    pub fn switch(
        &mut self,
        value: Value,
        default: Block,
        cases: &[(i64, Block)],
    ) -> Result<Typed<Switch>> {
        let (values, blocks): (Vec<_>, Vec<_>) = cases.iter().copied().unzip();
        let mut switch = Switch::build(value, [], vec![Vec::new(); cases.len()], default, blocks);
        if let Some(values) = case_values(self.ir.context(), self.ir.type_of(value), &values) {
            switch = switch.case_values(values);
        }
        switch.insert(self.ir, self.at)
    }
}
