//! A whole file: ops, alias definitions and resources.

use crate::builtin::Module;
use crate::diagnostic::MAX_ERRORS;
use crate::ir::Site;
use crate::syntax::lexer::TokenKind;
use crate::{AsmParser, Attribute, Block, Context, Ir, Result, Source};

/// Few files have more text than this for each op, locations and debug info included.
const LONG_OP_BYTES: usize = 256;

/// Settings for [`Ir::parse_with`]. The default is what `mlir-opt` does without flags.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ParseOptions {
    /// Keeps ops, types and attributes of unknown dialects, instead of refusing them.
    pub allow_unregistered: bool,
    /// Wraps the file's ops in a module, unless they are one. Without it the file must hold one op.
    pub implicit_module: bool,
    /// Verifies the IR.
    pub verify: bool,
    /// Makes the names of [`Identified`](crate::Identified) types the text's own, as if the context
    /// were new. Otherwise a name must have the same body in all texts that the context reads.
    pub local_identifiers: bool,
    /// The most errors to report, here and whenever the IR is verified again. The default is 20.
    pub max_errors: usize,
}

impl Default for ParseOptions {
    fn default() -> Self {
        Self {
            allow_unregistered: false,
            implicit_module: true,
            verify: true,
            local_identifiers: false,
            max_errors: MAX_ERRORS,
        }
    }
}

impl Ir {
    /// Parses and verifies MLIR text.
    ///
    /// # Errors
    /// What is wrong with the text, and where.
    pub fn parse(context: &Context, source: Source) -> Result<Self> {
        Self::parse_with(context, source, &ParseOptions::default())
    }

    /// Like [`parse`](Self::parse), with options.
    pub fn parse_with(context: &Context, source: Source, options: &ParseOptions) -> Result<Self> {
        source.check()?;
        let mut parser = AsmParser::new(context, &source, options.allow_unregistered);
        parser.builtin.identified.scope = options
            .local_identifiers
            .then(|| context.next_distinct_id());
        let max_errors = options.max_errors.max(1);
        parser.ops.ir.max_errors = max_errors;
        let parse = || parser.file().map_err(|errors| errors.truncated(max_errors));
        let mut ir = crate::threads::with_stack_for(context, source.bytes().len() / 2, parse)?;
        if options.verify {
            ir.verify()?;
        }
        let mut top_level = ir.ops(ir.body());
        match (top_level.next(), top_level.next()) {
            (Some(op), None) if !options.implicit_module || ir.op(op).is::<Module>() => {
                drop(top_level);
                ir.promote_to_root(op);
            }
            _ if options.implicit_module => drop(top_level),
            _ => {
                let count = ir.ops(ir.body()).count();
                return Err(ir.op(ir.root).diagnostic(format_args!(
                    "source must contain a single top-level operation, found: {count}"
                )));
            }
        }
        Ok(ir)
    }
}

impl AsmParser<'_> {
    /// Reads the file's ops into a module.
    fn file(mut self) -> Result<Ir> {
        let ir = &mut self.ops.ir;
        ir.source = Some(self.source.clone());
        // Room that is never used costs nothing, while a list that grows leaves its old copies behind.
        ir.reserve_ops(self.text.len() / LONG_OP_BYTES);
        let region = ir.add_region();
        let body = ir.add_block(region, &[]);
        let location = Attribute::module_location(self.cx, self.source);
        ir.root = ir.create_module(region, Site::attribute(location));

        let scope = self.open_scope();
        self.definitions()?;
        while !self.at(TokenKind::End) {
            self.top_level_op(body)?;
            self.definitions()?;
        }
        self.check_values_defined()?;
        self.resolve_deferred_locations()?;
        self.close_scope(scope)?;
        self.ops.ir.resources = self.take_resources();
        self.ops.ir.is_in_text_order = true;
        Ok(self.ops.ir)
    }

    /// Reads any aliases and resources that are next.
    fn definitions(&mut self) -> Result<()> {
        loop {
            match self.token.kind {
                TokenKind::Hash => self.attribute_alias_definitions()?,
                TokenKind::Bang => self.type_alias_definition()?,
                _ if self.at_literal("{-#") => self.file_metadata()?,
                _ => return Ok(()),
            }
        }
    }

    fn top_level_op(&mut self, body: Block) -> Result<()> {
        if ["module", "builtin.module", "\"builtin.module\""]
            .iter()
            .any(|name| self.at_literal(name))
        {
            self.operation(body)
        } else {
            // The module that will wrap this op counts as a level, so that the output reads back.
            self.nested(|parser| parser.operation(body))
        }
    }
}
