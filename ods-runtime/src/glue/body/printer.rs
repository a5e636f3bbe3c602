//! Writes parameters as a body, one call for each element of its format.

use super::BodySpec;
use crate::definition::Spelling;
use crate::glue::sigils::ESCAPE;
use crate::{AsmPrinter, AttrKind, Attribute, Context, Str, Tokens, Type, TypeKind};

/// The parameters of one type or attribute.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub cx: &'a Context,
    pub spec: &'static BodySpec,
    pub params: &'a [Option<Attribute>],
}

impl<'a> Values<'a> {
    pub(crate) fn items(self, index: usize) -> &'a [Attribute] {
        self.spec.params[index].items(self.cx, &self.params[index])
    }

    /// Writes an item, where any text may follow it.
    fn print_open_item(self, printer: &mut AsmPrinter<'_>, index: usize, item: Attribute) {
        let start = printer.out.len();
        self.print_item(printer, index, item);
        printer.note_value(start);
    }

    #[inline(always)]
    pub(crate) fn print_item(self, printer: &mut AsmPrinter<'_>, index: usize, item: Attribute) {
        if printer.collecting_aliases() && !item.may_have_alias(self.cx) {
            return;
        }
        let param = &self.spec.params[index];
        if let Spelling::Number(_) = param.spelling
            && let Some(number @ 0..=0x7fff_ffff) = item.as_i64(self.cx)
        {
            printer.integer(number);
        } else if param.spelling == Spelling::Aliased && printer.attribute_alias(item) {
            // That is all of its text.
        } else if (param.prints_faithfully)(self.cx, item) {
            (param.print)(printer, item);
        } else {
            self.print_unspellable(printer, index, item);
        }
    }

    /// Writes a value that the parameter's own syntax cannot.
    #[cold]
    fn print_unspellable(self, printer: &mut AsmPrinter<'_>, index: usize, item: Attribute) {
        if let Some(text) = item.as_str(self.cx)
            && self.spec.takes_type_suffix(self.cx, index, text)
        {
            self.print_string(printer, index, text, item.ty(self.cx));
        } else {
            write!(printer, "{ESCAPE}<");
            printer.attribute(item);
            printer.write(">");
        }
    }

    /// Writes a string that has a type, or the name of a symbol that is empty.
    fn print_string(self, printer: &mut AsmPrinter<'_>, index: usize, text: Str, ty: Option<Type>) {
        let param = &self.spec.params[index];
        if text.bytes(self.cx).is_empty() && param.first.overlaps(&Tokens::SYMBOL) {
            printer.write("@\"\"");
        } else {
            (param.print)(printer, Attribute::from_str(self.cx, text));
        }
        let Some(ty) = ty.filter(|&ty| ty != Type::NONE) else {
            return;
        };
        if self.spec.before_colon.contains(&index) {
            write!(printer, " {ESCAPE}<");
            printer.ty(ty);
            printer.write(">");
        } else {
            printer.write(" : ");
            printer.ty(ty);
        }
    }

    pub fn get(self, index: usize) -> Option<Attribute> {
        self.params[index]
    }

    /// Whether the parameter differs from its default.
    #[inline(always)]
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

    pub fn colon(&mut self, text: &str) {
        self.printer.colon(text);
    }

    /// Starts a list of parameters. `space` goes before the first of them that is present.
    pub fn begin_members(&mut self, space: &'static str) {
        self.separator = space;
    }

    /// Writes what goes before the parameter's value, and returns true, if it is present.
    #[inline]
    pub fn member(&mut self, index: usize) -> bool {
        let is_present = self.values.has(index);
        if is_present {
            self.printer
                .write(std::mem::replace(&mut self.separator, ", "));
        }
        is_present
    }

    /// The same for a member of a `struct`, whose `key` goes there too.
    pub fn named_member(&mut self, index: usize, key: &str) -> bool {
        let is_present = self.member(index);
        if is_present {
            self.printer.write(key);
            self.printer.write(" = ");
        }
        is_present
    }

    /// Writes those of some members of a `struct` that are present. Each has its index and its key.
    pub fn pairs(&mut self, members: &[(usize, &str)]) {
        for &(index, key) in members {
            if self.named_member(index, key) {
                self.parameter(index);
            }
        }
    }

    pub fn parameter(&mut self, index: usize) {
        let values = self.values;
        self.printer
            .separated(values.items(index), |printer, &item| {
                values.print_open_item(printer, index, item)
            });
    }

    /// Only a dialect's type or attribute has a prefix to keep.
    pub fn qualified_parameter(&mut self, index: usize) {
        let values = self.values;
        self.printer
            .separated(values.items(index), |printer, &item| {
                match *item.kind(values.cx) {
                    AttrKind::Type(ty) if matches!(ty.kind(values.cx), TypeKind::Dialect(_)) => {
                        printer.ty(ty)
                    }
                    AttrKind::Dialect(_) => printer.attribute(item),
                    _ => values.print_open_item(printer, index, item),
                }
            });
    }
}
