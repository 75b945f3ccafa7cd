//! A crossword: pupils answer its clues.

use crate::construct::sheet::activity::{
    Arrangement, Clue, Clues, GridRules, List, Listable, Output, Rules, Setting, SheetActivity,
    Squares,
};
use crate::construct::sheet::levels::{Aids, Starters};

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "crossword",
    label: "Crossword",
    summary: "Clues to answer",
    clues: Clues::Required,
    outputs: &[
        Output::Print,
        Output::Key,
        Output::Image,
        Output::Page,
        Output::Homework,
        Output::PuzzleFile,
    ],
    settings: &[
        Setting::Versions,
        Setting::Starters,
        Setting::WordBank,
        Setting::Lengths,
        Setting::Pictures,
        Setting::Message,
        Setting::Accents,
        Setting::Articles,
        Setting::Check,
        Setting::Reveal,
    ],
    player: "crossword",
    title_key: "crossword",
    page_instruction_key: None,
    takes_numbers: true,
    usual: Aids::NONE,
    levels: [
        Aids { word_bank: true, lengths: true, starters: Starters::OneIn(1), ..Aids::NONE },
        Aids { lengths: true, starters: Starters::OneIn(2), ..Aids::NONE },
        Aids::NONE,
    ],
    rules: Rules::Grid(GridRules {
        arrangement: Arrangement::Crossing,
        squares: Squares::Numbered,
        finish: Ok,
        instruction: |_| String::new(),
        lists: clue_lists,
    }),
};

pub(super) fn clue_lists(Listable { puzzle, words, language, .. }: Listable) -> Vec<List> {
    let mut pictures = vec![None; puzzle.entries().len()];
    for word in words {
        pictures[word.entry] = word.picture;
    }
    let clue = |id: usize| {
        let entry = &puzzle.entries()[id];
        let label = entry.shown_label().into();
        Clue { label, text: entry.full_clue(), picture: pictures[id].clone() }
    };
    let list = |(heading, ids): (&str, Vec<usize>)| {
        let clues = ids.into_iter().map(clue).collect();
        List::Clues { heading: language.heading(heading).into(), clues }
    };
    puzzle.clue_lists().into_iter().map(list).collect()
}
