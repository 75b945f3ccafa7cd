//! Hangman: pupils guess the words one after another, with their clues as hints.

use crate::construct::sheet::activity::{Clues, ListRules, Output, Rules, Setting, SheetActivity};
use crate::construct::sheet::levels::Aids;

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "hangman",
    label: "Hangman",
    summary: "Words to guess on a screen, with the clues as hints",
    clues: Clues::Optional,
    outputs: &[Output::Page, Output::Homework],
    settings: &[Setting::Pictures, Setting::Accents, Setting::Articles, Setting::Gallows],
    player: "hangman",
    title_key: "hangman",
    page_instruction_key: None,
    takes_numbers: false,
    usual: Aids::NONE,
    // Its level sets the misses that a page allows.
    levels: [Aids::NONE; 3],
    rules: Rules::List(ListRules {
        deal: |deal| deal.as_listed(),
        form: None,
        instruction_key: "",
    }),
};
