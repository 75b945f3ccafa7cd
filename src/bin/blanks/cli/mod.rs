//! The command line. Each command's file has its flags, its examples and what it does.

mod convert;
mod crossword;
mod fill;
mod find;
mod flags;
mod guess;
mod hangman;
mod home;
mod info;
mod make;
mod manual;
mod new;
mod output;
mod print;

use anyhow::Result;
use clap::{Parser, Subcommand};
pub use flags::parse_seed;

const EXAMPLES: &str = "\
Examples:
  blanks                          the home screen
  blanks new                      play a new mini crossword
  blanks crossword daily.puz      play a puzzle file
  blanks hangman                  play Hangman
  blanks make week.csv -o week.pdf
  blanks find 'c?oss*'

Exit codes: 0 done, 1 nothing found or possible, 2 bad input or usage, 3 out of time.
Saved games are kept in the platform's data folder, or in $BLANKS_HOME.";

/// Word games for the terminal: Hangman, crosswords, and the tools to make them
#[derive(Parser)]
#[command(name = "blanks", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

// Deferred, so that a run builds only the flags of its own command.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Play a crossword: .puz, .ipuz, .jpz, .xd, Across Lite text or clues.txt
    Crossword(crossword::Args),
    /// Make a new crossword, and play it or write it to a file
    New(new::Args),
    /// Play Hangman
    Hangman(hangman::Args),
    /// Let the computer guess at Hangman
    Guess(guess::Args),
    /// List the words that match a pattern or an anagram, commonest first
    Find(find::Args),
    /// Complete a crossword grid from a word list
    Fill(fill::Args),
    /// Turn a list of words and clues into a crossword
    Make(make::Args),
    /// Print a puzzle to a PDF
    Print(print::Args),
    /// Describe a puzzle file, without spoilers
    Info(info::Args),
    /// Convert a puzzle to another format
    Convert(convert::Args),
    /// Print a shell's completion script
    Completions(manual::Completions),
    /// Print the man page
    Man(manual::Man),
}

impl Cli {
    pub fn run(self) -> Result<()> {
        match self.command {
            None => home::run(),
            Some(Command::Crossword(args)) => args.run(),
            Some(Command::New(args)) => args.run(),
            Some(Command::Hangman(args)) => args.run(),
            Some(Command::Guess(args)) => args.run(),
            Some(Command::Find(args)) => args.run(),
            Some(Command::Fill(args)) => args.run(),
            Some(Command::Make(args)) => args.run(),
            Some(Command::Print(args)) => args.run(),
            Some(Command::Info(args)) => args.run(),
            Some(Command::Convert(args)) => args.run(),
            Some(Command::Completions(args)) => args.run(),
            Some(Command::Man(args)) => args.run(),
        }
    }
}
