//! Writes parameters as a body, one call for each element of its format.

use super::BodySpec;
use crate::{AsmPrinter, AttrKind, Attribute, Context, TypeKind};

/// The parameters of one type or attribute.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub cx: &'a Context,
    pub spec: &'static BodySpec,
    pub params: &'a [Option<Attribute>],
}

impl Values<'_> {
    pub fn get(self, index: usize) -> Option<Attribute> {
        self.params[index]
    }

    /// Whether the parameter differs from its default.
    pub fn has(self, index: usize) -> bool {
        self.params[index] != self.spec.params[index].default(self.cx)
    }
}

pub struct BodyPrinter<'p, 'a> {
    pub printer: &'p mut AsmPrinter<'a>,
    values: Values<'p>,
    /// What goes before the next member of a list of parameters.
    separator: &'static str,
    /// Where the body starts in the output, just after the mnemonic.
    start: usize,
}

impl<'p, 'a> BodyPrinter<'p, 'a> {
    pub fn new(printer: &'p mut AsmPrinter<'a>, values: Values<'p>) -> Self {
        Self {
            start: printer.out.len(),
            printer,
            values,
            separator: "",
        }
    }

    pub fn open_angle(&mut self) {
        if self.printer.out.len() == self.start {
            self.printer.write("<");
        } else {
            self.printer.open_angle();
        }
    }

    /// Starts a list of parameters. `space` goes before the first of them that is present.
    pub fn begin_members(&mut self, space: &'static str) {
        self.separator = space;
    }

    /// Writes what goes before the parameter's value, and returns true, if it is present.
    pub fn member(&mut self, index: usize) -> bool {
        let is_present = self.values.has(index);
        if is_present {
            self.printer
                .write(std::mem::replace(&mut self.separator, ", "));
        }
        is_present
    }

    /// The same for a member of a `struct`, whose name goes there too.
    pub fn named_member(&mut self, index: usize) -> bool {
        let is_present = self.member(index);
        if is_present {
            write!(self.printer, "{} = ", self.values.spec.params[index].name);
        }
        is_present
    }

    pub fn parameter(&mut self, index: usize) {
        let Values { cx, spec, params } = self.values;
        let param = &spec.params[index];
        let items = param.items(cx, &params[index]);
        self.printer
            .separated(items, |printer, &item| (param.print)(printer, item));
    }

    pub fn qualified_parameter(&mut self, index: usize) {
        let Values { cx, spec, params } = self.values;
        let param = &spec.params[index];
        let items = param.items(cx, &params[index]);
        self.printer
            .separated(items, |printer, &item| match *item.kind(cx) {
                AttrKind::Type(ty) if matches!(ty.kind(cx), TypeKind::Dialect(_)) => printer.ty(ty),
                AttrKind::Dialect(_) => printer.attribute(item),
                _ if param.has_prefix => printer.attribute(item),
                _ => (param.print)(printer, item),
            });
    }
}

impl AsmPrinter<'_> {
    /// Writes `<`, apart from a `!name` or `#name` that would take it for the start of its body.
    pub(in crate::glue) fn open_angle(&mut self) {
        let is_name =
            |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'-');
        let length = self.out.iter().rev().take_while(is_name).count();
        let (before, name) = self.out.split_at(self.out.len() - length);
        let follows_name = matches!(before.last(), Some(b'!' | b'#'))
            && name.first().is_some_and(|first| !first.is_ascii_digit());
        self.write(if follows_name { " <" } else { "<" });
    }
}
