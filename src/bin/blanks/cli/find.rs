//! `blanks find`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use blanks::words::Pattern;

use crate::exit::Exit;
use crate::{console, files};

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
        let found = if self.count {
            let found = words.count(&pattern);
            console::print(&format!("{}\n", found.min(limit)))?;
            found
        } else {
            let found = words.find(&pattern);
            for batch in found[..limit.min(found.len())].chunks(4096) {
                console::print(
                    &batch.iter().flat_map(|word| [word.text(), "\n"]).collect::<String>(),
                )?;
            }
            found.len()
        };
        if found == 0 { Err(Exit::Nothing(String::new()).into()) } else { Ok(()) }
    }
}
