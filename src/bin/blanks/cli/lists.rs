//! The flags that choose the words to search or fill from.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use blanks::words::WordList;

use crate::files;

/// Constructors' lists score usual words 50, and those to avoid 30 or less.
const PASSING_SCORE: u32 = 35;

#[derive(clap::Args, Default)]
pub struct Lists {
    /// A list of words or WORD;SCORE lines, instead of the built-in one, which is called builtin.
    /// Repeat it for several: a later score replaces an earlier one
    #[arg(long, value_name = "FILE")]
    words: Vec<PathBuf>,
    /// Words to leave out, with commas between them, or a file of them. It may be repeated
    #[arg(long, value_name = "WORDS|FILE")]
    exclude: Vec<String>,
    /// The least score that a word may have
    #[arg(long, value_name = "N")]
    min_score: Option<u32>,
}

fn names_builtin(path: &Path) -> bool {
    path == "builtin" && !path.is_file()
}

impl Lists {
    /// Whether no list of the user's is among them.
    pub fn is_builtin(&self) -> bool {
        self.words.iter().all(|path| names_builtin(path))
    }

    pub fn min_score(&self) -> u32 {
        self.min_score.unwrap_or(0)
    }

    /// The score under which a word is a problem. The built-in scores say only how common a word is.
    pub fn passing_score(&self) -> u32 {
        self.min_score.unwrap_or(if self.is_builtin() { 0 } else { PASSING_SCORE })
    }

    /// Takes a list for when none was named.
    pub fn or(mut self, path: Option<PathBuf>) -> Self {
        if self.words.is_empty() {
            self.words.extend(path);
        }
        self
    }

    /// The files that may be read.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.words.iter().map(PathBuf::as_path).chain(self.exclude.iter().map(Path::new))
    }

    /// The words, in which `builtin` gives the part of the built-in list that suits the job.
    pub fn load(&self, builtin: fn() -> WordList) -> Result<WordList> {
        Ok(self.load_with_excluded(builtin)?.0)
    }

    /// The same, and the words that were left out. Each file is read once, since it may be a pipe.
    pub fn load_with_excluded(&self, builtin: fn() -> WordList) -> Result<(WordList, Vec<String>)> {
        let read = |path: &PathBuf| {
            if names_builtin(path) { Ok(builtin()) } else { files::dictionary(path) }
        };
        let lists = self.words.iter().map(read).collect::<Result<Vec<_>>>()?;
        let words =
            lists.into_iter().reduce(|all, later| all.overlaid(&later)).unwrap_or_else(builtin);
        let excluded = self.excluded(&words)?;
        Ok((words.without(&excluded), excluded))
    }

    /// The words to leave out of a list.
    fn excluded(&self, words: &WordList) -> Result<Vec<String>> {
        let mut excluded = Vec::new();
        for value in &self.exclude {
            let path = Path::new(value);
            let looks_like_path =
                value.contains(['/', '\\']) || path.extension().is_some_and(|end| end.len() > 1);
            if looks_like_path || path.exists() && !path.is_dir() {
                excluded.extend(files::words_if_any(path)?);
                continue;
            }
            for piece in value.split([',', ';']) {
                if piece.contains(|c: char| c.is_ascii_digit() || "*?[".contains(c)) {
                    bail!("--exclude takes whole words or a file, and {piece:?} is neither");
                }
                // Spaces part words, unless they are those of a phrase in the list.
                match words.get(&piece.replace(' ', "")) {
                    Some(_) => excluded.push(piece.into()),
                    None => excluded.extend(piece.split_whitespace().map(String::from)),
                }
            }
        }
        Ok(excluded)
    }
}
