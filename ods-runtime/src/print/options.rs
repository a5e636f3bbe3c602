//! How to print.

/// Settings for [`Ir::write_to`](crate::Ir::write_to). The default is what `mlir-opt` prints without flags.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Writes every op in generic form.
    pub generic: bool,
    /// Writes the locations of ops and block arguments.
    pub debug_info: bool,
    /// Writes no aliases and no resources.
    pub local_scope: bool,
    /// Leaves out the data of an elements attribute that has more elements than this.
    pub elide_elements_over: Option<u64>,
    /// Writes dense data in hex when it has more elements than this.
    pub hex_elements_over: Option<u64>,
    /// Leaves out a resource whose value takes more bytes of text than this.
    pub elide_resources_over: Option<u64>,
    /// Writes `{...}` in place of each region.
    pub skip_regions: bool,
    /// Never gives two values one number, as the generic form never does.
    pub unique_names: bool,
    /// Names a value after the first name in its location, as in `loc("sum")`.
    pub names_from_locations: bool,
    /// Refuses to write more than this. Aliases let a short text stand for an enormous one, so for
    /// parsed IR the default is the larger of 64 MiB and 64 times the input.
    pub max_bytes: Option<usize>,
    /// Writes these dialects as a tool that has loaded them from IRDL reads them: ops in generic form
    /// with all attributes in the dictionary, and types and attributes as a list of parameters.
    pub irdl_dialects: Vec<String>,
}

impl PrintOptions {
    /// Whether the op, type or attribute `name` belongs to one of `irdl_dialects`.
    #[inline]
    pub(crate) fn is_for_irdl(&self, name: &[u8]) -> bool {
        self.irdl_dialects
            .iter()
            .any(|dialect| dialect.as_bytes() == crate::definition::dialect_of(name))
    }
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            generic: false,
            debug_info: false,
            local_scope: false,
            elide_elements_over: None,
            hex_elements_over: Some(100),
            elide_resources_over: None,
            skip_regions: false,
            unique_names: false,
            names_from_locations: false,
            max_bytes: None,
            irdl_dialects: Vec::new(),
        }
    }
}
