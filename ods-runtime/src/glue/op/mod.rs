//! The parser, printer, accessors and builder of derived ops.

mod builder;
mod dictionaries;
mod faithful;
mod fields;
mod lists;
mod parser;
mod printer;
mod references;
mod types;

pub use builder::Builder;
pub use dictionaries::Omitted;
pub use faithful::has_one_type;
pub use fields::Fields;
pub(crate) use lists::PartLists;
pub use parser::OpParser;
pub use printer::OpPrinter;
pub use references::ListOf;

use crate::definition::{Arity, Member, OpInfo, Relation, TypeList, ValueSpec};
use crate::{Context, Type};

/// What a format names: a declared member by its index among those of its role, or all of a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Operand(usize),
    Result(usize),
    Attr(usize),
    Region(usize),
    Successor(usize),
    Operands,
    Results,
    Regions,
    Successors,
}

impl From<Member> for Part {
    fn from(member: Member) -> Self {
        match member {
            Member::Operand(index) => Self::Operand(index),
            Member::Result(index) => Self::Result(index),
            Member::Attr(slot) => Self::Attr(slot),
        }
    }
}

impl Part {
    #[inline]
    fn spec(self, info: &OpInfo) -> Option<&'static ValueSpec> {
        match self {
            Self::Operand(index) => Some(&info.spec.operands[index]),
            Self::Result(index) => Some(&info.spec.results[index]),
            _ => None,
        }
    }

    /// The arity of an operand or result. An attribute has one type.
    #[inline]
    fn arity(self, info: &OpInfo) -> Arity {
        self.spec(info).map_or(Arity::Single, |spec| spec.arity)
    }

    fn is_list(self, info: &OpInfo) -> bool {
        matches!(self.arity(info), Arity::Variadic | Arity::Nested { .. })
    }
}

/// A `type_of` key.
struct Derivation {
    source: Part,
    target: Part,
    derive: fn(&Context, &[Type], &mut TypeList) -> bool,
    takes_list: bool,
    summary: &'static str,
}

impl Derivation {
    #[inline]
    fn of(info: &OpInfo, relation: usize) -> Self {
        let Relation::Derived {
            source,
            target,
            derive,
            takes_list,
            summary,
        } = info.spec.relations[relation]
        else {
            unreachable!("generated code names a `type_of`");
        };
        Self {
            source: source.into(),
            target: target.into(),
            derive,
            takes_list,
            summary,
        }
    }

    #[inline]
    fn apply(&self, cx: &Context, sources: &[Type]) -> Option<TypeList> {
        let mut types = TypeList::new();
        (self.derive)(cx, sources, &mut types).then_some(types)
    }
}
