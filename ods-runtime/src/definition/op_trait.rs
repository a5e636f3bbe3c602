//! Properties that several ops share.

use crate::definition::RustType;
use crate::{Ir, OpId, OpRef, OpState, Result};

/// A property of an op, named in `#[ods(traits(...))]`. It may check each instance.
///
/// [`OpRef::has_trait`] finds it. A trait with no checks is an empty impl.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an op trait",
    note = "use one from `ods_runtime::prelude`, or if this is a struct of your own, write `impl OpTrait for {Self} {{}}`"
)]
pub trait OpTrait: 'static {
    /// When [`verify`](Self::verify) runs.
    const PHASE: Phase = Phase::Last;

    #[doc(hidden)]
    const FLAGS: Flags = Flags::NONE;

    /// Spares the verifier a call of the default `verify`.
    #[doc(hidden)]
    const IS_MARKER: bool = false;

    /// Checks `op`, before the ops nested in it.
    fn verify(_op: OpRef<'_>) -> Result<()> {
        Ok(())
    }

    /// Checks an `op` that has regions, after the ops nested in it.
    fn verify_regions(_op: OpRef<'_>) -> Result<()> {
        Ok(())
    }

    /// Adds what follows from the other parts of an op that has been read in generic form.
    ///
    /// Nothing is verified yet, so any part may be missing or wrong.
    fn after_generic_form(_ir: &Ir, _state: &mut OpState) {}

    /// Finishes an op that its builder has just inserted, as by filling a region that its name implies.
    ///
    /// Its operands, results and attributes fit its declaration. On an error it is erased again.
    fn after_build(_ir: &mut Ir, _op: OpId) -> Result<()> {
        Ok(())
    }
}

/// When an [`OpTrait`] is checked. Of two faults, the earlier phase reports its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// When only the numbers of operands, results, regions and successors are known to be right.
    Structure,
    /// After the constraints of attributes, operands and results, like ODS's `PredOpTrait`.
    Constraints,
    /// After all that the op declares, and before its `verify` hook.
    Last,
    /// Like [`Constraints`](Self::Constraints), but before `same_types` and `type_of` are checked:
    /// a `PredOpTrait` that ODS lists before its `AllTypesMatch`.
    BeforeRelations,
}

/// The traits that the runtime itself acts on, and those that others imply.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flags(u16);

impl Flags {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const TERMINATOR: Self = Self(1);
    pub(crate) const NO_TERMINATOR: Self = Self(2);
    pub(crate) const ISOLATED: Self = Self(4);
    pub(crate) const SYMBOL_TABLE: Self = Self(8);
    pub(crate) const SINGLE_BLOCK: Self = Self(16);
    pub(crate) const GRAPH_REGIONS: Self = Self(32);
    pub(crate) const NO_MEMORY_EFFECT: Self = Self(256);
    pub(crate) const SPECULATABLE: Self = Self(512);
    pub(crate) const NO_PROPERTIES: Self = Self(1024);

    pub(crate) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether these flags make up the trait that has `flags`. Most traits have none.
    pub(crate) const fn imply(self, flags: Self) -> bool {
        flags.0 != 0 && self.0 & flags.0 == flags.0
    }

    #[inline]
    pub(crate) const fn has(self, flag: Self) -> bool {
        self.0 & flag.0 != 0
    }
}

pub(crate) type Check = fn(OpRef<'_>) -> Result<()>;

/// The checks of an op's traits, in the order in which they run.
#[derive(Default)]
pub(crate) struct Checks {
    all: Box<[Check]>,
    /// Where those of each of `PHASES` start, and where the last end.
    starts: [u16; 5],
}

const PHASES: [Phase; 4] = [
    Phase::Structure,
    Phase::BeforeRelations,
    Phase::Constraints,
    Phase::Last,
];

impl Checks {
    pub(crate) fn new(traits: &[TraitSpec]) -> Self {
        let mut all = Vec::new();
        let mut starts = [0; 5];
        for (phase, end) in PHASES.into_iter().zip(&mut starts[1..]) {
            for op_trait in traits {
                all.extend(op_trait.verify.filter(|_| op_trait.phase == phase));
            }
            *end = all.len() as u16;
        }
        Self {
            all: all.into(),
            starts,
        }
    }

    /// Those from the phase `first` to the phase `last`.
    #[inline(always)]
    pub(crate) fn of(&self, first: Phase, last: Phase) -> &[Check] {
        let place = |phase| PHASES.iter().take_while(|&&other| other != phase).count();
        &self.all[self.starts[place(first)].into()..self.starts[place(last) + 1].into()]
    }
}

#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct TraitSpec {
    pub(crate) rust_type: RustType,
    pub(crate) flags: Flags,
    pub(crate) phase: Phase,
    pub(crate) verify: Option<Check>,
    pub(crate) verify_regions: fn(OpRef<'_>) -> Result<()>,
    pub(crate) after_generic_form: fn(&Ir, &mut OpState),
    pub(crate) after_build: fn(&mut Ir, OpId) -> Result<()>,
}

impl TraitSpec {
    pub const fn of<T: OpTrait>() -> Self {
        Self {
            rust_type: RustType::of::<T>(),
            flags: T::FLAGS,
            phase: T::PHASE,
            verify: if T::IS_MARKER { None } else { Some(T::verify) },
            verify_regions: T::verify_regions,
            after_generic_form: T::after_generic_form,
            after_build: T::after_build,
        }
    }
}
