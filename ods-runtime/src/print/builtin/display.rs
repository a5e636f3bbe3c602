//! Types and attributes in messages.

use std::fmt;

use super::Symbol;
use crate::{AsmPrinter, Attribute, Context, PrintOptions, Type};

/// The most bytes of one value in a message.
const CLIPPED_LENGTH: usize = 1024;
/// Sharing lets a small value have more text than any memory.
const FULL_LENGTH: usize = 64 << 20;

struct Displayed<'a>(&'a Context, Symbol);

impl fmt::Display for Displayed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(cx, symbol) = *self;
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
        printer.symbol(symbol);
        if printer.out.len() > room || printer.room < room {
            printer.out.truncate(room);
            printer.write("...");
        }
        f.write_str(&String::from_utf8_lossy(&printer.out))
    }
}

impl Type {
    /// The text of the type, without aliases. `{}` clips it at 1 KiB, for messages, and `{:#}` at 64 MiB.
    pub fn display(self, cx: &Context) -> impl fmt::Display {
        Displayed(cx, Symbol::Type(self))
    }
}

impl Attribute {
    /// The text of the attribute, without aliases. `{}` clips it at 1 KiB, for messages, and `{:#}` at 64 MiB.
    pub fn display(self, cx: &Context) -> impl fmt::Display {
        Displayed(cx, Symbol::Attribute(self))
    }
}
