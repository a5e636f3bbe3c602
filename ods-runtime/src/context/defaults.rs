//! The defaults of parameters, each worked out once for a context.
//!
//! Reading or printing a type or an attribute asks for the default of each parameter that has one,
//! and to make one is to intern it.

use std::sync::OnceLock;

use crate::{Attribute, Context};

const PLACES: usize = 256;
/// A default that finds no place among this many is made anew each time.
const PROBES: usize = 4;

/// By the address of the function that makes the default. Reading takes no lock.
pub(super) struct Defaults([OnceLock<(usize, Attribute)>; PLACES]);

impl Default for Defaults {
    fn default() -> Self {
        Self([const { OnceLock::new() }; PLACES])
    }
}

impl Context {
    /// What `make` gives for this context.
    #[inline]
    pub(crate) fn default_of(&self, make: fn(&Context) -> Attribute) -> Attribute {
        let address = make as usize;
        // Functions are aligned, so the low bits of their addresses are all alike.
        let first = address >> 4;
        for place in (first..first + PROBES).map(|index| &self.0.defaults.0[index % PLACES]) {
            match place.get() {
                Some(&(owner, value)) if owner == address => return value,
                Some(_) => {}
                None => {
                    let value = make(self);
                    _ = place.set((address, value));
                    return value;
                }
            }
        }
        make(self)
    }
}
