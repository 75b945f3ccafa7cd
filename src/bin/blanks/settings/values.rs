//! The settings, and the values that each can take.

use std::path::{Path, PathBuf};

use blanks::play::{AutoCheck, Habits};
use blanks::text::excerpt;
use toml_edit::Value;

use super::keys::{Key, Keys, TABLE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Light,
    Dark,
    HighContrast,
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub habits: Habits,
    pub hide_timer: bool,
    pub theme: Palette,
    /// The dictionary for help, instead of the built-in one.
    pub words: Option<PathBuf>,
    /// The folder that the home screen lists, instead of the current one.
    pub folder: Option<PathBuf>,
    /// A constructor's address and the like, for a submission.
    pub contact: String,
    pub keys: Keys,
}

/// What a setting holds.
#[derive(Clone, Copy)]
pub enum Kind {
    Switch,
    /// One of these, the first by default.
    Choice([&'static str; 3]),
    /// A path, or else what this says.
    Path(&'static str),
    Text,
}

const CHECKS: [&str; 3] = ["off", "letter", "word"];
const THEMES: [&str; 3] = ["light", "dark", "high-contrast"];

/// Each setting's name in the file, its label on the screen, and what it holds.
pub const FIELDS: [(&str, &str, Kind); 8] = [
    ("skip_filled", "Skip filled squares", Kind::Switch),
    ("next_clue", "Next clue at a word's end", Kind::Switch),
    ("auto_check", "Check automatically", Kind::Choice(CHECKS)),
    ("hide_timer", "Hide the timer", Kind::Switch),
    ("theme", "Theme", Kind::Choice(THEMES)),
    ("words", "Word list", Kind::Path("built in")),
    ("folder", "Puzzle folder", Kind::Path("the current folder")),
    ("contact", "Contact, for submissions", Kind::Text),
];

impl Settings {
    /// Takes one line of the file. A relative path starts from the folder `base`.
    pub fn set(&mut self, name: &str, value: &Value, base: &Path) -> Result<(), String> {
        let switch = || value.as_bool().ok_or(format!("{name} must be true or false"));
        let choice = |[a, b, c]: [&str; 3]| {
            let found = [a, b, c]
                .iter()
                .position(|own| value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(own)));
            found.ok_or(format!("{name} must be \"{a}\", \"{b}\" or \"{c}\""))
        };
        let path = || {
            let text = value.as_str().ok_or(format!("{name} must be a path in quotes"))?;
            let in_home =
                text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
            Ok::<_, String>((!text.is_empty()).then(|| in_home.unwrap_or(base.join(text))))
        };
        match name {
            "skip_filled" => self.habits.skip_filled = switch()?,
            "next_clue" => self.habits.next_clue = switch()?,
            "auto_check" => {
                self.habits.auto_check =
                    [AutoCheck::Off, AutoCheck::Letter, AutoCheck::Word][choice(CHECKS)?]
            }
            "hide_timer" => self.hide_timer = switch()?,
            "theme" => {
                self.theme = [Palette::Light, Palette::Dark, Palette::HighContrast][choice(THEMES)?]
            }
            "words" => self.words = path()?,
            "folder" => self.folder = path()?,
            "contact" => {
                self.contact = value.as_str().ok_or("contact must be text in quotes")?.into()
            }
            _ => return Err(format!("there is no setting '{}'", excerpt(name))),
        }
        Ok(())
    }

    /// The value in force of one of the [`FIELDS`].
    pub fn get(&self, name: &str) -> Value {
        let path = |path: &Option<PathBuf>| {
            blanks::text::printable(&path.as_deref().map(crate::files::name).unwrap_or_default())
                .as_ref()
                .into()
        };
        match name {
            "skip_filled" => self.habits.skip_filled.into(),
            "next_clue" => self.habits.next_clue.into(),
            "auto_check" => CHECKS[self.habits.auto_check as usize].into(),
            "hide_timer" => self.hide_timer.into(),
            "theme" => THEMES[self.theme as usize].into(),
            "words" => path(&self.words),
            "contact" => {
                Vec::from_iter(self.contact.lines().map(blanks::text::printable)).join("\n").into()
            }
            _ => path(&self.folder),
        }
    }

    /// Takes one line of the table of keys.
    pub fn bind(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let row = TABLE
            .iter()
            .find(|row| row.name == name)
            .ok_or(format!("there is no command '{}'", excerpt(name)))?;
        let values: Vec<&Value> =
            value.as_array().map_or(vec![value], |keys| keys.iter().collect());
        let key =
            |value: &&Value| Key::parse(value.as_str().ok_or("a key's name must be in quotes")?);
        self.keys.bind(row.command, &values.iter().map(key).collect::<Result<Vec<Key>, String>>()?);
        Ok(())
    }
}
