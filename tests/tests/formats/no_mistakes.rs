//! Declarations that look like mistakes, and must compile with no warning.

#![deny(warnings)]

use std::marker::PhantomData;

use ods_runtime::constraints::{F32, SymbolNameAttr};
use ods_runtime::interfaces::TypedAttribute as HasType;
use ods_runtime::prelude::*;
use ods_runtime::{Result, TypeConstraint};

use self::elsewhere::IsTerminator;
use super::{assert_unchanged, error};

mod elsewhere {
    pub(super) use ods_runtime::traits::Terminator as IsTerminator;
}

/// Has a name of ODS's, and a meaning of its own.
struct Optional<C>(PhantomData<C>);

impl<C: TypeConstraint> TypeConstraint for Optional<C> {
    fn summary() -> String {
        format!("none or {}", C::summary())
    }

    fn matches(cx: &Context, ty: Type) -> bool {
        ty == Type::NONE || C::matches(cx, ty)
    }
}

/// A constraint that may name the op that it is on.
struct For<O>(PhantomData<O>);

impl<O: 'static> TypeConstraint for For<O> {
    fn summary() -> String {
        "anything".into()
    }

    fn matches(_: &Context, _: Type) -> bool {
        true
    }
}

type Handle = Value;

#[derive(Op)]
#[ods(name = "fine.make")]
#[assembly_format("$label attr-dict `:` type($out)")]
struct Make {
    #[attr]
    label: Str,
    #[result(Optional<F32>)]
    out: Handle,
}

#[derive(Op)]
#[ods(name = "fine.jump", traits(IsTerminator))]
struct Jump {
    #[operand(For<Self>)]
    arguments: Vec<Value>,
    #[successor]
    dest: Block,
}

#[derive(Op)]
#[ods(name = "fine.global", traits(Symbol))]
struct Global {
    #[attr(SymbolNameAttr, rename = "sym_name")]
    label: Str,
}

/// The code of a warning has an item of this name.
mod ods {
    pub(super) use ods_runtime::traits::Terminator;
}

#[derive(Op)]
#[ods(name = "fine.leave", traits(ods::Terminator))]
struct Leave {
    /// Its constraint has a slice, which looks like a list of TableGen's.
    #[operand(For<Box<[Value]>>)]
    value: Value,
    #[successor]
    dest: Block,
}

#[derive(Enum)]
#[ods(bits)]
enum Counted {
    None,
    Read,
    Write,
}

#[derive(Enum)]
#[ods(bits, allow(no_effect))]
enum Ordering {
    Relaxed,
    Acquire,
    Release,
}

#[derive(Op, Type)]
#[ods(name = "fine.both")]
struct Both;

#[derive(Attr)]
#[ods(name = "fine.zero", interfaces(HasType))]
struct Zero;

impl HasType for Zero {
    fn ty(&self, _: &Context) -> Type {
        Type::I32
    }
}

#[derive(Op)]
#[ods(name = "fine.waived", traits(Symbol), implicit_terminator = Jump)]
#[ods(allow(
    unused_hook,
    missing_sym_name,
    missing_terminator,
    name_in_format,
    no_effect
))]
#[assembly_format("`waived` $dest attr-dict")]
struct Waived {
    #[successor]
    dest: Block,
}

impl Verify for Waived {
    fn verify(_: View<'_, Self>) -> Result<()> {
        Ok(())
    }
}

#[derive(Op)]
#[ods(name = "fine.waived")]
#[assembly_format("attr-dict")]
struct Replacement;

#[derive(Dialect)]
#[ods(name = "fine", types(Both), attrs(Zero), allow(duplicate_name))]
enum Fine {
    Make(Make),
    Jump(Jump),
    Leave(Leave),
    Global(Global),
    Both(Both),
    Waived(Waived),
    Replacement(Replacement),
}

#[test]
fn a_name_of_ods_keeps_the_meaning_that_its_user_gave_it() {
    assert_unchanged::<Fine>(r#"%0 = fine.make "a" : none"#);
    let (_, _, message) = error::<Fine>(r#"%0 = fine.make "a" : i1"#);
    assert!(
        message.contains("must be none or 32-bit float"),
        "{message}"
    );
}

#[test]
fn a_name_of_ods_may_be_declared_in_a_function() {
    struct AlwaysSpeculatable;
    impl OpTrait for AlwaysSpeculatable {}

    // The module has another item of this name.
    #[derive(Enum, Clone, Copy)]
    enum Zero {
        Plus,
    }

    #[derive(Op)]
    #[ods(name = "local.zero", traits(AlwaysSpeculatable))]
    #[assembly_format("$sign attr-dict")]
    struct Signed {
        #[attr]
        sign: Zero,
    }

    #[derive(Dialect)]
    #[ods(name = "local")]
    enum Local {
        Signed(Signed),
    }

    assert_unchanged::<Local>("local.zero plus");
}

#[test]
fn flags_may_count_from_the_empty_set() {
    assert!(!(Counted::Read | Counted::None).contains(Counted::Write));
    assert!((Ordering::Acquire | Ordering::Release).contains(Ordering::Relaxed));
}

#[test]
fn of_two_ops_with_one_name_the_later_is_used() {
    assert_unchanged::<Fine>("fine.waived");
}

#[test]
fn a_module_may_be_named_like_the_runtimes_type() {
    use ods_runtime::constraints as Type;

    #[derive(Op)]
    #[ods(name = "local.word")]
    #[assembly_format("attr-dict")]
    struct Word {
        #[result(Type::I32)]
        out: Value,
    }

    #[derive(Dialect)]
    #[ods(name = "local")]
    enum Local {
        Word(Word),
    }

    assert_unchanged::<Local>("%0 = local.word");
}
