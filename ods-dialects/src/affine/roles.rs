//! Which values may be the dimensions and the symbols of a map.
//!
//! The answer for a value rests on those for the operands of its op, through chains of any length.
//! So the search keeps its own stack, and remembers each answer in an analysis of the IR.

use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

use super::purity::is_pure;
use super::{Apply, DelinearizeIndex, For, LinearizeIndex, Parallel};
use crate::memref;
use crate::shaped::count_dynamic;
use crate::support::constant_integer;

/// Whether `user` may have `value` as a dimension of a map.
///
/// That is a [symbol](is_valid_symbol), the counter of a [`For`] or a [`Parallel`], or what an
/// [`Apply`], a [`LinearizeIndex`] or a [`DelinearizeIndex`] makes of dimensions.
pub fn is_valid_dim(user: OpRef<'_>, value: Value) -> bool {
    Scope::of(user).role(value) >= Role::Dim
}

/// Whether `user` may have `value` as a symbol of a map.
///
/// That is an `index` which is defined outside all loops of the [`AffineScope`] around `user`, is
/// what a pure op makes of symbols, or is the size of a buffer that is fixed by symbols.
pub fn is_valid_symbol(user: OpRef<'_>, value: Value) -> bool {
    Scope::of(user).role(value) == Role::Symbol
}

/// Checks that the first `dims` of `operands` are valid dimensions, and the others valid symbols.
pub(super) fn verify_inputs(op: OpRef<'_>, operands: &[Value], dims: u32) -> Result<()> {
    if operands.is_empty() {
        return Ok(());
    }
    let scope = Scope::of(op);
    for (index, &operand) in operands.iter().enumerate() {
        let role = scope.role(operand);
        if index < dims as usize && role < Role::Dim {
            return Err(op.error("operand cannot be used as a dimension id"));
        }
        if index >= dims as usize && role < Role::Symbol {
            return Err(op.error("operand cannot be used as a symbol"));
        }
    }
    Ok(())
}

/// The most that a value may be. A symbol may be a dimension too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Neither,
    Dim,
    Symbol,
}

/// The region of the nearest [`AffineScope`] around an op.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    ir: &'a Ir,
    region: Option<Region>,
}

/// What the place of a value's definition says about its role.
enum Evidence<'a> {
    Role(Role),
    /// It depends on the operands of this op, which defines the value.
    AskOperands(OpRef<'a>),
}

/// An op with more operands than this is looked at only once, however often its result is used.
const FEW_OPERANDS: usize = 8;

impl<'a> Scope<'a> {
    pub(super) fn of(op: OpRef<'a>) -> Self {
        let ir = op.ir();
        let mut regions = regions_from(ir, region_of(op));
        let scope = regions.find(|(_, owner)| owner.has_trait::<AffineScope>());
        Self {
            ir,
            region: scope.map(|(region, _)| region),
        }
    }

    pub(super) fn role(self, value: Value) -> Role {
        match self.evidence(value) {
            Evidence::Role(role) => role,
            Evidence::AskOperands(op) => self.role_of_simple_apply(op).unwrap_or_else(|| {
                let answers = self.ir.analysis::<Mutex<Answers>>();
                answers
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .role(op)
            }),
        }
    }

    /// Most subscripts are a map of loop counters, which takes no search and no lock.
    fn role_of_simple_apply(self, op: OpRef<'_>) -> Option<Role> {
        if !op.is::<Apply>() || op.operands().len() > FEW_OPERANDS {
            return None;
        }
        let mut operands = op.operands().iter();
        operands.try_fold(Role::Symbol, |weakest, &operand| {
            match self.evidence(operand) {
                Evidence::Role(role) => Some(weakest.min(role)),
                Evidence::AskOperands(_) => None,
            }
        })
    }

    fn evidence(self, value: Value) -> Evidence<'a> {
        let ir = self.ir;
        let Some(block) = ir
            .defining_block(value)
            .filter(|_| ir.type_of(value) == Type::INDEX)
        else {
            return Evidence::Role(Role::Neither);
        };
        if ir
            .parent_region(block)
            .is_some_and(|region| self.is_or_lies_in(region))
        {
            return Evidence::Role(Role::Symbol);
        }
        if let Some(op) = ir.defining_op(value).map(|op| ir.op(op)) {
            return if op.has_trait::<ConstantLike>() {
                Evidence::Role(Role::Symbol)
            } else {
                Evidence::AskOperands(op)
            };
        }
        let is_counter = owner_of(ir, block).is_some_and(|owner| {
            owner.is::<Parallel>() || owner.is::<For>() && ir.arguments(block)[0] == value
        });
        Evidence::Role(if is_counter { Role::Dim } else { Role::Neither })
    }

    /// Whether the values of `outer` are there before the scope starts, or stand directly in it.
    fn is_or_lies_in(self, outer: Region) -> bool {
        for (region, owner) in regions_from(self.ir, self.region) {
            if region == outer {
                return true;
            }
            if owner.has_trait::<IsolatedFromAbove>() {
                break;
            }
        }
        false
    }
}

fn region_of(op: OpRef<'_>) -> Option<Region> {
    op.ir().parent_region(op.block()?)
}

fn owner_of(ir: &Ir, block: Block) -> Option<OpRef<'_>> {
    Some(ir.op(ir.parent_op(ir.parent_region(block)?)?))
}

/// `first` and the regions around it, each with the op that owns it.
fn regions_from(ir: &Ir, first: Option<Region>) -> impl Iterator<Item = (Region, OpRef<'_>)> {
    let with_owner = move |region| Some((region, ir.op(ir.parent_op(region)?)));
    std::iter::successors(first.and_then(with_owner), move |&(_, owner)| {
        with_owner(region_of(owner)?)
    })
}

/// What is known about the ops of one IR.
#[derive(Default)]
struct Answers {
    /// The role of each op's results, in that op's own scope.
    roles: HashMap<OpId, Role>,
    /// The op that made each buffer, before any `memref.cast`.
    origins: HashMap<Value, Option<OpId>>,
}

/// An op whose role is being worked out.
struct Question<'a> {
    op: OpId,
    scope: Scope<'a>,
    /// The values that the role rests on, but for those that have been looked at.
    inputs: &'a [Value],
    /// The weakest role so far.
    role: Role,
    /// What an input that is a mere dimension makes of the op's results.
    of_dims: Role,
}

impl Answers {
    fn role(&mut self, op: OpRef<'_>) -> Role {
        if let Some(&role) = self.roles.get(&op.id()) {
            return role;
        }
        let mut open = vec![self.ask(op)];
        while let Some(question) = open.last_mut() {
            let Some(&input) = question.inputs.first() else {
                self.roles.insert(question.op, question.role);
                open.pop();
                continue;
            };
            let role = match question.scope.evidence(input) {
                Evidence::Role(role) => role,
                Evidence::AskOperands(source) => match self.roles.get(&source.id()) {
                    Some(&role) => role,
                    None => {
                        open.push(self.ask(source));
                        continue;
                    }
                },
            };
            let role = if role == Role::Dim {
                question.of_dims
            } else {
                role
            };
            question.role = question.role.min(role);
            question.inputs = &question.inputs[1..];
        }
        self.roles[&op.id()]
    }

    fn ask<'a>(&mut self, op: OpRef<'a>) -> Question<'a> {
        // This stands until the answer is known, so that an op which depends on itself is neither.
        self.roles.insert(op.id(), Role::Neither);
        let is_map = op.is::<Apply>() || op.is::<DelinearizeIndex>() || op.is::<LinearizeIndex>();
        let inputs = if op.is::<memref::Dim>() || op.name() == "tensor.dim" {
            self.inputs_of_size(op)
        } else {
            is_pure(op).then(|| op.operands())
        };
        Question {
            op: op.id(),
            scope: Scope::of(op),
            inputs: inputs.unwrap_or_default(),
            role: inputs.map_or(Role::Neither, |_| Role::Symbol),
            of_dims: if is_map { Role::Dim } else { Role::Neither },
        }
    }

    /// The values that decide the size which a `dim` op gives, if they can be told.
    fn inputs_of_size<'a>(&mut self, dim: OpRef<'a>) -> Option<&'a [Value]> {
        let ir = dim.ir();
        let &[source, index] = dim.operands() else {
            return None;
        };
        if owner_of(ir, ir.defining_block(source)?)?.has_trait::<AffineScope>() {
            return Some(&[]);
        }
        let index = usize::try_from(constant_integer(ir, index)?).ok()?;
        let origin = ir.op(self.origin(ir, source)?);
        let sizes = dynamic_sizes(origin)?;
        let shape = ir.type_of(*origin.results().first()?).shape(ir.context())?;
        if *shape.get(index)? != DYNAMIC {
            return Some(&[]);
        }
        let position = count_dynamic(&shape[..index]);
        sizes.get(position..=position)
    }

    fn origin(&mut self, ir: &Ir, mut buffer: Value) -> Option<OpId> {
        let mut casts = Vec::new();
        let origin = loop {
            if let Some(&known) = self.origins.get(&buffer) {
                break known;
            }
            // Casts that go round in a circle have no origin.
            self.origins.insert(buffer, None);
            casts.push(buffer);
            let op = ir.defining_op(buffer);
            match op.and_then(|op| ir.op(op).view::<memref::Cast>()) {
                Some(cast) if ir.type_of(cast.source()).shape(ir.context()).is_none() => {
                    break None;
                }
                Some(cast) => buffer = cast.source(),
                None => break op,
            }
        };
        self.origins
            .extend(casts.into_iter().map(|cast| (cast, origin)));
        origin
    }
}

/// The operands that give the `?`s of the buffer which `op` makes.
fn dynamic_sizes(op: OpRef<'_>) -> Option<&[Value]> {
    let of_alloc = || {
        op.view::<memref::Alloc>()
            .map(|alloc| alloc.dynamic_sizes())
    };
    let of_view = || op.view::<memref::View>().map(|view| view.sizes());
    let of_subview = || op.view::<memref::Subview>().map(|subview| subview.sizes());
    of_alloc().or_else(of_view).or_else(of_subview)
}
