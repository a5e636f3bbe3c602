//! The body of a printer, in which neighboring literals and spaces become one call.

use proc_macro2::TokenStream;
use quote::quote;

use crate::format::{Element, Kind, Whitespace};

#[derive(Default)]
pub(super) struct PrinterBody {
    code: TokenStream,
    text: String,
}

impl PrinterBody {
    /// Writes the element's space, and the element if it is fixed text. Returns whether it was.
    pub(super) fn fixed_text(&mut self, element: &Element) -> bool {
        self.space_if(element.space);
        match &element.kind {
            // After a variable, it might be taken for the body of a type or attribute.
            Kind::Literal(text) if text == "<" && self.text.is_empty() => {
                self.code(quote!(__ods_p.open_angle();))
            }
            Kind::Literal(text) => self.text += text,
            Kind::Whitespace(Whitespace::Newline) => self.code(quote!(__ods_p.printer.newline();)),
            Kind::Whitespace(kind) => self.space_if(*kind == Whitespace::Space),
            Kind::Flag(_) => {}
            _ => return false,
        }
        true
    }

    fn space_if(&mut self, space: bool) {
        if space {
            self.text.push(' ');
        }
    }

    pub(super) fn code(&mut self, code: TokenStream) {
        let text = std::mem::take(&mut self.text);
        if !text.is_empty() {
            self.code.extend(quote!(__ods_p.printer.write(#text);));
        }
        self.code.extend(code);
    }

    pub(super) fn finish(mut self) -> TokenStream {
        self.code(TokenStream::new());
        self.code
    }
}
