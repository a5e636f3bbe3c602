//! An op's declaration as data. One verifier reads it, so derives generate no checks.

use std::any::Any;
use std::ops::Deref;

use smallvec::SmallVec;

use crate::definition::{RustType, TraitSpec};
use crate::ir::Stored;
use crate::{
    AsmParser, AsmPrinter, AttrConstraint, Attribute, Context, Ir, Names, OpId, OpRef, OpState,
    Region, RegionConstraint, Result, SymbolTables, Type, TypeConstraint,
};

/// An operation. Implement it with `#[derive(Op)]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an op",
    note = "an op is a struct with `#[derive(Op)]`"
)]
pub trait OpDef: Sized + 'static {
    /// The name, with its dialect.
    const NAME: &'static str;

    /// See [`View`].
    type View<'a>: Copy + Deref<Target = OpRef<'a>>;

    #[doc(hidden)]
    const SPEC: &'static OpSpec;
    /// `op` must be well formed.
    #[doc(hidden)]
    fn view(op: OpRef<'_>) -> Self::View<'_>;
    /// `op` must be well formed.
    #[doc(hidden)]
    fn snapshot(op: OpRef<'_>) -> Self;
    /// The reverse of `snapshot`.
    #[doc(hidden)]
    fn store(&self, stored: &mut Stored<'_>);
}

/// The op `O`, borrowed from its IR: an [`OpRef`] with one accessor for each field of `O`.
pub type View<'a, O> = <O as OpDef>::View<'a>;

#[doc(hidden)]
pub type TypeList = SmallVec<[Type; 4]>;

#[doc(hidden)]
pub struct OpSpec {
    pub name: &'static str,
    pub rust_type: RustType,
    pub operands: &'static [ValueSpec],
    pub results: &'static [ValueSpec],
    /// Attributes and native properties. An op stores the value of each in the slot of that index.
    pub attrs: &'static [AttrSpec],
    pub regions: &'static [RegionSpec],
    /// The number of single successors, and whether a variadic one follows.
    pub successors: (usize, bool),
    /// Whether `operandSegmentSizes` divides the operands. Otherwise variable groups share equally.
    pub operand_segments: bool,
    pub result_segments: bool,
    pub relations: &'static [Relation],
    pub traits: &'static [TraitSpec],
    /// Each is an [`InterfaceCast`].
    pub interfaces: &'static [&'static (dyn Any + Send + Sync)],
    pub default_dialect: &'static str,
    /// A function, since the terminator may name this op as its parent.
    pub implicit_terminator: Option<fn() -> &'static OpSpec>,
    pub parse: Option<fn(&mut AsmParser<'_>, &mut OpState) -> Result<()>>,
    pub print: Option<fn(&mut AsmPrinter<'_>, OpRef<'_>)>,
    /// Whether `print` loses nothing of this instance. If it would, the generic form is used.
    pub prints_faithfully: Option<fn(OpRef<'_>) -> bool>,
    pub infer_types: Option<Inference>,
    pub verify: Option<fn(OpRef<'_>) -> Result<()>>,
    pub verify_regions: Option<fn(OpRef<'_>) -> Result<()>>,
    pub verify_symbol_uses: Option<fn(OpRef<'_>, &mut SymbolTables<'_>) -> Result<()>>,
    pub result_names: Option<fn(OpRef<'_>, &mut Names)>,
    pub block_arg_names: Option<fn(OpRef<'_>, Region, &mut Names)>,
}

impl OpSpec {
    /// The base of a struct update.
    pub const EMPTY: Self = Self {
        name: "",
        rust_type: RustType::of::<()>(),
        operands: &[],
        results: &[],
        attrs: &[],
        regions: &[],
        successors: (0, false),
        operand_segments: false,
        result_segments: false,
        relations: &[],
        traits: &[],
        interfaces: &[],
        default_dialect: "",
        implicit_terminator: None,
        parse: None,
        print: None,
        prints_faithfully: None,
        infer_types: None,
        verify: None,
        verify_regions: None,
        verify_symbol_uses: None,
        result_names: None,
        block_arg_names: None,
    };

    pub fn of<O: OpDef>() -> &'static Self {
        O::SPEC
    }
}

/// Boxes a snapshot of an op as the interface `I`.
pub type InterfaceCast<I> = fn(&Ir, OpId) -> Option<Box<I>>;

#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Inference {
    pub infer: fn(OpRef<'_>, &mut Vec<Type>) -> Result<()>,
    pub compatible: fn(&Context, &[Type], &[Type]) -> bool,
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    Single,
    Optional,
    Variadic,
    /// Variadic of variadic. The attribute in the slot `sizes` has the length of each list.
    Nested {
        sizes: usize,
    },
}

/// A declared operand or result.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct ValueSpec {
    /// Empty for an unnamed one.
    pub name: &'static str,
    pub arity: Arity,
    pub matches: fn(&Context, Type) -> bool,
    pub summary: fn() -> String,
    pub build: fn(&Context) -> Option<Type>,
    pub definition: Option<&'static str>,
}

impl ValueSpec {
    pub const fn of<C: TypeConstraint>(name: &'static str, arity: Arity) -> Self {
        Self {
            name,
            arity,
            matches: C::matches,
            summary: C::summary,
            build: C::build,
            definition: C::DEFINITION,
        }
    }
}

/// A declared attribute or native property.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct AttrSpec {
    pub name: &'static str,
    /// Whether the slot may be empty. If not, `default` fills it when the op is created.
    pub optional: bool,
    /// A native property, which never travels in the attribute dictionary.
    pub native: bool,
    pub default: Option<fn(&Context) -> Attribute>,
    pub matches: fn(&Context, Attribute) -> bool,
    pub is_kind: fn(&Context, Attribute) -> bool,
    pub canonical: fn(&Context, Attribute) -> Attribute,
    pub definition: Option<&'static str>,
    pub summary: fn() -> String,
}

impl AttrSpec {
    pub const fn of<C: AttrConstraint>(
        name: &'static str,
        optional: bool,
        default: Option<fn(&Context) -> Attribute>,
    ) -> Self {
        Self {
            name,
            optional: optional || C::UNIT,
            native: false,
            default,
            matches: C::matches,
            is_kind: C::is_kind,
            canonical: C::canonical,
            definition: C::DEFINITION,
            summary: C::summary,
        }
    }
}

#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct RegionSpec {
    pub name: &'static str,
    pub variadic: bool,
    pub is_graph: bool,
    pub matches: fn(&Ir, Region) -> bool,
    pub summary: fn() -> String,
}

impl RegionSpec {
    pub const fn of<C: RegionConstraint>(name: &'static str, variadic: bool) -> Self {
        Self {
            name,
            variadic,
            is_graph: C::IS_GRAPH,
            matches: C::matches,
            summary: C::summary,
        }
    }
}

/// Something that has a type, by its index among the declared ones of its kind.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Member {
    Operand(usize),
    Result(usize),
    Attr(usize),
}

/// How the types of an op's members depend on each other.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Relation {
    /// `same_types(operands)`
    SameOperands,
    /// `same_types(operands, results)`
    SameOperandsAndResults,
    /// `same_types(a, b)`
    AllMatch(&'static [Member]),
    /// `type_of(target = f(source))`. `derive` appends what the types of `source` give, or fails.
    Derived {
        source: Member,
        target: Member,
        derive: fn(&Context, &[Type], &mut TypeList) -> bool,
        /// Whether the function gets all the types at once, even none, and not each in turn.
        takes_list: bool,
        summary: &'static str,
    },
}
