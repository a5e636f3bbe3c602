//! Seeing an op as the struct that declares it.

use std::any::{Any, TypeId};
use std::ops::Deref;

use crate::definition::InterfaceCast;
use crate::{Context, Ir, OpDef, OpId, OpRef, View};

/// A snapshot of an op's fields, with its handle. It does not follow later edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typed<O> {
    id: OpId,
    fields: O,
}

impl<O> Typed<O> {
    /// The op's handle.
    pub fn id(&self) -> OpId {
        self.id
    }

    /// The fields alone.
    pub fn into_inner(self) -> O {
        self.fields
    }
}

impl<O> Deref for Typed<O> {
    type Target = O;

    fn deref(&self) -> &O {
        &self.fields
    }
}

impl<'a> OpRef<'a> {
    /// Whether this is the op `O`.
    #[inline]
    pub fn is<O: OpDef>(self) -> bool {
        self.info.rust_type == TypeId::of::<O>()
    }

    /// Typed accessors, if this is the op `O` and has the fields that `O` declares.
    #[inline]
    pub fn view<O: OpDef>(self) -> Option<View<'a, O>> {
        (self.is::<O>() && self.is_well_formed()).then(|| O::view(self))
    }
}

impl Ir {
    /// A snapshot of `op`, if it is an `O` and has the fields that `O` declares.
    pub fn cast<O: OpDef>(&self, op: OpId) -> Option<Typed<O>> {
        let op = self.op(op);
        (op.is::<O>() && op.is_well_formed()).then(|| Typed {
            id: op.id,
            fields: O::snapshot(op),
        })
    }

    /// A snapshot of `op` as the trait object `I`, if the op lists that trait under `interfaces`, or
    /// it has been [attached](Context::attach_interface).
    pub fn interface<I: ?Sized + 'static>(&self, op: OpId) -> Option<Box<I>> {
        let info = self.op(op).info;
        let mut listed = info.spec.interfaces.iter();
        if let Some(cast) = listed.find_map(|cast| cast.downcast_ref::<InterfaceCast<I>>()) {
            return cast(self, op);
        }
        let attached = self
            .cx
            .registry()
            .attached(info.rust_type, TypeId::of::<I>())?;
        attached.downcast_ref::<AttachedCast<I>>()?(self, op)
    }
}

type AttachedCast<I> = Box<dyn Fn(&Ir, OpId) -> Option<Box<I>> + Send + Sync>;

impl Context {
    /// Lets [`Ir::interface`] find your trait on an op that another crate declares.
    ///
    /// `boxed` makes the trait object: `cx.attach_interface::<AddI, dyn Cost>(|op| Box::new(op))`.
    pub fn attach_interface<O: OpDef, I: ?Sized + 'static>(&self, boxed: fn(O) -> Box<I>) {
        let cast: AttachedCast<I> =
            Box::new(move |ir, op| Some(boxed(ir.cast::<O>(op)?.into_inner())));
        let cast: std::sync::Arc<dyn Any + Send + Sync> = std::sync::Arc::new(cast);
        self.registry()
            .attach(TypeId::of::<O>(), TypeId::of::<I>(), cast);
    }
}
