//! The rules for blocks and bars.

use std::collections::BTreeSet;

use super::report::{Problem, Rule, Style};
use crate::construct::grid::{self, Symmetry};
use crate::puzzle::{Entry, Grid, Kind, Pos, Puzzle};

/// The fewest squares of an entry.
const MIN_LENGTH: usize = 3;
/// A British grid may have one open square in so many in an open patch.
const SQUARES_FOR_EACH_IN_A_PATCH: usize = 4;

pub fn problems(puzzle: &Puzzle, style: Style) -> Vec<Problem> {
    let short = entries_where(puzzle, |entry| entry.cells.len() < MIN_LENGTH);
    let problems = [
        symmetry(puzzle),
        connection(puzzle),
        Problem::of_all(Rule::Short, "fewer than three letters", puzzle, short),
        unchecked(puzzle, style),
        open_patches(puzzle),
        word_count(puzzle.grid()),
    ];
    problems.into_iter().flatten().collect()
}

/// The ids of the entries that have cells and pass a test.
fn entries_where(puzzle: &Puzzle, test: impl Fn(&Entry) -> bool) -> Vec<usize> {
    let entries = puzzle.entries();
    (0..entries.len()).filter(|&id| !entries[id].cells.is_empty() && test(&entries[id])).collect()
}

fn unchecked(puzzle: &Puzzle, style: Style) -> Option<Problem> {
    let crossings = |entry: &Entry| -> Vec<bool> {
        entry.cells.iter().map(|&pos| puzzle.entries_at(pos).len() > 1).collect()
    };
    if style == Style::British {
        let entries = entries_where(puzzle, |entry| is_unfair(&crossings(entry)));
        Problem::of_all(Rule::Unchecked, "too few letters are crossed", puzzle, entries)
    } else {
        let entries = entries_where(puzzle, |entry| crossings(entry).contains(&false));
        Problem::of_all(Rule::Unchecked, "a letter is in no other entry", puzzle, entries)
    }
}

/// Whether under half of an entry's letters are crossed, or three in a row are not.
fn is_unfair(crossings: &[bool]) -> bool {
    let crossed = crossings.iter().filter(|&&is_crossed| is_crossed).count();
    crossed < crossings.len() / 2 || crossings.windows(3).any(|three| three == [false; 3])
}

fn symmetry(puzzle: &Puzzle) -> Option<Problem> {
    let grid = puzzle.grid();
    let (width, height) = (grid.width(), grid.height());
    let diagonal = |pos: Pos| Pos::new(pos.col, pos.row);
    let is_symmetric = Symmetry::Turn.holds_in(grid)
        || Symmetry::Mirror.holds_in(grid)
        || grid.is_kept_by(|pos| Pos::new(height - 1 - pos.row, pos.col))
        || width == height
            && (grid.is_kept_by(diagonal)
                || grid.is_kept_by(|pos| Symmetry::Turn.partner(diagonal(pos), width, height)));
    let odd = grid.open().find(|&pos| !grid.is_open(Symmetry::Turn.partner(pos, width, height)));
    let example = odd.map(|pos| format!(": {pos} is opposite a block")).unwrap_or_default();
    let entries = odd.map(|pos| puzzle.entries_at(pos).to_vec()).unwrap_or_default();
    (!is_symmetric).then(|| Problem {
        rule: Rule::Symmetry,
        message: format!("the grid is not symmetric{example}"),
        entries,
    })
}

fn connection(puzzle: &Puzzle) -> Option<Problem> {
    let mut pieces = connected_pieces(puzzle);
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
    let mut cut_off = pieces.get(1..).unwrap_or_default().concat();
    cut_off.sort_unstable();
    if !cut_off.is_empty() {
        return Problem::of_all(
            Rule::Connected,
            "cut off from the rest of the grid",
            puzzle,
            cut_off,
        );
    }
    let pos = puzzle.grid().open().find(|&pos| puzzle.entries_at(pos).is_empty())?;
    let message = format!("the square in {pos} is in no entry");
    Some(Problem { rule: Rule::Connected, message, entries: Vec::new() })
}

/// The sets of entries that are joined by crossings.
fn connected_pieces(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let entries = puzzle.entries();
    let mut is_reached = vec![false; entries.len()];
    let mut pieces = Vec::new();
    for first in 0..entries.len() {
        if is_reached[first] || entries[first].cells.is_empty() {
            continue;
        }
        let mut piece = Vec::new();
        let mut waiting = vec![first];
        while let Some(id) = waiting.pop() {
            if !is_reached[id] {
                is_reached[id] = true;
                piece.push(id);
                waiting.extend(entries[id].cells.iter().flat_map(|&pos| puzzle.entries_at(pos)));
            }
        }
        pieces.push(piece);
    }
    pieces
}

/// Open patches, in which entries lie side by side, where they are more than the odd one that some
/// British grids have. A grid with bars may be all open.
fn open_patches(puzzle: &Puzzle) -> Option<Problem> {
    let grid = puzzle.grid();
    if grid.cells().iter().any(|cell| cell.bar_right || cell.bar_below) {
        return None;
    }
    let square = |Pos { row, col }| {
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Pos::new(row + down, col + right))
    };
    let patches =
        grid.open().map(square).filter(|patch| patch.iter().all(|&pos| grid.is_open(pos)));
    let in_patches: BTreeSet<Pos> = patches.flatten().collect();
    if SQUARES_FOR_EACH_IN_A_PATCH * in_patches.len() <= grid.open().count() {
        return None;
    }
    let corner = *in_patches.first()?;
    Some(Problem {
        rule: Rule::Lattice,
        message: format!("the grid is no lattice: entries lie side by side from {corner}"),
        entries: puzzle.entries_at(corner).to_vec(),
    })
}

fn word_count(grid: &Grid) -> Option<Problem> {
    let words = grid.runs().len();
    let most = grid::Options::usual_words(
        grid.cells().iter().filter(|cell| cell.kind != Kind::Void).count(),
    );
    let message = format!(
        "there are {words} words, and a {}x{} may have {most}",
        grid.width(),
        grid.height()
    );
    (words > most).then(|| Problem { rule: Rule::WordCount, message, entries: Vec::new() })
}
