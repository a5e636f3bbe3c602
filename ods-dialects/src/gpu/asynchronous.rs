//! What the ops that may run asynchronously share: `async [%first, %second]`.

use ods_runtime::prelude::*;
use ods_runtime::{Directive, Result};

use super::AsyncToken;

/// An op that starts once other work on the device has ended. [`Ir::interface`] finds it.
pub trait Asynchronous {
    /// The tokens of the work that it waits for.
    fn dependencies(&self) -> &[Value];

    /// The token of its own work. Without one, the host waits for the op.
    fn token(&self) -> Option<Value>;
}

/// Declares an op whose first operands are its dependencies, and whose last result may be a token.
///
/// In parentheses are its single operands with their constraints, in braces any other fields, and
/// after `->` its other results, with the names that they are printed under.
macro_rules! async_op {
    (
        $(#[$($meta:tt)*])* $Op:ident $operands:tt { $($field:tt)* }
        -> ($($(#[$doc:meta])* $result:ident: $Constraint:ident = $name:literal,)+)
    ) => {
        async_op! {
            $(#[$($meta)*])*
            #[ods(result_names)]
            $Op $operands {
                $($field)*
                $(
                    $(#[$doc])*
                    #[result($Constraint)]
                    pub $result: Value,
                )+
            }
        }

        impl ResultNames for $Op {
            fn result_names(op: View<'_, Self>, names: &mut Names) {
                for (&result, name) in op.results().iter().zip([$($name,)+ "asyncToken"]) {
                    names.set(result, name);
                }
            }
        }
    };
    (
        $(#[$($meta:tt)*])* $Op:ident
        ($($(#[$doc:meta])* $operand:ident: $Constraint:ident,)*) { $($field:tt)* }
    ) => {
        #[derive(Op, Clone, Debug)]
        $(#[$($meta)*])*
        #[ods(interfaces(Asynchronous))]
        pub struct $Op {
            /// The tokens of the work that it waits for.
            #[operand(AsyncToken)]
            pub async_dependencies: Vec<Value>,
            $(
                $(#[$doc])*
                #[operand($Constraint)]
                pub $operand: Value,
            )*
            $($field)*
            /// The token of its own work. Without one, the host waits for the op.
            #[result(AsyncToken)]
            pub async_token: Option<Value>,
        }

        impl Asynchronous for $Op {
            fn dependencies(&self) -> &[Value] {
                &self.async_dependencies
            }

            fn token(&self) -> Option<Value> {
                self.async_token
            }
        }
    };
}

/// `custom<Async>(type($async_token), $async_dependencies)`
pub(super) struct Async;

impl Directive for Async {
    const STARTS_WITH: Tokens = Tokens::literals(&["async", "["]).or_nothing();
}

impl ParseCustom<(Option<Type>, Vec<UnresolvedOperand>)> for Async {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Option<Type>, Vec<UnresolvedOperand>)> {
        let start = parser.position();
        let is_async = parser.optional_literal("async");
        if is_async && parser.result_names().is_empty() {
            return Err(parser.error_at(start, "needs to be named when marked 'async'"));
        }
        let mut dependencies = Vec::new();
        if parser.at_literal("[") {
            parser.delimited_in("[", "]", " in operand list", |parser| {
                dependencies.push(parser.operand()?);
                Ok(())
            })?;
        }
        Ok((
            is_async.then(|| AsyncToken.intern(parser.context())),
            dependencies,
        ))
    }
}

impl PrintCustom<(Option<Type>, &[Value])> for Async {
    fn print(printer: &mut AsmPrinter<'_>, (token, dependencies): (Option<Type>, &[Value])) {
        if token.is_some() {
            printer.write("async");
        }
        if !dependencies.is_empty() {
            printer.write(if token.is_some() { " [" } else { "[" });
            printer.operands(dependencies);
            printer.write("]");
        }
    }
}
