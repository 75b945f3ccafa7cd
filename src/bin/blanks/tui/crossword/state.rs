//! All that the crossword's screen remembers.

use blanks::play::Fit;
use blanks::puzzle::{Pos, Puzzle};
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use crate::session::crossword::{Aid, Session};
use crate::settings::Settings;
use crate::settings::keys::{Command, Keys};
use crate::tui::board::Placed;

/// The most clue lists that are shown.
pub const MAX_LISTS: usize = 4;

/// Choosing from the words that fit.
pub struct WordHelp {
    pub fits: Vec<Fit>,
    pub typed: String,
    /// Whether the typed letters may come in any order, rather than start the word.
    pub anagram: bool,
    pub at: usize,
}

impl WordHelp {
    /// A whole word's letters are always taken as an anagram.
    pub fn shown(&self) -> Vec<&Fit> {
        let typed = self.typed.to_lowercase();
        let passes = |fit: &&Fit| {
            if self.anagram || typed.chars().count() == fit.word.len() {
                fit.has_letters(&typed)
            } else {
                fit.word.starts_with(&typed)
            }
        };
        let mut shown: Vec<&Fit> = self.fits.iter().filter(passes).collect();
        shown.sort_by_key(|fit| fit.word != typed);
        shown
    }
}

pub enum Mode {
    Solving,
    /// Typing several letters for one square.
    Rebus(String),
    /// Choosing from the clues whose names start with what is typed.
    GoTo {
        typed: String,
        at: usize,
    },
    Words(WordHelp),
    /// Choosing what to check, reveal or clear.
    Scope(Aid),
    /// Asking before the whole puzzle is revealed or cleared.
    Confirm(Aid),
    Reading {
        title: &'static str,
        text: String,
        scroll: usize,
    },
    Paused,
}

#[derive(Clone, Copy)]
pub enum Target {
    Cell(Pos),
    Clue(usize),
}

pub struct ClueList {
    pub heading: String,
    pub entries: Vec<usize>,
}

/// A clue list as it was drawn.
#[derive(Clone, Copy)]
pub struct DrawnList {
    pub area: Rect,
    /// The place of the first clue in view, and whether the last is in view too.
    pub first: usize,
    pub shows_last: bool,
}

/// What a frame showed, which the next input and the next frame need to know.
#[derive(Default)]
pub struct Drawn {
    pub grid: Placed,
    pub targets: Vec<(Rect, Target)>,
    pub lists: [Option<DrawnList>; MAX_LISTS],
    /// How far the text being read can scroll.
    pub scroll_limit: usize,
}

impl Drawn {
    pub fn target(&self, position: Position) -> Option<Target> {
        let listed = self.targets.iter().find(|(area, _)| area.contains(position));
        self.grid.cell_at(position).map(Target::Cell).or(listed.map(|&(_, target)| target))
    }
}

pub struct Crossword {
    pub session: Session,
    pub(super) keys: Keys,
    pub(super) hide_timer: bool,
    pub(super) lists: Vec<ClueList>,
    /// For each list that the wheel has moved, the place of its first clue in view.
    pub(super) scrolled: [Option<usize>; MAX_LISTS],
    pub(super) mode: Mode,
    pub(super) message: String,
    /// News of another window's letters, told again at the end since the next key clears a message.
    pub(super) news: Vec<String>,
    /// The columns of the longest clue, which the layout leaves room for.
    pub(super) longest_clue: usize,
    pub(super) drawn: Drawn,
}

impl Crossword {
    pub fn new(mut session: Session, settings: &Settings) -> Self {
        let mut notices = session.take_notices();
        let puzzle = session.puzzle();
        if !puzzle.meta().notes.is_empty() {
            notices.push(format!(
                "This puzzle has notes: {} shows them.",
                settings.keys.first(Command::Notes)
            ));
        }
        Self {
            keys: settings.keys.clone(),
            hide_timer: settings.hide_timer,
            lists: puzzle
                .clue_lists()
                .into_iter()
                .map(|(heading, entries)| ClueList { heading: heading.to_owned(), entries })
                .collect(),
            scrolled: Default::default(),
            mode: Mode::Solving,
            message: notices.join(" "),
            news: Vec::new(),
            longest_clue: puzzle
                .entries()
                .iter()
                .map(|entry| entry.full_clue().plain().width())
                .max()
                .unwrap_or(0),
            drawn: Drawn::default(),
            session,
        }
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.session.puzzle()
    }

    pub(super) fn cursor(&self) -> blanks::play::Cursor {
        self.session.sitting.cursor()
    }

    /// The entry under which the cursor's is listed, which differs for a later part of a linked answer.
    pub(super) fn current_clue(&self) -> Option<usize> {
        self.session.sitting.listed(self.cursor().entry?)
    }

    pub(super) fn listed(&self) -> impl Iterator<Item = usize> {
        self.lists.iter().flat_map(|list| &list.entries).copied()
    }

    /// The entries that typed text could name: exact matches, then labels that start with it.
    pub(super) fn clues_named(&self, typed: &str) -> Vec<usize> {
        let puzzle = self.puzzle();
        let typed = typed.trim();
        let exact = puzzle.find_entries(typed);
        let longer = self
            .listed()
            .filter(|id| puzzle.entries()[*id].label.starts_with(typed) && !exact.contains(id));
        exact.iter().copied().chain(longer).collect()
    }
}
