//! A word search: pupils find the words among spare letters.

use std::cmp::Ordering;

use crate::construct::sheet::activity::{
    Arrangement, Clue, Clues, GridRules, List, Listable, Output, Rules, Setting, SheetActivity,
    Squares,
};
use crate::construct::sheet::levels::Aids;
use crate::construct::sheet::word_grid::Word;
use crate::construct::word_search::Directions;
use crate::puzzle::Pos;
use crate::text::is_right_to_left;

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "search",
    label: "Word search",
    summary: "A word search, which needs no clues",
    clues: Clues::Unused,
    outputs: &[Output::Print, Output::Key, Output::Image, Output::Page, Output::Homework],
    settings: &[
        Setting::Versions,
        Setting::Directions,
        Setting::Clues,
        Setting::WordBank,
        Setting::Lengths,
        Setting::Pictures,
        Setting::Message,
        Setting::Accents,
        Setting::Articles,
        Setting::Reveal,
    ],
    player: "search",
    title_key: "search_name",
    page_instruction_key: None,
    takes_numbers: true,
    usual: Aids::NONE,
    // The word bank and the lengths are only of use beside clues.
    levels: [
        Aids { directions: Directions::Easy, word_bank: true, lengths: true, ..Aids::NONE },
        Aids { directions: Directions::Medium, lengths: true, ..Aids::NONE },
        Aids { directions: Directions::Hard, ..Aids::NONE },
    ],
    rules: Rules::Grid(GridRules {
        arrangement: Arrangement::Hidden,
        squares: Squares::Lettered,
        finish: Ok,
        instruction,
        lists: words_or_clues,
    }),
};

fn words_or_clues(Listable { mut words, has_clues, .. }: Listable) -> Vec<List> {
    if !has_clues {
        return vec![List::Words { heading: None, words }];
    }
    // In alphabetical order, the clues would tell how their words start.
    words.sort_by_key(|word| word.entry);
    let clue = |(number, word): (usize, Word)| Clue {
        label: number.to_string(),
        text: word.clue.as_deref().unwrap_or_default().into(),
        picture: word.picture,
    };
    vec![List::Clues { heading: String::new(), clues: (1..).zip(words).map(clue).collect() }]
}

/// What to do, and which ways the words of this grid run.
fn instruction(Listable { puzzle, has_clues, language, .. }: Listable) -> String {
    let letters: String =
        puzzle.grid().cells().iter().flat_map(|cell| cell.answer.clone()).collect();
    let backwards = if is_right_to_left(&letters) { Ordering::Greater } else { Ordering::Less };
    let starts = puzzle.entries().iter().filter_map(|entry| entry.cells.first_chunk());
    let is_diagonal = |[first, next]: &[Pos; 2]| first.row != next.row && first.col != next.col;
    let is_reversed = |[first, next]: &[Pos; 2]| {
        next.col.cmp(&first.col) == backwards || next.col == first.col && next.row < first.row
    };
    let ways = if starts.clone().any(is_reversed) {
        "runs_any_way"
    } else if starts.clone().any(is_diagonal) {
        "runs_diagonally"
    } else {
        "runs_straight"
    };
    let task = if has_clues { "search_clues" } else { "search" };
    format!("{} {}", language.get(task), language.get(ways))
}
