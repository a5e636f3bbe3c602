//! The attributes that stand for values.

use ods_runtime::constraints::FlatSymbolRefAttr;
use ods_runtime::prelude::*;
use ods_runtime::{Result, Signedness};

use crate::llvm::constraints::TypedInteger;

/// `#llvm.undef`, in an aggregate constant.
#[derive(Attr, Clone, Debug)]
#[ods(name = "llvm.undef")]
pub struct UndefAttr;

/// `#llvm.poison`
#[derive(Attr, Clone, Debug)]
#[ods(name = "llvm.poison")]
pub struct PoisonAttr;

/// `#llvm.zero`, a value of any type whose bits are all zero.
#[derive(Attr, Clone, Debug)]
#[ods(name = "llvm.zero")]
pub struct ZeroAttr;

/// The address that [`DsoLocalEquivalent`](crate::llvm::DsoLocalEquivalent) gives.
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "llvm.dso_local_equivalent",
    display_name = "LLVM_DSOLocalEquivalentAttr"
)]
#[assembly_format("$sym")]
pub struct DsoLocalEquivalentAttr {
    /// The function.
    #[param(FlatSymbolRefAttr)]
    pub sym: Attribute,
}

/// `#llvm.address_space<3>`, as the memory space of another dialect's pointer.
#[derive(Attr, Clone, Debug)]
#[ods(name = "llvm.address_space", display_name = "LLVM_AddressSpaceAttr")]
#[assembly_format("`<` $addressSpace `>`")]
pub struct AddressSpaceAttr {
    /// Its number.
    #[param(rename = "addressSpace", type_name = "unsigned")]
    pub address_space: u32,
}

records! {
    /// Names a block within its function.
    #[ods(summary = "", transparent)]
    BlockTagAttr = "blocktag" as "LLVM_BlockTagAttr" {
        id "id": u32 => "uint32_t";
    }

    /// Names a block of a function.
    #[ods(summary = "")]
    BlockAddressAttr = "blockaddress" as "LLVM_BlockAddressAttr" {
        function "function": Attribute as FlatSymbolRefAttr => "FlatSymbolRefAttr";
        tag "tag": BlockTagAttr => "BlockTagAttr";
    }
}

/// `#llvm.constant_range<i8, 0, 10>`: the integers from `lower` up to `upper`, which may wrap.
#[derive(Attr, Clone, Debug)]
#[ods(name = "llvm.constant_range", custom_syntax, verify)]
pub struct ConstantRangeAttr {
    /// The first in the range, as a signless integer.
    #[param(TypedInteger)]
    pub lower: Attribute,
    /// The first after it, of the same type.
    #[param(TypedInteger)]
    pub upper: Attribute,
}

impl VerifyParams for ConstantRangeAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        match [self.lower, self.upper].map(|bound| bound.ty(cx)?.as_integer(cx)) {
            [
                Some((lower, Signedness::Signless)),
                Some((upper, Signedness::Signless)),
            ] if lower == upper => Ok(()),
            _ => Err(Diagnostic::new(
                "expected lower and upper to be signless integers of one width",
            )),
        }
    }
}

impl CustomBody for ConstantRangeAttr {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        let cx = parser.context();
        parser.literal("<")?;
        let start = parser.position();
        let ty = parser.ty()?;
        let Some((width, _)) = ty.as_integer(cx) else {
            let found = ty.display(cx);
            let message = format!(
                "invalid kind of type specified: expected builtin.integer, but found '{found}'"
            );
            return Err(parser.error_at(start, message));
        };
        let ty = Type::integer(cx, width, Signedness::Signless);
        let mut bound = || {
            parser.literal(",")?;
            Ok::<_, Diagnostic>(Attribute::wide_integer(cx, ty, parser.wide_integer()?))
        };
        let lower = bound()?;
        let upper = bound()?;
        parser.literal(">").map(|()| Self { lower, upper })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        let cx = printer.context();
        printer.write("<");
        printer.ty(self.lower.ty(cx).unwrap_or(Type::NONE));
        for bound in [self.lower, self.upper] {
            match bound.as_integer(cx) {
                // The bounds are written as signed.
                _ if bound == Attribute::TRUE => printer.write(", -1"),
                Some(value) => write!(printer, ", {value}"),
                None => {}
            }
        }
        printer.write(">");
    }
}
