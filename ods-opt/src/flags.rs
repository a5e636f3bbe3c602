//! The command line, in LLVM's style: each flag takes one dash or two, and a switch takes `=false`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser};

use crate::driver::SPLIT_MARKER;
use crate::{Options, VerifyDiagnostics};

/// Reads, verifies and prints MLIR text. Each option takes one dash or two.
#[derive(Parser)]
#[command(version, args_override_self = true)]
pub(crate) struct Flags {
    /// The file to read, or - for standard input
    #[arg(default_value = "-")]
    pub(crate) input: PathBuf,
    /// The file to write, or - for standard output
    #[arg(short, value_name = "FILE", default_value = "-")]
    pub(crate) output: PathBuf,
    /// Keep ops, types and attributes of unknown dialects
    #[arg(long)]
    allow_unregistered_dialect: bool,
    /// Do not wrap the file's op in a module
    #[arg(long)]
    no_implicit_module: bool,
    /// Process each part of the input on its own
    #[arg(long, value_name = "MARKER", num_args = 0..=1, require_equals = true, default_missing_value = SPLIT_MARKER)]
    split_input_file: Option<String>,
    /// The line between the outputs of two parts
    #[arg(long, value_name = "MARKER", default_value = SPLIT_MARKER)]
    output_split_marker: String,
    /// Compare errors with the input's expected-* comments
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    #[arg(value_parser = ["all", "only-expected"])]
    verify_diagnostics: Option<String>,
    /// Check that the custom and the generic form read back as the same IR
    #[arg(long)]
    verify_roundtrip: bool,
    /// List the registered dialects and exit
    #[arg(long)]
    pub(crate) show_dialects: bool,
    /// Load the dialects that this IRDL file defines; may be repeated
    #[arg(long, value_name = "FILE")]
    pub(crate) irdl_file: Vec<PathBuf>,
    /// Print a dialect's definition in IRDL, and read no input
    #[arg(long, value_name = "DIALECT")]
    pub(crate) emit_irdl: Option<String>,
    /// Print a dialect as a tool reads it that has loaded it from IRDL; may be repeated
    #[arg(long, value_name = "DIALECT")]
    print_for_irdl: Vec<String>,
    /// Print every op in generic form
    #[arg(long)]
    mlir_print_op_generic: bool,
    /// Print locations
    #[arg(long)]
    mlir_print_debuginfo: bool,
    /// Print no aliases and no resources
    #[arg(long)]
    mlir_print_local_scope: bool,
    /// Leave out dense data with more elements than this
    #[arg(long, value_name = "COUNT")]
    mlir_elide_elementsattrs_if_larger: Option<u64>,
    /// Print dense data in hex when it has more elements than this, or never for -1
    #[arg(
        long,
        value_name = "COUNT",
        default_value_t = 100,
        allow_negative_numbers = true
    )]
    mlir_print_elementsattrs_with_hex_if_larger: i64,
    /// Verify and print on one thread
    #[arg(long)]
    pub(crate) mlir_disable_threading: bool,
    /// Accepted for lit tests: there are no passes to verify after
    #[arg(long)]
    verify_each: bool,
}

impl Flags {
    pub(crate) fn from_arguments(
        arguments: impl Iterator<Item = OsString>,
    ) -> Result<Self, clap::Error> {
        let command = Self::command().mut_args(with_optional_value);
        Self::from_arg_matches(&command.try_get_matches_from(arguments.map(with_two_dashes))?)
    }

    pub(crate) fn options(&self) -> Options {
        let mut options = Options {
            split_marker: self.split_input_file.clone().map(|marker| {
                if marker.is_empty() {
                    SPLIT_MARKER.to_owned()
                } else {
                    marker
                }
            }),
            output_split_marker: self.output_split_marker.clone(),
            verify_diagnostics: self.verify_diagnostics.as_deref().map(|which| match which {
                "all" => VerifyDiagnostics::All,
                _ => VerifyDiagnostics::OnlyExpected,
            }),
            verify_round_trip: self.verify_roundtrip,
            ..Options::default()
        };
        options.parse.allow_unregistered = self.allow_unregistered_dialect;
        options.parse.implicit_module = !self.no_implicit_module;
        options.print.generic = self.mlir_print_op_generic;
        options.print.irdl_dialects.clone_from(&self.print_for_irdl);
        options.print.debug_info = self.mlir_print_debuginfo;
        options.print.local_scope = self.mlir_print_local_scope;
        options.print.elide_elements_over = self.mlir_elide_elementsattrs_if_larger;
        options.print.hex_elements_over = self
            .mlir_print_elementsattrs_with_hex_if_larger
            .try_into()
            .ok();
        options
    }
}

fn with_optional_value(flag: Arg) -> Arg {
    if !matches!(flag.get_action(), ArgAction::SetTrue) {
        return flag;
    }
    flag.action(ArgAction::Set)
        .value_parser(BoolishValueParser::new())
        .value_name("BOOL")
        .num_args(0..=1)
        .require_equals(true)
        .default_value("false")
        .default_missing_value("true")
        .hide_default_value(true)
        .hide_possible_values(true)
}

/// Spells a flag as clap expects it: a letter with one dash, and a word with two.
fn with_two_dashes(argument: OsString) -> OsString {
    let Some(flag) = argument
        .to_str()
        .filter(|text| text.starts_with('-'))
        .map(|text| text.trim_start_matches('-'))
    else {
        return argument;
    };
    match flag.split('=').next().unwrap_or_default().as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => format!("-{flag}").into(),
        [letter, ..] if letter.is_ascii_alphabetic() => format!("--{flag}").into(),
        _ => argument,
    }
}
