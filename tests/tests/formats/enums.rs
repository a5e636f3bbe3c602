use ods_runtime::prelude::*;
use ods_runtime::testing::Instances;

use super::{assert_unchanged, error, printed};

#[derive(Enum, Clone, Copy, Debug, PartialEq)]
#[ods(width = 8)]
enum Color {
    Red = -1,
    #[ods(rename = "pale blue")]
    PaleBlue = 100,
}

#[derive(Enum, Clone, Copy)]
#[ods(bits, separator = ", ", prefer_groups)]
enum Access {
    None = 0,
    Read = 1,
    Write = 2,
    Run = 4,
    ReadWrite = 3,
}

#[derive(Attr)]
#[ods(name = "e.grant")]
#[assembly_format("`<` $access `,` `to` $color `>`")]
struct Grant {
    access: Bits<Access>,
    color: Color,
}

#[derive(Op)]
#[ods(name = "e.paint")]
#[assembly_format("$color (`with` $access^)? ($grant^)? attr-dict")]
struct Paint {
    #[attr]
    color: Color,
    #[attr]
    access: Option<Bits<Access>>,
    #[attr]
    grant: Option<Grant>,
}

#[derive(Dialect)]
#[ods(name = "e", attrs(Grant))]
enum E {
    Paint(Paint),
}

#[test]
fn an_attribute_is_quoted_unless_it_is_one_keyword() {
    assert_unchanged::<E>(
        "e.paint red with read\ne.paint \"pale blue\" with \"none\"\ne.paint red with \"read_write, run\"",
    );
    assert_eq!(
        printed::<E>("e.paint \"red\" with \"write ,read\""),
        "e.paint red with \"read_write\""
    );
}

#[test]
fn a_parameter_lists_its_flags_and_leaves_other_commas_alone() {
    assert_unchanged::<E>("e.paint red <read, run, to \"pale blue\">");
    assert_eq!(
        printed::<E>("e.paint red #e.grant<write, read, to red>"),
        "e.paint red <read_write, to red>"
    );
}

#[test]
fn an_unknown_case_is_named() {
    let message = |text| error::<E>(text).2;
    assert_eq!(
        message("e.paint \"teal\""),
        "custom op 'e.paint' invalid color attribute specification: \"teal\""
    );
    assert_eq!(
        message("e.paint red <read, to teal>"),
        "custom op 'e.paint' expected Color to be one of: red, pale blue"
    );
}

#[test]
fn cases_and_sets_convert() {
    assert_eq!(
        (
            Color::Red.value(),
            Color::from_value(255),
            Color::from_name("teal")
        ),
        (255, Some(Color::Red), None)
    );
    let set = Access::ReadWrite | Access::Run;
    assert_eq!(set - Access::Write, Access::Read | Access::Run);
    assert_eq!(
        (Bits::from_bits(7), Bits::<Access>::from_bits(8)),
        (Some(set), None)
    );
    assert_eq!(format!("{set:?}"), r#"{"read_write", "run"}"#);
}

#[test]
fn generated_instances_read_back() {
    let report = Instances::new(&Context::new().with::<E>()).check::<E>();
    assert!(report.failures.is_empty(), "{report}");
}
