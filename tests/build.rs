//! Joins the Rust blocks of the tutorial into the program that a reader would have.

use std::path::Path;
use std::{env, fs, io};

const TUTORIAL: &str = "../docs/tutorial.md";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={TUTORIAL}");
    let page = fs::read_to_string(TUTORIAL)?;
    let program: String = page
        .split("```")
        .filter_map(|block| block.strip_prefix("rust"))
        .collect();
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("tutorial.rs"),
        program,
    )
}
