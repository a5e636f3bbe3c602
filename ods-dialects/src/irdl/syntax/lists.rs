//! The ops that say which constraint each parameter, operand, result, attribute and region has.

use ods_runtime::Result;
use ods_runtime::constraints::StrArrayAttr;
use ods_runtime::prelude::*;

use super::directives::{AttributesOp, NamedValueList, NamedValueListWithVariadicity};
use super::names::{verify_length, verify_list_names};
use super::{AttributeOp, AttributeType, OperationOp, RegionType, TypeOp, VariadicityArrayAttr};

macro_rules! named_list {
    ($(#[$meta:meta])* $Op:ident = $noun:literal of $Constraint:ty) => {
        #[derive(Op, Clone, Debug)]
        $(#[$meta])*
        #[ods(name = concat!("irdl.", $noun, "s"), verify)]
        #[assembly_format("`` custom<NamedValueList>($args, $names) attr-dict")]
        pub struct $Op {
            /// The constraint of each.
            #[operand($Constraint)]
            pub args: Vec<Value>,
            /// The name of each.
            #[attr(StrArrayAttr)]
            pub names: Vec<Str>,
        }

        impl Verify for $Op {
            fn verify(op: View<'_, Self>) -> Result<()> {
                verify_list_names(*op, $noun, &op.names())
            }
        }
    };
}

named_list! {
    /// Lists the parameters of a type or an attribute.
    #[ods(traits(HasParent<(AttributeOp, TypeOp)>))]
    Parameters = "parameter" of AttributeType
}

named_list! {
    /// Lists the regions of an op.
    #[ods(traits(HasParent<OperationOp>))]
    Regions = "region" of RegionType
}

macro_rules! value_list {
    ($Op:ident = $noun:literal) => {
        #[doc = concat!("Lists the ", $noun, "s of an op.")]
        #[derive(Op, Clone, Debug)]
        #[ods(name = concat!("irdl.", $noun, "s"), traits(HasParent<OperationOp>), verify)]
        #[assembly_format(
            "`` custom<NamedValueListWithVariadicity>($args, $names, $variadicity) attr-dict"
        )]
        pub struct $Op {
            /// The constraint of each.
            #[operand(AttributeType)]
            pub args: Vec<Value>,
            /// The name of each.
            #[attr(StrArrayAttr)]
            pub names: Vec<Str>,
            /// How many values each stands for.
            #[attr]
            pub variadicity: VariadicityArrayAttr,
        }

        impl Verify for $Op {
            fn verify(op: View<'_, Self>) -> Result<()> {
                verify_length(*op, $noun, "variadicities", op.variadicity().value.len())?;
                verify_list_names(*op, $noun, &op.names())
            }
        }
    };
}

value_list!(Operands = "operand");
value_list!(Results = "result");

/// Lists the attributes that an op must have.
#[derive(Op, Clone, Debug)]
#[ods(name = "irdl.attributes", traits(HasParent<OperationOp>), verify)]
#[assembly_format("custom<AttributesOp>($attributeValues, $attributeValueNames) attr-dict")]
pub struct Attributes {
    /// The constraint of each.
    #[operand(AttributeType, rename = "attributeValues")]
    pub args: Vec<Value>,
    /// The name of each.
    #[attr(StrArrayAttr, rename = "attributeValueNames")]
    pub names: Vec<Str>,
}

impl Verify for Attributes {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (names, constraints) = (op.names().len(), op.args().len());
        if names != constraints {
            return Err(op.error(format_args!(
                "the number of attribute names and their constraints must be the same but got {names} and {constraints} respectively"
            )));
        }
        Ok(())
    }
}
