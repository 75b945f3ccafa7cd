//! The ways in which a document can be changed.

use super::history::Rescore;
use crate::construct::grid::Symmetry;
use crate::puzzle::{Direction, Grid, Metadata, Pos, Puzzle};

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
