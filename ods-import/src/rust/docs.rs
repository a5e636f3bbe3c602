//! Descriptions as doc comments, in which rustdoc finds no Rust to run, no HTML and no item links.

use super::printable;

/// The indent that makes a code block in Markdown.
const CODE_INDENT: usize = 4;

/// The lines of a doc comment, without their `///`.
pub(super) fn lines(summary: &str, description: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for text in [summary, description] {
        end_paragraph(&mut lines);
        markdown(text, &mut lines);
    }
    lines.pop_if(|last| last.is_empty());
    lines
}

fn end_paragraph(lines: &mut Vec<String>) {
    if lines.last().is_some_and(|last| !last.is_empty()) {
        lines.push(String::new());
    }
}

fn markdown(text: &str, lines: &mut Vec<String>) {
    let mut source: Vec<_> = text.lines().map(printable).collect();
    // The first line follows the opening `[{`, so its indent says nothing.
    let (first, rest) = source.split_at_mut_checked(1).unwrap_or_default();
    dedent(first);
    dedent(rest);

    let mut rest = &source[..];
    while let Some(line) = rest.first() {
        let until = |start: usize, is_end: &dyn Fn(&str) -> bool| {
            (start..rest.len())
                .find(|&index| is_end(&rest[index]))
                .unwrap_or(rest.len())
        };
        let length = if line.trim().is_empty() {
            end_paragraph(lines);
            1
        } else if let Some(fence) = opening_fence(line) {
            let end = until(1, &|line| line.trim_start().starts_with(fence));
            code_block(&rest[1..end], lines);
            end + 1
        } else if indent(line) >= CODE_INDENT {
            let end = until(1, &|line| {
                indent(line) < CODE_INDENT && !line.trim().is_empty()
                    || opening_fence(line).is_some()
            });
            code_block(&rest[..end], lines);
            end
        } else {
            let end = until(1, &|line| {
                line.trim().is_empty() || opening_fence(line).is_some()
            });
            paragraph(&rest[..end], lines);
            end
        };
        rest = rest.get(length..).unwrap_or_default();
    }
}

fn opening_fence(line: &str) -> Option<&'static str> {
    ["```", "~~~"].into_iter().find(|fence| {
        let info = line.trim_start().strip_prefix(fence);
        info.is_some_and(|info| !info.trim_start_matches(['`', '~']).contains(fence))
    })
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn dedent(lines: &mut [String]) {
    let written = lines.iter().filter(|line| !line.trim().is_empty());
    let margin = written.map(|line| indent(line)).min().unwrap_or(0);
    for line in lines {
        *line = line.get(margin..).unwrap_or_default().trim_end().to_owned();
    }
}

fn paragraph(source: &[String], lines: &mut Vec<String>) {
    // Four spaces would start a code block, even after a list's or a quote's mark.
    let squeezed = source.iter().map(|line| {
        let words: Vec<_> = line.split_whitespace().collect();
        " ".repeat(indent(line).min(CODE_INDENT - 1)) + &words.join(" ")
    });
    let mut text = squeezed
        .collect::<Vec<_>>()
        .join("\n")
        .replace("~~~", r"\~\~\~");
    // So would a fence.
    while text.contains("```") {
        text = text.replace("```", "`");
    }
    lines.extend(escaped(&text).lines().map(String::from));
}

/// Outside code spans and web links, `<` would start HTML, and `[` a link to a Rust item.
fn escaped(mut text: &str) -> String {
    let mut result = String::new();
    while let Some(start) = text.find(['`', '<', '[', '\\']) {
        let (plain, rest) = text.split_at(start);
        result += plain;
        let ticks = &rest[..rest.len() - rest.trim_start_matches('`').len()];
        let is_web = |target: &str| target.starts_with("http://") || target.starts_with("https://");
        let length = match rest.as_bytes()[0] {
            b'`' => {
                ticks.len()
                    + rest[ticks.len()..]
                        .find(ticks)
                        .map_or(0, |end| end + ticks.len())
            }
            b'\\' => 1 + usize::from(rest[1..].starts_with(['`', '<', '[', '\\'])),
            b'<' if is_web(&rest[1..]) => 1,
            b'[' if rest
                .find(']')
                .and_then(|end| rest[end..].strip_prefix("]("))
                .is_some_and(is_web) =>
            {
                1
            }
            _ => {
                result.push('\\');
                1
            }
        };
        result += &rest[..length];
        text = &rest[length..];
    }
    result + text
}

fn code_block(source: &[String], lines: &mut Vec<String>) {
    let mut code = source.to_vec();
    dedent(&mut code);
    while code.pop_if(|last| last.is_empty()).is_some() {}
    let runs = code.iter().flat_map(|line| line.split(|c| c != '`'));
    let fence = "`".repeat(runs.map(str::len).fold(2, usize::max) + 1);
    end_paragraph(lines);
    lines.push(format!("{fence}text"));
    lines.extend(code);
    lines.extend([fence, String::new()]);
}
