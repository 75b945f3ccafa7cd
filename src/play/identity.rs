//! Telling which puzzle a saved game belongs to, wherever its file is and whatever progress that holds.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cell, Direction, Entry, Markup, Puzzle};

/// The squares whose letters are kept in an [`Identity`].
const SAMPLE: usize = 24;

/// What a puzzle is known by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Identity {
    /// A hash of its title, answers and clues. Games are stored under it, so it never changes.
    pub name: String,
    /// A hash that is the same for its copies in other formats, which may have enumerations in
    /// their clues, or "See 5" where it has a link.
    pub content: String,
    /// A hash of where its open squares are, which no better reading of its file can change.
    pub shape: String,
    /// The first letters of its first squares, with `?` for those that could be read otherwise.
    sample: String,
    /// The start of its title.
    title: String,
}

/// 128-bit FNV-1a of some lines.
fn hash(lines: impl IntoIterator<Item = String>) -> String {
    let text = lines.into_iter().collect::<Vec<_>>().join("\n");
    let step = |hash: u128, byte: u8| (hash ^ u128::from(byte)).wrapping_mul((1 << 88) + 0x13B);
    format!("{:032x}", text.bytes().fold(0x6C62_272E_07BB_0142_62B8_2175_6295_C58D, step))
}

impl Identity {
    /// `puzzle` is as its file has it, before any unlocking.
    pub fn of(puzzle: &Puzzle) -> Self {
        let (grid, entries) = (puzzle.grid(), puzzle.entries());
        let answer = |cell: &Cell| match cell.is_open() {
            true => format!("={}", cell.answer.as_deref().unwrap_or_default().trim()),
            false => String::new(),
        };
        let head = [grid.width().to_string(), puzzle.meta().title.clone()];
        let head: Vec<String> = head.into_iter().chain(grid.cells().iter().map(answer)).collect();
        let bare = |clue: &Markup| {
            clue.spans().iter().map(|span| span.text.replace('\n', " ")).collect::<String>()
        };
        let clues = entries.iter().filter_map(|entry| entry.clue.as_ref().map(bare));

        let is_variety = entries.iter().all(|entry| entry.direction == Direction::Other);
        let is_copied = |entry: &&Entry| {
            is_variety || entry.direction != Direction::Other && !entry.cells.is_empty()
        };
        let shown = entries.iter().filter(is_copied).map(Entry::full_clue);
        let mut shown: Vec<String> =
            shown.filter(|clue| !Entry::is_pointer(clue)).map(|clue| clue.plain()).collect();
        shown.sort();

        let mask = grid.cells().iter().map(|cell| if cell.is_open() { '.' } else { '#' }).collect();
        let initial =
            |cell: &Cell| cell.answer.as_ref()?.chars().next().filter(char::is_ascii_alphanumeric);
        Self {
            name: hash(head.iter().cloned().chain(clues)),
            content: hash(head.into_iter().chain(shown)),
            shape: hash([grid.width().to_string(), mask]),
            sample: grid
                .open()
                .take(SAMPLE)
                .map(|pos| initial(&grid[pos]).unwrap_or('?'))
                .collect(),
            title: puzzle.meta().title.chars().take(200).collect(),
        }
    }

    /// A quick test of a stored puzzle, which rules out nearly all that have no [`likeness`] to
    /// one just read.
    pub fn may_be(&self, read: &Self) -> bool {
        let letters = self.sample.bytes().zip(read.sample.bytes());
        self.shape == read.shape
            && (self.title.is_empty() || is_rereading(&self.title, &read.title))
            && letters.filter(|&(a, b)| a != b && a != b'?' && b != b'?').count() <= 2
    }
}

/// How well a puzzle that an older version read and stored agrees with one just read, if they
/// could come from one file. They may differ only as readers have improved: in markup, in
/// letters beyond ASCII, and in what was missed or wrongly taken for an answer. More is better.
pub fn likeness(stored: &Puzzle, read: &Puzzle) -> Option<usize> {
    let (old, new) = (stored.grid(), read.grid());
    if (old.width(), old.height()) != (new.width(), new.height()) || !old.open().eq(new.open()) {
        return None;
    }
    let mut tally = Tally::default();
    for pos in old.open() {
        if let (Some(before), Some(now)) = (&old[pos].answer, &new[pos].answer) {
            let misread = !before.is_ascii() || !now.is_ascii() || before.starts_with('[');
            tally.add(before == now, misread || new[pos].alternatives.contains(before))?;
        }
    }
    let (before, now) = (&stored.meta().title, &read.meta().title);
    tally.add(before == now, before.is_empty() || is_rereading(before, now))?;

    let placed = |puzzle: &Puzzle| -> Vec<String> {
        let entries = puzzle.entries().iter().filter(|entry| !entry.cells.is_empty());
        entries.filter_map(|entry| Some(entry.clue.as_ref()?.plain())).collect()
    };
    let clues: Vec<String> =
        read.entries().iter().filter_map(|entry| Some(entry.clue.as_ref()?.plain())).collect();
    let has_pictures = read.draft().unkept.iter().any(|what| what == "pictures");
    for before in placed(stored).iter().take(200) {
        // A copy in another format has the enumeration in the clue.
        let is_kept = |now: &String| {
            now.strip_prefix(before).is_some_and(|rest| rest.is_empty() || rest.starts_with(" ("))
        };
        let same = clues.iter().any(is_kept);
        tally
            .add(same, same || has_pictures || clues.iter().any(|now| is_rereading(before, now)))?;
    }
    (tally.same >= tally.explained).then_some(tally.same)
}

#[derive(Default)]
struct Tally {
    same: usize,
    explained: usize,
}

impl Tally {
    /// Counts one thing, and fails if it differs for no reason.
    fn add(&mut self, same: bool, explained: bool) -> Option<()> {
        *(if same { &mut self.same } else { &mut self.explained }) += 1;
        (same || explained).then_some(())
    }
}

/// Whether two texts could be one, read with its markup or its encoding understood and without.
fn is_rereading(before: &str, now: &str) -> bool {
    let [mut old, mut new] =
        [before, now].map(|text| text.bytes().filter(u8::is_ascii_alphanumeric));
    old.clone().eq(new.clone())
        || before.contains(['<', '&', '{', '~'])
            && new.all(|letter| old.any(|other| other == letter))
}
