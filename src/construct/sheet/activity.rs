//! What a kind of sheet needs and can do. Printing, pages and the front ends ask this, and know no
//! kind by its name.

use serde::Serialize;

use super::exercise::{Deal, Dealt};
use super::levels::Aids;
use super::word_grid::Word;
use crate::Language;
use crate::error::Result;
use crate::pictures::Picture;
use crate::puzzle::{Markup, Puzzle};

/// The description of a kind of sheet.
#[derive(Debug)]
#[non_exhaustive]
pub struct SheetActivity {
    /// What flags, links and stored settings call it, such as `fill-in`.
    pub name: &'static str,
    /// What people call it, in English.
    pub label: &'static str,
    /// What pupils do, in English.
    pub summary: &'static str,
    /// What it does with clues.
    pub clues: Clues,
    /// What it can be written as.
    pub outputs: &'static [Output],
    /// The settings that make a difference to it, beyond its language and its instructions.
    pub settings: &'static [Setting],
    /// The game that plays it in a page, as `web/player/types.d.ts` names it. It is empty if there
    /// is none.
    pub player: &'static str,
    /// The key in `data/page.txt` of its title, for a page that has no other.
    pub title_key: &'static str,
    /// The key in `data/languages.txt` of the instruction on its page, if that needs one.
    pub page_instruction_key: Option<&'static str>,
    /// Whether its words may be numbers.
    pub(crate) takes_numbers: bool,
    /// Its help when no level is asked for, and at each level from the easiest.
    pub(crate) usual: Aids,
    pub(crate) levels: [Aids; 3],
    pub(crate) rules: Rules,
}

/// How a kind is made.
#[derive(Debug)]
pub enum Rules {
    Grid(GridRules),
    List(ListRules),
}

/// How a kind that has no grid is made and printed.
#[derive(Debug)]
pub struct ListRules {
    pub deal: fn(&Deal) -> Dealt,
    /// How it is set on paper, unless it is only played on a screen.
    pub form: Option<Form>,
    /// The key in `data/languages.txt` of what is printed above it.
    pub instruction_key: &'static str,
}

/// A way of setting a list's words on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A row of boxes for each word.
    Boxes,
    /// Words and clues in two columns, to be joined by lines.
    Columns,
    BingoCards,
    FlashCards,
    /// Ruled lines for handwriting.
    Lines,
}

/// How a kind that has a grid makes it and shows it.
#[derive(Debug)]
pub struct GridRules {
    pub arrangement: Arrangement,
    pub squares: Squares,
    /// What is done to the puzzle once its words have been laid out. Its entries keep their ids.
    pub finish: fn(Puzzle) -> Result<Puzzle>,
    /// What is printed above the grid.
    pub instruction: fn(Listable) -> String,
    /// What is listed beside the grid.
    pub lists: fn(Listable) -> Vec<List>,
}

/// All that could be listed beside a grid.
pub struct Listable<'a> {
    pub puzzle: &'a Puzzle,
    /// In alphabetical order.
    pub words: Vec<Word>,
    /// Whether the sheet has clues, although its kind can do without.
    pub has_clues: bool,
    pub language: Language,
}

/// How words are put into a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Across and down, crossing each other.
    Crossing,
    /// Across and down in a dense, symmetric grid, among other words.
    Dense,
    /// In any direction, among spare letters.
    Hidden,
}

/// What a grid's squares show before it is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Squares {
    /// The numbers of the clues.
    Numbered,
    /// Nothing.
    Empty,
    /// All their letters.
    Lettered,
}

/// What a kind does with clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Clues {
    /// Every word needs one.
    Required,
    /// They are hints, which a word may lack.
    Optional,
    /// Nothing.
    Unused,
}

/// A form in which a sheet can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Output {
    /// A PDF.
    Print,
    /// A PDF of its answers.
    Key,
    /// A picture of its grid.
    Image,
    /// A page that plays in a browser.
    Page,
    /// Such a page, which a pupil plays alone and hands in.
    Homework,
    /// A file for other crossword programs.
    PuzzleFile,
}

/// Something that a teacher can choose for some kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Setting {
    /// How many different sheets.
    Versions,
    /// Which ways the words run.
    Directions,
    /// How many letters are given.
    Starters,
    /// Whether accents must be typed, and whether the grid has them.
    Accents,
    /// Whether articles are in the grid.
    Articles,
    /// Whether the answers are listed.
    WordBank,
    /// Whether a page says what is wrong.
    Check,
    /// Whether a page reveals letters or gives hints.
    Reveal,
    /// The drawing that grows with the misses.
    Gallows,
    /// Whether each clue says how long its answer is.
    Lengths,
    /// Whether the clues are shown.
    Clues,
    /// Whether words get built-in pictures.
    Pictures,
    /// A phrase that is hidden in the grid.
    Message,
    /// How many bingo cards.
    Cards,
    /// Whether the grid is a British lattice.
    Lattice,
    /// Whether the list's own words are shaded.
    Shade,
}

/// Some lines beside a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum List {
    /// Clues, each with its number.
    Clues {
        /// Such as "Across".
        heading: String,
        /// In the order of their numbers.
        clues: Vec<Clue>,
    },
    /// Words, to be found or fitted in.
    Words {
        /// Such as "5 letters", if the words are in groups.
        heading: Option<String>,
        /// In alphabetical order.
        words: Vec<Word>,
    },
}

/// A clue in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// Its number.
    pub label: String,
    /// It is empty if the picture is the whole clue.
    pub text: Markup,
    /// What stands before the text.
    pub picture: Option<Picture>,
}

impl SheetActivity {
    /// How it makes its grid, if it has one.
    pub(crate) fn grid(&self) -> Option<&GridRules> {
        match &self.rules {
            Rules::Grid(rules) => Some(rules),
            Rules::List(_) => None,
        }
    }

    /// Whether it can be written in some form.
    pub fn can_be(&self, output: Output) -> bool {
        self.outputs.contains(&output)
    }

    /// What its squares show, if it has a grid.
    pub fn squares(&self) -> Option<Squares> {
        self.grid().map(|rules| rules.squares)
    }

    /// Whether its words are meant to cross each other.
    pub(super) fn has_crossings(&self) -> bool {
        self.grid().is_some_and(|rules| rules.arrangement != Arrangement::Hidden)
    }

    /// Whether it shows clues when no level is asked for, if it can do without them.
    pub fn usually_has_clues(&self) -> bool {
        self.usual.clues
    }

    /// Whether a setting makes a difference to it.
    pub fn takes(&self, setting: Setting) -> bool {
        self.settings.contains(&setting)
    }
}

impl List {
    /// A list of words on one line, after any heading. A list of clues has no such form.
    pub fn words_in_a_line(&self, language: Language) -> Option<String> {
        let Self::Words { heading, words } = self else { return None };
        let texts: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
        let lead =
            heading.as_ref().map(|heading| language.with_colon(heading) + " ").unwrap_or_default();
        Some(lead + &texts.join(", "))
    }
}
