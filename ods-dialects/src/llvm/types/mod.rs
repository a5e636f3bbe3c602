//! The dialect's types. Integers, floats and vectors are the builtin ones.

mod layout;
mod rules;
mod structs;
mod syntax;

pub use rules::*;
pub use structs::StructType;
pub(super) use structs::fields;

use ods_runtime::Result;
use ods_runtime::interfaces::ElementType;
use ods_runtime::prelude::*;

use crate::interfaces::LayoutKey;
use syntax::Nested;

/// `!llvm.ptr`, or `!llvm.ptr<3>` in another address space.
#[derive(Type, Clone, Debug, Default, PartialEq, Eq)]
#[ods(
    name = "llvm.ptr",
    summary = "LLVM pointer type",
    display_name = "LLVMPointerType"
)]
#[ods(interfaces(ElementType, LayoutKey))]
#[assembly_format("(`<` $addressSpace^ `>`)?")]
pub struct PointerType {
    /// The address space.
    #[param(rename = "addressSpace", default = 0, type_name = "unsigned")]
    pub address_space: u32,
}

impl PointerType {
    /// `!llvm.ptr`
    pub fn get(cx: &Context) -> Type {
        Self::default().intern(cx)
    }
}

impl ElementType for PointerType {
    fn is_memref_element(&self, _: &Context) -> bool {
        false
    }
}

/// `!llvm.array<4 x i32>`
#[derive(Type, Clone, Debug, PartialEq, Eq)]
#[ods(
    name = "llvm.array",
    display_name = "LLVMArrayType",
    verify,
    interfaces(ElementType)
)]
#[assembly_format("`<` $numElements `x` custom<Nested>($element) `>`")]
pub struct ArrayType {
    /// The type of each element.
    pub element: Type,
    /// How many there are.
    #[param(rename = "numElements", type_name = "uint64_t")]
    pub count: u64,
}

impl VerifyParams for ArrayType {
    fn verify(&self, cx: &Context) -> Result<()> {
        let is_valid = is_field(cx, self.element);
        require_type(cx, is_valid, "invalid array element type", self.element)
    }
}

/// `!llvm.func<i32 (ptr, ...)>`
#[derive(Type, Clone, Debug, PartialEq, Eq)]
#[ods(name = "llvm.func", summary = "LLVM function type")]
#[ods(custom_syntax, verify, interfaces(ElementType))]
pub struct FunctionType {
    /// What it returns, or [`VoidType`].
    pub result: Type,
    /// The types of the fixed arguments.
    pub params: Vec<Type>,
    /// Whether more arguments may follow those.
    pub is_variadic: bool,
}

impl FunctionType {
    /// The type of a function that takes exactly `params`, and gives `result` or nothing.
    pub fn get(cx: &Context, params: &[Type], result: Option<Type>) -> Type {
        let function = Self {
            result: result.unwrap_or_else(|| VoidType.intern(cx)),
            params: params.to_vec(),
            is_variadic: false,
        };
        function.intern(cx)
    }
}

impl VerifyParams for FunctionType {
    fn verify(&self, cx: &Context) -> Result<()> {
        let result = self.result;
        let is_invalid =
            result.is::<Self>(cx) || result.is::<MetadataType>(cx) || result.is::<LabelType>(cx);
        require_type(cx, !is_invalid, "invalid function result type", result)?;
        self.params.iter().try_for_each(|&param| {
            let is_invalid = param.is::<VoidType>(cx) || param.is::<Self>(cx);
            require_type(cx, !is_invalid, "invalid function argument type", param)
        })
    }
}

/// `!llvm.target<"spirv.Image", i32, 0, 1>`, a type that only one target understands.
#[derive(Type, Clone, Debug, PartialEq, Eq)]
#[ods(name = "llvm.target", custom_syntax, interfaces(ElementType))]
pub struct TargetType {
    /// The target's name for it.
    pub name: Str,
    /// The parameters that are types.
    pub types: Vec<Type>,
    /// The parameters that are numbers.
    pub integers: Vec<u32>,
}

/// `!llvm.ppc_fp128`, PowerPC's pair of doubles.
#[derive(Type, Clone, Debug, PartialEq, Eq)]
#[ods(name = "llvm.ppc_fp128")]
pub struct PpcFp128Type;

macro_rules! plain_types {
    ($($(#[$doc:meta])* $Name:ident = $name:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Type, Clone, Debug, PartialEq, Eq)]
        #[ods(name = $name, interfaces(ElementType))]
        pub struct $Name;

        no_element!($Name);
    )*};
}

/// Neither a vector nor a memref may hold these.
macro_rules! no_element {
    ($($Name:ident),*) => {$(
        impl ElementType for $Name {
            fn is_vector_element(&self, _: &Context) -> bool {
                false
            }

            fn is_memref_element(&self, _: &Context) -> bool {
                false
            }
        }
    )*};
}

no_element!(ArrayType, FunctionType, StructType, TargetType);

plain_types! {
    /// `!llvm.void`, the result of a function that gives none.
    VoidType = "llvm.void";
    /// `!llvm.token`, a value whose origin must stay visible.
    TokenType = "llvm.token";
    /// `!llvm.label`, a place in the code.
    LabelType = "llvm.label";
    /// `!llvm.metadata`
    MetadataType = "llvm.metadata";
    /// `!llvm.x86_amx`, a tile register.
    X86AmxType = "llvm.x86_amx";
}

fn require_type(cx: &Context, is_valid: bool, complaint: &str, ty: Type) -> Result<()> {
    if is_valid {
        return Ok(());
    }
    Err(Diagnostic::new(format_args!(
        "{complaint}: '{}'",
        ty.display(cx)
    )))
}

/// A list of types, read where it is interned. Casting to the struct that holds it would copy it.
#[derive(Clone, Copy)]
pub(super) struct TypeList<'a> {
    cx: &'a Context,
    items: &'a [Attribute],
}

impl<'a> TypeList<'a> {
    /// The parameter `index` of `ty`, which is a `Vec<Type>`.
    fn param(cx: &'a Context, ty: Type, index: usize) -> Option<Self> {
        let items = param(cx, ty, index)?.as_array(cx)?;
        Some(Self { cx, items })
    }

    pub(super) fn len(self) -> usize {
        self.items.len()
    }

    pub(super) fn get(self, index: usize) -> Option<Type> {
        self.items.get(index)?.as_type(self.cx)
    }

    pub(super) fn iter(self) -> impl ExactSizeIterator<Item = Type> + Clone + use<'a> {
        let as_type = move |item: &Attribute| item.as_type(self.cx).unwrap_or(Type::NONE);
        self.items.iter().map(as_type)
    }
}

/// The field `index` of a dialect's type, as it is stored.
fn param(cx: &Context, ty: Type, index: usize) -> Option<Attribute> {
    match ty.kind(cx) {
        TypeKind::Dialect(instance) => *instance.params().get(index)?,
        _ => None,
    }
}

/// A [`FunctionType`] that is read in place.
#[derive(Clone, Copy)]
pub(super) struct Signature<'a> {
    /// Absent for `void`.
    pub(super) result: Option<Type>,
    pub(super) params: TypeList<'a>,
    pub(super) is_variadic: bool,
}

impl<'a> Signature<'a> {
    pub(super) fn of(cx: &'a Context, ty: Type) -> Option<Self> {
        if !ty.is::<FunctionType>(cx) {
            return None;
        }
        let result = param(cx, ty, 0)?.as_type(cx)?;
        Some(Self {
            result: (!result.is::<VoidType>(cx)).then_some(result),
            params: TypeList::param(cx, ty, 1)?,
            is_variadic: param(cx, ty, 2)?.as_bool(cx)?,
        })
    }
}
