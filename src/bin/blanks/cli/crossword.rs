//! `blanks crossword`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use blanks::format::Format;
use blanks::puzzle::Puzzle;
use blanks::solve::Progress;

use super::flags::{Display, Key};
use super::new::{self, Size};
use crate::exit::Exit;
use crate::line::{self, Dialogue};
use crate::play::session::Session;
use crate::play::{Front, fresh_seed};
use crate::store::{self, Slot};
use crate::{console, files, tui};

const EXAMPLES: &str = "\
Examples:
  blanks crossword daily.puz          play, or go on from where you left it
  blanks crossword daily.puz --spoken with a screen reader
  blanks crossword --plain            the course's dialogue, on clues.txt
  blanks crossword --solution         the course's stage 1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle [default: clues.txt if it is here, else a new mini]
    file: Option<PathBuf>,
    /// Print the solved board and the clues, and exit
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    playing: Playing,
    #[command(flatten)]
    key: Key,
}

#[derive(clap::Args, Default)]
pub struct Playing {
    /// The dictionary for help, instead of the built-in one
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Start again, dropping saved progress
    #[arg(long)]
    restart: bool,
    #[command(flatten)]
    display: Display,
}

/// A puzzle ready to play.
pub struct Source {
    pub puzzle: Puzzle,
    progress: Progress,
    slot: Option<Slot>,
    warnings: Vec<String>,
    /// Whether it came from a clue file.
    classic: bool,
}

impl Source {
    pub fn generated(puzzle: Puzzle) -> Self {
        // A piped game is a script's, and saves nothing.
        let slot = store::home()
            .filter(|_| console::is_interactive())
            .map(|home| Slot::new(&home, &puzzle));
        Self { puzzle, progress: Progress::default(), slot, warnings: Vec::new(), classic: false }
    }

    pub fn open(path: &Path, key: &Key) -> Result<Self> {
        let opened = files::puzzle(path)?;
        let warnings = opened
            .warnings
            .iter()
            .map(|text| format!("warning: {}: {text}", path.display()))
            .collect();
        let source = Self::generated(opened.puzzle);
        let (puzzle, classic) = (key.apply(source.puzzle, path)?, opened.format == Format::Clues);
        Ok(Self { puzzle, progress: opened.progress, warnings, classic, ..source })
    }

    pub fn into_session(self, restart: bool) -> Session {
        let mut session = Session::open(self.puzzle, &self.progress, self.slot, restart);
        session.notify(self.warnings);
        if !session.is_saving() && console::is_interactive() {
            session.notify([
                "Warning: there is no home folder, so nothing is saved; set BLANKS_HOME."
                    .to_owned(),
            ]);
        }
        session
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let path =
            self.file.or_else(|| Some(PathBuf::from("clues.txt")).filter(|path| path.exists()));
        let source = match &path {
            Some(path) => Source::open(path, &self.key)?,
            None => Source::generated(new::titled(Size::Mini, fresh_seed())?),
        };
        if !self.solution {
            return self.playing.play(source);
        }
        source.warnings.iter().for_each(|warning| say!("{warning}"));
        let puzzle = &source.puzzle;
        if !puzzle.has_solution() {
            let why = if puzzle.is_locked() {
                "the solution is locked; use --key or --unlock"
            } else {
                "the file has no solution"
            };
            return Err(Exit::Nothing(why.into()))
                .with_context(|| files::name(&path.unwrap_or_default()));
        }
        let board = line::board::display(
            puzzle,
            |pos| puzzle.grid()[pos].answer.as_deref().unwrap_or("?"),
            !source.classic,
        );
        Ok(console::print(&format!("About to read from input file...\n{board}\n"))?)
    }
}

impl Playing {
    pub fn play(&self, source: Source) -> Result<()> {
        let (dictionary, classic) = (files::dictionary(self.words.as_deref())?, source.classic);
        let mut session = source.into_session(self.restart);
        session.dictionary = dictionary;
        match self.display.front() {
            Front::FullScreen => {
                super::home::starting_with(Box::new(tui::crossword::Crossword::new(session)))
            }
            Front::Lines => {
                Ok(line::crossword::play(&mut Dialogue::standard(), &mut session, classic)?)
            }
            Front::Spoken => Ok(line::spoken::play(&mut Dialogue::standard(), &mut session)?),
        }
    }
}
