//! A teacher's settings, as the library's options.

use blanks::construct::sheet::{Kind, Order};
use blanks::construct::word_search::Directions;
use blanks::page::{self, Page};
use blanks::{Language, print};
use serde::Deserialize;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    pub title: String,
    kind: String,
    language: String,
    versions: usize,
    directions: String,
    starters: usize,
    seed: u64,
    word_bank: bool,
    large: bool,
    paper: String,
    instructions: String,
    help: bool,
    snowman: bool,
}

/// English is what the menu starts on, so then a list's own letters decide its capitals.
pub fn chosen_language(code: &str) -> Option<Language> {
    code.parse().ok().filter(|&language| language != Language::default())
}

impl Look {
    /// What to make, unless it is Hangman.
    pub fn order(&self) -> Option<Order> {
        let mut order = Order::default();
        order.kind = match &*self.kind {
            "crossword" => Kind::Crossword,
            "fill-in" => Kind::FillIn,
            "search" => Kind::Search,
            _ => return None,
        };
        order.directions = match &*self.directions {
            "easy" => Directions::Easy,
            "hard" => Directions::Hard,
            _ => Directions::Medium,
        };
        (order.versions, order.starters, order.partial) = (self.versions, self.starters, true);
        (order.layout.seed, order.layout.islands) = (self.seed, true);
        order.layout.language = self.language();
        Some(order)
    }

    pub fn language(&self) -> Option<Language> {
        chosen_language(&self.language)
    }

    fn instructions(&self) -> Option<String> {
        Some(self.instructions.clone()).filter(|text| !text.trim().is_empty())
    }

    pub fn for_print(&self, font: Vec<u8>) -> Result<print::Options> {
        let mut options = print::Options::default();
        (options.word_bank, options.large) = (self.word_bank, self.large);
        (options.language, options.instructions) =
            (self.language().unwrap_or_default(), self.instructions());
        options.paper =
            if self.paper == "letter" { print::Paper::Letter } else { print::Paper::A4 };
        if !font.is_empty() {
            options.fallbacks.push(print::Font::new(font, 0)?);
        }
        Ok(options)
    }

    /// Some layouts, of which there must be one, with this title and these settings.
    pub fn pages(&self, links: &[String]) -> Result<Vec<Page>> {
        let mut options = page::Options::default();
        (options.language, options.instructions) =
            (self.language().unwrap_or_default(), self.instructions());
        (options.no_reveal, options.word_bank, options.snowman) =
            (!self.help, self.word_bank, self.snowman);
        if links.is_empty() {
            return Err("there is no puzzle yet".into());
        }
        links
            .iter()
            .map(|link| Ok(Page::from_link(link)?.restyled(&self.title, options.clone())?))
            .collect()
    }
}
