//! Facts that are worked out once for an IR, and kept until it is edited.

use std::any::Any;
use std::sync::OnceLock;

use crate::Ir;

/// A list with one link for each type of analysis. It only grows, so readers take no lock.
#[derive(Default)]
pub(super) struct Analyses(OnceLock<Box<Link>>);

struct Link {
    analysis: Box<dyn Any + Send + Sync>,
    next: Analyses,
}

/// A copy of an IR is edited on its own, so it starts without analyses.
impl Clone for Analyses {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Analyses {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.0.take();
    }
}

impl Ir {
    /// The IR's one value of type `A`, which starts as the default and is dropped by the next edit.
    ///
    /// A verifier that asks the same costly question for many ops keeps its answers there, behind a
    /// `Mutex` or a `OnceLock`, since ops may be verified on several threads.
    pub fn analysis<A: Default + Send + Sync + 'static>(&self) -> &A {
        let mut rest = &self.analyses;
        loop {
            let link = rest.0.get_or_init(|| {
                Box::new(Link {
                    analysis: Box::new(A::default()),
                    next: Analyses::default(),
                })
            });
            match link.analysis.downcast_ref() {
                Some(analysis) => return analysis,
                None => rest = &link.next,
            }
        }
    }
}
