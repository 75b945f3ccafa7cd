//! The themes of `data/themes`.

use crate::words::THEMES;

/// The key of the entry that explains its theme.
const REVEALER: &str = "*";

pub struct Theme {
    pub title: &'static str,
    /// Such as `hidden` or `before ball`.
    rule: &'static str,
    pub entries: Vec<ThemeEntry>,
}

pub struct ThemeEntry {
    /// In lower case, and as it is written.
    pub letters: String,
    pub spelling: &'static str,
    pub clue: &'static str,
    /// The part that the rule is about.
    key: &'static str,
}

fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_ascii_lowercase(), "")
}

impl Theme {
    fn read(text: &'static str) -> Option<Self> {
        let mut lines = text.trim().lines();
        let title = lines.next()?;
        let rule = lines.next()?.strip_prefix("rule: ")?;
        let entry = |line: &'static str| {
            let [spelling, clue, key] = line.split('|').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(ThemeEntry { letters: letters(spelling), spelling, clue, key })
        };
        Some(Self { title, rule, entries: lines.map(entry).collect::<Option<_>>()? })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        THEMES.get().split("\n\n").filter_map(Self::read)
    }

    pub fn titled(title: &str) -> Option<Self> {
        Self::read(
            THEMES.get().split("\n\n").find(|text| text.trim().lines().next() == Some(title))?,
        )
    }

    pub fn kind(&self) -> &'static str {
        self.rule.split(' ').next().unwrap_or_default()
    }

    pub fn entry(&self, answer: &str) -> Option<&ThemeEntry> {
        self.entries.iter().find(|entry| entry.letters == answer)
    }

    /// The places in an entry of the letters that are hidden there, which get circles.
    pub fn hidden(&self, entry: &ThemeEntry) -> std::ops::Range<usize> {
        let key = letters(entry.key);
        match entry.letters.find(&key) {
            Some(start) if self.kind() == "hidden" => start..start + key.len(),
            _ => 0..0,
        }
    }

    /// What a solver is told at the end.
    pub fn explanation(&self) -> String {
        let about = self.rule.split_once(' ').map_or("", |(_, about)| about);
        let word = about.to_uppercase();
        let examples = self.entries.iter().filter(|entry| entry.key != REVEALER).map(|entry| {
            let key = entry.key.to_uppercase();
            let whole = entry.spelling.to_uppercase();
            match self.kind() {
                "added" => format!("{whole} from {key}"),
                "after" => format!("{word} {key}"),
                "before" => format!("{key} {word}"),
                "bookends" | "initials" => whole,
                _ => format!("{key} in {whole}"),
            }
        });
        let idea = match self.kind() {
            "added" => format!("{word} is added to familiar phrases"),
            "after" => format!("A word of each theme answer can follow {word}"),
            "before" => format!("A word of each theme answer can go before {word}"),
            "anagram" => "The theme answers have the same letters in different orders".into(),
            "bookends" => format!("{word} is split between the ends of each theme answer"),
            "category" => format!("The theme is {about}, in other senses"),
            "initials" => format!("Each theme answer has the initials {word}"),
            "rhyme" => "The theme answers rhyme".into(),
            _ => "Each theme answer hides a word".into(),
        };
        format!("{idea}: {}.", examples.collect::<Vec<_>>().join(", "))
    }
}
