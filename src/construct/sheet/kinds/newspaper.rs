//! A newspaper's crossword: a list's words lie in a dense grid, among common ones.

use super::crossword;
use crate::construct::sheet::activity::{
    Arrangement, GridRules, Rules, Setting, SheetActivity, Squares,
};
use crate::construct::sheet::levels::{Aids, Starters};

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "newspaper",
    label: "Newspaper crossword",
    summary: "Your words in a dense, symmetric grid, among common English ones",
    settings: &[
        Setting::Lattice,
        Setting::Shade,
        Setting::Versions,
        Setting::Starters,
        Setting::Message,
        Setting::Check,
        Setting::Reveal,
    ],
    levels: [
        Aids { starters: Starters::OneIn(1), ..Aids::NONE },
        Aids { starters: Starters::OneIn(2), ..Aids::NONE },
        Aids::NONE,
    ],
    rules: Rules::Grid(GridRules {
        arrangement: Arrangement::Dense,
        squares: Squares::Numbered,
        finish: Ok,
        instruction: |_| String::new(),
        lists: crossword::clue_lists,
    }),
    ..crossword::ACTIVITY
};
