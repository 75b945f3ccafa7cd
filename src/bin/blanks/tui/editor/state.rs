//! All that the editor's screen remembers.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use blanks::construct::edit::{Advice, Candidate, Document, Rescore};
use blanks::construct::lint::{Report, Rule};
use blanks::puzzle::{Grid, Pos, Puzzle};
use ratatui::layout::{Position, Rect};

use crate::session::editing::EditSession;
use crate::session::opening::Recovery;
use crate::settings::Settings;
use crate::tui::board::Placed;
use crate::tui::crossword::Crossword;
use crate::tui::field::Field;
use crate::tui::{Flow, Input};

pub enum Typed {
    Key(Input),
    Paste(String),
}

/// What a search is for.
#[derive(Clone)]
pub enum Purpose {
    /// A fill of these squares.
    Fill(Vec<Pos>),
    /// Another word for these squares, after a ban.
    Ban(Rescore, Vec<Pos>),
    /// Blocks for a theme, or with none, round what is there.
    Blocks(Vec<String>),
}

/// What searches have found, to step through.
pub struct Offers {
    pub purpose: Purpose,
    pub grids: Vec<Grid>,
    pub at: usize,
}

/// What a typed line is for.
#[derive(Clone, Copy)]
pub enum Ask {
    Rebus,
    GoTo,
    Theme,
    Score,
    /// A name for the export at this place in the menu.
    Export(usize),
    Enumeration(usize),
    Link(usize),
}

/// A file's bytes, waiting for leave to be written.
pub struct Pending {
    /// `None` for the file that is being edited.
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
    pub cautions: Vec<String>,
    /// Whether they hold all of the work.
    pub is_whole: bool,
}

/// Whether the constructor has asked to leave while the work could not be kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    No,
    OnceSafe(Flow),
    WithoutTheWork,
}

/// The clue view, with the row that is being edited.
pub struct Clues {
    /// A place in the details, and then in the entries.
    pub at: usize,
    pub field: Field,
}

pub enum Mode {
    Editing,
    /// The region runs from this corner to the cursor.
    Selecting(Pos),
    Searching(Offers, Instant),
    Choosing(Offers),
    Asking(Ask, Field),
    Exporting(usize),
    Confirming(Pending),
    /// The file has changed on the disk.
    Conflict,
    /// Work has come back that is not what the file holds.
    Recovered(Recovery),
    /// Leaving now would lose work.
    Unkept,
    Help(usize),
    Problems(usize),
    Clues(Clues),
    Testing(Box<Crossword>),
}

/// What a frame showed, which the next input and the next frame need to know.
#[derive(Default)]
pub struct Drawn {
    pub grid: Placed,
    /// The items of the words, or of whichever list is on top.
    pub items: Vec<(Rect, usize)>,
    pub scroll_limit: usize,
    pub cursor: Option<Position>,
}

/// What advice was last asked about.
pub struct Subject {
    pub puzzle: Arc<Puzzle>,
    pub entry: Option<usize>,
    pub wanted: usize,
    pub is_answered: bool,
}

pub struct Editor {
    pub(super) session: EditSession,
    pub(super) settings: Settings,
    pub(super) mode: Mode,
    pub(super) leaving: Leaving,
    pub(super) message: String,
    pub(super) subject: Option<Subject>,
    /// It may be a moment old, until the subject is answered.
    pub(super) advice: Advice,
    /// The latest check, with the puzzle that it is of.
    pub(super) report: (Arc<Puzzle>, Report),
    /// The word that has been stepped to in the list.
    pub(super) chosen: Option<String>,
    /// Keys that came before the answer that they need.
    pub(super) deferred: VecDeque<Typed>,
    pub(super) drawn: Drawn,
}

impl Editor {
    pub fn new(mut session: EditSession, settings: &Settings) -> Self {
        let puzzle = session.document().puzzle().clone();
        let is_blank =
            puzzle.grid().cells().iter().all(|cell| cell.is_open() && cell.answer.is_none());
        let hint = if is_blank && session.notices.is_empty() {
            "^T takes a theme and finds its blocks, or type and use # for blocks."
        } else {
            ""
        };
        let mode = match session.recovery.take() {
            _ if session.file.has_changed() => Mode::Conflict,
            Some(recovery) => Mode::Recovered(recovery),
            None => Mode::Editing,
        };
        Self {
            mode,
            leaving: Leaving::No,
            session,
            settings: settings.clone(),
            message: hint.into(),
            subject: None,
            advice: Advice::default(),
            report: (puzzle, Report::default()),
            chosen: None,
            deferred: VecDeque::new(),
            drawn: Drawn::default(),
        }
    }

    pub(super) fn document(&self) -> &Document {
        self.session.document()
    }

    pub(super) fn puzzle(&self) -> &Arc<Puzzle> {
        self.document().puzzle()
    }

    /// The cursor's answer, if it is whole.
    pub(super) fn current_answer(&self) -> Option<String> {
        self.puzzle().answer(self.document().entry()?)
    }

    /// The words for the cursor's entry, once they have come.
    pub(super) fn words(&self) -> &[Candidate] {
        if self.subject.as_ref().is_some_and(|subject| subject.is_answered) {
            &self.advice.words
        } else {
            &[]
        }
    }

    /// The place of the highlighted word. A whole entry has none until one is stepped to.
    pub(super) fn highlighted(&self) -> Option<usize> {
        let chosen = self.words().iter().position(|own| Some(&own.word) == self.chosen.as_ref());
        chosen.or((self.current_answer().is_none() && !self.words().is_empty()).then_some(0))
    }

    /// The entries whose words are weak or score too little, by their ids in the checked puzzle.
    pub(super) fn weak_entries(&self) -> impl Iterator<Item = usize> {
        let findings = self.report.1.findings();
        let weak = findings.filter(|found| matches!(found.rule, Rule::Weak | Rule::LowScore));
        weak.flat_map(|found| found.entries.iter().copied())
    }

    pub(super) fn is_weak(&self, score: u32) -> bool {
        score < self.session.words.weak_below().max(self.session.lists.passing_score())
    }

    /// The squares between a corner and the cursor.
    pub(super) fn region(&self, corner: Pos) -> Vec<Pos> {
        let cursor = self.document().pos();
        let is_between =
            |at: usize, one: usize, other: usize| (one.min(other)..=one.max(other)).contains(&at);
        self.puzzle()
            .grid()
            .open()
            .filter(|pos| {
                is_between(pos.row, corner.row, cursor.row)
                    && is_between(pos.col, corner.col, cursor.col)
            })
            .collect()
    }

    pub(super) fn refuse(&mut self, fault: &anyhow::Error) {
        let text = format!("{fault:#}");
        let mut letters = text.chars();
        self.message = letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .chain(['.'])
            .collect();
    }
}
