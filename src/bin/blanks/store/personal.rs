//! A constructor's own scores: a word list that is laid over their others. A score of 0 is a ban.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use blanks::words::WordList;

use super::versioned::VersionedFile;
use crate::files;

const NAME: &str = "personal.dict";
const MAX_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct Personal {
    /// The data folder, if there is one.
    home: Option<PathBuf>,
    /// By the word in capitals.
    scores: BTreeMap<String, u32>,
}

fn read(path: &Path) -> Result<Vec<u8>> {
    if path.exists() { files::read(path, MAX_BYTES) } else { Ok(Vec::new()) }
}

fn is_only_comments(bytes: &[u8]) -> bool {
    blanks::text::decode(bytes)
        .lines()
        .map(str::trim)
        .all(|line| line.is_empty() || line.starts_with('#'))
}

/// Whether a file can be changed, and its other lines come through just as they are.
fn can_be_rewritten(path: &Path, bytes: &[u8]) -> bool {
    let is_text = str::from_utf8(bytes).is_ok_and(|text| !text.contains('\0'));
    let is_understood =
        |list: Option<WordList>| list.is_some_and(|list| list.warnings().is_empty());
    is_text || files::word_list_if_any(path).is_ok_and(is_understood)
}

impl Personal {
    /// The list, and a sentence for each thing that is wrong with its file.
    pub fn load(home: Option<PathBuf>) -> (Self, Vec<String>) {
        let (mut scores, mut faults) = (BTreeMap::new(), Vec::new());
        if let Some(path) = home.as_ref().map(|home| home.join(NAME)).filter(|path| path.exists()) {
            match files::word_list_if_any(&path) {
                Ok(None) if read(&path).is_ok_and(|bytes| is_only_comments(&bytes)) => {}
                Ok(None) => {
                    faults.push(format!("{} has no words that can be read", path.display()))
                }
                Ok(Some(list)) => {
                    scores
                        .extend(list.iter().map(|word| (word.text().to_uppercase(), word.score())));
                    faults = crate::lists::warnings_of(&list, &path);
                }
                Err(fault) => faults.push(format!("{fault:#}. It is left as it is, and not used")),
            }
        }
        (Self { home, scores }, faults)
    }

    pub fn get(&self, word: &str) -> Option<u32> {
        self.scores.get(word).copied()
    }

    pub fn scores(&self) -> &BTreeMap<String, u32> {
        &self.scores
    }

    /// Sets a word's score or takes it out, and leaves the file's other lines be. If the file cannot
    /// be written, the change still holds until the program ends.
    pub fn set(&mut self, word: &str, score: Option<u32>) -> Result<()> {
        match score {
            Some(score) => self.scores.insert(word.into(), score),
            None => self.scores.remove(word),
        };
        let folder = self.home.clone().context("there is no home folder; set BLANKS_HOME")?;
        let path = folder.join(NAME);
        let _lock = VersionedFile { folder, name: NAME.into() }.lock()?;
        let bytes = read(&path)?;
        if !can_be_rewritten(&path, &bytes) {
            bail!("{} is damaged, and is left as it is", path.display());
        }
        let is_for_word = |line: &str| {
            let letters =
                line.chars().take_while(|c| !";,\t#".contains(*c)).filter(|c| c.is_alphanumeric());
            letters.collect::<String>().eq_ignore_ascii_case(word)
        };
        let mut text: String = blanks::text::decode(&bytes)
            .lines()
            .filter(|line| !is_for_word(line))
            .flat_map(|line| [line, "\n"])
            .collect();
        text.extend(score.map(|score| format!("{word};{score}\n")));
        files::write(&path, text.as_bytes(), true).with_context(|| files::name(&path))
    }
}
