//! All that the editor's screen remembers.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use blanks::construct::edit::{Change, Command, Document, Editor};
use blanks::play::Move;
use blanks::puzzle::Puzzle;
use ratatui::layout::{Position, Rect};

use crate::session::editing::{EditSession, Holds};
use crate::session::opening::Recovery;
use crate::settings::Settings;
use crate::tui::board::Placed;
use crate::tui::crossword::Crossword;
use crate::tui::field::Field;
use crate::tui::{Flow, Input};

const FIRST_HINT: &str = "^T takes a theme and finds its blocks, or type and use # for blocks.";

pub enum Typed {
    Key(Input),
    Paste(String),
}

/// What a typed line is for.
#[derive(Clone, Copy)]
pub enum Prompt {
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
pub struct PendingWrite {
    /// `None` for the file that is being edited.
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
    pub cautions: Vec<String>,
    pub holds: Holds,
}

/// Whether the constructor has asked to leave while the work could not be kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    No,
    OnceSafe(Flow),
    WithoutTheWork,
}

/// The row of the clue view that is being edited.
#[derive(Clone)]
pub struct ClueRow {
    /// A place in the details, and then in the entries.
    pub row: usize,
    pub field: Field,
}

/// What has the keyboard.
pub enum Mode {
    /// The library's editor, in whichever phase it is.
    Grid,
    Asking(Prompt, Field),
    Exporting(usize),
    Confirming(PendingWrite),
    /// The file has changed on the disk.
    Conflict,
    /// Work has come back that is not what the file holds.
    Recovered(Recovery),
    /// Leaving now would lose work.
    Unkept,
    Help(usize),
    Problems(usize),
    Clues(ClueRow),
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

pub struct EditorScreen {
    pub(super) session: EditSession,
    pub(super) settings: Settings,
    pub(super) mode: Mode,
    pub(super) leaving: Leaving,
    pub(super) message: String,
    /// Whether the editor had no background work left when it was last stepped.
    pub(super) is_idle: bool,
    /// When the search that is going on began.
    pub(super) search_start: Option<Instant>,
    /// The theme as it was last typed, to offer again while the grid has none.
    pub(super) typed_theme: String,
    /// Keys that came before the answer that they need.
    pub(super) deferred: VecDeque<Typed>,
    pub(super) drawn: Drawn,
}

impl EditorScreen {
    pub fn new(mut session: EditSession, settings: &Settings) -> Self {
        let cells = session.puzzle().grid().cells();
        let is_blank = cells.iter().all(|cell| cell.is_open() && cell.answer.is_none());
        let hint = if is_blank && session.notices.is_empty() { FIRST_HINT } else { "" };
        let mode = match session.recovery.take() {
            _ if session.file.has_changed() => Mode::Conflict,
            Some(recovery) => Mode::Recovered(recovery),
            None => Mode::Grid,
        };
        Self {
            mode,
            leaving: Leaving::No,
            session,
            settings: settings.clone(),
            message: hint.into(),
            is_idle: false,
            search_start: None,
            typed_theme: String::new(),
            deferred: VecDeque::new(),
            drawn: Drawn::default(),
        }
    }

    pub(super) fn editor(&self) -> &Editor {
        self.session.editor()
    }

    pub(super) fn document(&self) -> &Document {
        self.editor().document()
    }

    pub(super) fn puzzle(&self) -> &Arc<Puzzle> {
        self.session.puzzle()
    }

    pub(super) fn play(&mut self, action: Move) -> Result<()> {
        self.session.apply(Command::Play(action))
    }

    pub(super) fn change(&mut self, change: Change) -> Result<()> {
        self.session.apply(Command::Change(change))
    }

    pub(super) fn ask(&mut self, prompt: Prompt, text: &str) {
        self.mode = Mode::Asking(prompt, Field::new(text));
    }

    /// Shows a clause, such as an error's, as a sentence.
    pub(super) fn say(&mut self, clause: &str) {
        let mut letters = clause.chars();
        let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
        self.message = format!("{capital}{}.", letters.as_str());
    }
}
