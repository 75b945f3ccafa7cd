//! A teacher's settings, as the library's options.

use blanks::construct::sheet::{
    Case, Kind, Level, Order, Output, Pack, Sheet, Theme, USUAL_BINGO_CARDS,
};
use blanks::construct::word_search::Directions;
use blanks::construct::{Articles, Spelling};
use blanks::page::{self, Page};
use blanks::pictures::Art;
use blanks::print::Blank;
use blanks::{Accents, Language, print};
use serde::{Deserialize, Serialize};

use crate::refusal::Result;

/// What the studio calls a pack, among the kinds of sheet.
pub const PACK: &str = "pack";

/// The studio stores these, so a name never changes, and a new one needs a default. Help that is
/// `null` is as the level has it.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    kind: String,
    language: String,
    pub versions: usize,
    directions: Option<String>,
    accents: String,
    articles: String,
    starters: Option<usize>,
    seed: u32,
    word_bank: Option<bool>,
    lengths: Option<bool>,
    clues: Option<bool>,
    level: String,
    /// The kinds in a pack. With none, they are chosen to suit the list.
    pack: Vec<String>,
    pictures: String,
    message: String,
    cards: usize,
    style: String,
    case: String,
    /// The lines to fill in, if not the style's.
    name_line: Option<Vec<String>>,
    large: bool,
    /// Whether the keys follow the sheets in their PDF.
    pub with_key: bool,
    paper: String,
    instructions: String,
    /// What the first studio had in place of `allowed`, which follows this until it is chosen.
    help: bool,
    /// The help that a page offers: `check`, `reveal`, both or neither.
    allowed: Option<Vec<String>>,
    /// Whether a page is homework, if its kind can be.
    hand_in: bool,
    /// What keeps the results of a list of missed words from those of the list that it came from.
    series: u32,
    snowman: bool,
    lattice: bool,
    shade: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            kind: Kind::default().activity().name.into(),
            language: Language::default().code().into(),
            versions: 1,
            directions: None,
            accents: "optional".into(),
            articles: "keep".into(),
            starters: None,
            seed: 0,
            word_bank: None,
            lengths: None,
            clues: None,
            level: "none".into(),
            pack: Vec::new(),
            pictures: "none".into(),
            message: String::new(),
            cards: USUAL_BINGO_CARDS,
            style: "plain".into(),
            case: "usual".into(),
            name_line: None,
            large: false,
            with_key: false,
            paper: "a4".into(),
            instructions: String::new(),
            help: true,
            allowed: None,
            hand_in: false,
            series: 0,
            snowman: false,
            lattice: false,
            shade: false,
        }
    }
}

/// Many a list in English settings is not English, so then its own letters decide its capitals.
pub fn chosen_language(code: &str) -> Option<Language> {
    code.parse().ok().filter(|&language| language != Language::default())
}

/// Reads a sheet that the studio has kept. Its first version kept them as links.
pub fn kept_sheet(text: &str) -> Result<Sheet> {
    if text.starts_with('{') {
        Ok(Sheet::from_stored(text)?)
    } else {
        Ok(Page::from_link(text)?.sheet().clone())
    }
}

impl Settings {
    pub fn in_language(language: String) -> Self {
        Self { language, ..Self::default() }
    }

    /// What to make. The studio always goes on without a word, and lets words stand apart.
    pub fn order(&self) -> Result<Order> {
        let mut order = Order::default();
        if !self.is_pack() {
            order.kind = self.kind.parse()?;
        } else if self.pack.is_empty() {
            order.pack = Some(Pack::Suited);
        } else {
            let kinds = self.pack.iter().map(|name| name.parse());
            order.pack = Some(Pack::Of(kinds.collect::<std::result::Result<_, _>>()?));
        }
        let is_wanted = |level: &Level| [level.name(), "all"].contains(&&*self.level);
        order.levels = Level::ALL.into_iter().filter(is_wanted).collect();
        order.directions = self.directions.as_deref().map(|directions| match directions {
            "easy" => Directions::Easy,
            "hard" => Directions::Hard,
            _ => Directions::Medium,
        });
        order.pictures = match &*self.pictures {
            "colour" => Some(Art::Colour),
            "line" => Some(Art::Line),
            _ => None,
        };
        order.word_bank = self.word_bank;
        order.lengths = self.lengths;
        order.clues = self.clues;
        order.message.clone_from(&self.message);
        order.cards = Some(self.cards);
        order.lattice = self.lattice;
        order.shade = self.shade;
        order.versions = self.versions;
        order.starters = self.starters;
        order.partial = true;
        order.layout.seed = self.seed.into();
        order.layout.islands = true;
        order.layout.spelling = Spelling::of(chosen_language(&self.language));
        order.layout.spelling.accents = match &*self.accents {
            "strict" => Accents::Strict,
            "plain" => Accents::Plain,
            _ => Accents::Optional,
        };
        if self.articles == "drop" {
            order.layout.spelling.articles = Articles::Drop;
        }
        order.suit_to(self.theme());
        Ok(order)
    }

    fn is_pack(&self) -> bool {
        self.kind == PACK
    }

    fn theme(&self) -> Theme {
        match &*self.style {
            "bright" => Theme::Bright,
            "news" => Theme::News,
            "gift" => Theme::Gift,
            "early" => Theme::Early,
            _ => Theme::Plain,
        }
    }

    fn case(&self) -> Option<Case> {
        match &*self.case {
            "upper" => Some(Case::Upper),
            "lower" => Some(Case::Lower),
            _ => None,
        }
    }

    pub fn language(&self) -> Language {
        chosen_language(&self.language).unwrap_or_default()
    }

    pub fn instructions(&self) -> Option<&str> {
        Some(self.instructions.as_str()).filter(|text| !text.trim().is_empty())
    }

    pub fn for_print(&self) -> print::Options {
        let mut options = print::Options::default();
        options.word_bank = self.word_bank == Some(true);
        options.theme = self.theme();
        options.case = self.case();
        options.large = self.large;
        options.names_activities = self.is_pack();
        options.blanks = self.name_line.as_ref().map(|names| {
            Blank::ALL
                .into_iter()
                .filter(|blank| names.iter().any(|name| name == blank.name()))
                .collect()
        });
        options.language = self.language();
        options.instructions = self.instructions().map(String::from);
        options.paper =
            if self.paper == "letter" { print::Paper::Letter } else { print::Paper::A4 };
        options
    }

    /// The game of a sheet.
    pub fn page_of(&self, sheet: Sheet) -> Result<Page> {
        let is_homework = self.hand_in && sheet.kind().activity().can_be(Output::Homework);
        let page = Page::of_sheet(sheet, self.for_page());
        Ok(if is_homework { page.set_as_homework()? } else { page })
    }

    fn allows(&self, help: &str) -> bool {
        self.allowed.as_ref().map_or(self.help, |names| names.iter().any(|name| name == help))
    }

    fn for_page(&self) -> page::Options {
        let mut options = page::Options::default();
        options.language = self.language();
        options.instructions = self.instructions().map(String::from);
        options.help = page::Help { check: self.allows("check"), reveal: self.allows("reveal") };
        options.word_bank = self.word_bank == Some(true);
        options.theme = self.theme();
        options.case = self.case();
        options.series = self.series;
        options.snowman = self.snowman;
        options
    }
}
