//! The attributes that are lists of entries: `<"name" = 1, i32 = 2>`.

use std::collections::HashSet;

use ods_runtime::Result;
use ods_runtime::prelude::*;

use super::entry::{DataLayoutEntry, optional_string_key, optional_type_key};

/// What a table describes, which decides the entries that it may have.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    /// Any keys, or none.
    Anything,
    /// Some properties, by name.
    Device,
    /// Some devices, by name.
    System,
}

macro_rules! tables {
    ($($(#[$doc:meta])* $Table:ident = $name:literal, $subject:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Attr, Clone, Debug, PartialEq, Eq)]
        #[ods(name = $name, custom_syntax, verify)]
        pub struct $Table {
            /// The entries, whose keys differ.
            pub entries: Vec<DataLayoutEntry>,
        }

        impl CustomBody for $Table {
            fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
                parse_entries(parser, Subject::$subject).map(|entries| Self { entries })
            }

            fn print(&self, printer: &mut AsmPrinter<'_>) {
                print_entries(printer, &self.entries);
            }
        }

        impl VerifyParams for $Table {
            fn verify(&self, cx: &Context) -> Result<()> {
                verify_entries(cx, &self.entries, Subject::$subject)
            }
        }
    )*};
}

tables! {
    /// `#dlti.dl_spec<index = 32, "dlti.endianness" = "little">`: the sizes and alignments in a module.
    DataLayoutSpec = "dlti.dl_spec", Anything;
    /// `#dlti.map<"threads" = 8>`: facts of any kind.
    Map = "dlti.map", Anything;
    /// `#dlti.target_device_spec<"cache" = 4096>`: the properties of one device.
    TargetDeviceSpec = "dlti.target_device_spec", Device;
    /// `#dlti.target_system_spec<"CPU" = #dlti.target_device_spec<...>>`: the devices of a machine.
    TargetSystemSpec = "dlti.target_system_spec", System;
}

fn parse_entries(parser: &mut AsmParser<'_>, subject: Subject) -> Result<Vec<DataLayoutEntry>> {
    let mut entries = Vec::new();
    parser.delimited("<", ">", |parser| {
        entries.push(parse_entry(parser, subject)?);
        Ok(())
    })?;
    Ok(entries)
}

/// Reads `key = value`, or the older `#dlti.dl_entry<key, value>`.
fn parse_entry(parser: &mut AsmParser<'_>, subject: Subject) -> Result<DataLayoutEntry> {
    let start = parser.position();
    let mut key = optional_string_key(parser)?;
    if key.is_none() && subject == Subject::Anything {
        key = optional_type_key(parser)?;
    }
    let Some(key) = key else {
        let entry = parser.attribute()?.cast(parser.context());
        return entry.ok_or_else(|| parser.error_at(start, "invalid kind of attribute specified"));
    };
    parser.literal("=")?;
    let value = parser.attribute()?;
    Ok(DataLayoutEntry { key, value })
}

fn print_entries(printer: &mut AsmPrinter<'_>, entries: &[DataLayoutEntry]) {
    printer.write("<");
    printer.separated(entries, |printer, entry| {
        printer.attribute(entry.key);
        printer.write(" = ");
        printer.attribute(entry.value);
    });
    printer.write(">");
}

fn verify_entries(cx: &Context, entries: &[DataLayoutEntry], subject: Subject) -> Result<()> {
    if entries.is_empty() && subject != Subject::Anything {
        return Err(Diagnostic::new("no DLTI entries provided"));
    }
    let mut seen = HashSet::new();
    for entry in entries {
        let name = entry.key.as_str(cx).map(|name| name.bytes(cx));
        let is_repeated = !seen.insert(entry.key);
        let key = entry.key.display(cx);
        let complaint = match (subject, name) {
            (Subject::System, None) => "non-string key of DLTI system spec".into(),
            (Subject::System, _) if !entry.value.is::<TargetDeviceSpec>(cx) => {
                format!("value associated with key {key} is not a DLTI device spec")
            }
            (Subject::System, _) if is_repeated => {
                format!("repeated device ID in dlti.target_system_spec: {key}")
            }
            (Subject::System, _) => continue,
            (Subject::Device, None) => "type as DLTI key is not allowed".into(),
            (_, Some([])) => "empty string as DLTI key is not allowed".into(),
            _ if is_repeated => format!("repeated DLTI key: {key}"),
            _ => continue,
        };
        return Err(Diagnostic::new(complaint));
    }
    Ok(())
}
