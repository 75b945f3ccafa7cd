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

#[derive(Subcommand)]
enum Command {
    Crossword(crossword::Args),
    New(new::Args),
    Hangman(hangman::Args),
    Guess(guess::Args),
    Find(find::Args),
    Fill(fill::Args),
    Make(make::Args),
    Print(print::Args),
    Info(info::Args),
    Convert(convert::Args),
    Completions(manual::Completions),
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
