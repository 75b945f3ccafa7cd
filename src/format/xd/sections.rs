//! Cutting an xd file into its sections.

use std::collections::HashMap;

use super::clue::Clue;

/// A trimmed line, with its number.
pub type Line<'a> = (usize, &'a str);

/// The lines of each section, by its lower-case name.
pub struct Sections<'a> {
    lines: HashMap<String, Vec<Line<'a>>>,
    /// Whether the file names its sections.
    pub headed: bool,
}

fn heading(line: &str) -> Option<String> {
    let name = line.strip_prefix("## ")?.split_whitespace().next()?;
    Some(name.to_lowercase())
}

impl<'a> Sections<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut in_comment = false;
        let mut lines: Vec<Line> = (1..).zip(text.lines().map(str::trim)).collect();
        lines.retain(|(_, line)| {
            let commented = in_comment || line.starts_with("<!--");
            in_comment = commented && !line.contains("-->");
            !commented
        });
        let headed = lines.iter().any(|(_, line)| heading(line).is_some_and(|name| name == "grid"));
        let mut sections = Self { lines: HashMap::new(), headed };
        let (mut current, mut blanks, mut answered) = ("metadata".to_owned(), 0, false);
        for (number, line) in lines {
            if let Some(name) =
                heading(line).filter(|_| headed || current == "clues" || current == "notes")
            {
                current = name;
                continue;
            } else if !headed && !line.is_empty() {
                // Parts are meant to be two blank lines apart, but each is also known by its looks.
                let clue = Clue::parse(line);
                // Notes may start like a clue, but lack the answer that the clues have had.
                let is_clue = clue.as_ref().is_some_and(|clue| {
                    clue.answer.is_some() || !answered && clue.direction.is_some()
                });
                answered |= current != "metadata" && clue.is_some_and(|clue| clue.answer.is_some());
                let is_field = line.contains(": ")
                    || line.ends_with(':')
                    || line.contains([':', ' ']) && blanks == 0;
                match current.as_str() {
                    "metadata" if !is_field => current = "grid".into(),
                    "grid" if is_clue && line.contains(' ') => current = "clues".into(),
                    "grid" if blanks > 1 && line.contains(' ') => current = "notes".into(),
                    "clues" if blanks > 1 && !is_clue => current = "notes".into(),
                    _ => {}
                }
            }
            blanks = if line.is_empty() { blanks + 1 } else { 0 };
            match sections.lines.get_mut(&current) {
                Some(lines) => lines.push((number, line)),
                None => drop(sections.lines.insert(current.clone(), vec![(number, line)])),
            }
        }
        sections
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = Line<'a>> {
        self.lines.get(name).into_iter().flatten().copied()
    }

    pub fn has(&self, name: &str) -> bool {
        self.all(name).any(|(_, line)| !line.is_empty())
    }

    pub fn filled(&self, name: &str) -> Vec<Line<'a>> {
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
