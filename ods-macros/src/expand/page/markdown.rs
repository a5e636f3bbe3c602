//! Markdown in which a user's text stays text: it makes no link, no markup and no doctest.

#[derive(Default)]
pub(super) struct Page(String);

impl Page {
    pub(super) fn heading(&mut self, title: &str) {
        self.0 += &format!("# {title}\n\n");
    }

    pub(super) fn paragraph(&mut self, markdown: &str) {
        self.0 += &format!("{markdown}\n\n");
    }

    /// Any text, as it is.
    pub(super) fn block(&mut self, text: &str) {
        let fence = fence(text, 3);
        self.0 += &format!("{fence}text\n{text}\n{fence}\n\n");
    }

    /// Leaves out each column that is empty.
    pub(super) fn table<const N: usize>(
        &mut self,
        titles: [&str; N],
        rows: impl Iterator<Item = [String; N]>,
    ) {
        let rows: Vec<_> = rows.collect();
        let is_used = |column: &usize| rows.iter().any(|row| !row[*column].is_empty());
        let columns: Vec<_> = (0..N).filter(is_used).collect();
        let head = [titles.map(str::to_owned), ["---"; N].map(str::to_owned)];
        for row in head.iter().chain(&rows) {
            // A bar ends a cell even inside backquotes.
            let cells = columns
                .iter()
                .map(|column| row[*column].replace('|', "\\|"));
            self.0 += &format!("| {} |\n", cells.collect::<Vec<_>>().join(" | "));
        }
        self.0.push('\n');
    }

    pub(super) fn finish(self) -> String {
        self.0
    }
}

/// More backquotes than `text` has in a row, and at least `least`.
fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

/// Any text as code within a line.
pub(super) fn code(text: &str) -> String {
    let fence = fence(text, 1);
    let text = text.replace(['\n', '\r'], " ");
    format!("{fence} {text} {fence}")
}

pub(super) fn code_list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| code(&item)).collect();
    items.join(", ")
}
