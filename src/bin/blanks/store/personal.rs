//! A constructor's own scores: a word list that is laid over their others. A score of 0 is a ban.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use blanks::words::WordList;

use super::shelf::Shelf;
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

/// The scores of some lines, of which there may be none.
fn parse(bytes: &[u8]) -> Result<BTreeMap<String, u32>, blanks::Error> {
    match WordList::read(bytes) {
        Err(error) if error.kind() == blanks::ErrorKind::Empty => Ok(BTreeMap::new()),
        list => Ok(list?.iter().map(|word| (word.text().to_uppercase(), word.score())).collect()),
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    if path.exists() { files::read(path, MAX_BYTES) } else { Ok(Vec::new()) }
}

impl Personal {
    pub fn load(home: Option<PathBuf>) -> Result<Self> {
        let scores = |path: PathBuf| parse(&read(&path)?).with_context(|| files::name(&path));
        let scores = home.as_ref().map(|home| scores(home.join(NAME))).transpose()?;
        Ok(Self { home, scores: scores.unwrap_or_default() })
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
        let _lock = Shelf { folder, name: NAME.into() }.lock()?;
        let bytes = read(&path)?;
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
