//! Cutting an xd file into its sections.

use std::collections::HashMap;

use super::clue::XdClue;

/// A trimmed line, with its number.
pub type NumberedLine<'a> = (usize, &'a str);

/// The lines of each section, by its lower-case name.
pub struct Sections<'a> {
    lines: HashMap<String, Vec<NumberedLine<'a>>>,
    /// Whether the file names its sections.
    pub headed: bool,
}

fn heading(line: &str) -> Option<String> {
    let name = line.strip_prefix("## ")?.split_whitespace().next()?;
    Some(name.to_lowercase())
}

fn uncommented_lines(text: &str) -> Vec<NumberedLine<'_>> {
    let mut lines = Vec::new();
    let mut in_comment = false;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if in_comment || line.starts_with("<!--") {
            in_comment = !line.contains("-->");
        } else {
            lines.push((number, line));
        }
    }
    lines
}

/// How far the cutting of a file has got.
struct SectionCursor {
    section: String,
    /// The blank lines just passed.
    blanks: usize,
    /// Whether any clue so far has had an answer.
    has_seen_answer: bool,
}

impl SectionCursor {
    /// Moves to the section of a line that is not blank, in a file without headings. Parts are
    /// meant to be two blank lines apart, but each is also known by its looks.
    fn infer_section(&mut self, line: &str) {
        let clue = XdClue::parse(line);
        let has_answer = clue.as_ref().is_some_and(|clue| clue.answer.is_some());
        let has_direction = clue.is_some_and(|clue| clue.direction.is_some());
        // Notes may start like a clue, but lack the answer that the clues have had.
        let is_clue = has_answer || has_direction && !self.has_seen_answer;
        self.has_seen_answer |= has_answer && self.section != "metadata";
        let is_field = line.contains(": ")
            || line.ends_with(':')
            || line.contains([':', ' ']) && self.blanks == 0;
        let is_new_part = self.blanks > 1;
        let next = match self.section.as_str() {
            "metadata" if !is_field => "grid",
            "grid" if is_clue && line.contains(' ') => "clues",
            "grid" if is_new_part && line.contains(' ') => "notes",
            "clues" if is_new_part && !is_clue => "notes",
            _ => return,
        };
        self.section = next.into();
    }
}

impl<'a> Sections<'a> {
    pub fn new(text: &'a str) -> Self {
        let lines = uncommented_lines(text);
        let headed = lines.iter().any(|(_, line)| heading(line).is_some_and(|name| name == "grid"));
        let mut sections = Self { lines: HashMap::new(), headed };
        let mut cursor =
            SectionCursor { section: "metadata".into(), blanks: 0, has_seen_answer: false };
        for (number, line) in lines {
            // Even a file without headings may have named sections after its clues.
            let takes_headings = headed || matches!(&*cursor.section, "clues" | "notes");
            if takes_headings && let Some(name) = heading(line) {
                cursor.section = name;
                continue;
            }
            if !headed && !line.is_empty() {
                cursor.infer_section(line);
            }
            cursor.blanks = if line.is_empty() { cursor.blanks + 1 } else { 0 };
            if let Some(section) = sections.lines.get_mut(&cursor.section) {
                section.push((number, line));
            } else {
                sections.lines.insert(cursor.section.clone(), vec![(number, line)]);
            }
        }
        sections
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = NumberedLine<'a>> {
        self.lines.get(name).into_iter().flatten().copied()
    }

    pub fn has(&self, name: &str) -> bool {
        self.all(name).any(|(_, line)| !line.is_empty())
    }

    pub fn filled(&self, name: &str) -> Vec<NumberedLine<'a>> {
        self.all(name).filter(|(_, line)| !line.is_empty()).collect()
    }

    /// The names of the sections that have something in them, in order.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> =
            self.lines.keys().map(String::as_str).filter(|name| self.has(name)).collect();
        names.sort_unstable();
        names
    }
}
