//! The settings, and the values that each can take.

use std::path::{Path, PathBuf};

use blanks::play::{AutoCheck, Habits};
use blanks::text::{excerpt, printable};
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
pub enum ValueKind {
    Switch,
    /// One of these, the first by default.
    Choice([&'static str; 3]),
    /// A path, or else what this says.
    Path(&'static str),
    Text,
}

const CHECKS: [&str; 3] = ["off", "letter", "word"];
const THEMES: [&str; 3] = ["light", "dark", "high-contrast"];

/// One setting.
pub struct Setting {
    /// Its name in the file.
    pub name: &'static str,
    /// Its name on the screen.
    pub label: &'static str,
    pub kind: ValueKind,
}

pub const SETTINGS: [Setting; 8] = [
    Setting { name: "skip_filled", label: "Skip filled squares", kind: ValueKind::Switch },
    Setting { name: "next_clue", label: "Next clue at a word's end", kind: ValueKind::Switch },
    Setting { name: "auto_check", label: "Check automatically", kind: ValueKind::Choice(CHECKS) },
    Setting { name: "hide_timer", label: "Hide the timer", kind: ValueKind::Switch },
    Setting { name: "theme", label: "Theme", kind: ValueKind::Choice(THEMES) },
    Setting { name: "words", label: "Word list", kind: ValueKind::Path("built in") },
    Setting { name: "folder", label: "Puzzle folder", kind: ValueKind::Path("the current folder") },
    Setting { name: "contact", label: "Contact, for submissions", kind: ValueKind::Text },
];

/// The place of a value among the choices.
fn parse_choice(name: &str, value: &Value, choices: [&str; 3]) -> Result<usize, String> {
    let text = value.as_str().unwrap_or_default();
    let [a, b, c] = choices;
    choices
        .iter()
        .position(|choice| text.eq_ignore_ascii_case(choice))
        .ok_or(format!("{name} must be \"{a}\", \"{b}\" or \"{c}\""))
}

/// An empty path stands for none.
fn parse_path(name: &str, value: &Value, base: &Path) -> Result<Option<PathBuf>, String> {
    let text = value.as_str().ok_or(format!("{name} must be a path in quotes"))?;
    if text.is_empty() {
        return Ok(None);
    }
    if let Some(rest) = text.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return Ok(Some(home.join(rest)));
    }
    Ok(Some(base.join(text)))
}

fn path_value(path: Option<&Path>) -> Value {
    let name = path.map(crate::files::name).unwrap_or_default();
    printable(&name).as_ref().into()
}

impl Settings {
    /// Takes one line of the file. A relative path starts from the folder `base`.
    pub fn set(&mut self, name: &str, value: &Value, base: &Path) -> Result<(), String> {
        let switch = || value.as_bool().ok_or(format!("{name} must be true or false"));
        let choice = |choices| parse_choice(name, value, choices);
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
            "words" => self.words = parse_path(name, value, base)?,
            "folder" => self.folder = parse_path(name, value, base)?,
            "contact" => {
                self.contact = value.as_str().ok_or("contact must be text in quotes")?.into()
            }
            _ => return Err(format!("there is no setting '{}'", excerpt(name))),
        }
        Ok(())
    }

    /// The value in force of one of the [`SETTINGS`].
    pub fn get(&self, name: &str) -> Value {
        match name {
            "skip_filled" => self.habits.skip_filled.into(),
            "next_clue" => self.habits.next_clue.into(),
            "auto_check" => CHECKS[self.habits.auto_check as usize].into(),
            "hide_timer" => self.hide_timer.into(),
            "theme" => THEMES[self.theme as usize].into(),
            "words" => path_value(self.words.as_deref()),
            "contact" => {
                let lines: Vec<_> = self.contact.lines().map(printable).collect();
                lines.join("\n").into()
            }
            _ => path_value(self.folder.as_deref()),
        }
    }

    /// Takes one line of the table of keys.
    pub fn bind(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let row = TABLE
            .iter()
            .find(|row| row.name == name)
            .ok_or(format!("there is no command '{}'", excerpt(name)))?;
        let values: Vec<&Value> = match value.as_array() {
            Some(array) => array.iter().collect(),
            None => vec![value],
        };
        let mut keys = Vec::new();
        for value in values {
            keys.push(Key::parse(value.as_str().ok_or("a key's name must be in quotes")?)?);
        }
        self.keys.bind(row.command, &keys);
        Ok(())
    }
}
