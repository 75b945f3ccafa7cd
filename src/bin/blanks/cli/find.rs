//! `blanks find`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use blanks::words::{Mark, Pattern};

use crate::exit::Exit;
use crate::{console, files};

/// The bytes written at a time. One small buffer, used again, is faster than a large one.
const BATCH: usize = 30_000;

const EXAMPLES: &str = "\
Patterns ignore case. Quote them, so that the shell leaves them alone.
  ? . _   one letter         *      any run of letters
  @       one of aeiou       #      any other letter
  [a-f]   one of a set       [!st]  one outside a set

Examples:
  blanks find 'c?t'
  blanks find '*ough*' --without t --limit 10
  blanks find --anagram 'listen?' 's*'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What the words look like
    #[arg(required_unless_present = "anagram")]
    pattern: Option<String>,
    /// Only words made of exactly these letters; ? is a blank
    #[arg(long, value_name = "LETTERS")]
    anagram: Option<String>,
    /// Only words with none of these letters
    #[arg(long, value_name = "LETTERS")]
    without: Option<String>,
    /// The list to search, of words or WORD;SCORE lines, instead of the built-in one
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Leave out slurs and obscenities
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
    pub fn run(self) -> Result<()> {
        let mut pattern: Pattern =
            self.pattern.as_deref().unwrap_or("*").parse().context("bad pattern")?;
        if let Some(letters) = &self.anagram {
            pattern = pattern.anagram(letters).context("bad anagram")?;
        }
        if let Some(letters) = &self.without {
            pattern = pattern.without(letters).context("bad --without")?;
        }
        let (words, limit) =
            (files::dictionary(self.words.as_deref())?, self.limit.unwrap_or(usize::MAX));
        let (mut found, mut batch, mut written) = (0, String::new(), Ok(()));
        words.for_each_match(&pattern, |word| {
            if self.clean && Mark::of(word.text()) == Some(Mark::Offensive) {
                return;
            }
            found += 1;
            if !self.count && found <= limit && written.is_ok() {
                batch.push_str(word.text());
                batch.push('\n');
                if batch.len() > BATCH {
                    written = console::print(&batch);
                    batch.clear();
                }
            }
        });
        written?;
        console::print(&if self.count { format!("{}\n", found.min(limit)) } else { batch })?;
        if found == 0 { Err(Exit::Nothing(String::new()).into()) } else { Ok(()) }
    }
}
