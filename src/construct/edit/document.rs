//! The puzzle being made, and every way to change it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::caret::{self, Caret};
use super::cells;
use super::clues::{self, Spares};
use super::history::{History, Rescore, State};
use crate::construct::fill::without_placeholders;
use crate::construct::grid::Symmetry;
use crate::construct::mark_borrowed;
use crate::error::{Result, fail, fault};
use crate::format::html;
use crate::play::Move;
use crate::puzzle::{Direction, Draft, Grid, Metadata, Pos, Puzzle};

/// A change that one undo takes back. Those that name no place are made at the cursor.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Change {
    /// Toggles a block, with its partner.
    Block,
    /// Toggles the bar after the square in this direction, with its partner.
    Bar(Direction),
    /// Toggles a circle.
    Circle,
    /// Toggles shading.
    Shade,
    /// Locks or frees the entry's letters.
    Lock,
    /// Sets how later blocks and bars pair up.
    Symmetry(Symmetry),
    /// Empties these squares, but for those that are locked.
    Erase(Vec<Pos>),
    /// Writes a whole word in the entry, round any rebus.
    Word(String),
    /// Takes a grid that a search has made.
    Grid(Grid),
    /// Notes a change of score, with the grid that comes of it if there is one.
    Rescore(Rescore, Option<Grid>),
    /// Sets an entry's clue. Changes to one clue in a row are one step.
    Clue {
        /// The entry's id.
        entry: usize,
        /// The clue, in which tags such as `<i>` count if they are closed.
        text: String,
        /// Whether it is the bank's.
        borrowed: bool,
    },
    /// Sets an entry's enumeration, such as `3,5`, or with no text takes it away.
    Enumeration(usize, String),
    /// Makes an entry's answer go on in just these others.
    Link(usize, Vec<usize>),
    /// Sets the title and the rest. Such changes in a row are one step.
    Details(Box<Metadata>),
    /// Takes a whole other puzzle.
    Puzzle(Box<Puzzle>),
}

/// Text whose edits are one step until something else is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Typing {
    Clue(usize),
    Details,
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
            draft.entries.iter_mut().for_each(|entry| entry.clue = Some("".into()));
        }
        let puzzle = Puzzle::new(draft)?;
        let held = [Symmetry::Turn, Symmetry::Mirror]
            .into_iter()
            .find(|symmetry| symmetry.holds_in(puzzle.grid()));
        let first = caret::order(&puzzle).first().and_then(|&id| Caret::at_entry(&puzzle, id));
        let caret = first.unwrap_or(Caret { pos: Pos::default(), direction: Direction::Across });
        Ok(Self::of(
            State { puzzle: puzzle.into(), symmetry: held.unwrap_or(Symmetry::None), caret },
            Spares::new(),
        ))
    }

    /// A typed grid to go on with. If it is mostly empty, its whole entries are a theme, and are locked.
    pub fn of_typed(puzzle: &Puzzle) -> Result<Self> {
        let (mut draft, grid) = (puzzle.draft().clone(), puzzle.grid());
        let is_sparse =
            2 * grid.open().filter(|&pos| grid[pos].answer.is_some()).count() < grid.open().count();
        for id in (0..draft.entries.len()).filter(|&id| is_sparse && puzzle.answer(id).is_some()) {
            draft.entries[id].cells.iter().for_each(|&pos| draft.grid[pos].locked = true);
        }
        Self::new(&Puzzle::new(draft)?)
    }

    /// Goes on with work that was stored.
    pub fn resume(Work { puzzle, symmetry, cursor, spares }: Work) -> Result<Self> {
        let puzzle = Puzzle::new(puzzle)?;
        let pos = puzzle.grid().get(cursor.pos).map_or(Pos::default(), |_| cursor.pos);
        Ok(Self::of(
            State { puzzle: puzzle.into(), symmetry, caret: Caret { pos, ..cursor } },
            spares,
        ))
    }

    fn of(state: State, spares: Spares) -> Self {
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
        self.puzzle()
            .entries()
            .get(entry)
            .and_then(|_| clues::whole_answer(self.puzzle().draft(), entry))
    }

    /// An entry's clue as [`Change::Clue`] takes it.
    pub fn clue_text(&self, entry: usize) -> String {
        match self.puzzle().entries().get(entry).and_then(|entry| entry.clue.as_ref()) {
            Some(clue) if clue.is_styled() => html::write(clue).replace("<br/>", "\n"),
            Some(clue) => html::guard_stray(&clue.unstyled()),
            None => String::new(),
        }
    }

    /// The grid to search for blocks round: each long stretch of letters is ended as a theme entry.
    pub fn grid_for_blocks(&self) -> Grid {
        cells::with_theme_closed(self.puzzle().grid(), self.symmetry())
    }

    /// Types, erases or moves as a solver's key would. Moves that only a solver has do nothing.
    pub fn play(&mut self, action: Move) -> Result<()> {
        let (puzzle, caret) = (self.puzzle().clone(), self.state.caret);
        match action {
            Move::Type(text) => return self.write([text]),
            Move::Paste(text) => {
                return self.write(text.chars().filter(|c| c.is_alphanumeric()).map(String::from));
            }
            Move::Backspace if puzzle.grid()[caret.pos].answer.is_none() => {
                self.state.caret = caret.stepped(&puzzle, false).unwrap_or(caret);
                return self.play(Move::Delete);
            }
            Move::Delete | Move::Backspace => {
                let mut grid = puzzle.grid().clone();
                cells::write(&mut grid, caret.pos, None)?;
                return self.take_grid(grid, true, None);
            }
            motion => self.state.caret = caret.after(&puzzle, &motion).unwrap_or(caret),
        }
        self.typing = None;
        Ok(())
    }

    /// Writes in the squares from the cursor's to the entry's last. On a block it starts after it.
    fn write(&mut self, texts: impl IntoIterator<Item = String>) -> Result<()> {
        let (puzzle, mut caret) = (self.puzzle().clone(), self.state.caret);
        let line = std::iter::successors(Some(caret), |caret| caret.stepped(&puzzle, true));
        let (mut grid, mut next) = (
            puzzle.grid().clone(),
            line.into_iter().find(|caret| puzzle.grid()[caret.pos].is_open()),
        );
        for text in texts {
            let Some(here) = next else { fail!(Limit, "there is no room for that here") };
            cells::write(&mut grid, here.pos, Some(&text))?;
            next = here.neighbour(&puzzle, true).filter(|next| grid[next.pos].is_open());
            caret = next.unwrap_or(here);
        }
        self.take_grid(grid, true, None)?;
        self.state.caret = caret;
        Ok(())
    }

    /// Makes a change. If that is refused, nothing has changed.
    pub fn apply(&mut self, change: Change) -> Result<()> {
        let (old, pos, symmetry) = (self.puzzle().clone(), self.pos(), self.symmetry());
        let (mut grid, entry) = (
            old.grid().clone(),
            self.entry().ok_or(fault!(Unsupported, "the cursor is not in an entry")),
        );
        match change {
            Change::Block => cells::toggle_block(&mut grid, pos, symmetry)?,
            Change::Bar(direction) => cells::toggle_bar(&mut grid, pos, direction, symmetry)?,
            Change::Circle => grid[pos].circled ^= true,
            Change::Shade => grid[pos].shade = grid[pos].shade.xor(Some(html::GREY)),
            Change::Lock => grid = cells::toggle_lock(&old, entry?)?,
            Change::Erase(places) => cells::erase(&mut grid, places),
            Change::Word(word) => {
                for (pos, letter) in cells::spread(old.grid(), &old.entries()[entry?].cells, &word)
                {
                    cells::write(&mut grid, pos, Some(&letter.to_string()))?;
                }
            }
            Change::Grid(grid) => return self.take_grid(grid, false, None),
            Change::Rescore(rescore, new) => {
                return self.take_grid(new.unwrap_or(grid), false, Some(rescore));
            }
            Change::Symmetry(symmetry) => {
                self.history.record(self.state.clone(), None);
                (self.state.symmetry, self.typing) = (symmetry, None);
                return Ok(());
            }
            text => return self.change_text(text),
        }
        self.take_grid(grid, true, None)
    }

    fn change_text(&mut self, change: Change) -> Result<()> {
        let (old, mut typing) = (self.puzzle().clone(), None);
        let mut draft = old.draft().clone();
        if let Change::Clue { entry, .. } | Change::Enumeration(entry, _) | Change::Link(entry, _) =
            change
        {
            let Some(own) = old.entries().get(entry).filter(|_| old.head(entry) == entry) else {
                fail!(Unsupported, "that entry takes no clue of its own")
            };
            if self.whole_answer(entry).is_none()
                && !own.has_clue()
                && !matches!(change, Change::Link(..))
            {
                fail!(Unsupported at own.place(), "{} needs its answer before its clue", own.name());
            }
        }
        match change {
            Change::Clue { entry, text, borrowed } => {
                self.whole_answer(entry).and_then(|answer| self.spares.remove(&answer));
                let own = &mut draft.entries[entry];
                (own.clue, own.borrowed) = (Some(html::read_stray(&text).into()), borrowed);
                typing = Some(Typing::Clue(entry));
            }
            Change::Enumeration(entry, text) => {
                draft.entries[entry].enumeration = Some(text.trim_matches(['(', ')', ' ']).into())
            }
            Change::Link(entry, parts) => {
                draft = clues::link(&old, entry, parts, &mut self.spares)?.draft().clone()
            }
            Change::Details(meta) => (draft.meta, typing) = (*meta, Some(Typing::Details)),
            Change::Puzzle(puzzle) => draft = puzzle.draft().clone(),
            _ => {}
        }
        self.take(Puzzle::new(draft)?, typing, None);
        Ok(())
    }

    fn take_grid(&mut self, grid: Grid, by_hand: bool, rescore: Option<Rescore>) -> Result<()> {
        let puzzle = clues::carry(&self.state.puzzle, grid, &mut self.spares, by_hand)?;
        self.take(puzzle, None, rescore);
        Ok(())
    }

    fn take(&mut self, puzzle: Puzzle, typing: Option<Typing>, rescore: Option<Rescore>) {
        if puzzle == **self.puzzle() && rescore.is_none() {
            return;
        } else if typing.is_none() || typing != self.typing {
            self.history.record(self.state.clone(), rescore);
        }
        if puzzle.grid().get(self.pos()).is_none() {
            self.state.caret.pos = Pos::default();
        }
        (self.state.puzzle, self.typing) = (puzzle.into(), typing);
    }

    /// Takes back the last change, if there is one, and gives the change of score that does so too.
    pub fn undo(&mut self) -> Option<Option<Rescore>> {
        self.travel(true)
    }

    /// Makes an undone change again, and gives what [`Document::undo`] does.
    pub fn redo(&mut self) -> Option<Option<Rescore>> {
        self.travel(false)
    }

    fn travel(&mut self, back: bool) -> Option<Option<Rescore>> {
        let (state, rescore) = self.history.travel(self.state.clone(), back)?;
        (self.state, self.typing) = (state, None);
        Some(rescore)
    }
}
