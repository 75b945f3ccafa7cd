//! The settings file. A bad line is named and passed over, and a change leaves all other lines be.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::values::Settings;
use crate::files;

const MAX_BYTES: usize = 1 << 16;
/// The most bad lines to pass over, each at the cost of parsing again.
const MAX_FAULTS: usize = 50;
/// Turns a line that is not TOML into a comment while the rest is read or changed.
const ASIDE: &str = "#blanks:aside ";

#[derive(Clone, Default)]
pub struct SettingsFile {
    /// `None` when there is nowhere to keep it.
    pub path: Option<PathBuf>,
    document: DocumentMut,
    pub settings: Settings,
    /// A sentence for each line that was passed over.
    pub faults: Vec<String>,
}

/// A part of the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    /// The lines at the top, each a setting.
    Settings,
    /// The table `[keys]`, with a line for each command.
    Keys,
}

/// A line that was passed over. Faults sort by their lines.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fault {
    /// Counted from 0.
    line: usize,
    cause: String,
}

/// A file that does not exist reads as empty.
fn read(path: &Path) -> Result<String> {
    match files::read(path, MAX_BYTES) {
        Ok(bytes) => Ok(blanks::text::decode(&bytes).into_owned()),
        Err(error) if is_missing(&error) => Ok(String::new()),
        Err(error) => Err(error),
    }
}

fn is_missing(error: &anyhow::Error) -> bool {
    let kind = error.root_cause().downcast_ref().map(std::io::Error::kind);
    matches!(kind, Some(ErrorKind::NotFound | ErrorKind::NotADirectory))
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Parses the text, setting aside each line that is not TOML. Returns the faults of those lines too.
fn parse(text: &str) -> Result<(Document<String>, Vec<Fault>)> {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let mut faults = Vec::new();
    while faults.len() < MAX_FAULTS {
        let text = lines.iter().flat_map(|line| [line, "\n"]).collect::<String>();
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok((document, faults)),
            Err(error) => error,
        };
        // What was left open, such as an array, is noticed only on a later line.
        let noticed =
            line_at(&text, error.span().map_or(0, |span| span.start)).min(lines.len() - 1);
        let parses = |count: usize| Document::parse(lines[..count].join("\n")).is_ok();
        let at = (0..=noticed).rev().find(|&at| parses(at)).unwrap_or(0);
        lines[at] = format!("{ASIDE}{}", blanks::text::printable(&lines[at]));
        let cause = error.message().lines().next().unwrap_or_default().to_owned();
        faults.push(Fault { line: at, cause });
    }
    bail!("more than {MAX_FAULTS} lines are not TOML")
}

/// The settings that a document gives, whose relative paths start from `base`.
fn interpret(document: &Document<String>, base: &Path, faults: &mut Vec<Fault>) -> Settings {
    let mut settings = Settings::default();
    let mut read_section = |table: &dyn TableLike, section: Section| {
        for (name, item) in table.iter() {
            if section == Section::Settings && name == "keys" && item.is_table_like() {
                continue;
            }
            let result = match (item.as_value(), section) {
                (Some(value), Section::Settings) => settings.set(name, value, base),
                (Some(value), Section::Keys) => settings.bind(name, value),
                (None, _) => Err(format!("there is no table '{}'", blanks::text::excerpt(name))),
            };
            if let Err(cause) = result {
                let offset =
                    table.key(name).and_then(|key| key.span()).map_or(0, |span| span.start);
                faults.push(Fault { line: line_at(document.raw(), offset), cause });
            }
        }
    };
    read_section(document.as_table(), Section::Settings);
    if let Some(keys) = document.get("keys").and_then(Item::as_table_like) {
        read_section(keys, Section::Keys);
    }
    settings
}

impl SettingsFile {
    pub fn load(folder: Option<PathBuf>) -> Self {
        let Some(folder) = folder else { return Self::default() };
        let path = folder.join("settings.toml");
        let mut file = Self { path: Some(path.clone()), ..Self::default() };
        let loaded =
            read(&path).and_then(|text| file.set_text(&text).with_context(|| files::name(&path)));
        if let Err(fault) = loaded {
            file.faults.push(format!("{fault:#}; the usual settings are used."));
        }
        file
    }

    /// Replaces the settings and the faults with those of this text.
    pub fn set_text(&mut self, text: &str) -> Result<()> {
        let (document, mut faults) = parse(text)?;
        let base = self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        self.settings = interpret(&document, base, &mut faults);
        self.document = document.into_mut();
        faults.sort();
        let name = self.path.as_deref().map_or("settings".into(), files::name);
        self.faults = faults
            .iter()
            .map(|Fault { line, cause }| format!("{name}: line {} was ignored: {cause}.", line + 1))
            .collect();
        Ok(())
    }

    /// Sets a setting or a command's keys. `None` goes back to the default.
    /// If the file cannot be written, the change still holds until the program ends.
    pub fn change(&mut self, section: Section, name: &str, value: Option<Value>) -> Result<()> {
        // The file may have been edited meanwhile, and one that cannot be read is not replaced.
        let reloaded = self.reload();
        self.edit_document(section, name, value)?;
        let text = self.document.to_string().replace(ASIDE, "");
        self.set_text(&text)?;
        let path = self.path.as_deref().context("there is no home folder; set BLANKS_HOME")?;
        reloaded?;
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        files::replace(path, text.as_bytes()).with_context(|| files::name(path))
    }

    fn reload(&mut self) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        self.set_text(&read(path)?)
    }

    fn edit_document(&mut self, section: Section, name: &str, value: Option<Value>) -> Result<()> {
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        if section == Section::Keys {
            let item = table.entry("keys").or_insert(toml_edit::table());
            table = item.as_table_like_mut().context("keys is not a table")?;
        }
        let Some(mut value) = value else {
            table.remove(name);
            return Ok(());
        };
        match table.get_mut(name).and_then(Item::as_value_mut) {
            // The last line that names a key has it, so this one moves to the end.
            Some(_) if section == Section::Keys => {
                table.remove(name);
                table.insert(name, value.into());
            }
            Some(old) => {
                // The line keeps its spacing and its comment.
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => {
                table.insert(name, value.into());
            }
        }
        Ok(())
    }
}
