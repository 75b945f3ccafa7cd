//! The puzzle being made, and every way to change it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::caret::{self, Caret};
use super::cells;
use super::change::Change;
use super::clues::{self, Author, Spares};
use super::history::{History, Rescore, State, Travelled};
use crate::construct::fill::without_placeholders;
use crate::construct::grid::Symmetry;
use crate::construct::mark_borrowed;
use crate::error::{Result, fail, quote};
use crate::format::html;
use crate::language::is_in_other_script;
use crate::play::{Move, Way};
use crate::puzzle::{Cell, Direction, Draft, Grid, Pos, Puzzle};
use crate::{Alphabet, is_sign};

/// Text whose edits are one step until something else is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Typing {
    Clue(usize),
    Details,
    /// A letter has just been typed here, and the next may be the rest of it.
    Square(Pos),
}

/// All of a [`Document`] but its undo. Its serde form is a stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Work {
    puzzle: Draft,
    symmetry: Symmetry,
    cursor: Caret,
    #[serde(default)]
    spares: Spares,
}

/// A puzzle being made, with its cursor and its undo.
#[derive(Clone, Debug)]
pub struct Document {
    state: State,
    spares: Spares,
    history: History,
    typing: Option<Typing>,
}

impl Document {
    /// An empty grid.
    pub fn blank(width: usize, height: usize) -> Result<Self> {
        Self::new(&Puzzle::new(Draft::numbered(Grid::new(width, height)?))?)
    }

    /// A puzzle to go on with, under the symmetry that it has.
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        if puzzle.is_locked() {
            fail!(NoSolution, "its solution is locked");
        }
        let mut draft = mark_borrowed(&without_placeholders(puzzle)?)?.draft().clone();
        // Other programs want a line for every entry, even an empty one.
        if draft.entries.iter().all(|entry| entry.clue.is_none()) {
            for entry in &mut draft.entries {
                entry.clue = Some("".into());
            }
        }
        let puzzle = Puzzle::new(draft)?;
        let mut symmetries = [Symmetry::Turn, Symmetry::Mirror].into_iter();
        let symmetry = symmetries.find(|symmetry| symmetry.holds_in(puzzle.grid()));
        let first = caret::order(&puzzle).first().and_then(|&id| Caret::at_entry(&puzzle, id));
        let state = State {
            puzzle: puzzle.into(),
            symmetry: symmetry.unwrap_or(Symmetry::None),
            caret: first.unwrap_or(Caret { pos: Pos::default(), direction: Direction::Across }),
        };
        Ok(Self::without_history(state, Spares::new()))
    }

    /// A typed grid to go on with. If it is mostly empty, its whole entries are a theme, and are locked.
    pub fn of_typed(puzzle: &Puzzle) -> Result<Self> {
        let mut draft = puzzle.draft().clone();
        let grid = puzzle.grid();
        let lettered = grid.open().filter(|&pos| grid[pos].answer.is_some()).count();
        if 2 * lettered < grid.open().count() {
            let whole = (0..puzzle.entries().len()).filter(|&id| puzzle.answer(id).is_some());
            for &pos in whole.flat_map(|id| &puzzle.entries()[id].cells) {
                draft.grid[pos].locked = true;
            }
        }
        Self::new(&Puzzle::new(draft)?)
    }

    /// Goes on with work that was stored.
    pub fn resume(Work { puzzle, symmetry, mut cursor, spares }: Work) -> Result<Self> {
        let puzzle = Puzzle::new(puzzle)?;
        if puzzle.grid().get(cursor.pos).is_none() {
            cursor.pos = Pos::default();
        }
        Ok(Self::without_history(State { puzzle: puzzle.into(), symmetry, caret: cursor }, spares))
    }

    fn without_history(state: State, spares: Spares) -> Self {
        Self { state, spares, history: History::default(), typing: None }
    }

    /// Makes an earlier version of the work the step that undo goes back to.
    pub fn start_history_with(&mut self, earlier: &Self) {
        self.history = History::default();
        self.history.record(earlier.state.clone(), None);
    }

    /// What to store.
    pub fn work(&self) -> Work {
        let State { puzzle, symmetry, caret } = &self.state;
        Work {
            puzzle: puzzle.draft().clone(),
            symmetry: *symmetry,
            cursor: *caret,
            spares: self.spares.clone(),
        }
    }

    /// The puzzle as it stands. It is the same allocation for as long as it is not changed.
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.state.puzzle
    }

    /// How new blocks and bars pair up.
    pub fn symmetry(&self) -> Symmetry {
        self.state.symmetry
    }

    /// The cursor's square, which may be a block.
    pub fn pos(&self) -> Pos {
        self.state.caret.pos
    }

    /// The id of the cursor's entry.
    pub fn entry(&self) -> Option<usize> {
        self.state.caret.entry(self.puzzle())
    }

    /// The ids of the entries that take a clue, in the order of the lists.
    pub fn clued_entries(&self) -> Vec<usize> {
        caret::order(self.puzzle()).into_iter().filter(|&id| self.puzzle().head(id) == id).collect()
    }

    /// An entry's answer with those of its linked parts, once all is known.
    pub fn whole_answer(&self, entry: usize) -> Option<String> {
        let exists = entry < self.puzzle().entries().len();
        if exists { clues::whole_answer(self.puzzle().draft(), entry) } else { None }
    }

    /// An entry's clue as [`Change::Clue`] takes it.
    pub fn clue_text(&self, entry: usize) -> String {
        match self.puzzle().entries().get(entry).and_then(|entry| entry.clue.as_ref()) {
            Some(clue) if clue.is_styled() => html::write(clue).replace("<br/>", "\n"),
            Some(clue) => html::guard_stray(&clue.unstyled()),
            None => String::new(),
        }
    }

    /// Types, erases or moves as a solver's key would. Moves that only a solver has do nothing.
    pub fn play(&mut self, action: Move) -> Result<()> {
        let caret = self.state.caret;
        match action {
            Move::Type(text) => self.type_in(&text),
            Move::Paste(text) => self.write(self.puzzle().alphabet().spell(&text)),
            Move::Backspace if self.puzzle().grid()[caret.pos].answer.is_none() => {
                self.state.caret = caret.stepped(self.puzzle(), Way::Back).unwrap_or(caret);
                self.play(Move::Delete)
            }
            Move::Delete | Move::Backspace => {
                self.change_grid(|grid| cells::write(grid, caret.pos, None))
            }
            motion => {
                self.state.caret = caret.after(self.puzzle(), &motion).unwrap_or(caret);
                self.typing = None;
                Ok(())
            }
        }
    }

    /// Writes a letter or a rebus, or adds to the last square typed if the two make one letter.
    fn type_in(&mut self, text: &str) -> Result<()> {
        let alphabet = self.puzzle().alphabet();
        if let Some(Typing::Square(pos)) = self.typing
            && let Some(before) = self.puzzle().grid()[pos].answer.clone()
            && (text.starts_with(is_sign) || alphabet.continues(&before, text))
        {
            let whole = alphabet.typed(&(before + text));
            self.change_grid(|grid| cells::write(grid, pos, Some(&whole)))?;
            self.typing = Some(Typing::Square(pos));
            return Ok(());
        }
        let letters = || alphabet.letters().iter().flat_map(|letter| letter.chars());
        let is_slip = text.starts_with(|key| is_in_other_script(key, letters()));
        if is_slip && alphabet != Alphabet::default() {
            fail!(
                Malformed,
                "{} is not a letter of {}; check the keyboard's layout",
                quote(text),
                alphabet.language.name()
            );
        }
        let pos = self.pos();
        self.write(alphabet.squares_of_key(text))?;
        self.typing = Some(Typing::Square(pos));
        Ok(())
    }

    /// Gives the puzzle the alphabet and the direction of the words that it is being made from.
    pub fn suit_to(&mut self, words: Alphabet) -> Result<()> {
        let suited = self.puzzle().suited_to(words)?;
        if suited.is_right_to_left() != self.puzzle().is_right_to_left() {
            self.state.caret.pos = suited.grid().opposite(self.pos());
        }
        if suited != **self.puzzle() {
            self.state.puzzle = suited.into();
        }
        Ok(())
    }

    /// Writes in the squares from the cursor's to the entry's last. On a block it starts after it.
    fn write(&mut self, texts: impl IntoIterator<Item = String>) -> Result<()> {
        let puzzle = self.puzzle().clone();
        let is_open = |caret: &Caret| puzzle.grid()[caret.pos].is_open();
        let mut caret = self.state.caret;
        let mut ahead =
            std::iter::successors(Some(caret), |caret| caret.stepped(&puzzle, Way::Forward));
        let mut next = ahead.find(is_open);
        self.change_grid(|grid| {
            for text in texts {
                let Some(here) = next else { fail!(Limit, "there is no room for that here") };
                cells::write(grid, here.pos, Some(&text))?;
                next = here.neighbour(&puzzle, Way::Forward).filter(is_open);
                caret = next.unwrap_or(here);
            }
            Ok(())
        })?;
        self.state.caret = caret;
        Ok(())
    }

    /// Makes a change. If that is refused, nothing has changed.
    pub fn apply(&mut self, change: Change) -> Result<()> {
        let pos = self.pos();
        let symmetry = self.symmetry();
        match change {
            Change::Block => self.change_grid(|grid| cells::toggle_block(grid, pos, symmetry)),
            Change::Bar(direction) => {
                self.change_grid(|grid| cells::toggle_bar(grid, pos, direction, symmetry))
            }
            Change::Circle => self.change_cell(|cell| cell.circled = !cell.circled),
            Change::Shade => self.change_cell(|cell| cell.shade = cell.shade.xor(Some(html::GREY))),
            Change::Lock => {
                let grid = cells::toggle_lock(self.puzzle(), self.entry_at_cursor()?)?;
                self.take_grid(grid, Author::Constructor, None)
            }
            Change::Erase(places) => self.change_grid(|grid| {
                cells::erase(grid, places);
                Ok(())
            }),
            Change::Word(word) => self.write_word(&word),
            Change::Grid(grid) => self.take_grid(grid, Author::Search, None),
            Change::Rescore(rescore, grid) => {
                let grid = grid.unwrap_or_else(|| self.puzzle().grid().clone());
                self.take_grid(grid, Author::Search, Some(rescore))
            }
            Change::Symmetry(symmetry) => {
                self.history.record(self.state.clone(), None);
                self.state.symmetry = symmetry;
                self.typing = None;
                Ok(())
            }
            Change::Clue { entry, text, borrowed } => {
                let mut draft = self.with_clue(entry, &text)?;
                draft.entries[entry].borrowed = borrowed;
                self.take_draft(draft, Some(Typing::Clue(entry)))
            }
            Change::Enumeration(entry, text) => self.set_enumeration(entry, &text),
            Change::Link(entry, parts) => {
                self.check_takes_a_clue(entry)?;
                let linked = clues::link(&self.state.puzzle, entry, parts, &mut self.spares)?;
                self.take_draft(linked.draft().clone(), None)
            }
            Change::Details(meta) => {
                let draft = Draft { meta: *meta, ..self.puzzle().draft().clone() };
                self.take_draft(draft, Some(Typing::Details))
            }
            Change::Puzzle(puzzle) => self.take_draft(puzzle.draft().clone(), None),
        }
    }

    fn entry_at_cursor(&self) -> Result<usize> {
        let Some(entry) = self.entry() else { fail!(Unsupported, "the cursor is not in an entry") };
        Ok(entry)
    }

    fn change_grid(&mut self, change: impl FnOnce(&mut Grid) -> Result<()>) -> Result<()> {
        let mut grid = self.puzzle().grid().clone();
        change(&mut grid)?;
        self.take_grid(grid, Author::Constructor, None)
    }

    fn change_cell(&mut self, change: impl FnOnce(&mut Cell)) -> Result<()> {
        let mut grid = self.puzzle().grid().clone();
        change(&mut grid[self.pos()]);
        self.take_grid(grid, Author::Constructor, None)
    }

    fn write_word(&mut self, word: &str) -> Result<()> {
        let entry = &self.puzzle().entries()[self.entry_at_cursor()?];
        let letters = cells::spread(self.puzzle(), &entry.cells, word);
        self.change_grid(|grid| {
            let write = |(pos, letter): (Pos, String)| cells::write(grid, pos, Some(&letter));
            letters.into_iter().try_for_each(write)
        })
    }

    fn check_takes_a_clue(&self, entry: usize) -> Result<()> {
        if entry >= self.puzzle().entries().len() || self.puzzle().head(entry) != entry {
            fail!(Unsupported, "that entry takes no clue of its own");
        }
        Ok(())
    }

    /// A clue belongs to its answer, so the answer comes first, unless a file brought the clue.
    fn check_can_be_clued(&self, id: usize) -> Result<()> {
        self.check_takes_a_clue(id)?;
        let entry = &self.puzzle().entries()[id];
        if self.whole_answer(id).is_none() && !entry.has_clue() {
            fail!(Unsupported at entry.place(), "{} needs its answer before its clue", entry.name());
        }
        Ok(())
    }

    /// The puzzle with a new clue for an entry. Any spare clue for its answer is forgotten.
    fn with_clue(&mut self, entry: usize, text: &str) -> Result<Draft> {
        self.check_can_be_clued(entry)?;
        if let Some(answer) = self.whole_answer(entry) {
            self.spares.remove(&answer);
        }
        let mut draft = self.puzzle().draft().clone();
        draft.entries[entry].clue = Some(html::read_stray(text).into());
        Ok(draft)
    }

    /// Keeps a clue for an answer that is about to enter the grid.
    pub(super) fn keep_clue(&mut self, answer: String, written: clues::Written) {
        self.spares.insert(answer, written);
    }

    fn set_enumeration(&mut self, entry: usize, text: &str) -> Result<()> {
        self.check_can_be_clued(entry)?;
        let mut draft = self.puzzle().draft().clone();
        draft.entries[entry].enumeration = Some(text.trim_matches(['(', ')', ' ']).into());
        self.take_draft(draft, None)
    }

    fn take_draft(&mut self, draft: Draft, typing: Option<Typing>) -> Result<()> {
        self.take(Puzzle::new(draft)?, typing, None);
        Ok(())
    }

    fn take_grid(&mut self, grid: Grid, author: Author, rescore: Option<Rescore>) -> Result<()> {
        let puzzle = clues::carry(&self.state.puzzle, grid, &mut self.spares, author)?;
        self.take(puzzle, None, rescore);
        Ok(())
    }

    /// Makes a puzzle the current one, as a new step unless the same text is still being typed.
    fn take(&mut self, puzzle: Puzzle, typing: Option<Typing>, rescore: Option<Rescore>) {
        if puzzle == **self.puzzle() && rescore.is_none() {
            return;
        }
        if typing.is_none() || typing != self.typing {
            self.history.record(self.state.clone(), rescore);
        }
        if puzzle.grid().get(self.pos()).is_none() {
            self.state.caret.pos = Pos::default();
        }
        self.state.puzzle = puzzle.into();
        self.typing = typing;
    }

    /// Takes back the last change, if there is one.
    pub fn undo(&mut self) -> Option<Travelled> {
        self.typing = None;
        self.history.undo(&mut self.state)
    }

    /// Makes the last undone change again, if there is one.
    pub fn redo(&mut self) -> Option<Travelled> {
        self.typing = None;
        self.history.redo(&mut self.state)
    }
}
