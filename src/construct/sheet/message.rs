//! A phrase that is hidden in a grid.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::exercise::is_letter;
use crate::Alphabet;
use crate::error::{Result, fail, quote};
use crate::puzzle::{Pos, Puzzle};
use crate::text::{one_line, ordinary_form};

/// The most characters in a message.
pub const MAX_MESSAGE_CHARACTERS: usize = 100;

/// One square of a message. Its serde form is a stored format, which the web player takes as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MessageSquare {
    /// A letter in capitals, a space, or a mark.
    pub text: String,
    /// The index of the grid's square that has it. With none, it is given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cell: Option<usize>,
}

/// A message's squares, none of which has its place in a grid yet.
pub fn squares_of(text: &str, alphabet: Alphabet) -> Result<Vec<MessageSquare>> {
    if text.chars().count() > MAX_MESSAGE_CHARACTERS {
        fail!(Limit, "the message is longer than the limit of {MAX_MESSAGE_CHARACTERS} characters");
    }
    let written = alphabet.written(&one_line(text));
    let square = |text: &str| MessageSquare { text: text.into(), cell: None };
    let mut squares: Vec<_> = alphabet.squares(&written).into_iter().map(square).collect();
    // The phrase keeps the final letters of Hebrew, which a grid does not have.
    for (square, typed) in squares.iter_mut().zip(alphabet.squares(&one_line(text))) {
        if in_grid(typed) == square.text {
            square.text = typed.into();
        }
    }
    if !squares.is_empty() && letters_of(&squares).is_empty() {
        fail!(Empty, "the message {} has no letters to hide", quote(text));
    }
    Ok(squares)
}

pub fn letters_of(message: &[MessageSquare]) -> Vec<String> {
    message.iter().filter(|it| is_letter(&it.text)).map(|it| in_grid(&it.text)).collect()
}

fn in_grid(letter: &str) -> String {
    letter.chars().map(ordinary_form).collect()
}

/// The letters of a message that its grid does not have.
pub fn lacking(message: &[MessageSquare]) -> Vec<String> {
    let given: Vec<_> = message.iter().filter(|square| square.cell.is_none()).cloned().collect();
    letters_of(&given)
}

/// Marks a square of a crossword for each letter, in as many different entries as can be. A letter
/// that the grid has too seldom shares a square.
pub fn mark_squares(puzzle: &Puzzle, message: &mut [MessageSquare], seed: u64) -> Result<Puzzle> {
    let mut draft = puzzle.draft().clone();
    let mut open: Vec<Pos> = puzzle.grid().open().collect();
    open.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let mut marks_in_entry = vec![0; puzzle.entries().len()];
    let mut marks = 0;
    for square in message.iter_mut().filter(|square| is_letter(&square.text)) {
        let grid = &mut draft.grid;
        let letter = Some(in_grid(&square.text));
        let has_letter = |&pos: &Pos| grid[pos].answer == letter;
        let demerit = |&pos: &Pos| {
            let crowding: usize = puzzle.entries_at(pos).iter().map(|&id| marks_in_entry[id]).sum();
            (grid[pos].given.is_some(), grid[pos].circled, grid[pos].label.is_some(), crowding)
        };
        let Some(pos) = open.iter().copied().filter(has_letter).min_by_key(demerit) else {
            continue;
        };
        square.cell = Some(grid.offset(pos));
        if !grid[pos].circled {
            marks += 1;
            grid[pos].circled = true;
            grid[pos].mark = Some(marks.to_string());
            puzzle.entries_at(pos).iter().for_each(|&id| marks_in_entry[id] += 1);
        }
    }
    let lacking = lacking(message);
    if 2 * lacking.len() > letters_of(message).len() {
        fail!(
            Unwritable,
            "the words lack most of the message's letters ({}); choose another, or add words",
            crate::text::excerpt(&lacking.join(" "))
        );
    }
    Puzzle::new(draft)
}

/// Gives each letter its place in a word search, whose first squares that no word has spell it.
pub fn find_in_leftovers(puzzle: &Puzzle, message: &mut [MessageSquare]) {
    let grid = puzzle.grid();
    let is_leftward = crate::text::is_right_to_left(&letters_of(message).concat());
    let in_reading_order =
        |Pos { row, col }| Pos::new(row, if is_leftward { grid.width() - 1 - col } else { col });
    let leftovers =
        grid.positions().map(in_reading_order).filter(|&pos| puzzle.entries_at(pos).is_empty());
    for (square, pos) in message.iter_mut().filter(|it| is_letter(&it.text)).zip(leftovers) {
        square.cell = Some(grid.offset(pos));
    }
}
