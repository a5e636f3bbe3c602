//! The dialect's enums.

use ods_runtime::prelude::*;

#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(width = 64)]
pub enum SomeI64Enum {
    Case5 = 5,
    Case10 = 10,
    #[ods(rename = "caseLarse", value = 4294967296)]
    CaseLarge,
}

#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(summary = "a test enum", display_name = "test::TestEnum")]
pub enum TestEnum {
    First,
    Second,
    Third,
}

#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(display_name = "::test::SimpleEnum")]
pub enum SimpleEnum {
    A,
    B,
    #[ods(rename = "+")]
    Plus,
    #[ods(rename = "dash-separated-sentence")]
    Sentence,
}

#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(
    bits,
    separator = ", ",
    summary = "a test bit enum",
    display_name = "test::TestBitEnum"
)]
pub enum TestBitEnum {
    Read = 1,
    Write = 2,
    Execute = 4,
}

#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(
    bits,
    separator = " | ",
    summary = "another test bit enum",
    display_name = "test::TestBitEnumVerticalBar"
)]
pub enum TestBitEnumVerticalBar {
    User = 1,
    Group = 2,
    Other = 4,
}
