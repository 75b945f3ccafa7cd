//! All that there is to draw of an editor.

use std::collections::HashMap;

use serde::{Serialize, Serializer};

use super::state::{Activity, Editor, Offers, Purpose};
use crate::construct::edit::advisor::{Room, Verdict};
use crate::construct::edit::cells::spread;
use crate::construct::grid::Symmetry;
use crate::construct::lint::{Report, Rule, Style};
use crate::puzzle::{Direction, Entry, Pos, Puzzle};

/// An editor as it should be shown now. Its serde form is for a front end of the same version.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct View<'a> {
    /// What the constructor is in the middle of.
    pub phase: Phase,
    /// The puzzle to draw: the one on offer if there is one, and else the real one.
    #[serde(serialize_with = "as_draft")]
    pub puzzle: &'a Puzzle,
    /// What each of its squares shows, row by row.
    pub squares: Vec<Square>,
    /// The cursor's square.
    pub cursor: Pos,
    /// The cursor's entry, unless an offer is on show.
    pub entry: Option<EntryView<'a>>,
    /// The offer that is on show.
    pub offer: Option<Offer>,
    /// The weak words in the grid, or the weak ones among an offer's new words.
    pub weak_words: Vec<String>,
    /// Whether the real puzzle can be completed.
    pub verdict: &'a Verdict,
    /// Its counts, problems and notes. They may be a moment old.
    pub report: &'a Report,
    /// How new blocks pair up.
    pub symmetry: Symmetry,
    /// The rules that it is held to.
    pub style: Style,
}

/// What a constructor can be in the middle of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Nothing in particular.
    Editing,
    /// Stretching a selection.
    Selecting,
    /// Waiting for a search.
    Searching,
    /// Stepping through fills.
    ChoosingFill,
    /// Stepping through patterns of blocks.
    ChoosingBlocks,
}

/// What one square shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Square {
    /// Its letters. For an empty square that has few letters left, it is the only one or their number.
    pub text: String,
    /// Whether that text is not in the puzzle: it is previewed, offered, forced or a count.
    pub is_tentative: bool,
    /// Whether it is in an entry that has no word.
    pub is_dead: bool,
    /// Whether it is in a weak word.
    pub is_weak: bool,
    /// Whether it is locked.
    pub is_locked: bool,
    /// Whether it is selected.
    pub is_selected: bool,
}

/// The cursor's entry, and the words that could go there.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct EntryView<'a> {
    /// Its id in the puzzle.
    pub id: usize,
    /// What it holds.
    pub content: Content,
    /// The best words for it. There are none until they have come.
    pub words: Vec<WordView<'a>>,
    /// The number of words that fit, listed or not, once that is known. With no list it never is.
    pub total: Option<usize>,
    /// The place among the words of the one that is previewed.
    pub highlighted: Option<usize>,
}

/// What an entry holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Content {
    /// Some of its squares are empty.
    Unfinished,
    /// All its letters are locked.
    Locked,
    /// A word, with no list to look for it in.
    Unchecked,
    /// A word that no list has.
    Unlisted,
    /// A word of the lists.
    Listed {
        /// With any personal score in place of theirs.
        score: u32,
        /// Whether that is too little.
        is_weak: bool,
    },
}

/// A word that could go in the cursor's entry.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct WordView<'a> {
    /// In capitals.
    pub word: &'a str,
    /// Its score.
    pub score: u32,
    /// Whether a complete fill has been found with it.
    pub is_confirmed: bool,
    /// Whether it scores too little.
    pub is_weak: bool,
}

/// One of the grids that a search has found.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Offer {
    /// Its place among them, from 1.
    pub number: usize,
    /// How many there are so far.
    pub count: usize,
    /// Whether they are patterns of blocks, rather than fills.
    pub is_pattern: bool,
    /// Its number of blocks.
    pub blocks: usize,
    /// Its number of entries of three letters.
    pub threes: usize,
    /// The words that it would change, the longest first.
    pub new_words: Vec<String>,
}

fn as_draft<S: Serializer>(puzzle: &&Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
    puzzle.draft().serialize(serializer)
}

impl Editor {
    /// What the constructor is in the middle of.
    pub fn phase(&self) -> Phase {
        match &self.activity {
            Activity::Editing => Phase::Editing,
            Activity::Selecting(_) => Phase::Selecting,
            Activity::Searching(_) => Phase::Searching,
            Activity::Choosing(Offers { purpose: Purpose::Blocks(_), .. }) => Phase::ChoosingBlocks,
            Activity::Choosing(_) => Phase::ChoosingFill,
        }
    }

    /// The theme as [`PlaceTheme`](super::Command::PlaceTheme) takes it: the locked entries across,
    /// with any rebus in brackets.
    pub fn theme(&self) -> Vec<String> {
        let square = |&pos: &Pos| {
            let text = self.puzzle().grid()[pos].answer.as_deref().unwrap_or_default();
            if self.puzzle().alphabet().squares(text).len() > 1 {
                format!("[{text}]")
            } else {
                text.into()
            }
        };
        let is_themer = |entry: &&Entry| !entry.cells.is_empty() && self.is_locked(&entry.cells);
        let typed = |entry: &Entry| {
            let way = if entry.direction == Direction::Down { "down: " } else { "" };
            way.to_owned() + &String::from_iter(entry.cells.iter().map(square))
        };
        self.puzzle().entries().iter().filter(is_themer).map(typed).collect()
    }

    /// All that there is to draw.
    pub fn view(&self) -> View<'_> {
        let mut view = View {
            phase: self.phase(),
            puzzle: self.puzzle(),
            squares: Vec::new(),
            cursor: self.document.pos(),
            entry: None,
            offer: None,
            weak_words: Vec::new(),
            verdict: &self.advice.verdict,
            report: &self.report,
            symmetry: self.document.symmetry(),
            style: self.options.style,
        };
        match &self.activity {
            Activity::Searching(offers) | Activity::Choosing(offers)
                if !offers.found.is_empty() =>
            {
                self.show_offer(offers, &mut view);
            }
            _ => self.show_grid(&mut view),
        }
        view
    }

    fn show_grid<'a>(&'a self, view: &mut View<'a>) {
        let grid = self.puzzle().grid();
        let selection = self.selection();
        let preview = if selection.is_some() { HashMap::new() } else { self.preview() };
        view.squares = grid.positions().map(|pos| self.square(pos, preview.get(&pos))).collect();
        for pos in selection.into_iter().flatten() {
            view.squares[grid.offset(pos)].is_selected = true;
        }
        let findings = self.report.findings();
        let weak = findings.filter(|finding| matches!(finding.rule, Rule::Weak | Rule::LowScore));
        for &id in weak.flat_map(|finding| &finding.entries) {
            // The check may be a moment old, and a word that has changed since is left alone.
            let Entry { cells, direction, .. } = &self.checked.entries()[id];
            let is_in_grid = cells.iter().all(|&pos| grid.is_open(pos));
            if is_in_grid && grid.spell(cells, *direction) == self.checked.answer(id) {
                view.mark_weak(cells, self.checked.answer(id));
            }
        }
        view.entry = self.document.entry().map(|id| self.entry_view(id));
    }

    /// The letters of the highlighted word, by their squares.
    fn preview(&self) -> HashMap<Pos, String> {
        let Some((id, place)) = self.document.entry().zip(self.highlighted()) else {
            return HashMap::new();
        };
        let cells = &self.puzzle().entries()[id].cells;
        spread(self.puzzle(), cells, &self.candidates()[place].word).into_iter().collect()
    }

    fn square(&self, pos: Pos, previewed: Option<&String>) -> Square {
        let cell = &self.puzzle().grid()[pos];
        let room = self.advice.squares.get(&pos);
        let tentative = match (previewed, room) {
            (Some(letter), _) => Some(letter.to_string()),
            _ if cell.answer.is_some() => None,
            (_, Some(Room::Forced(letter))) => Some(letter.to_string()),
            (_, Some(Room::Tight(letters))) => Some(letters.to_string()),
            _ => None,
        };
        Square {
            is_tentative: tentative.is_some() && tentative != cell.answer,
            text: tentative.or_else(|| cell.answer.clone()).unwrap_or_default(),
            is_dead: room == Some(&Room::Dead),
            is_locked: cell.is_locked(),
            ..Square::default()
        }
    }

    fn entry_view(&self, id: usize) -> EntryView<'_> {
        let content = match self.puzzle().answer(id).map(|answer| self.score(&answer)) {
            _ if self.is_locked(&self.puzzle().entries()[id].cells) => Content::Locked,
            None => Content::Unfinished,
            Some(None) if self.words.has_no_words() => Content::Unchecked,
            Some(score) => score.map_or(Content::Unlisted, |score| Content::Listed {
                score,
                is_weak: self.is_weak(score),
            }),
        };
        let weak_below = self.weak_below();
        let words = self.candidates().iter().map(|candidate| WordView {
            word: &candidate.word,
            score: candidate.score,
            is_confirmed: candidate.is_confirmed,
            is_weak: candidate.score < weak_below,
        });
        let total = (self.has_words() && !self.words.has_no_words()).then_some(self.advice.total);
        EntryView { id, content, words: words.collect(), total, highlighted: self.highlighted() }
    }

    fn show_offer<'a>(&self, offers: &'a Offers, view: &mut View<'a>) {
        let offered = &offers.found[offers.shown];
        let new = offered.grid();
        let old = self.puzzle().grid();
        let is_new = |pos: Pos| !new[pos].is_locked() && new[pos].answer != old[pos].answer;
        let square = |pos: Pos| Square {
            text: new[pos].answer.clone().unwrap_or_default(),
            is_tentative: is_new(pos),
            is_locked: new[pos].is_locked(),
            ..Square::default()
        };
        view.puzzle = offered;
        view.squares = new.positions().map(square).collect();
        let mut new_words = Vec::new();
        for (id, entry) in offered.entries().iter().enumerate() {
            let Some(word) = offered.answer(id) else { continue };
            if entry.cells.iter().any(|&pos| is_new(pos)) {
                if self.score(&word).is_some_and(|score| self.is_weak(score)) {
                    view.mark_weak(&entry.cells, Some(word.clone()));
                }
                new_words.push(word);
            }
        }
        new_words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        view.offer = Some(Offer {
            number: offers.shown + 1,
            count: offers.found.len(),
            is_pattern: matches!(offers.purpose, Purpose::Blocks(_)),
            blocks: new.cells().len() - new.open().count(),
            threes: offered.entries().iter().filter(|entry| entry.cells.len() == 3).count(),
            new_words,
        });
    }
}

impl View<'_> {
    /// What a square of the puzzle shows.
    pub fn square(&self, pos: Pos) -> &Square {
        &self.squares[self.puzzle.grid().offset(pos)]
    }

    fn mark_weak(&mut self, cells: &[Pos], word: Option<String>) {
        for &pos in cells {
            self.squares[self.puzzle.grid().offset(pos)].is_weak = true;
        }
        self.weak_words.extend(word);
    }
}
