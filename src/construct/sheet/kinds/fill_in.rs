//! A fill-in: pupils fit the words, which are listed by length, into the grid.

use crate::construct::sheet::activity::{
    Arrangement, Clues, GridRules, List, Listable, Output, Rules, Setting, SheetActivity, Squares,
};
use crate::construct::sheet::levels::{Aids, Starters};
use crate::construct::sheet::word_grid::{Word, unit_of};
use crate::construct::starters;

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "fill-in",
    label: "Fill-in",
    summary: "Words to fit into the grid, with no clues",
    clues: Clues::Unused,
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
        Setting::Accents,
        Setting::Articles,
        Setting::Check,
        Setting::Reveal,
    ],
    player: "fill-in",
    title_key: "fill_in_name",
    page_instruction_key: Some("fill_in"),
    takes_numbers: true,
    usual: Aids::NONE,
    levels: [
        Aids { starters: Starters::OneIn(1), ..Aids::NONE },
        Aids { starters: Starters::OneIn(3), ..Aids::NONE },
        Aids::NONE,
    ],
    rules: Rules::Grid(GridRules {
        arrangement: Arrangement::Crossing,
        squares: Squares::Empty,
        finish: |puzzle| starters::fill_in(&puzzle),
        instruction: |sheet| sheet.language.get("fill_in").into(),
        lists: by_length,
    }),
};

fn by_length(Listable { mut words, language, .. }: Listable) -> Vec<List> {
    words.sort_by_key(|word| word.squares);
    let unit = unit_of(&String::from_iter(words.iter().map(|word| &*word.letters)));
    let list = |group: &[Word]| {
        let key = match (unit, group[0].squares) {
            ("letters", 1) => "one_letter",
            (_, 1) => "one_digit",
            _ => unit,
        };
        let heading = language.get(key).replace("{}", &group[0].squares.to_string());
        List::Words { heading: Some(heading), words: group.to_vec() }
    };
    words.chunk_by(|a, b| a.squares == b.squares).map(list).collect()
}
