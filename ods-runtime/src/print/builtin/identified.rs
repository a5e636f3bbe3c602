//! Types and attributes that are known by a name.

use crate::{AsmPrinter, Attribute, Identified, Parameter};

impl AsmPrinter<'_> {
    /// Runs `print` on the body of `identified`, unless it has none or this is inside that body.
    pub fn identified_body<Owner, Body: Parameter>(
        &mut self,
        identified: Identified<Owner, Body>,
        mut print: impl FnMut(&mut Self, Body),
    ) {
        self.stored_body(identified.key, &mut |printer, body| {
            if let Some(body) = Body::from_attribute(printer.cx, body) {
                print(printer, body);
            }
        });
    }

    pub(crate) fn stored_body(
        &mut self,
        key: Attribute,
        print: &mut dyn FnMut(&mut Self, Attribute),
    ) {
        let body = self
            .cx
            .identities()
            .get(key)
            .and_then(|identity| identity.body);
        if let Some(body) = body.filter(|_| !self.builtin.enclosing.contains(&key)) {
            self.builtin.enclosing.push(key);
            let outer_depth = std::mem::take(&mut self.builtin.inner_depth);
            print(self, body);
            self.builtin.inner_depth = outer_depth;
            self.builtin.enclosing.pop();
        }
    }
}
