//! `blanks hangman`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use blanks::Language;
use blanks::construct::sheet::{self, HangmanWords};
use blanks::hangman::Level;
use blanks::page::{self, Page};
use blanks::play::{HangmanRules, Opponent, Rounds};
use blanks::words::{Lesson, Term, bank};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::flags::{Display, Front, parse_length, parse_misses, parse_seed};
use super::list::ListFlags;
use super::output::{self, IfExists};
use super::page_flags::as_homework;
use crate::app::App;
use crate::export::Target;
use crate::line::hangman::Dialect;
use crate::line::{self, Dialogue};
use crate::prose::picture::Picture;
use crate::session::fresh_seed;
use crate::session::hangman::HangmanSession;
use crate::{console, files, store, tui};

const EXAMPLES: &str = "\
Examples:
  blanks hangman --category animals --picture snowman
  blanks hangman --words week.csv     a teacher's list, with its clues as hints
  blanks hangman --words week.csv -o week.html
  blanks hangman --evil --length 5
  blanks hangman --words p1.h < game.in > game.out

Line mode is exactly the course's dialogue, unless a flag from --level on is given.";

/// How many of the everyday words a page gets.
const PAGE_WORDS: usize = 50;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Your own words: a plain list, a list with clues, or the course's p1.h
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// The same seed gives the same words [default: asked in the course's dialogue, else random]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    display: Display,
    /// Play the easiest, middle or hardest third of the words
    #[arg(long, value_parser = level())]
    level: Option<Level>,
    /// Play one of the built-in categories
    #[arg(long, value_name = "NAME", value_parser = bank::categories(), ignore_case = true, conflicts_with = "words")]
    category: Option<String>,
    /// The number of letters, or a range such as 4-6
    #[arg(long, value_name = "N", value_parser = parse_length)]
    length: Option<RangeInclusive<usize>>,
    /// The number of misses that loses [default: 10]
    #[arg(long, value_name = "N", value_parser = parse_misses)]
    misses: Option<usize>,
    /// What is drawn as the misses mount up
    #[arg(long)]
    picture: Option<Picture>,
    /// Offer hints in line mode too, as the full screen always does
    #[arg(long)]
    hints: bool,
    /// One player types a hidden word for the others
    #[arg(long, conflicts_with_all = ["words", "level", "category", "length", "evil"])]
    secret: bool,
    /// The computer commits to no word, and dodges each guess as best it can
    #[arg(long)]
    evil: bool,
    /// Write a page that plays in a browser, instead of playing here
    #[arg(short, long, value_name = "OUT.html", conflicts_with_all = ["secret", "evil"])]
    output: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long, requires = "output")]
    force: bool,
    /// Make the page homework, as for `make`. A determined pupil can forge a result, so it is for practice, not for an exam
    #[arg(long, requires = "output")]
    hand_in: bool,
    /// The page's title [default: the line above the list, if there is one]
    #[arg(long, value_name = "TEXT", requires = "output")]
    title: Option<String>,
    /// The language of your words and of the page's buttons, as for `make`
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,
    /// With strict, an accented letter must be guessed by itself
    #[arg(long, default_value = "optional", ignore_case = true)]
    accents: super::flags::Accents,
    /// With drop, an article such as la or l' comes with the hint [default: keep]
    #[arg(long, ignore_case = true, requires = "words")]
    articles: Option<super::flags::Articles>,
    #[command(flatten)]
    listing: ListFlags,
}

/// The words of a game, and the number of its list's rows that are not among them.
struct Playable {
    words: Vec<Term>,
    left_out: usize,
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["easy", "medium", "hard"]).map(|name| match name.as_str() {
        "easy" => Level::Easy,
        "medium" => Level::Medium,
        _ => Level::Hard,
    })
}

impl Args {
    pub fn run(self) -> Result<()> {
        let picture = self.picture;
        let rules = self.rules();
        let extended = self.is_extended();
        match &self.words {
            Some(path) if path == "-" && !console::is_interactive() && self.output.is_none() => {
                bail!("the guesses come from standard input, so the list needs a file")
            }
            None if self.listing.is_given() => {
                bail!("those flags are for a list; name one with --words")
            }
            _ => {}
        }
        let list = self.words.as_ref().map(|path| self.read_list(path)).transpose()?;
        if let Some(path) = &self.output {
            return self.write_page(path, list);
        }
        let Playable { words, left_out } = match self.words.as_ref().zip(list) {
            Some((path, lesson)) => {
                self.playable(path, lesson).with_context(|| files::name(path))?
            }
            None => Playable { words: rules.words(None)?, left_out: 0 },
        };
        let start_session = |seed: u64| {
            // A game that a script plays is left out of the player's record.
            let home = if console::is_interactive() { store::home() } else { None };
            HangmanSession::new(Rounds::new(rules, words, seed), picture, home)
        };

        let dialect = match self.display.front() {
            Front::FullScreen => {
                let session = start_session(self.seed.unwrap_or_else(fresh_seed));
                let screen = tui::hangman::Hangman::new(session).without_rows(left_out);
                return App::new(Default::default()).show(Box::new(screen));
            }
            Front::Spoken => Dialect::Spoken,
            Front::Lines if extended => Dialect::Extended,
            Front::Lines => Dialect::Course,
        };
        let mut dialogue = Dialogue::standard();
        let seed = match self.seed {
            None if dialect == Dialect::Course => line::hangman::ask_seed(&mut dialogue)?,
            given => Some(given.unwrap_or_else(fresh_seed)),
        };
        match seed {
            Some(seed) => {
                Ok(line::hangman::play(&mut dialogue, &mut start_session(seed), dialect)?)
            }
            None => Ok(dialogue.flush()?),
        }
    }

    /// Whether the game is the course's dialogue, which says nothing that the course's does not.
    fn is_the_courses(&self) -> bool {
        matches!(self.display.front(), Front::Lines) && self.output.is_none() && !self.is_extended()
    }

    fn read_list(&self, path: &Path) -> Result<Lesson> {
        if self.is_the_courses() {
            self.listing.for_course(path)
        } else {
            self.listing.for_play(path, self.lang)
        }
    }

    /// The words to draw from. The course's choice of word depends on every row of its list.
    fn playable(&self, path: &Path, list: Lesson) -> Result<Playable> {
        let rules = self.rules();
        if self.is_the_courses() {
            let left_out = list.rejected.len();
            return Ok(Playable { words: rules.words(Some(list.terms))?, left_out });
        }
        let (terms, left_out) = sheet::hangman_terms(&list.terms, &rules)?;
        files::warn(path, &left_out);
        if terms.is_empty() {
            bail!("no word can be used");
        }
        let left_out = list.rejected.len() + left_out.len();
        Ok(Playable { words: rules.words(Some(terms))?, left_out })
    }

    fn rules(&self) -> HangmanRules {
        let mut rules = HangmanRules::default();
        rules.category.clone_from(&self.category);
        rules.level = self.level;
        rules.length.clone_from(&self.length);
        rules.misses = self.misses;
        // The built-in words are English, whatever language a page's buttons are in.
        rules.language = if self.words.is_some() { self.lang } else { None };
        rules.accents = self.accents.into();
        rules.drops_articles = matches!(self.articles, Some(super::flags::Articles::Drop));
        if self.secret {
            rules.opponent = Opponent::Secret;
        } else if self.evil {
            rules.opponent = Opponent::Evil;
        }
        rules
    }

    /// Whether a flag asks for more than the course's game.
    fn is_extended(&self) -> bool {
        let chooses_words =
            self.level.is_some() || self.category.is_some() || self.length.is_some();
        let changes_play = self.misses.is_some() || self.hints || self.secret || self.evil;
        chooses_words || changes_play || self.picture.is_some()
    }

    fn write_page(&self, path: &Path, list: Option<Lesson>) -> Result<()> {
        if Target::of(path) != Some(Target::Html) {
            bail!("{}: end the name with .html", path.display());
        }
        let if_exists = if self.force { IfExists::Replace } else { IfExists::Refuse };
        output::check(path, Target::Html, &Vec::from_iter(self.words.as_deref()), if_exists)?;
        let list_title = list.as_ref().map(|lesson| lesson.title.clone());
        let title = self.title.clone().or(list_title).unwrap_or_default();
        let seed = self.seed.unwrap_or_else(fresh_seed) as u32;
        let words = match list {
            Some(lesson) => HangmanWords::List(lesson.terms),
            None => HangmanWords::BuiltIn { count: PAGE_WORDS, seed },
        };
        let unwritten = || format!("{} was not written", path.display());
        let made = sheet::hangman(words, &self.rules(), &title).with_context(unwritten)?;
        files::warn(self.words.as_deref().unwrap_or(path), &[made.rejected, made.notes].concat());
        if self.words.is_some() {
            output::say_borrowers(&made.borrowed);
        }
        let Some(sheet) = made.sheets.into_iter().next() else {
            bail!("{}: no word can be used", unwritten())
        };
        let mut options = page::Options::default();
        options.language = self.lang.unwrap_or_default();
        options.misses = self.misses;
        options.snowman = self.picture == Some(Picture::Snowman);
        let page = Page::of_sheet(sheet, options);
        let html = if self.hand_in { as_homework(page)? } else { page }.to_html();
        let write = if self.force { files::replace } else { files::create };
        write(path, html.as_bytes()).with_context(unwritten)
    }
}
