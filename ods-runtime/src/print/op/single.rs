//! Printing one op on its own, as `Display` and a diagnostic's note do.
//!
//! Its values are numbered from the nearest op around it that is isolated from above: its scope. A
//! pass may show every op of a large function, so the names of a scope are kept. After an edit they
//! are worked out again, as long as that has not cost far more than the printing itself. Past that
//! point the old names serve a while longer, and new values get unused numbers.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use super::names::Scheme;
use super::{Names, OpsState};
use crate::definition::Flags;
use crate::{AsmPrinter, OpId, OpRef, PrintOptions, limits};

/// How much of an op a diagnostic shows.
const EXCERPT_BYTES: usize = 4 << 10;

/// How many ops may be numbered again before old names are used, and how many more each print allows.
const FREE_OPS: usize = 200_000;
const OPS_PER_PRINT: usize = 100;

/// The names of the scopes in which an op has been printed.
#[derive(Default)]
pub(crate) struct ScopeNames(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    scopes: HashMap<(OpId, Form), Numbered>,
    /// How many ops have been numbered again, less what the prints since have allowed.
    debt: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Form {
    Generic,
    CustomIfValid,
}

struct Numbered {
    names: Names,
    revision: usize,
    /// Whether custom forms can be used in the scope.
    custom: bool,
}

/// A copy of an IR is edited on its own.
impl Clone for ScopeNames {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl ScopeNames {
    /// The lock is never held while a hook runs, since that may print another op.
    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl OpRef<'_> {
    /// The op in generic form, clipped, for a diagnostic. Several lines start on a new one.
    pub(crate) fn excerpt(self) -> String {
        let options = PrintOptions {
            generic: true,
            local_scope: true,
            elide_elements_over: Some(16),
            ..PrintOptions::default()
        };
        let text = self.local_text(&options, EXCERPT_BYTES);
        if text.as_bytes().contains(&b'\n') {
            format!("\n{text}")
        } else {
            text
        }
    }

    fn local_text(self, options: &PrintOptions, limit: usize) -> String {
        let is_scope = |op: &OpRef<'_>| op.info.flags.has(Flags::ISOLATED) || op.parent().is_none();
        let scope = self.ancestors().find(is_scope).unwrap_or(self);
        let form = if options.generic || self.ir.is_being_verified() {
            Form::Generic
        } else {
            Form::CustomIfValid
        };
        let numbered = self.names_in(scope, form, options);

        let mut printer = AsmPrinter::new(self.context(), options, limit);
        printer.ops = OpsState {
            ir: Some(self.ir),
            names: Some(&numbered.names),
            default_dialect: "builtin",
            custom: numbered.custom,
            ..OpsState::default()
        };
        printer.operation(self);
        let is_cut = printer.out.len() > printer.room;
        let mut text = printer.out;
        if is_cut {
            text.truncate(limit);
            text.extend_from_slice(b"...");
        }
        let mut kept = self.ir.scope_names.lock();
        kept.scopes.insert((scope.id, form), numbered);
        String::from_utf8_lossy(&text).into_owned()
    }

    /// Takes the names of `scope` from those that are kept, or works them out.
    fn names_in(self, scope: OpRef<'_>, form: Form, options: &PrintOptions) -> Numbered {
        let ir = self.ir;
        let may_be_custom = |op: OpRef<'_>| form == Form::CustomIfValid && op.is_printable();
        let mut kept = ir.scope_names.lock();
        kept.debt = kept.debt.saturating_sub(OPS_PER_PRINT);
        let is_in_debt = kept.debt > FREE_OPS;
        let old = kept.scopes.remove(&(scope.id, form));
        drop(kept);
        match old {
            Some(numbered) if numbered.revision == ir.revision() => return numbered,
            Some(mut numbered) if is_in_debt => {
                numbered.names.catch_up(self);
                numbered.custom = may_be_custom(self);
                return numbered;
            }
            Some(_) => ir.scope_names.lock().debt += ir.walk(scope.id).count(),
            None => {}
        }
        let custom = may_be_custom(scope);
        let scheme = if custom {
            Scheme::custom(options)
        } else {
            Scheme::generic(options)
        };
        Numbered {
            names: Names::of_scope(scope, scheme),
            revision: ir.revision(),
            custom,
        }
    }
}

impl fmt::Display for OpRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = PrintOptions {
            local_scope: true,
            ..PrintOptions::default()
        };
        let source = self.ir.source.as_ref();
        let input = source.map_or(0, |source| source.bytes().len());
        f.write_str(&self.local_text(&options, limits::max_output(input)))
    }
}
