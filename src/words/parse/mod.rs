//! Reading a dictionary file.

mod columns;
mod line;
mod margins;

use line::{Dialect, Line};
use rustc_hash::FxHashMap;

use super::pack::{Bucket, BucketBuilder, MAX_LENGTH};
use crate::Error;
use crate::error::{Result, fail};
use crate::limits::Field;
use crate::notice::{Code, Notice, argument};
use crate::text::{decode_file, fold_to_ascii};

const DEFAULT_SCORE: u32 = 50;
/// The lines that are named as left out. Any more are only counted.
const MAX_WARNINGS: usize = 10;

/// The clue of each word that has one, by the word in lower case.
pub type Clues = FxHashMap<Box<[u8]>, Box<str>>;

/// What a file holds.
pub struct Parsed {
    pub buckets: Vec<Bucket>,
    pub clues: Clues,
    /// What was not taken for a word.
    pub warnings: Vec<Notice>,
}

pub fn read(bytes: &[u8]) -> Result<Parsed> {
    let text = decode_file(bytes, None)?;
    let text = columns::in_usual_order(&text).map_or(text, Into::into);
    let dialect = Dialect::of(&text);
    let title_lines = margins::title_lines(&text, dialect);
    let mut figure_lines =
        margins::figure_lines(&text, dialect, title_lines).into_iter().peekable();
    let mut reader = Reader::default();
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    for (index, end) in ends.enumerate() {
        if index < title_lines || figure_lines.next_if_eq(&index).is_some() {
            reader.pass_over(&text[start..end], index + 1, dialect);
        } else if let Some((word, score)) = clean_line(&text.as_bytes()[start..end]) {
            reader.builder.push(word, score);
        } else {
            reader.any_line(&text[start..end], index + 1, dialect)?;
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

#[derive(Default)]
struct Reader {
    builder: BucketBuilder,
    /// Words such as "cat's", folded, with their scores.
    possessives: Vec<(Vec<u8>, u32)>,
    folded: Vec<u8>,
    skipped: usize,
    clues: Clues,
    /// Why each of the first lines that were left out was, and the number of the others.
    faults: Vec<Notice>,
    more_faults: usize,
}

impl Reader {
    fn leave_out(&mut self, number: usize, cause: Code) {
        if self.faults.len() < MAX_WARNINGS {
            self.faults.push(cause.on_line(number));
        } else {
            self.more_faults += 1;
        }
    }

    /// Leaves out a title or a row of figures.
    fn pass_over(&mut self, text: &str, number: usize, dialect: Dialect) {
        if text.contains(char::is_alphanumeric) && !matches!(dialect.read(text), Line::Nothing) {
            let text = argument(text.trim().trim_end_matches([',', ';']));
            self.leave_out(number, Code::TitleOrTotal { text });
        }
    }

    fn any_line(&mut self, text: &str, number: usize, dialect: Dialect) -> Result<()> {
        if Field::Clue.check(text, "the line").is_err() {
            self.leave_out(number, Code::LineTooLong { limit: Field::Clue.max_characters() });
            return Ok(());
        }
        match dialect.read(text) {
            Line::Nothing => {}
            Line::Header if line::bare(text).to_lowercase().starts_with("clue") => {
                return Err(Error::at_line(number, "there is no column named Word"));
            }
            Line::Header => {}
            Line::BadScore(score) => {
                let code = Code::NotAScore { score: argument(score), text: argument(text.trim()) };
                self.leave_out(number, code);
            }
            Line::Entry { word, score, clue } => {
                self.add(word, score.unwrap_or(DEFAULT_SCORE), clue)
            }
        }
        Ok(())
    }

    fn add(&mut self, word: &str, score: u32, clue: &str) {
        self.folded.clear();
        if !fold_to_ascii(word, &mut self.folded) || self.folded.len() > MAX_LENGTH {
            self.skipped += 1;
            return;
        } else if ["'s", "'S", "’s", "’S"].iter().any(|end| word.ends_with(end)) {
            self.possessives.push((self.folded.clone(), score));
        } else if !self.folded.is_empty() {
            self.builder.push(&self.folded, score);
        }
        if !clue.trim().is_empty() {
            self.clues.insert(self.folded.to_ascii_lowercase().into(), line::unquoted(clue).into());
        }
    }

    fn finish(mut self) -> Result<Parsed> {
        if !self.possessives.is_empty() {
            let words = self.builder.words();
            self.possessives.retain(|(word, _)| {
                !words.contains(&word[..word.len() - 1]) && !words.contains(&word[..])
            });
        }
        for (word, score) in &self.possessives {
            self.builder.push(word, *score);
        }
        let buckets = self.builder.finish();
        if buckets.is_empty() {
            let first_fault =
                self.faults.iter().find(|fault| matches!(fault.code, Code::NotAScore { .. }));
            let Some(fault) = first_fault else {
                fail!(Empty, "there are no words in the letters a-z")
            };
            let cause = format!("{}, and no other line has a word", fault.code.in_english());
            return Err(Error::at_line(fault.line().unwrap_or(1), cause));
        }
        let mut warnings = self.faults;
        if self.more_faults > 0 {
            warnings.push(Code::MoreNotices { count: self.more_faults }.into());
        }
        if self.skipped > 0 {
            warnings.push(Code::UnusableWords { count: self.skipped }.into());
        }
        Ok(Parsed { buckets, clues: self.clues, warnings })
    }
}
