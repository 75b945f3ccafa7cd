//! `blanks find`.

use std::fmt::Write;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use blanks::words::{Mark, Pattern, WordList};

use super::flags::parse_length;
use crate::console;
use crate::exit::Exit;
use crate::lists::Lists;

/// The bytes written at a time. One small buffer, used again, is faster than a large one.
const BATCH: usize = 30_000;

const EXAMPLES: &str = "\
Patterns ignore case. Quote them, so that the shell leaves them alone.
  ? . _   one letter         *      any run of letters
  @       a vowel            #      any other letter
  [a-f]   one of a set       [!st]  one outside a set

Examples:
  blanks find 'c?t'
  blanks find '*ough*' --without t --limit 10
  blanks find --anagram 'listen?' 's*'
  blanks find '*ten*' --length 8-10 --words builtin --words mine.dict --scores";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What the words look like
    #[arg(required_unless_present_any = ["anagram", "length"])]
    pattern: Option<String>,
    /// Only words made of exactly these letters; ? is a blank
    #[arg(long, value_name = "LETTERS")]
    anagram: Option<String>,
    /// Only words with none of these letters
    #[arg(long, value_name = "LETTERS")]
    without: Option<String>,
    /// Only words of this length, or in a range such as 4-6 or 8-
    #[arg(long, value_name = "N", value_parser = parse_length)]
    length: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    lists: Lists,
    /// The language of your list, as for `make` [default: as its letters say]
    #[arg(long, value_name = "CODE")]
    lang: Option<blanks::Language>,
    /// Print each word as WORD;SCORE
    #[arg(long)]
    scores: bool,
    /// Leave out the slurs and obscenities of the list's language
    #[arg(long)]
    clean: bool,
    /// Stop after this many
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Print only how many there are
    #[arg(long)]
    count: bool,
}

impl Args {
    fn pattern(&self, words: &WordList) -> Result<Pattern> {
        let mut pattern =
            words.pattern(self.pattern.as_deref().unwrap_or("*")).context("bad pattern")?;
        if let Some(letters) = &self.anagram {
            pattern = pattern.anagram(letters).context("bad anagram")?;
        }
        if let Some(letters) = &self.without {
            pattern = pattern.without(letters).context("bad --without")?;
        }
        Ok(pattern)
    }

    pub fn run(self) -> Result<()> {
        let lists = self.lists.clone().in_language(self.lang);
        lists.check_language()?;
        let words = lists.load(WordList::builtin)?;
        let words = if self.clean { words.without_rude_words() } else { words };
        let pattern = self.pattern(&words)?;
        lists.say_if_folded(self.pattern.iter().chain(&self.anagram).map(String::as_str));
        let is_cleaned = self.clean && words.is_english();
        let limit = self.limit.unwrap_or(usize::MAX);
        let mut found = 0;
        let mut batch = String::new();
        // The search cannot be stopped, so a failed write is reported after it.
        let mut written = Ok(());
        words.for_each_match(&pattern, |word| {
            if word.score() < self.lists.min_score()
                || self.length.as_ref().is_some_and(|range| !range.contains(&word.length()))
                || (is_cleaned && Mark::of(word.text()) == Some(Mark::Offensive))
            {
                return;
            }
            found += 1;
            if !self.count && found <= limit && written.is_ok() {
                batch.push_str(word.text());
                if self.scores {
                    let _ = write!(batch, ";{}", word.score());
                }
                batch.push('\n');
                if batch.len() > BATCH {
                    written = console::print(&batch);
                    batch.clear();
                }
            }
        });
        written?;
        console::print(&if self.count { format!("{}\n", found.min(limit)) } else { batch })?;
        if found > 0 {
            return Ok(());
        }
        let lacking = words.letter_lacking(self.pattern.as_deref().unwrap_or_default());
        let cause = lacking.map(|letter| format!("no word of the list has the letter {letter}"));
        Err(Exit::Nothing(cause.unwrap_or_default()).into())
    }
}
