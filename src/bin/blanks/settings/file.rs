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

fn read(path: &Path) -> Result<String> {
    match files::read(path, MAX_BYTES) {
        Ok(bytes) => Ok(blanks::text::decode(&bytes).into_owned()),
        Err(error)
            if error.root_cause().downcast_ref().is_some_and(|error: &std::io::Error| {
                matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
            }) =>
        {
            Ok(String::new())
        }
        Err(error) => Err(error),
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The index of a line, and what is wrong with it.
type Fault = (usize, String);

/// The text as TOML, with each line that is not set aside, and the faults of those lines.
fn parse(text: &str) -> Result<(Document<String>, Vec<Fault>)> {
    let (mut lines, mut faults) = (text.lines().map(str::to_owned).collect::<Vec<_>>(), Vec::new());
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
        faults.push((at, error.message().lines().next().unwrap_or_default().to_owned()));
    }
    bail!("more than {MAX_FAULTS} lines are not TOML")
}

impl SettingsFile {
    pub fn load(folder: Option<PathBuf>) -> Self {
        let mut file =
            Self { path: folder.map(|folder| folder.join("settings.toml")), ..Self::default() };
        if let Some(path) = file.path.clone()
            && let Err(fault) =
                read(&path).and_then(|text| file.take(&text).with_context(|| files::name(&path)))
        {
            file.faults.push(format!("{fault:#}; the usual settings are used."));
        }
        file
    }

    pub fn take(&mut self, text: &str) -> Result<()> {
        let (document, mut faults) = parse(text)?;
        let base = self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let mut settings = Settings::default();
        let mut take_table = |table: &dyn TableLike, keys: bool| {
            for (name, item) in
                table.iter().filter(|&(name, item)| keys || name != "keys" || !item.is_table_like())
            {
                let result = match item.as_value() {
                    Some(value) if keys => settings.bind(name, value),
                    Some(value) => settings.set(name, value, base),
                    None => Err(format!("there is no table '{}'", blanks::text::excerpt(name))),
                };
                let offset =
                    table.key(name).and_then(|key| key.span()).map_or(0, |span| span.start);
                faults.extend(result.err().map(|cause| (line_at(document.raw(), offset), cause)));
            }
        };
        take_table(document.as_table(), false);
        if let Some(keys) = document.get("keys").and_then(Item::as_table_like) {
            take_table(keys, true);
        }
        faults.sort();
        let name = self.path.as_deref().map_or("settings".into(), files::name);
        self.faults = faults
            .iter()
            .map(|(at, cause)| format!("{name}: line {} was ignored: {cause}.", at + 1))
            .collect();
        (self.settings, self.document) = (settings, document.into_mut());
        Ok(())
    }

    /// Sets a setting, or with `keys` a command's keys. `None` goes back to the default.
    /// If the file cannot be written, the change still holds until the program ends.
    pub fn change(&mut self, keys: bool, name: &str, value: Option<Value>) -> Result<()> {
        // The file may have been edited meanwhile, and one that cannot be read is not replaced.
        let on_disk = self.path.clone().map(|path| read(&path).and_then(|text| self.take(&text)));
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        if keys {
            let item = table.entry("keys").or_insert(toml_edit::table());
            table = item.as_table_like_mut().context("keys is not a table")?;
        }
        match (value, table.get_mut(name).and_then(Item::as_value_mut)) {
            // The last line that names a key has it.
            (Some(value), Some(_)) if keys => {
                drop((table.remove(name), table.insert(name, value.into())))
            }
            (Some(mut value), Some(old)) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            (Some(value), None) => drop(table.insert(name, value.into())),
            (None, _) => drop(table.remove(name)),
        }
        let text = self.document.to_string().replace(ASIDE, "");
        self.take(&text)?;
        let Some((path, on_disk)) = self.path.as_deref().zip(on_disk) else {
            bail!("there is no home folder; set BLANKS_HOME")
        };
        on_disk?;
        path.parent().map(std::fs::create_dir_all).transpose()?;
        files::write(path, text.as_bytes(), true).with_context(|| files::name(path))
    }
}
