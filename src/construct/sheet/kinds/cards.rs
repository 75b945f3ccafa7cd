//! Flash cards: a word on the front of each, and its clue or its picture on the back.

use crate::construct::sheet::activity::{
    Clues, Form, ListRules, Output, Rules, Setting, SheetActivity,
};
use crate::construct::sheet::levels::Aids;

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "cards",
    label: "Flash cards",
    summary: "Flash cards to print on both sides and cut out",
    clues: Clues::Optional,
    outputs: &[Output::Print],
    settings: &[Setting::Lengths, Setting::Pictures],
    player: "",
    title_key: "cards_name",
    page_instruction_key: None,
    takes_numbers: true,
    usual: Aids::NONE,
    levels: [Aids { lengths: true, ..Aids::NONE }, Aids::NONE, Aids::NONE],
    rules: Rules::List(ListRules {
        deal: |deal| deal.as_listed(),
        form: Some(Form::FlashCards),
        instruction_key: "cards",
    }),
};
