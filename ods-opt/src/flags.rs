//! The command line, in LLVM's style: each flag takes one dash or two, and a switch takes `=false`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, CommandFactory, FromArgMatches, Parser};

use crate::driver::SPLIT_MARKER;
use crate::{Options, Pass, VerifyDiagnostics};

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
    /// Compare diagnostics with the input's expected-* comments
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
    /// Leave out resources whose text is longer than this
    #[arg(long, value_name = "BYTES")]
    mlir_elide_resource_strings_if_larger: Option<u64>,
    /// Print {...} in place of each region
    #[arg(long)]
    mlir_print_skip_regions: bool,
    /// Never give two values one number
    #[arg(long)]
    mlir_print_unique_ssa_ids: bool,
    /// Name values after their name locations
    #[arg(long)]
    mlir_use_nameloc_as_prefix: bool,
    /// Show the op in a note of its errors; on unless =false
    #[arg(long, default_value = "true")]
    mlir_print_op_on_diagnostic: bool,
    /// Colour diagnostics
    #[arg(long)]
    color: bool,
    /// Do not verify the input
    #[arg(long)]
    mlir_very_unsafe_disable_verifier_on_parsing: bool,
    /// Verify and print on one thread
    #[arg(long)]
    pub(crate) mlir_disable_threading: bool,
    /// Verify after each pass; on unless =false
    #[arg(long, default_value = "true")]
    verify_each: bool,
    /// The passes that are asked for, in order.
    #[arg(skip)]
    passes: Vec<Pass>,
}

impl Flags {
    pub(crate) fn from_arguments(
        arguments: impl Iterator<Item = OsString>,
        passes: &[Pass],
    ) -> Result<Self, clap::Error> {
        let command = Self::command().mut_args(|flag| match flag.get_action() {
            ArgAction::SetTrue => switch(flag),
            _ => flag,
        });
        let command = passes.iter().try_fold(command, with_pass)?;
        let matches = command.try_get_matches_from(arguments.map(with_two_dashes))?;
        Ok(Self {
            passes: requested(passes, &matches),
            ..Self::from_arg_matches(&matches)?
        })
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
            passes: self.passes.clone(),
            verify_each: self.verify_each,
            ..Options::default()
        };
        options.parse.allow_unregistered = self.allow_unregistered_dialect;
        options.parse.implicit_module = !self.no_implicit_module;
        options.parse.verify = !self.mlir_very_unsafe_disable_verifier_on_parsing;
        options.diagnostics.color = self.color;
        options.diagnostics.shows_op = self.mlir_print_op_on_diagnostic;
        options.print.skip_regions = self.mlir_print_skip_regions;
        options.print.unique_names = self.mlir_print_unique_ssa_ids;
        options.print.names_from_locations = self.mlir_use_nameloc_as_prefix;
        options.print.elide_resources_over = self.mlir_elide_resource_strings_if_larger;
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

/// Lets a flag that turns something on take `=false`.
fn switch(flag: Arg) -> Arg {
    let flag = match flag.get_default_values() {
        [] => flag.default_value("false"),
        _ => flag,
    };
    with_optional_value(flag.action(ArgAction::Set)).hide_default_value(true)
}

fn with_optional_value(flag: Arg) -> Arg {
    flag.value_parser(BoolishValueParser::new())
        .value_name("BOOL")
        .num_args(0..=1)
        .require_equals(true)
        .default_missing_value("true")
        .hide_possible_values(true)
}

/// A pass's flag has an id that no field of `Flags` can have.
fn id_of(pass: &Pass) -> String {
    format!("pass {}", pass.name)
}

fn with_pass(command: Command, pass: &Pass) -> Result<Command, clap::Error> {
    let name = pass.name;
    let refused = |why| {
        let message = format!("this tool has a pass named '{name}', {why}\n");
        Err(clap::Error::raw(ErrorKind::ArgumentConflict, message))
    };
    let is_legal = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) || !name.chars().all(is_legal) {
        return refused("which cannot be a flag: write a word such as 'lower-loops'");
    }
    let is_taken = SHORT_FLAGS.contains(&name)
        || ["help", "version"].contains(&name)
        || command
            .get_arguments()
            .any(|flag| flag.get_long() == Some(name));
    if is_taken {
        return refused("and another flag of that name");
    }
    let flag = Arg::new(id_of(pass))
        .long(name)
        .help(pass.summary)
        .help_heading("Passes")
        .action(ArgAction::Append);
    Ok(command.arg(with_optional_value(flag)))
}

/// Each of `passes` as often as its flag is given, in the order of the flags.
fn requested(passes: &[Pass], matches: &ArgMatches) -> Vec<Pass> {
    let mut requested = Vec::new();
    for pass in passes {
        let id = id_of(pass);
        let positions = matches.indices_of(&id).into_iter().flatten();
        let values = matches.get_many::<bool>(&id).into_iter().flatten();
        let turned_on = positions.zip(values).filter(|&(_, &is_on)| is_on);
        requested.extend(turned_on.map(|(position, _)| (position, *pass)));
    }
    requested.sort_by_key(|&(position, _)| position);
    requested.into_iter().map(|(_, pass)| pass).collect()
}

const SHORT_FLAGS: [&str; 3] = ["o", "h", "V"];

/// Spells a flag as clap expects it: a short one with one dash, and any other with two.
fn with_two_dashes(argument: OsString) -> OsString {
    let Some(flag) = argument
        .to_str()
        .filter(|text| text.starts_with('-'))
        .map(|text| text.trim_start_matches('-'))
    else {
        return argument;
    };
    match flag.split('=').next().unwrap_or_default() {
        name if SHORT_FLAGS.contains(&name) => format!("-{flag}").into(),
        name if name.starts_with(|first: char| first.is_ascii_alphabetic()) => {
            format!("--{flag}").into()
        }
        _ => argument,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn requested(names: &[&'static str], arguments: &str) -> Result<Vec<&'static str>, String> {
        let passes: Vec<_> = names
            .iter()
            .map(|name| Pass::new(name, "", |_, _| Ok(())))
            .collect();
        let flags = Flags::from_arguments(arguments.split(' ').map(OsString::from), &passes);
        let flags = flags.map_err(|error| error.to_string())?;
        Ok(flags.passes.iter().map(|pass| pass.name).collect())
    }

    #[test]
    fn passes_come_in_the_order_of_their_flags() {
        let order = requested(
            &["a", "input"],
            "tool --input -a file --input=false --input --a",
        );
        assert_eq!(order.unwrap(), ["input", "a", "input", "a"]);
    }

    #[test]
    fn help_lists_the_passes() {
        let help = requested(&["fold"], "tool --help").unwrap_err();
        assert!(help.contains("Passes:\n      --fold"), "{help}");
    }

    #[test]
    fn a_name_that_cannot_be_its_own_flag_is_refused() {
        for names in [
            &["color"][..],
            &["o"],
            &["help"],
            &["a", "a"],
            &["--a"],
            &["a b"],
            &[""],
        ] {
            let error = requested(names, "tool").unwrap_err();
            assert!(error.contains("this tool has a pass named"), "{error}");
        }
    }
}
