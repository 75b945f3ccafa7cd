//! `blanks guess`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use blanks::hangman::{Board, State};
use blanks::play::{DEFAULT_MISSES, Vocabulary};

use super::flags::{Display, Front, parse_misses};
use super::list::ListFlags;
use crate::app::App;
use crate::console::{self, count};
use crate::exit::Exit;
use crate::line::hangman::Dialect;
use crate::line::{self, Dialogue};
use crate::prose::mind_reader::MindReader;
use crate::prose::picture::Picture;
use crate::tui;

/// The letters that are named after the best one.
const RUNNERS_UP: usize = 5;

const EXAMPLES: &str = "\
Examples:
  blanks guess _a__ --missed est      the best letter to try next
  blanks guess                        think of a word, and let the computer play";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The word so far, with _ for each unknown letter. Without it, a whole game is played
    pattern: Option<String>,
    /// The letters that are not in the word
    #[arg(long, value_name = "LETTERS", requires = "pattern")]
    missed: Option<String>,
    /// The number of misses that loses
    #[arg(long, value_name = "N", value_parser = parse_misses, default_value_t = DEFAULT_MISSES)]
    misses: usize,
    /// The possible words, all equally likely, instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// What is drawn as the misses mount up in a whole game
    #[arg(long, conflicts_with = "pattern")]
    picture: Option<Picture>,
    #[command(flatten)]
    display: Display,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let vocabulary = match &self.words {
            Some(path) => Vocabulary::of(&ListFlags::default().for_play(path, None)?.terms),
            None => Vocabulary::builtin(),
        };
        match &self.pattern {
            Some(pattern) => self.advise(&vocabulary, pattern),
            None => self.play(vocabulary),
        }
    }

    fn play(&self, vocabulary: Vocabulary) -> Result<()> {
        let reader = MindReader::new(vocabulary, self.misses);
        let dialect = match self.display.front() {
            Front::FullScreen => {
                let screen = tui::guess::Guessing::new(reader, self.picture);
                return App::new(Default::default()).show(Box::new(screen));
            }
            Front::Spoken => Dialect::Spoken,
            _ => Dialect::Extended,
        };
        Ok(line::guess::play(&mut Dialogue::standard(), reader, self.picture, dialect)?)
    }

    /// Prints the best letter to try next.
    fn advise(&self, vocabulary: &Vocabulary, pattern: &str) -> Result<()> {
        let board = Board::parse(pattern, self.missed.as_deref().unwrap_or_default(), self.misses)?;
        let advice = match board.state() {
            State::Won => bail!(Exit::Nothing("the word has no unknown letter left".into())),
            State::Lost => {
                let allowed = count(self.misses, "miss");
                bail!(Exit::Nothing(format!("the game is lost: {allowed} allowed")))
            }
            State::Playing => vocabulary.advise(&board),
        };
        let [(best, having), others @ ..] = &advice.letters[..] else {
            return Err(Exit::Nothing("every letter has been tried".into()).into());
        };
        let others: Vec<String> =
            others.iter().take(RUNNERS_UP).map(|(letter, _)| letter.to_string()).collect();
        let others = if others.is_empty() { "none".into() } else { others.join(" ") };
        let fit = match advice.fitting {
            0 => "0 words fit; going by letter statistics".into(),
            1 => "1 word fits".into(),
            all => format!("{all} words fit; {best} is in {having} of them"),
        };
        Ok(console::print(&format!("{best}\nRunners-up: {others}\n{fit}\n"))?)
    }
}
