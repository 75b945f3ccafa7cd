//! Reading a dictionary file.

use rustc_hash::FxHashMap;

use super::pack::{Bucket, MAX_LENGTH, Packer};
use crate::Error;
use crate::error::{Result, fail, quote};
use crate::text::{decode, fold_to_ascii, is_wrapping};

const DEFAULT_SCORE: u32 = 50;

/// The clue of each word that has one, by the word in lower case.
pub type Clues = FxHashMap<Box<[u8]>, Box<str>>;

/// What a file holds.
pub struct Parsed {
    pub buckets: Vec<Bucket>,
    pub clues: Clues,
    /// The number of words that were left out.
    pub skipped: usize,
}

pub fn read(bytes: &[u8]) -> Result<Parsed> {
    let text = decode(bytes);
    if memchr::memchr(0, text.as_bytes()).is_some() {
        fail!(
            Unsupported,
            "this is not a text file; a word list has a word or WORD;SCORE on each line"
        );
    }
    let mut reader = Reader { dialect: Dialect::of(&text), ..Reader::default() };
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    for (index, end) in ends.enumerate() {
        match clean_line(&text.as_bytes()[start..end]) {
            Some((word, score)) => reader.packer.push(word, score),
            None => reader.any_line(&text[start..end], index + 1)?,
        }
        start = end + 1;
    }
    reader.finish()
}

/// Nearly every line is just `WORD` or `WORD;50`, and loading is much of a fill's time.
#[inline]
fn clean_line(line: &[u8]) -> Option<(&[u8], u32)> {
    let digit = |byte: u8| u32::from(byte - b'0');
    let (word, score) = match *line {
        [ref word @ .., b';', a @ b'0'..=b'9', b @ b'0'..=b'9'] => (word, digit(a) * 10 + digit(b)),
        [ref word @ .., b';', b'1', b'0', b'0'] => (word, 100),
        _ => (line, DEFAULT_SCORE),
    };
    let letters = word.iter().fold(true, |all, byte| all & byte.is_ascii_alphabetic());
    (letters && (1..=MAX_LENGTH).contains(&word.len())).then_some((word, score))
}

/// What only the whole file can tell, since AC/DC and Apollo 11 are words in other lists.
#[derive(Clone, Copy, Default, PartialEq)]
enum Dialect {
    #[default]
    Usual,
    /// A count, and then lines such as `cat/SM`.
    Hunspell,
    /// Lines such as `CAT 50`.
    SpacedScores,
    /// Lines such as `CAT,50,Pet`.
    Commas,
}

impl Dialect {
    fn of(text: &str) -> Self {
        let lines =
            text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let lines: Vec<&str> = lines.take(200).collect();
        let spaced = lines.iter().filter(|line| spaced_score(line).is_some()).count();
        if lines.first().is_some_and(|first| first.parse::<u32>().is_ok()) {
            Self::Hunspell
        } else if 2 * spaced > lines.len() {
            Self::SpacedScores
        } else if 2 * lines.iter().filter_map(|line| three_by_commas(line)).count() > lines.len() {
            Self::Commas
        } else {
            Self::Usual
        }
    }
}

fn spaced_score(line: &str) -> Option<Fields<'_>> {
    let (word, last) = line
        .rsplit_once(' ')
        .filter(|_| !line.contains([';', '\t']) && three_by_commas(line).is_none())?;
    Some((word, number(last)?, ""))
}

#[derive(Default)]
struct Reader {
    dialect: Dialect,
    packer: Packer,
    /// Words such as "cat's", folded, with their scores.
    possessives: Vec<(Vec<u8>, u32)>,
    folded: Vec<u8>,
    skipped: usize,
    clues: Clues,
}

impl Reader {
    fn any_line(&mut self, line: &str, number: usize) -> Result<()> {
        if line.trim_start().starts_with('#') || is_wrapping(line) {
            return Ok(());
        }
        let line = line.trim();
        let parts = match self.dialect {
            Dialect::Hunspell if line.parse::<u32>().is_ok() => return Ok(()),
            Dialect::Hunspell if !line.contains(';') => {
                Ok((line.split(['/', '\t']).next().unwrap_or(line), DEFAULT_SCORE, ""))
            }
            Dialect::SpacedScores => spaced_score(line).map_or_else(|| split(line), Ok),
            Dialect::Commas if three_by_commas(line).is_none() && line.matches(',').count() > 1 => {
                Err(line.split(',').nth(1).unwrap_or_default())
            }
            _ => split(line),
        };
        let (word, score, clue) = match parts {
            Ok(parts) => parts,
            Err(heading) if heading.eq_ignore_ascii_case("score") => {
                let is_reversed = bare(line).to_lowercase().starts_with("clue");
                return if is_reversed {
                    Err(Error::at_line(number, "the word must be first, and the clue last"))
                } else {
                    Ok(())
                };
            }
            Err(score) => {
                return Err(Error::at_line(number, format!("{} is not a score", quote(score))));
            }
        };
        self.folded.clear();
        if !fold_to_ascii(word, &mut self.folded) || self.folded.len() > MAX_LENGTH {
            self.skipped += 1;
        } else if ["'s", "'S", "’s", "’S"].iter().any(|end| word.ends_with(end)) {
            self.possessives.push((self.folded.clone(), score));
        } else if !self.folded.is_empty() {
            self.packer.push(&self.folded, score);
        }
        if !clue.trim().is_empty() {
            self.clues.insert(self.folded.to_ascii_lowercase().into(), unquoted(clue).into());
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Parsed> {
        if !self.possessives.is_empty() {
            let words = self.packer.words();
            self.possessives.retain(|(word, _)| {
                !words.contains(&word[..word.len() - 1]) && !words.contains(&word[..])
            });
        }
        for (word, score) in &self.possessives {
            self.packer.push(word, *score);
        }
        let buckets = self.packer.finish();
        if buckets.is_empty() {
            fail!(Empty, "there are no words in the letters a-z");
        }
        Ok(Parsed { buckets, clues: self.clues, skipped: self.skipped })
    }
}

fn bare(field: &str) -> &str {
    field.trim().trim_matches('"')
}

fn number(field: &str) -> Option<u32> {
    let value: f64 = bare(field).replace(',', ".").parse().ok()?;
    value.is_finite().then(|| value.round() as u32)
}

/// A field without the quotes that a spreadsheet put round it. A clue's own quotes stay.
fn unquoted(field: &str) -> String {
    let field = field.trim();
    let inner = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let was_quoted =
        |inner: &&str| inner.contains([',', ';', '"']) && !inner.replace("\"\"", "").contains('"');
    inner.filter(was_quoted).map_or_else(|| field.into(), |inner| inner.replace("\"\"", "\""))
}

/// A word, its score and its clue.
type Fields<'a> = (&'a str, u32, &'a str);

/// The fields of `WORD,50,Clue`. Only the score tells which commas part them.
fn three_by_commas(line: &str) -> Option<[&str; 3]> {
    let word_end = line.find([';', '\t']).unwrap_or(line.len());
    line[..word_end].match_indices(',').take(8).find_map(|(at, _)| {
        let (score, clue) = line[at + 1..].split_once(',')?;
        let is_score =
            number(score).is_some() || ["", "score"].contains(&&*bare(score).to_lowercase());
        is_score.then_some([&line[..at], score, clue])
    })
}

/// A line's fields, or the text that should have been a score.
fn split(line: &str) -> std::result::Result<Fields<'_>, &str> {
    let by_others = || {
        let mut fields = line.splitn(3, [';', '\t']);
        Some([fields.next()?, fields.next()?, fields.next().unwrap_or_default()])
    };
    if let Some([word, score, clue]) = three_by_commas(line).or_else(by_others) {
        return match number(score) {
            Some(score) => Ok((bare(word), score, clue)),
            None if bare(score).is_empty() => Ok((bare(word), DEFAULT_SCORE, clue)),
            None => Err(bare(score)),
        };
    }
    // A comma is part of a phrase unless a number or its heading follows.
    match line.rsplit_once(',').map(|(word, last)| (word, bare(last), number(last))) {
        Some((_, last, _)) if last.eq_ignore_ascii_case("score") => Err(last),
        Some((word, _, Some(score))) => Ok((bare(word), score, "")),
        _ => Ok((bare(line), DEFAULT_SCORE, "")),
    }
}
