//! Descriptions as doc comments, in which rustdoc finds no Rust to run.

use super::printable;

/// The lines of a doc comment, without their `///`.
pub(super) fn lines(summary: &str, description: &str) -> Vec<String> {
    let mut lines = markdown(summary);
    let details = markdown(description);
    if !lines.is_empty() && !details.is_empty() {
        lines.push(String::new());
    }
    lines.extend(details);
    lines
}

fn markdown(text: &str) -> Vec<String> {
    let mut source = text.trim().lines().map(printable);
    let mut lines = Vec::new();
    while let Some(line) = source.next() {
        match ["```", "~~~"]
            .into_iter()
            .find(|fence| line.trim_start().starts_with(fence) && line.matches(fence).count() == 1)
        {
            Some(fence) => lines.extend(code_block(
                source
                    .by_ref()
                    .take_while(|line| !line.trim_start().starts_with(fence))
                    .collect(),
            )),
            None => lines.push(prose(&line)),
        }
    }
    lines
}

/// Four spaces would start a code block, and so would a fence after a list's or a quote's mark.
fn prose(line: &str) -> String {
    line.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace("```", "`")
        .replace("~~~", r"\~\~\~")
}

fn code_block(code: Vec<String>) -> Vec<String> {
    let indent = |line: &String| line.len() - line.trim_start_matches(' ').len();
    let margin = code
        .iter()
        .filter(|line| !line.trim().is_empty())
        .map(indent)
        .min()
        .unwrap_or(0);
    let longest_run = code
        .iter()
        .flat_map(|line| line.split(|c| c != '`'))
        .map(str::len)
        .max()
        .unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    let body = code
        .iter()
        .map(|line| line.get(margin..).unwrap_or_default().trim_end().to_owned());
    // Without a blank line before it, the fence could be read as part of a block of HTML.
    [String::new(), format!("{fence}text")]
        .into_iter()
        .chain(body)
        .chain([fence])
        .collect()
}
