//! The dictionary words that fit an entry. Only letters on show are used.

use blanks::puzzle::Pos;
use blanks::solve::Game;
use blanks::words::{Pattern, WordList};

/// The words that match what an entry shows, the commonest first.
pub fn matching(game: &Game, entry: usize, dictionary: &WordList) -> Vec<String> {
    let cells = &game.puzzle().entries()[entry].cells;
    let pattern = Pattern::of_cells(cells.iter().map(|&pos| game.shown(pos)));
    let found = pattern.map(|pattern| dictionary.find(&pattern)).unwrap_or_default();
    found.iter().map(|word| word.text().to_owned()).collect()
}

/// A word that fits an entry.
pub struct Fit {
    pub word: String,
    /// Whether every crossing entry would still have some word.
    pub leaves_words: bool,
}

/// For each cell of an entry, where its letters start in a matching word, and then that word's end.
fn offsets(game: &Game, cells: &[Pos]) -> Vec<usize> {
    let mut offsets = vec![0];
    for &pos in cells {
        let letters =
            Pattern::of_cells([game.shown(pos)]).map_or(1, |pattern| pattern.min_length());
        offsets.push(offsets[offsets.len() - 1] + letters);
    }
    offsets
}

/// The words that match, with those that leave every crossing some word first.
pub fn ranked(game: &Game, entry: usize, dictionary: &WordList) -> Vec<Fit> {
    let (puzzle, cells) = (game.puzzle(), &game.puzzle().entries()[entry].cells);
    let mut needs: Vec<(usize, [bool; 256])> = Vec::new();
    for (&pos, at) in
        cells.iter().zip(offsets(game, cells)).filter(|&(&pos, _)| game.shown(pos).is_empty())
    {
        for &crossing in puzzle.entries_at(pos).iter().filter(|&&other| other != entry) {
            let others = &puzzle.entries()[crossing].cells;
            let there =
                offsets(game, others)[others.iter().position(|&other| other == pos).unwrap_or(0)];
            let mut possible = [false; 256];
            matching(game, crossing, dictionary)
                .iter()
                .for_each(|word| possible[usize::from(word.as_bytes()[there])] = true);
            // A crossing that has no word as it is, a phrase perhaps, says nothing of this letter.
            needs.extend(possible.contains(&true).then_some((at, possible)));
        }
    }
    let fit = |word: String| {
        let leaves_words =
            needs.iter().all(|(at, possible)| possible[usize::from(word.as_bytes()[*at])]);
        Fit { word, leaves_words }
    };
    let mut fits: Vec<Fit> = matching(game, entry, dictionary).into_iter().map(fit).collect();
    fits.sort_by_key(|fit| !fit.leaves_words);
    fits
}

/// A matching word as text for `Action::Enter`, with what the cells show left as it is.
pub fn as_answer(game: &Game, entry: usize, word: &str) -> String {
    let cells = &game.puzzle().entries()[entry].cells;
    let piece = |(&pos, at): (&Pos, usize)| match game.shown(pos) {
        "" => word.get(at..=at).unwrap_or_default().to_owned(),
        shown => format!("[{shown}]"),
    };
    cells.iter().zip(offsets(game, cells)).map(piece).collect()
}
