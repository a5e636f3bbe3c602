//! Types and attributes in messages.

use std::fmt;

use crate::{AsmPrinter, Attribute, Context, PrintOptions, Type};

/// The most bytes of one value in a message.
const CLIPPED_LENGTH: usize = 1024;
/// Sharing lets a small value have more text than any memory.
const FULL_LENGTH: usize = 64 << 20;

fn display(
    cx: &Context,
    f: &mut fmt::Formatter<'_>,
    print: &dyn Fn(&mut AsmPrinter<'_>),
) -> fmt::Result {
    let room = if f.alternate() {
        FULL_LENGTH
    } else {
        CLIPPED_LENGTH
    };
    let options = PrintOptions {
        local_scope: true,
        ..PrintOptions::default()
    };
    let mut printer = AsmPrinter::new(cx, &options, room);
    print(&mut printer);
    if printer.out.len() > room || printer.room < room {
        printer.out.truncate(room);
        printer.write("...");
    }
    f.write_str(&String::from_utf8_lossy(&printer.out))
}

impl Type {
    /// The text of the type, without aliases. `{}` clips it at 1 KiB, for messages, and `{:#}` at 64 MiB.
    pub fn display(self, cx: &Context) -> impl fmt::Display {
        fmt::from_fn(move |f| display(cx, f, &|printer| printer.ty(self)))
    }
}

impl Attribute {
    /// The text of the attribute, without aliases. `{}` clips it at 1 KiB, for messages, and `{:#}` at 64 MiB.
    pub fn display(self, cx: &Context) -> impl fmt::Display {
        fmt::from_fn(move |f| display(cx, f, &|printer| printer.attribute(self)))
    }
}
