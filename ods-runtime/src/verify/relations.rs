//! Whether an op's types agree with `same_types`, `type_of` and `infer_types`.

use crate::definition::{Arity, Member, Relation, TypeList};
use crate::traits::{agree, compatible_sizes, element_or_self};
use crate::{Diagnostic, OpRef, Result, Type, TypeKind, Value};

impl OpRef<'_> {
    /// The types of an operand, a result, or the value of an attribute.
    pub(crate) fn member_types(self, member: Member) -> TypeList {
        match member {
            Member::Operand(index) => self.ir.types_of(self.operand_group(index)).collect(),
            Member::Result(index) => self.ir.types_of(self.result_group(index)).collect(),
            Member::Attr(slot) => self.slots()[slot]
                .and_then(|attribute| attribute.ty(self.context()))
                .into_iter()
                .collect(),
        }
    }

    fn member_spec(self, member: Member) -> (&'static str, Arity) {
        let spec = self.info.spec;
        match member {
            Member::Operand(index) => (spec.operands[index].name, spec.operands[index].arity),
            Member::Result(index) => (spec.results[index].name, spec.results[index].arity),
            Member::Attr(slot) => (
                spec.attrs[slot].name,
                if spec.attrs[slot].optional {
                    Arity::Optional
                } else {
                    Arity::Single
                },
            ),
        }
    }

    #[inline]
    pub(super) fn verify_relations(self) -> Result<()> {
        self.info
            .spec
            .relations
            .iter()
            .try_for_each(|relation| match *relation {
                Relation::AllMatch(members) => self.verify_all_match(members),
                Relation::Derived {
                    source,
                    target,
                    derive,
                    takes_list,
                    summary,
                } => {
                    let mut expected = TypeList::new();
                    let derived = derive(self.context(), &self.member_types(source), &mut expected);
                    // An optional source that is absent says nothing, unless it is taken as a list.
                    let is_silent = !takes_list && self.is_absent(source, &expected);
                    let actual = self.member_types(target);
                    if derived
                        && (actual == expected || is_silent || self.is_absent(target, &actual))
                    {
                        return Ok(());
                    }
                    Err(self.error(format_args!("failed to verify that {summary}")))
                }
                Relation::SameOperands | Relation::SameOperandsAndResults => Ok(()),
            })
    }

    fn verify_all_match(self, members: &[Member]) -> Result<()> {
        let mut first = None;
        if members.iter().all(|&member| {
            self.member_types(member)
                .iter()
                .all(|ty| ty == first.get_or_insert(*ty))
        }) {
            return Ok(());
        }
        let names: Vec<_> = members
            .iter()
            .map(|&member| self.member_spec(member).0)
            .collect();
        Err(self.error(format_args!(
            "failed to verify that all of {{{}}} have same type",
            names.join(", ")
        )))
    }

    pub(crate) fn is_absent(self, member: Member, types: &[Type]) -> bool {
        self.member_spec(member).1 == Arity::Optional && types.is_empty()
    }

    #[inline]
    pub(super) fn verify_same_types(self) -> Result<()> {
        self.info
            .spec
            .relations
            .iter()
            .try_for_each(|relation| match relation {
                Relation::SameOperands if !agree(self.ir.types_of(self.operands())) => {
                    Err(self.error("requires all operands to have the same type"))
                }
                Relation::SameOperandsAndResults => self.verify_same_operands_and_results(),
                _ => Ok(()),
            })
    }

    /// Whether all operands and results have one type. The trait asks less: compatible shapes.
    #[inline]
    pub(crate) fn has_one_type(self) -> bool {
        let type_of = |value: &Value| self.ir.values[value.index()].ty;
        let results = self.results();
        let operands = self.operands();
        let first = results.first().or(operands.first()).map(type_of);
        results.iter().all(|value| Some(type_of(value)) == first)
            && operands.iter().all(|value| Some(type_of(value)) == first)
    }

    #[inline]
    fn verify_same_operands_and_results(self) -> Result<()> {
        self.require_operands_and_results()?;
        if self.has_one_type() {
            return Ok(());
        }
        let cx = self.context();
        let first = self.type_of(self.results()[0]);
        let encoding = |ty: Type| match *ty.kind(cx) {
            TypeKind::Tensor { encoding, .. } => encoding,
            _ => None,
        };
        for ty in self
            .ir
            .types_of(self.results())
            .chain(self.ir.types_of(self.operands()))
        {
            if element_or_self(cx, ty) != element_or_self(cx, first)
                || !compatible_sizes(cx, [ty, first].into_iter())
            {
                return Err(self.error("requires the same type for all operands and results"));
            }
            if encoding(first).is_some() && encoding(ty) != encoding(first) {
                return Err(self.error("requires the same encoding for all operands and results"));
            }
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn require_operands(self) -> Result<()> {
        if self.operands().is_empty() {
            Err(self.error("expected 1 or more operands, but found 0"))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(crate) fn require_operands_and_results(self) -> Result<()> {
        self.require_operands()?;
        if self.results().is_empty() {
            Err(self.error("expected 1 or more results"))
        } else {
            Ok(())
        }
    }

    /// `inferred` is a buffer.
    #[inline]
    pub(super) fn verify_inferred_types(self, inferred: &mut Vec<Type>) -> Result<()> {
        let spec = self.info.spec;
        inferred.clear();
        let compatible = if let Some(inference) = spec.infer_types {
            (inference.infer)(self, inferred)
                .map_err(|error| self.locate(error).followed_by(self.inference_failure()))?;
            let actual: TypeList = self.ir.types_of(self.results()).collect();
            (inference.compatible)(self.context(), inferred, &actual)
        } else if let Some(ty) = self.implied_result_type() {
            let fits = self.ir.types_of(self.results()).all(|actual| actual == ty);
            inferred.resize(if fits { 0 } else { self.results().len() }, ty);
            fits
        } else {
            true
        };
        if compatible {
            Ok(())
        } else {
            Err(self
                .incompatible_results(inferred)
                .followed_by(self.inference_failure()))
        }
    }

    /// ODS infers fixed results under `SameOperandsAndResultType` from the first single operand.
    #[inline]
    fn implied_result_type(self) -> Option<Type> {
        let spec = self.info.spec;
        if !self.info.results.is_fixed()
            || !spec
                .relations
                .iter()
                .any(|relation| matches!(relation, Relation::SameOperandsAndResults))
        {
            return None;
        }
        let index = spec
            .operands
            .iter()
            .position(|operand| operand.arity == Arity::Single)?;
        Some(self.type_of(self.operand_group(index)[0]))
    }

    #[cold]
    fn inference_failure(self) -> Diagnostic {
        self.error("failed to infer returned types")
    }

    #[cold]
    fn incompatible_results(self, inferred: &[Type]) -> Diagnostic {
        let quoted = |types: &[Type]| {
            let quote = |ty: &Type| format!("'{}'", ty.display(self.context()));
            types.iter().map(quote).collect::<Vec<_>>().join(", ")
        };
        let actual: TypeList = self.ir.types_of(self.results()).collect();
        let (inferred, actual) = (quoted(inferred), quoted(&actual));
        self.diagnostic(format_args!(
            "'{}' op inferred type(s) {inferred} are incompatible with return type(s) of operation {actual}",
            self.name()
        ))
    }
}
