//! The rules for blocks and bars.

use std::collections::BTreeSet;

use super::report::{Problem, Rule, Style};
use crate::construct::grid::{self, Symmetry};
use crate::puzzle::{Entry, Grid, Kind, Pos, Puzzle};

pub fn problems(puzzle: &Puzzle, style: Style) -> Vec<Problem> {
    let ids = |test: &dyn Fn(&Entry) -> bool| {
        let has =
            |&id: &usize| !puzzle.entries()[id].cells.is_empty() && test(&puzzle.entries()[id]);
        (0..puzzle.entries().len()).filter(has).collect::<Vec<_>>()
    };
    let crossed = |entry: &Entry| {
        Vec::from_iter(entry.cells.iter().map(|&pos| puzzle.entries_at(pos).len() > 1))
    };
    let unchecked = if style == Style::British {
        let is_unfair = |crossed: Vec<bool>| {
            crossed.iter().filter(|&&is| is).count() < crossed.len() / 2
                || crossed.windows(3).any(|three| three == [false; 3])
        };
        Problem::of_all(
            Rule::Unchecked,
            "too few letters are crossed",
            puzzle,
            ids(&|entry| is_unfair(crossed(entry))),
        )
    } else {
        Problem::of_all(
            Rule::Unchecked,
            "a letter is in no other entry",
            puzzle,
            ids(&|entry| crossed(entry).contains(&false)),
        )
    };
    let short = Problem::of_all(
        Rule::Short,
        "fewer than three letters",
        puzzle,
        ids(&|entry| entry.cells.len() < 3),
    );
    [
        symmetry(puzzle),
        connection(puzzle),
        short,
        unchecked,
        open_patches(puzzle),
        word_count(puzzle.grid()),
    ]
    .into_iter()
    .flatten()
    .collect()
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
    let (grid, mut is_reached, mut pieces) =
        (puzzle.grid(), vec![false; puzzle.entries().len()], Vec::new());
    for first in (0..is_reached.len()).filter(|&id| !puzzle.entries()[id].cells.is_empty()) {
        let (mut piece, mut waiting) = (Vec::new(), vec![first]);
        while let Some(id) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[id], true) {
                piece.push(id);
                waiting.extend(
                    puzzle.entries()[id].cells.iter().flat_map(|&pos| puzzle.entries_at(pos)),
                );
            }
        }
        pieces.extend((!piece.is_empty()).then_some(piece));
    }
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
    let mut cut_off = pieces.get(1..).unwrap_or_default().concat();
    cut_off.sort_unstable();
    let alone = grid.open().find(|&pos| puzzle.entries_at(pos).is_empty());
    Problem::of_all(Rule::Connected, "cut off from the rest of the grid", puzzle, cut_off).or(alone
        .map(|pos| Problem {
            rule: Rule::Connected,
            message: format!("the square in {pos} is in no entry"),
            entries: Vec::new(),
        }))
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
    if 4 * in_patches.len() <= grid.open().count() {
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
