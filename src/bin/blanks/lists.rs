//! The words to search or fill from, as flags choose them and as a draft remembers them.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use blanks::puzzle::Puzzle;
use blanks::words::WordList;
use blanks::{Accents, Language};
use serde::{Deserialize, Serialize};

use crate::{files, prose};

/// Constructors' lists score usual words 50, and those to avoid 30 or less.
const PASSING_SCORE: u32 = 35;

#[derive(clap::Args, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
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
    /// With strict, every accent in your list makes a letter of its own. With plain, words are spelt as their
    /// language's newspapers spell them [default: plain]
    #[arg(long, value_name = "plain|strict", value_parser = parse_accents)]
    #[serde(skip_serializing_if = "Option::is_none")]
    accents: Option<Accents>,
    /// What each command's own `--lang` says.
    #[arg(skip)]
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<Language>,
}

fn parse_accents(text: &str) -> Result<Accents, &'static str> {
    match &*text.to_lowercase() {
        "plain" => Ok(Accents::Plain),
        "strict" => Ok(Accents::Strict),
        _ => Err("give plain or strict"),
    }
}

fn names_builtin(path: &Path) -> bool {
    path == "builtin" && !path.is_file()
}

/// Whether a value of `--exclude` is a file rather than words.
fn names_file(value: &str) -> bool {
    let path = Path::new(value);
    value.contains(['/', '\\'])
        || path.extension().is_some_and(|end| end.len() > 1)
        || path.exists() && !path.is_dir()
}

/// What some lists hold.
pub struct Loaded {
    pub words: WordList,
    pub excluded: Vec<String>,
    /// The lists, less any file that was passed over.
    pub read: Lists,
    /// Each starts with the name of its file.
    pub warnings: Vec<String>,
    /// The sentence that says which alphabet the letters of a list gave away, unless that is English.
    pub choice: Option<String>,
}

impl Lists {
    /// Whether no list of the user's is among them.
    pub fn is_builtin(&self) -> bool {
        self.words.iter().all(|path| names_builtin(path))
    }

    /// The same lists, in a language if one has been named.
    pub fn in_language(self, language: Option<Language>) -> Self {
        Self { language: language.or(self.language), ..self }
    }

    /// The same lists, in a puzzle's own alphabet unless flags have named another. A list's letters
    /// say more than a grid's few, so those count only if there is no list.
    pub fn for_puzzle(self, puzzle: &Puzzle) -> Self {
        let mut stated = puzzle.alphabet();
        if self.is_builtin() {
            stated.language = puzzle.likely_language();
        }
        let language = self.language.unwrap_or(stated.language);
        if language != stated.language || language == Language::default() {
            return self;
        }
        let strict = (stated.accents == Accents::Strict).then_some(Accents::Strict);
        Self { language: Some(language), accents: self.accents.or(strict), ..self }
    }

    /// The language that has been named, if that needs a list of the user's and there is none.
    pub fn language_without_words(&self) -> Option<Language> {
        self.language.filter(|&language| language != Language::default() && self.is_builtin())
    }

    /// Refuses a language that the built-in words are not in.
    pub fn check_language(&self) -> Result<()> {
        if let Some(language) = self.language_without_words() {
            bail!(
                "the built-in words are English; name a list in {} with --words, or give --lang en",
                language.name()
            );
        }
        Ok(())
    }

    /// Says so if some accented letter is about to be taken as a plain one only because no language
    /// and no list has been named.
    pub fn say_if_folded<'a>(&self, texts: impl IntoIterator<Item = &'a str>) {
        let mut letters = texts.into_iter().flat_map(str::chars);
        let accented = letters.find(|letter| letter.is_alphabetic() && !letter.is_ascii());
        if let Some(letter) = accented.filter(|_| self.language.is_none() && self.is_builtin()) {
            say!(
                "This is taken as English, where {letter} is no letter of its own. --lang names another language."
            );
        }
    }

    pub fn min_score(&self) -> u32 {
        self.min_score.unwrap_or(0)
    }

    /// The score under which a word is a problem. The built-in scores say only how common a word is.
    pub fn passing_score(&self) -> u32 {
        self.min_score.unwrap_or(if self.is_builtin() { 0 } else { PASSING_SCORE })
    }

    /// One list, or with none, the built-in one.
    pub fn of(path: Option<PathBuf>) -> Self {
        Self { words: Vec::from_iter(path), ..Self::default() }
    }

    /// These flags, with the fallback's for each that was not given.
    pub fn or(self, fallback: Self) -> Self {
        Self {
            words: if self.words.is_empty() { fallback.words } else { self.words },
            exclude: if self.exclude.is_empty() { fallback.exclude } else { self.exclude },
            min_score: self.min_score.or(fallback.min_score),
            accents: self.accents.or(fallback.accents),
            language: self.language.or(fallback.language),
        }
    }

    /// The same lists, by names that hold in any folder. A pipe cannot be read again, and is dropped.
    pub fn for_later(&self) -> Self {
        let lasting = |path: &Path| {
            let whole = std::path::absolute(path).ok().filter(|path| path.is_file());
            whole?.into_os_string().into_string().ok()
        };
        let list = |path: &PathBuf| {
            if names_builtin(path) { Some(path.clone()) } else { lasting(path).map(PathBuf::from) }
        };
        let exclusion = |value: &String| {
            if names_file(value) { lasting(Path::new(value)) } else { Some(value.clone()) }
        };
        Self {
            words: self.words.iter().filter_map(list).collect(),
            exclude: self.exclude.iter().filter_map(exclusion).collect(),
            ..*self
        }
    }

    /// The lists in a few words, such as `big.dict + mine.dict, 50 up`.
    pub fn describe(&self) -> String {
        let name = |path: &PathBuf| path.file_name().unwrap_or_default().display().to_string();
        let names: Vec<String> = self.words.iter().map(name).collect();
        let mut text: String = if names.is_empty() { "builtin".into() } else { names.join(" + ") };
        if !self.exclude.is_empty() {
            text += " less some";
        }
        if let Some(score) = self.min_score {
            text += &format!(", {score} up");
        }
        blanks::text::printable(&text).into_owned()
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
        let Loaded { words, excluded, warnings, choice, .. } = self.read(builtin, |_| false)?;
        if let Some(choice) = choice {
            say!("{choice}");
        }
        warn(&warnings);
        Ok((words, excluded))
    }

    /// Reads the files. One that cannot be read is passed over if it `is_optional`.
    pub fn read(
        &self,
        builtin: fn() -> WordList,
        is_optional: impl Fn(&Path) -> bool,
    ) -> Result<Loaded> {
        let mut read = Self { words: Vec::new(), exclude: Vec::new(), ..*self };
        let mut lists: Vec<WordList> = Vec::new();
        let mut choice = None;
        let mut warnings = Vec::new();
        for path in &self.words {
            let list = if names_builtin(path) {
                Ok(builtin())
            } else {
                self.read_file(path, lists.first())
            };
            match list {
                Ok(list) => {
                    warnings.extend(warnings_of(&list, path));
                    warnings.extend(unused_affixes(path));
                    if lists.is_empty() {
                        choice = self.describe_choice(&list, path);
                    }
                    lists.push(list);
                    read.words.push(path.clone());
                }
                Err(fault) if is_optional(path) => warnings.push(passed_over(&fault)),
                Err(fault) => return Err(fault),
            }
        }
        let words =
            lists.into_iter().reduce(|all, later| all.overlaid(&later)).unwrap_or_else(builtin);
        let mut excluded = Vec::new();
        for value in &self.exclude {
            match exclusions(value, &words, &mut warnings) {
                Ok(more) => {
                    excluded.extend(more);
                    read.exclude.push(value.clone());
                }
                Err(fault) if is_optional(Path::new(value)) => warnings.push(passed_over(&fault)),
                Err(fault) => return Err(fault),
            }
        }
        Ok(Loaded { words: words.without(&excluded), excluded, read, warnings, choice })
    }

    /// The first list settles the alphabet of the others.
    fn read_file(&self, path: &Path, first: Option<&WordList>) -> Result<WordList> {
        files::word_list_by(path, |bytes| match first {
            Some(first) => first.read_another(bytes),
            None => WordList::read_in(bytes, self.language, self.accents.unwrap_or(Accents::Plain)),
        })
    }

    fn describe_choice(&self, list: &WordList, path: &Path) -> Option<String> {
        let language = list.alphabet().language;
        if list.is_english() || self.language == Some(language) {
            return None;
        }
        let letters = crate::console::count(list.letters().len(), "letter");
        let choice = if language == Language::default() {
            format!("read in no known language, with {letters} kept apart")
        } else {
            format!("read as {} (--lang {}), with {letters}", language.name(), language.code())
        };
        Some(format!("{}: {choice}. --lang names another language.", path.display()))
    }
}

/// Reads one file, and gives its warnings.
pub fn load_one(path: &Path) -> Result<WordList> {
    let list = files::word_list(path)?;
    warn(&warnings_of(&list, path));
    Ok(list)
}

fn warn(warnings: &[String]) {
    for warning in warnings {
        say!("warning: {warning}");
    }
}

/// A Hunspell dictionary has only stems, and the file beside it says how they are inflected.
fn unused_affixes(path: &Path) -> Option<String> {
    let is_hunspell = path.extension()? == "dic" && path.with_extension("aff").is_file();
    let advice = "only its stems are read, and not the forms that its .aff file makes of them";
    is_hunspell.then(|| format!("{}: {advice}", path.display()))
}

fn passed_over(fault: &anyhow::Error) -> String {
    format!("{fault:#}, so that list is not used")
}

/// What a list's file had that is not among its words.
pub fn warnings_of(list: &WordList, path: &Path) -> Vec<String> {
    let named = |notice| format!("{}: {}", path.display(), prose::notice::sentence(notice));
    list.warnings().iter().map(named).collect()
}

/// The words that one value of `--exclude` leaves out of a list.
fn exclusions(value: &str, words: &WordList, warnings: &mut Vec<String>) -> Result<Vec<String>> {
    if names_file(value) {
        let Some(list) = files::word_list_if_any(Path::new(value), words)? else {
            return Ok(Vec::new());
        };
        warnings.extend(warnings_of(&list, Path::new(value)));
        return Ok(list.iter().map(|word| word.text().into()).collect());
    }
    let mut excluded = Vec::new();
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
    Ok(excluded)
}
