//! Connected pieces of a layout: which words could make one, and putting them on one grid.

use std::collections::{BTreeSet, HashSet};

use super::canvas::Spot;
use crate::construct::answer::Answer;
use crate::error::Result;
use crate::puzzle::{Direction, Draft, Entry, Grid, Kind, Pos, Puzzle};

/// Answers, by their places in the list, with where they lie.
pub type Piece = Vec<(usize, Spot)>;

pub fn alone(answer: usize) -> Piece {
    vec![(answer, Spot { way: 0, line: 0, step: 0 })]
}

/// Some answers, with all the letters that they have.
struct Group<'a> {
    letters: HashSet<&'a String>,
    members: Vec<usize>,
}

/// The sets of answers that are tied together by their letters, the largest last. An answer of
/// one letter crosses nothing, and is in none.
pub fn groups(members: impl Iterator<Item = usize>, answers: &[Answer]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Group> = Vec::new();
    for at in members.filter(|&at| answers[at].letters.len() > 1) {
        let word = &answers[at].letters;
        let mut joined = Group { letters: word.iter().collect(), members: vec![at] };
        let shares_a_letter =
            |group: &mut Group| word.iter().any(|letter| group.letters.contains(letter));
        for group in groups.extract_if(.., shares_a_letter) {
            joined.letters.extend(group.letters);
            joined.members.extend(group.members);
        }
        groups.push(joined);
    }
    let mut groups: Vec<Vec<usize>> = groups.into_iter().rev().map(|group| group.members).collect();
    for members in &mut groups {
        members.sort_unstable();
    }
    groups.sort_by_key(Vec::len);
    groups
}

fn cells<'a>(
    piece: &'a Piece,
    answers: &'a [Answer],
) -> impl Iterator<Item = (usize, usize)> + Clone + 'a {
    piece
        .iter()
        .flat_map(|&(at, spot)| (0..answers[at].letters.len()).map(move |index| spot.cell(index)))
}

/// The piece with its top left corner at a row and column.
fn moved(piece: &Piece, (top, left): (usize, usize)) -> Piece {
    let starts = piece.iter().map(|(_, spot)| spot.cell(0));
    let (old_top, old_left) = starts
        .fold((usize::MAX, usize::MAX), |(top, left), (row, col)| (top.min(row), left.min(col)));
    let shift = |spot: Spot| {
        let (old_row, old_col) = spot.cell(0);
        let row = old_row - old_top + top;
        let col = old_col - old_left + left;
        if spot.way == 0 {
            Spot { line: row, step: col, ..spot }
        } else {
            Spot { line: col, step: row, ..spot }
        }
    };
    piece.iter().map(|&(at, spot)| (at, shift(spot))).collect()
}

/// The rows and columns that some cells reach to.
fn extent(cells: impl Iterator<Item = (usize, usize)>) -> (usize, usize) {
    cells.fold((0, 0), |(rows, columns), (row, col)| (rows.max(row + 1), columns.max(col + 1)))
}

/// Puts each piece where it enlarges the grid least and touches no other, even at a corner.
/// Those that find no room are left out.
pub fn arrange(pieces: Vec<Piece>, answers: &[Answer], (width, height): (usize, usize)) -> Piece {
    let mut placed = Piece::new();
    let mut used_rows = 0;
    let mut used_columns = 0;
    let mut barred = vec![vec![false; width + 1]; height + 1];
    for (index, piece) in pieces.iter().enumerate() {
        let turned: Piece =
            piece.iter().map(|&(at, spot)| (at, Spot { way: 1 - spot.way, ..spot })).collect();
        let mut shapes = [piece, &turned].map(|shape| moved(shape, (0, 0)));
        // The first shape wins a tie, so pieces take turns at lying across.
        shapes.rotate_left(index % 2);
        let mut best = None;
        let mut least_cost = (usize::MAX, usize::MAX);
        for shape in &shapes {
            let covered: Vec<(usize, usize)> = cells(shape, answers).collect();
            let (rows, columns) = extent(covered.iter().copied());
            let tops = 0..(height + 1).saturating_sub(rows).min(used_rows + 2);
            let lefts = 0..(width + 1).saturating_sub(columns).min(used_columns + 2);
            for (top, left) in tops.flat_map(|top| lefts.clone().map(move |left| (top, left))) {
                let new_rows = used_rows.max(top + rows);
                let new_columns = used_columns.max(left + columns);
                // The longer side matters most, and then the area.
                let cost = (new_rows.max(new_columns), new_rows * new_columns);
                if cost < least_cost
                    && !covered.iter().any(|(row, col)| barred[top + row][left + col])
                {
                    best = Some((shape, (top, left)));
                    least_cost = cost;
                }
            }
        }
        let Some((shape, corner)) = best else { continue };
        let piece = moved(shape, corner);
        for (row, col) in cells(&piece, answers) {
            for line in &mut barred[row.saturating_sub(1)..=row + 1] {
                line[col.saturating_sub(1)..=col + 1].fill(true);
            }
            used_rows = used_rows.max(row + 1);
            used_columns = used_columns.max(col + 1);
        }
        placed.extend(piece);
    }
    placed
}

/// The puzzle, numbered in the standard way, and the index of each entry's answer.
pub fn assemble(placed: &Piece, answers: &[Answer]) -> Result<(Puzzle, Vec<usize>)> {
    let (height, width) = extent(cells(placed, answers));
    let mut draft = Draft::new(Grid::new(width, height)?);
    for cell in draft.grid.cells_mut() {
        cell.kind = Kind::Block;
    }
    let starts: Vec<_> =
        placed.iter().map(|(_, spot)| spot.cell(0)).collect::<BTreeSet<_>>().into_iter().collect();
    let mut entries = Vec::new();
    for &(at, spot) in placed {
        let Answer { letters, given, clue, .. } = &answers[at];
        let cells: Vec<Pos> = (0..letters.len()).map(|index| spot.cell(index).into()).collect();
        for (&pos, letter) in cells.iter().zip(letters) {
            draft.grid[pos].kind = Kind::Open;
            draft.grid[pos].answer = Some(letter.clone());
        }
        for &index in given {
            draft.grid[cells[index]].given = Some(letters[index].clone());
        }
        let label = starts.partition_point(|&start| start <= spot.cell(0)).to_string();
        draft.grid[cells[0]].label = Some(label.clone());
        let direction =
            if spot.way == 0 || cells.len() == 1 { Direction::Across } else { Direction::Down };
        let clue = Some(clue.as_str().into());
        entries.push((Entry { clue, ..Entry::new(label, direction, cells) }, at));
    }
    entries.sort_by_key(|(entry, _)| (entry.direction, entry.cells[0]));
    let (entries, order) = entries.into_iter().unzip();
    Ok((Puzzle::new(Draft { entries, ..draft })?, order))
}
