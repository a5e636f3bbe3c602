//! Types and attributes that are known by a name.

use crate::{AsmParser, Attribute, Identified, Parameter, Result, Str};

#[derive(Default)]
pub(in crate::parse) struct IdentifiedState {
    /// Present if the names in this text are its own, and not the context's.
    pub(in crate::parse) scope: Option<u32>,
    /// The keys of the names whose bodies are being read.
    enclosing: Vec<Attribute>,
}

impl IdentifiedState {
    /// Whether the same text may mean something else, or be an error, in another place.
    #[inline]
    pub(super) fn is_in_body(&self) -> bool {
        !self.enclosing.is_empty()
    }
}

impl AsmParser<'_> {
    /// What `name` stands for in this text. A parser calls it in place of [`Identified::new`], so
    /// that [`ParseOptions::local_identifiers`](crate::ParseOptions::local_identifiers) holds.
    pub fn identified<Owner: 'static, Body: Parameter>(
        &self,
        name: Str,
    ) -> Identified<Owner, Body> {
        Identified::in_scope(self.cx, name, self.builtin.identified.scope)
    }

    /// Runs `parse`, which reads the body of `identified`. [`Identified::define`] then stores it.
    pub fn identified_body<Owner, Body, T>(
        &mut self,
        identified: Identified<Owner, Body>,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.builtin.identified.enclosing.push(identified.key);
        let body = parse(self);
        self.builtin.identified.enclosing.pop();
        body
    }

    /// Whether the next token is inside the body of `identified`, where its name alone refers to it.
    pub fn is_inside<Owner, Body>(&self, identified: Identified<Owner, Body>) -> bool {
        self.builtin.identified.enclosing.contains(&identified.key)
    }
}
