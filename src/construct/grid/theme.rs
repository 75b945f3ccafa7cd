//! Where a theme's entries may go.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::lattice::Lattice;
use super::options::{MAX_SIDE, Symmetry};
use super::pattern::{Rows, Shape, span};
use crate::error::{Result, fail, quote};
use crate::puzzle::{Direction, Grid, Pos};
use crate::text::fold_to_ascii;

/// Other Across entries are kept shorter than the theme's, but need not be shorter than this.
const SHORTEST_CAP: usize = 6;

/// What is fixed before any block is moved.
#[derive(Clone)]
pub struct Placing {
    /// Row by row: a letter a-z, or 0.
    pub letters: Vec<u8>,
    /// The cells that must stay open, and those that may be.
    pub open: Rows,
    pub free: Rows,
    /// The entries that need not be in the list, each by its direction, first cell and length.
    pub entries: Vec<(Direction, Pos, usize)>,
    /// The length of the longest other Across entry.
    pub cap: usize,
    /// How far it is from the usual look of a theme, and from the order given.
    pub oddness: f32,
}

impl Placing {
    /// The lattice counts only if the shape is one.
    fn empty(shape: Shape, lattice: Lattice) -> Self {
        let mut free = shape.all_open();
        for row in (0..shape.height).filter(|_| shape.lattice) {
            let blocks = (0..shape.width).filter(|&col| lattice.has_block(Pos::new(row, col)));
            free[row] &= !blocks.fold(0, |bits, col| bits | 1 << col);
        }
        let (letters, open) = (vec![0; shape.width * shape.height], [0; MAX_SIDE + 1]);
        Self { letters, open, free, entries: Vec::new(), cap: MAX_SIDE, oddness: 0.0 }
    }

    /// What a constructor has drawn. Blocks stay, and so does a run that is all letters.
    pub fn of_grid(shape: Shape, lattice: Lattice, grid: &Grid) -> Self {
        let mut placing = Self::empty(shape, lattice);
        for pos in grid.positions() {
            let mut folded = Vec::new();
            if !grid[pos].is_open() {
                placing.block(shape, pos.row, 1 << pos.col);
            } else if let Some(text) = &grid[pos].answer {
                fold_to_ascii(text, &mut folded);
                placing.letters[grid.offset(pos)] = folded.first().copied().unwrap_or(b'e');
                placing.keep_open(shape, pos.row, 1 << pos.col);
            }
        }
        for (direction, cells) in
            grid.runs().into_iter().filter(|(way, cells)| grid.spell(cells, *way).is_some())
        {
            placing.entries.push((direction, cells[0], cells.len()));
        }
        let across = placing.entries.iter().filter(|entry| entry.0 == Direction::Across);
        placing.cap = across
            .map(|entry| entry.2 - 1)
            .filter(|&cap| cap > SHORTEST_CAP)
            .min()
            .unwrap_or(MAX_SIDE);
        placing
    }

    fn block(&mut self, shape: Shape, row: usize, cells: u32) {
        shape
            .with_partners(row, cells)
            .into_iter()
            .for_each(|(row, cells)| self.free[row] &= !cells);
    }

    fn keep_open(&mut self, shape: Shape, row: usize, cells: u32) {
        shape
            .with_partners(row, cells)
            .into_iter()
            .for_each(|(row, cells)| self.open[row] |= cells);
    }

    fn put(&mut self, shape: Shape, word: &[u8], Pos { row, col }: Pos) {
        let cells = span(col, word.len());
        self.letters[row * shape.width + col..][..word.len()].copy_from_slice(word);
        self.keep_open(shape, row, cells);
        self.block(shape, row, (cells << 1 | cells >> 1) & !cells & span(0, shape.width));
        self.entries.push((Direction::Across, Pos::new(row, col), word.len()));
    }

    /// Whether a pattern has the cells that must be open.
    pub fn allows(&self, open: &Rows) -> bool {
        self.open.iter().zip(open).all(|(needed, open)| needed & !open == 0)
    }
}

/// A theme's entries, as lines from the top of the grid to the bottom.
#[derive(Clone)]
pub struct Theme {
    shape: Shape,
    /// One entry, or under a mirror perhaps two side by side.
    lines: Vec<Vec<Vec<u8>>>,
    is_strict: bool,
}

impl Theme {
    pub fn new(entries: &[impl AsRef<str>], shape: Shape, is_strict: bool) -> Result<Self> {
        let mut words: Vec<Vec<u8>> = Vec::new();
        for entry in entries {
            let (name, mut word) = (quote(entry.as_ref()), Vec::new());
            check_signs(entry.as_ref())?;
            if !fold_to_ascii(entry.as_ref(), &mut word) {
                fail!(Unsupported, "{name} has a character that is not a letter from A to Z");
            } else if !(3..=shape.width).contains(&word.len()) {
                fail!(
                    Malformed,
                    "{name} has {} letters, and an entry here has from 3 to {}",
                    word.len(),
                    shape.width
                );
            } else if words.contains(&word) {
                fail!(Malformed, "{name} is given twice");
            }
            words.push(word);
        }
        let lines = match shape.symmetry {
            Symmetry::Turn => turned(words, shape)?,
            Symmetry::Mirror => mirrored(words, shape)?,
            Symmetry::None => words.into_iter().map(|word| vec![word]).collect(),
        };
        let rows = if shape.lattice {
            (shape.height + usize::from(lines.len() % 2 == 0)) / 2
        } else {
            shape.height
        };
        if lines.len() > rows.max(1) {
            fail!(Limit, "{} entries need more rows than the {rows} that there are", entries.len());
        }
        Ok(Self { shape, lines, is_strict })
    }

    /// The longest that another Across entry may be.
    fn cap(&self) -> usize {
        let floor = SHORTEST_CAP.min(self.shape.width / 2 + 1);
        let lengths =
            self.lines.iter().flatten().map(|word| word.len() - 1 - usize::from(self.is_strict));
        lengths.clone().filter(|&length| length >= floor).min().unwrap_or(if lengths.count() > 0 {
            floor + 2
        } else {
            MAX_SIDE
        })
    }

    /// Some way to put it in, unless the draw leaves no pattern that keeps the rules.
    pub fn place(&self, random: &mut ChaCha8Rng, reorder: bool) -> Option<Placing> {
        let (shape, count) = (self.shape, self.lines.len());
        let is_turned = shape.symmetry == Symmetry::Turn;
        let odd_rows = shape.lattice && is_turned && count % 2 == 1 && shape.height / 2 % 2 == 1;
        let lattice = Lattice { odd_rows, odd_columns: false };
        let mut placing = Placing { cap: self.cap(), ..Placing::empty(shape, lattice) };
        let rows = self.rows(random, odd_rows)?;
        let (lines, mut cols) = (
            if reorder && !self.is_strict { self.shuffled(random) } else { self.lines.clone() },
            Vec::new(),
        );
        for (at, (line, &row)) in lines.iter().zip(&rows).enumerate() {
            let (spare, opposite) = (shape.width - line[0].len(), count - 1 - at);
            let col = match &line[..] {
                [word, _] => random.random_range(0..=(shape.width - 1) / 2 - word.len()),
                _ if shape.symmetry == Symmetry::Mirror || is_turned && at == opposite => spare / 2,
                _ if is_turned && at > opposite => spare - cols[opposite],
                _ => *[0, 0, 0, spare, spare, spare, random.random_range(0..=spare)]
                    .choose(random)?,
            };
            placing.put(shape, &line[0], Pos::new(row, col));
            line.iter()
                .skip(1)
                .for_each(|word| placing.put(shape, word, Pos::new(row, spare - col)));
            cols.push(col);
        }
        // Entries usually start on the third row, and have a row or two between them.
        let crowding =
            rows.windows(2).map(|pair| 3usize.saturating_sub(pair[1] - pair[0])).sum::<usize>();
        placing.oddness = (crowding
            + rows.first().map_or(0, |row| if *row < 2 && !shape.lattice { 4 } else { 0 }))
            as f32;
        let mut open = placing.free;
        shape.close_gaps(&mut open);
        placing.free = open;
        placing.allows(&open).then_some(placing)
    }

    fn rows(&self, random: &mut ChaCha8Rng, odd_rows: bool) -> Option<Vec<usize>> {
        let (Shape { height, lattice, symmetry, .. }, count) = (self.shape, self.lines.len());
        let (limit, wanted) =
            if symmetry == Symmetry::Turn { (height / 2, count / 2) } else { (height, count) };
        // Mostly near an even spread, which leaves each entry the most room.
        let gap = (height as f32 - 5.0).max(1.0) / (count.max(3) - 1) as f32;
        let mut rows: Vec<usize> = match random.random_ratio(3, 4) && !lattice && count > 1 {
            true => (0..wanted)
                .map(|at| {
                    (2.0 + gap * at as f32
                        + random.random_range(if at == 0 { 0.0..1.8 } else { -0.7..1.7 }))
                        as usize
                })
                .collect(),
            false => {
                let usable =
                    Vec::from_iter((0..limit).filter(|row| !lattice || (row % 2 == 1) == odd_rows));
                usable.sample(random, wanted).copied().collect()
            }
        };
        rows.sort_unstable();
        rows.dedup();
        if rows.len() < wanted || rows.last() >= Some(&limit) {
            return None;
        } else if symmetry == Symmetry::Turn {
            let lower: Vec<usize> = rows.iter().rev().map(|row| height - 1 - row).collect();
            rows.extend((count % 2 == 1).then_some(height / 2).into_iter().chain(lower));
        }
        Some(rows)
    }

    /// The lines in another order that is still symmetric.
    fn shuffled(&self, random: &mut ChaCha8Rng) -> Vec<Vec<Vec<u8>>> {
        let (mut lines, count) = (self.lines.clone(), self.lines.len());
        if self.shape.symmetry != Symmetry::Turn {
            lines.shuffle(random);
            return lines;
        }
        for at in 0..count {
            let other = random.random_range(0..count);
            if lines[at][0].len() == lines[other][0].len() {
                lines.swap(at, other);
            } else if at.max(other) < count / 2 {
                lines.swap(at, other);
                lines.swap(count - 1 - at, count - 1 - other);
            }
        }
        lines
    }
}

/// Refuses the signs that mean something which the grid would not show, where the punctuation of a
/// phrase is just left out.
fn check_signs(entry: &str) -> Result<()> {
    let name = quote(entry);
    let is_wildcard = entry.contains("..") || entry.trim_end_matches(['?', '!']).contains('?');
    if entry.contains(['[', ']', '{', '}', '<', '>']) {
        fail!(
            Unsupported,
            "{name} has a rebus, and blocks cannot be found round one yet; give one letter in its place, and make that square a rebus in the editor"
        );
    } else if let Some(sign) = entry.chars().find(|&c| "&+@%$£€#*=_|/()♥❤".contains(c)) {
        fail!(Unsupported, "{name} has '{sign}', which is not a letter; spell it or leave it out");
    } else if is_wildcard && !entry.contains(' ') {
        fail!(Unsupported, "{name} has unknown letters, and a theme entry needs all of them");
    }
    Ok(())
}

fn named(words: &[Vec<u8>]) -> String {
    let name = |word: &Vec<u8>| {
        format!("{} ({})", String::from_utf8_lossy(word).to_uppercase(), word.len())
    };
    words.iter().map(name).collect::<Vec<_>>().join(", ")
}

/// Each entry takes the last that has its length as its partner, so a symmetric order is kept.
fn turned(
    mut words: Vec<Vec<u8>>,
    Shape { width, height, .. }: Shape,
) -> Result<Vec<Vec<Vec<u8>>>> {
    let (mut upper, mut lower, mut single) = (Vec::new(), Vec::new(), Vec::new());
    while !words.is_empty() {
        let word = words.remove(0);
        match words.iter().rposition(|other| other.len() == word.len()) {
            Some(at) => {
                upper.push(word);
                lower.insert(0, words.remove(at));
            }
            None => single.push(word),
        }
    }
    let is_central = |word: &Vec<u8>| height % 2 == 1 && word.len() % 2 == width % 2;
    if single.len() > 1 || !single.iter().all(is_central) {
        let central = single.iter().position(is_central);
        let wanted = single.iter().enumerate().filter(|&(at, _)| Some(at) != central);
        let lengths: Vec<String> = wanted.map(|(_, word)| word.len().to_string()).collect();
        let parity = if width % 2 == 1 { "odd" } else { "even" };
        let middle = if height % 2 == 1 {
            format!(", and one of {parity} length may lie in the middle")
        } else {
            String::new()
        };
        fail!(
            Malformed,
            "no other entry is as long as {}. Under a half turn entries pair up by length{middle}. It would work with one more of {} letters, or with symmetry {}",
            named(&single),
            lengths.join(" and one of "),
            if single.iter().chain(&upper).all(|word| word.len() % 2 == width % 2) {
                "mirror or none"
            } else {
                "none"
            },
        );
    }
    Ok(upper.into_iter().chain(single).chain(lower).map(|word| vec![word]).collect())
}

/// An entry lies in the middle of its row, or else beside another of its length.
fn mirrored(mut words: Vec<Vec<u8>>, Shape { width, .. }: Shape) -> Result<Vec<Vec<Vec<u8>>>> {
    let (mut lines, mut misfits) = (Vec::new(), Vec::new());
    while !words.is_empty() {
        let word = words.remove(0);
        match words.iter().position(|other| other.len() == word.len() && 2 * word.len() < width) {
            _ if word.len() % 2 == width % 2 => lines.push(vec![word]),
            Some(at) => lines.push(vec![word, words.remove(at)]),
            None => misfits.push(word),
        }
    }
    if !misfits.is_empty() {
        let parity = if width % 2 == 1 { "odd" } else { "even" };
        fail!(
            Malformed,
            "{} cannot be centred in a row of {width}. Under a mirror, lengths are {parity}, or come in pairs of at most {}. It would work with a letter more or less, or with symmetry none",
            named(&misfits),
            (width - 1) / 2
        );
    }
    Ok(lines)
}
