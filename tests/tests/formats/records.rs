//! Attributes whose body is one `struct`, which are read more quickly where they are spaced as a
//! printer spaces them.

use ods_runtime::constraints::AnyAttr;
use ods_runtime::prelude::*;

#[derive(Attr)]
#[ods(name = "r.file", mnemonic_alias)]
#[assembly_format("`<` struct(params) `>`")]
struct File {
    name: Str,
}

#[derive(Attr)]
#[ods(name = "r.entry", alias, mnemonic_alias)]
#[assembly_format("`<` struct(params) `>`")]
struct Entry {
    #[param(File)]
    file: Option<Attribute>,
    name: Option<Str>,
    #[param(default = 0)]
    line: u32,
    line_end: Option<i64>,
    #[param(File, default = [])]
    includes: Vec<Attribute>,
    #[param(AnyAttr)]
    extra: Option<Attribute>,
    small: Option<u8>,
}

impl Alias for Entry {
    fn alias(&self, cx: &Context) -> Option<String> {
        Some(self.name?.text(cx).into_owned())
    }
}

#[derive(Attr)]
#[ods(name = "r.span", verify)]
#[assembly_format("`<` struct(params) `>`")]
struct Span {
    start: u32,
    #[param(default = 9)]
    end: u32,
}

impl VerifyParams for Span {
    fn verify(&self, _: &Context) -> Result<(), Diagnostic> {
        if self.start > self.end {
            return Err(Diagnostic::new("the span ends before it starts"));
        }
        Ok(())
    }
}

#[derive(Attr)]
#[ods(name = "r.wordy")]
#[assembly_format("`<` struct(params) `>`")]
struct Wordy {
    a_name_that_is_longer_than_any_key: u32,
}

#[derive(Attr)]
#[ods(name = "r.backwards")]
#[assembly_format("`<` struct($second, $first) `>`")]
struct Backwards {
    first: u32,
    second: Attribute,
}

#[derive(Dialect)]
#[ods(name = "r", attrs(File, Entry, Span, Wordy, Backwards))]
enum R {}

const KNOWN: &str = "#f = #r.file<name = \"a\">\n#f1 = #r.file<name = \"b\">\n#n = 1\n#m- = 1\n";

/// What is printed, or else the message, for a file that defines an alias as `value` and uses it.
/// Its name is like one before it, since only such an alias is read the quick way.
fn outcome(value: &str) -> Result<String, String> {
    read(&format!(
        "{KNOWN}#n1 = {value}\n\"x.y\"() {{v = #n1}} : () -> ()"
    ))
}

fn read(text: &str) -> Result<String, String> {
    super::parse::<R>(text)
        .map(|ir| ir.to_string())
        .map_err(|error| error.message().to_owned())
}

#[test]
fn a_record_is_read_alike_however_it_is_spaced() {
    for (body, is_valid) in [
        ("", true),
        (
            "file = #f, name = \"x\", line = 7, line_end = 12345678",
            true,
        ),
        ("line_end = -1, line = 123456789, file = #f1", true),
        ("name = \"a\\22>\", line = 0x10", true),
        ("name = \"x\", line = 007", true),
        ("name = \"x\" : i8", false),
        ("includes = #f, #f1, <name = \"c\">, #f, extra = #n", true),
        ("includes = <name = \"c\">, #f, small = 255", true),
        ("extra = distinct[0]<>, small = 1", true),
        ("extra = #r.entry<file = #f, line = 1>", true),
        ("line = 1, line = 1", false),
        ("line = 1, lines = 1", false),
        ("line = 1, ", false),
        ("line = 1.0", false),
        ("line = 4294967296", false),
        ("line = #n", false),
        ("small = 256", false),
        ("name = \"x", false),
        ("file = #n", false),
        ("file = #f2", false),
        ("includes = #f, #n", false),
        ("extra = @, small = 1", false),
        ("extra = #n@, small = 1", false),
        ("includes = #f@", false),
        ("extra = \x001", false),
        ("extra = #m-", false),
    ] {
        assert_read_alike(&format!("#r.entry<{body}>"), is_valid);
    }
}

#[test]
fn a_record_is_checked_however_it_is_spaced() {
    for (value, is_valid) in [
        ("#r.span<start = 9>", true),
        ("#r.span<start = 10>", false),
        ("#r.span<start = 10, end = 11>", true),
        ("#r.span<end = 11>", false),
        ("#r.span<>", false),
        ("#r.spans<start = 1>", false),
    ] {
        assert_read_alike(value, is_valid);
    }
}

#[test]
fn a_struct_with_a_long_key_or_its_own_order_prints_as_it_is_written() {
    for value in [
        "#r.wordy<a_name_that_is_longer_than_any_key = 1>",
        "#r.backwards<second = unit, first = 1>",
    ] {
        assert_read_alike(value, true);
        assert!(outcome(value).unwrap().contains(value));
    }
}

/// Asserts that `value` gives the same text or message as an alias, with other spacing, and in place.
fn assert_read_alike(value: &str, is_valid: bool) {
    let quick = outcome(value);
    assert_eq!(quick.is_ok(), is_valid, "{value}: {quick:?}");
    assert_eq!(quick, outcome(&value.replace(" = ", "  =  ")), "{value}");
    assert_eq!(quick, outcome(&value.replace(", ", ",\n")), "{value}");
    let in_place = read(&format!("{KNOWN}\"x.y\"() {{v = {value}}} : () -> ()"));
    assert_eq!(quick, in_place, "{value}");
}

#[test]
fn a_type_after_a_record_is_part_of_it() {
    assert_eq!(
        outcome("#r.entry<line = 1> : none"),
        outcome("#r.entry<line = 1>")
    );
}

#[test]
fn any_body_keeps_its_short_form_around_an_integer_set() {
    let cx = &Context::new().with::<R>();
    let set = "affine_set<(d0) : (d0 >= 0, -d0 + 4 >= 0)>";
    for body in [
        format!("entry<extra = {set}>"),
        format!("backwards<second = {set}, first = 1>"),
    ] {
        let short = format!("#r.{body}");
        let attribute = Attribute::parse(cx, &short).unwrap();
        assert_eq!(attribute.display(cx).to_string(), short);
        assert_eq!(
            Attribute::parse(cx, &format!("#r<{body}>")).unwrap(),
            attribute
        );
    }
}

#[test]
fn an_unbalanced_bracket_is_reported_at_the_last_string_before_it() {
    let message = "unbalanced '[' character in pretty dialect name";
    assert_eq!(
        super::error::<R>("#a = #r.entry<name = \"x\", extra = [1, 2>"),
        (1, 22, message.to_owned())
    );
}

#[test]
fn the_mnemonic_names_each_alias_that_the_hook_does_not() {
    let text = outcome("[#r.entry<file = #f1>, #r.entry<name = \"own\", includes = #f>]").unwrap();
    let definitions = "#file = #r.file<name = \"b\">
#file1 = #r.file<name = \"a\">
#entry = #r.entry<file = #file>
#own = #r.entry<name = \"own\", includes = #file1>
";
    assert!(text.starts_with(definitions), "{text}");
}
