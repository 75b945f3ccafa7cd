//! The command line. Each command's file has its flags, its examples and what it does.

mod convert;
mod crossword;
mod edit;
mod every_fill;
mod fill;
mod filling;
mod find;
mod flags;
mod grid;
mod guess;
mod hangman;
mod info;
mod library;
mod lint;
mod list;
mod make;
mod manual;
mod new;
mod order;
mod output;
mod page_flags;
mod playing;
mod print;
mod question;
mod results;
mod solver;

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::app::App;
use crate::console;

const EXAMPLES: &str = "\
Examples:
  blanks                          the home screen
  blanks new                      play a new mini crossword
  blanks daily.puz                play a puzzle file
  blanks puzzles                  choose from a folder
  blanks hangman                  play Hangman
  blanks make week.csv -o week.pdf
  blanks edit mine.ipuz           make a crossword
  blanks find 'c?oss*'

Exit codes: 0 done, 1 nothing found or possible, 2 bad input or usage, 3 out of time.
Saved games are kept in the platform's data folder, or in $BLANKS_HOME.";

/// Word games for the terminal and the browser: Hangman, crosswords, and the tools to make them
#[derive(Parser)]
#[command(name = "blanks", version, after_help = EXAMPLES, override_usage = "blanks [COMMAND]\n       blanks <FILE|DIR> [OPTIONS]")]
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
    /// List the puzzles in a folder, with your progress on each
    Library(library::Args),
    /// Show your solves, times and streak
    History(solver::History),
    /// Change how crosswords are played
    Settings(solver::Settings),
    /// Play Hangman
    Hangman(hangman::Args),
    /// Let the computer guess at Hangman
    Guess(guess::Args),
    /// List the words that match a pattern or an anagram, commonest first
    Find(find::Args),
    /// Complete a crossword grid from a word list
    Fill(fill::Args),
    /// Find the blocks for a theme, and fill the grid
    Grid(grid::Args),
    /// Make a crossword: its blocks, its fill and its clues
    Edit(edit::Args),
    /// Count a crossword's words, and list what an editor would send back
    Lint(lint::Args),
    /// Turn a list of words into a crossword, another activity, a pack or a book
    Make(make::Args),
    /// Gather the results of homework into a table of marks
    Results(results::Args),
    /// Print a puzzle to a PDF, or its grid to an SVG or PNG
    Print(print::Args),
    /// Describe a puzzle file, without spoilers
    Info(info::Args),
    /// Convert a puzzle to another format
    Convert(convert::Args),
    /// Print a shell's completion script
    Completions(manual::Completions),
    /// Print the man page
    Man(manual::Man),
    /// Print the licence, and the notices of the data, fonts and libraries in this program
    #[command(alias = "licences")]
    Licenses(manual::Licenses),
}

/// Whether the arguments start with no command, and name a file or a folder instead.
fn names_a_path(arguments: &[OsString]) -> bool {
    let Some(first) = arguments.first().map(|first| first.to_string_lossy()) else { return false };
    let looks_like_path = !first.starts_with('-') && first.contains(['.', '/', '\\']);
    let is_command = Command::has_subcommand(&first)
        || ["help", "-h", "--help", "-V", "--version"].contains(&&*first);
    let candidates = if first.starts_with('-') { arguments } else { &arguments[..1] };
    !is_command
        && (looks_like_path || candidates.iter().any(|argument| Path::new(argument).exists()))
}

/// An argument cut short, with a stand-in for each character that a terminal would obey.
fn harmless(argument: &OsString) -> String {
    let safe = |c: char| {
        if blanks::text::printable(&c.to_string()).chars().eq([c]) { c } else { '\u{FFFD}' }
    };
    argument.to_string_lossy().chars().take(100).map(safe).collect()
}

impl Cli {
    /// The program's arguments. A usage error ends it, and shows the bad argument as plain text.
    pub fn from_arguments() -> Self {
        let mut arguments: Vec<OsString> = std::env::args_os().collect();
        if names_a_path(arguments.get(1..).unwrap_or_default()) {
            arguments.insert(1, "crossword".into());
        }
        Self::try_parse_from(&arguments).unwrap_or_else(|error| {
            // The parser echoes what it refuses, so it is given a harmless copy to refuse again.
            let again = Self::try_parse_from(arguments.iter().map(harmless)).err();
            again.unwrap_or_else(|| clap::Error::new(error.kind())).exit()
        })
    }

    pub fn run(self) -> Result<()> {
        match self.command {
            None if flags::Display::default().front() == flags::Front::FullScreen => {
                App::new(Default::default()).home()
            }
            None => Ok(console::print(&Self::command().render_help().to_string())?),
            Some(Command::Library(args)) => args.run(),
            Some(Command::History(args)) => args.run(),
            Some(Command::Settings(args)) => args.run(),
            Some(Command::Crossword(args)) => args.run(),
            Some(Command::New(args)) => args.run(),
            Some(Command::Hangman(args)) => args.run(),
            Some(Command::Guess(args)) => args.run(),
            Some(Command::Find(args)) => args.run(),
            Some(Command::Fill(args)) => args.run(),
            Some(Command::Grid(args)) => args.run(),
            Some(Command::Edit(args)) => args.run(),
            Some(Command::Lint(args)) => args.run(),
            Some(Command::Make(args)) => args.run(),
            Some(Command::Results(args)) => args.run(),
            Some(Command::Print(args)) => args.run(),
            Some(Command::Info(args)) => args.run(),
            Some(Command::Convert(args)) => args.run(),
            Some(Command::Completions(args)) => args.run(Self::command()),
            Some(Command::Licenses(args)) => args.run(),
            Some(Command::Man(args)) => args.run(Self::command()),
        }
    }
}
