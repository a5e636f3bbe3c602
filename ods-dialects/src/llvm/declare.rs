//! The macros that declare the dialect's families of ops, attributes and enums as tables.

/// Ops that differ only in their names.
///
/// Each block gives what they share: their attributes in brackets, then their operands, any further
/// fields in braces, and their result. Each line after that gives an op's struct, its name and any
/// further `#[ods]` keys.
macro_rules! ops {
    ($(
        $shared:tt $operands:tt $fields:tt -> $result:tt
        {$( $(#[$($meta:tt)*])* $Op:ident = $name:literal $(, $key:ident $(($($argument:tt)*))?)*; )*}
    )*) => {$($(
        ops! { @one $Op $name [$(#[$($meta)*])* #[ods(name = concat!("llvm.", $name) $(, $key $(($($argument)*))?)*)]]
               $shared $operands $fields $result }
    )*)*};
    (
        @one $Op:ident $name:literal [$($meta:tt)*] [$($shared:tt)*]
        ($($operand:ident $(as $rename:literal)?: $Constraint:ty),*) {$($field:tt)*} ($($Result:ty)?)
    ) => {
        #[derive(Op, Clone, Debug)]
        #[doc = concat!("`llvm.", $name, "`.")]
        $($meta)*
        $($shared)*
        pub struct $Op {
            $(
                #[doc = concat!("An operand that meets [`", stringify!($Constraint), "`].")]
                #[operand($Constraint $(, rename = $rename)?)]
                pub $operand: Value,
            )*
            $($field)*
            $(
                /// The result.
                #[result($Result)]
                pub res: Value,
            )?
        }
    };
}

/// Like `ops`, with the field `fastmath_flags`.
macro_rules! fastmath_ops {
    ($($shared:tt $operands:tt {$($field:tt)*} -> $result:tt $ops:tt)*) => {
        ops! {$(
            $shared $operands {
                $($field)*
                /// What may be assumed and approximated.
                #[attr(FastMathAttr, rename = "fastmathFlags", default = FastMath::None)]
                pub fastmath_flags: Bits<FastMath>,
            } -> $result $ops
        )*}
    };
}

/// Like `ops`, with the fields that tell alias analysis about an access to memory.
macro_rules! access_ops {
    ($($shared:tt $operands:tt {$($field:tt)*} -> $result:tt $ops:tt)*) => {
        ops! {$(
            $shared $operands {
                $($field)*
                /// The groups that a loop annotation may call parallel.
                #[attr(AccessGroups)]
                pub access_groups: Option<Vec<Attribute>>,
                /// The alias scopes that the access is in.
                #[attr(AliasScopes)]
                pub alias_scopes: Option<Vec<Attribute>>,
                /// The alias scopes whose accesses touch other memory.
                #[attr(AliasScopes)]
                pub noalias_scopes: Option<Vec<Attribute>>,
                /// The tags of type-based alias analysis.
                #[attr(TbaaTags)]
                pub tbaa: Option<Vec<Attribute>>,
            } -> $result $ops
        )*}
    };
}

/// Attributes whose text is `<key = value, ...>`.
///
/// The head gives the struct, its mnemonic, its name in the parser's messages, and `mnemonic_alias`
/// if it has that key. A parameter has its key, its type, then any constraint and default.
/// After `=>` comes the name that the parser's messages give its type.
macro_rules! records {
    ($(
        $(#[$($meta:tt)*])*
        $Record:ident = $mnemonic:literal as $display:literal $(, $alias:ident)? {$(
            $field:ident $key:literal: $Type:ident $(<$Item:ident>)? $(as $Constraint:ty)? $(= $default:expr)?
            => $type_name:literal;
        )*}
    )*) => {$(
        #[derive(Attr, Clone, Debug)]
        $(#[$($meta)*])*
        #[ods(name = concat!("llvm.", $mnemonic), display_name = $display $(, $alias)?)]
        #[assembly_format("`<` struct(params) `>`")]
        pub struct $Record {$(
            #[doc = concat!("`", $key, "` in the text" $(, ", which meets [`", stringify!($Constraint), "`]")?, ".")]
            #[param($($Constraint,)? rename = $key, type_name = $type_name $(, default = $default)?)]
            pub $field: $Type $(<$Item>)?,
        )*}
    )*};
}

/// Enums whose cases are LLVM's keywords. Each case has its value and its name in the text.
macro_rules! enums {
    ($(
        $(#[$($meta:tt)*])*
        $Enum:ident = $summary:literal { $($Case:ident $value:literal $name:literal),* $(,)? }
    )*) => {$(
        #[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $(#[$($meta)*])*
        #[ods(summary = $summary)]
        pub enum $Enum {$(
            #[doc = concat!("`\"", $name, "\"`")]
            #[ods(rename = $name, value = $value)]
            $Case,
        )*}

        impl Cases for $Enum {
            const SUMMARY: &'static str = $summary;
            const NAMES: &'static [&'static str] = &[$($name),*];
        }
    )*};
}
