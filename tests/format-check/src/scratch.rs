//! A crate of rendered cases, one module each, for cargo to check and run.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use format_check::case::{Case, Kind};
use serde_json::Value;

use crate::render::{self, Ambiguity};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The first error of each case that has one, by the index of the case.
pub type Errors = BTreeMap<usize, String>;

const PRELUDE: &str = "#![allow(warnings)]
#![deny(deprecated)]
use std::cmp::max;
use format_check::instances::*;
use format_check::vocabulary::*;
use ods_runtime::constraints::*;
use ods_runtime::prelude::*;
";

pub struct Scratch<'a> {
    cases: &'a [Case],
    folder: PathBuf,
}

impl<'a> Scratch<'a> {
    pub fn new(cases: &'a [Case], ambiguity: Ambiguity) -> Result<Self> {
        let package = Path::new(env!("CARGO_MANIFEST_DIR"));
        let workspace = package.join("../..");
        let folder = workspace.join("target/format-check");
        let sources = folder.join("src");
        if sources.exists() {
            fs::remove_dir_all(&sources)?;
        }
        fs::create_dir_all(&sources)?;
        let manifest = format!(
            "[package]\nname = \"cases\"\nedition = \"2024\"\n[workspace]\n[profile.dev]\ndebug = false\nincremental = false\n\
             [dependencies]\nformat-check.path = {package:?}\nods-runtime.path = {:?}\n",
            workspace.join("ods-runtime"),
        );
        fs::write(folder.join("Cargo.toml"), manifest)?;
        fs::copy(workspace.join("Cargo.lock"), folder.join("Cargo.lock"))?;
        for (index, case) in cases.iter().enumerate() {
            fs::write(
                sources.join(format!("c{index}.rs")),
                render::module(case, index, ambiguity),
            )?;
        }
        Ok(Self { cases, folder })
    }

    fn cargo(&self, indices: &[usize], main: &str, arguments: &[&str]) -> Result<Command> {
        let modules: String = indices
            .iter()
            .map(|index| format!("mod c{index};\n"))
            .collect();
        fs::write(
            self.folder.join("src/main.rs"),
            format!("{PRELUDE}{modules}{main}"),
        )?;
        let mut command = Command::new(env!("CARGO"));
        command
            .args(arguments)
            .current_dir(&self.folder)
            .env("CARGO_TARGET_DIR", self.folder.join("target"));
        Ok(command)
    }

    /// The first error of each case that has one. One case's error may keep rustc from reaching
    /// another's, so the rest are checked again until they pass together. `errors` are those
    /// that are known already. A warning that a format may be misread counts as an error.
    pub fn errors(&self, mut errors: Errors) -> Result<Errors> {
        loop {
            let rest: Vec<usize> = (0..self.cases.len())
                .filter(|index| !errors.contains_key(index))
                .collect();
            let output = self
                .cargo(
                    &rest,
                    "fn main() {}",
                    &["check", "--quiet", "--message-format=json"],
                )?
                .output()?;
            if output.status.success() {
                return Ok(errors);
            }
            let known = errors.len();
            for line in String::from_utf8(output.stdout)?.lines() {
                let report: Value = serde_json::from_str(line)?;
                let message = &report["message"];
                if let (Some("error"), Some(text)) =
                    (message["level"].as_str(), message["message"].as_str())
                {
                    let index = case_of(message).ok_or_else(|| {
                        format!(
                            "an error outside the cases: {}",
                            message["rendered"].as_str().unwrap_or(text)
                        )
                    })?;
                    errors.entry(index).or_insert_with(|| {
                        text.trim_start_matches("evaluation panicked: ").to_owned()
                    });
                }
            }
            if errors.len() == known {
                return Err(String::from_utf8_lossy(&output.stderr).into());
            }
        }
    }

    /// Builds the cases at `indices`, and says whether instances of each read back as they were.
    pub fn read_back(&self, indices: &[usize], seed: u64) -> Result<bool> {
        let of_kind = |kind| {
            indices
                .iter()
                .filter(move |&&index| self.cases[index].kind == kind)
        };
        let paths = |kind| {
            of_kind(kind)
                .map(|index| format!("c{index}::Case, "))
                .collect::<String>()
        };
        let ops: String = of_kind(Kind::Op)
            .map(|index| format!("C{index}(c{index}::Case), "))
            .collect();
        let mut main = format!(
            "#[derive(Dialect)]\n#[ods(name = \"t\", depends(Vocabulary), types({}), attrs({}))]\nenum Cases {{ {ops} }}\n",
            paths(Kind::Type),
            paths(Kind::Attr),
        );
        for &index in indices {
            main += &render::trial(&self.cases[index], index)?;
        }
        writeln!(
            main,
            "fn main() -> std::process::ExitCode {{\nlet mut run = Run::new::<Cases>({seed});"
        )?;
        for index in indices {
            writeln!(main, "try_{index}(&mut run);")?;
        }
        main += "run.finish()\n}\n";
        Ok(self
            .cargo(indices, &main, &["run", "--quiet"])?
            .status()?
            .success())
    }
}

/// The case whose file an error points into, directly or through a macro.
fn case_of(message: &Value) -> Option<usize> {
    let spans = message["spans"].as_array()?.iter();
    let sites = spans
        .flat_map(|span| std::iter::successors(Some(span), |span| span["expansion"].get("span")));
    sites
        .filter_map(|site| site["file_name"].as_str())
        .find_map(|file| {
            file.strip_prefix("src/c")?
                .strip_suffix(".rs")?
                .parse()
                .ok()
        })
}
