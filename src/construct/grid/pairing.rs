//! Pairing a theme's Across entries by length, so that they can lie in symmetric places.

use super::entry::GivenEntry;
use super::options::Symmetry;
use super::pattern::Shape;
use crate::puzzle::Direction;

/// The theme entries that share one row of the grid, by their indices.
#[derive(Clone, Copy)]
pub struct Line {
    pub entry: usize,
    pub length: usize,
    /// Under a mirror, perhaps a second entry of the same length, to the right of the first.
    pub beside: Option<usize>,
}

/// The Across entries that can be symmetric, as lines from the top of the grid to the bottom.
pub fn into_lines(entries: &[GivenEntry], shape: Shape) -> Vec<Line> {
    let is_across = |&entry: &usize| entries[entry].direction == Some(Direction::Across);
    let alone = |entry: usize| Line { entry, length: entries[entry].word.len(), beside: None };
    let lines = (0..entries.len()).filter(is_across).map(alone).collect();
    match shape.symmetry {
        Symmetry::Turn => pair_for_turn(lines, shape),
        Symmetry::Mirror => pair_for_mirror(lines, shape.width),
        Symmetry::None => lines,
    }
}

/// Each entry takes the last that has its length as its partner, so a symmetric order is kept.
fn pair_for_turn(mut lines: Vec<Line>, shape: Shape) -> Vec<Line> {
    let mut upper = Vec::new();
    let mut lower = Vec::new();
    let mut unpaired = Vec::new();
    while !lines.is_empty() {
        let line = lines.remove(0);
        match lines.iter().rposition(|partner| partner.length == line.length) {
            Some(partner) => {
                upper.push(line);
                lower.insert(0, lines.remove(partner));
            }
            None => unpaired.push(line),
        }
    }
    // Several entries with no pair among them start a themeless, whose middle row is nothing special.
    let wants_centre = shape.height % 2 == 1 && (!upper.is_empty() || unpaired.len() == 1);
    let central = unpaired.into_iter().find(|line| wants_centre && can_centre(line, shape.width));
    upper.into_iter().chain(central).chain(lower).collect()
}

/// An entry lies in the middle of its row, or else beside another of its length.
fn pair_for_mirror(mut waiting: Vec<Line>, width: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    while !waiting.is_empty() {
        let line = waiting.remove(0);
        if can_centre(&line, width) {
            lines.push(line);
        } else if 2 * line.length < width
            && let Some(partner) = waiting.iter().position(|other| other.length == line.length)
        {
            lines.push(Line { beside: Some(waiting.remove(partner).entry), ..line });
        }
    }
    lines
}

fn can_centre(line: &Line, width: usize) -> bool {
    line.length % 2 == width % 2
}
