//! A teacher's settings, as the library's options.

use blanks::construct::sheet::{Order, Sheet};
use blanks::construct::word_search::Directions;
use blanks::page::{self, Page};
use blanks::{Language, print};
use serde::Deserialize;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    title: String,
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

impl Settings {
    /// What to make. The studio always goes on without a word, and lets words stand apart.
    pub fn order(&self) -> Result<Order> {
        let mut order = Order::default();
        order.kind = self.kind.parse()?;
        order.directions = match &*self.directions {
            "easy" => Directions::Easy,
            "hard" => Directions::Hard,
            _ => Directions::Medium,
        };
        order.versions = self.versions;
        order.starters = self.starters;
        order.partial = true;
        order.layout.seed = self.seed;
        order.layout.islands = true;
        order.layout.language = chosen_language(&self.language);
        Ok(order)
    }

    pub fn language(&self) -> Language {
        chosen_language(&self.language).unwrap_or_default()
    }

    pub fn instructions(&self) -> Option<&str> {
        Some(self.instructions.as_str()).filter(|text| !text.trim().is_empty())
    }

    pub fn for_print(&self, font: Vec<u8>) -> Result<print::Options> {
        let mut options = print::Options::default();
        options.word_bank = self.word_bank;
        options.large = self.large;
        options.language = self.language();
        options.instructions = self.instructions().map(String::from);
        options.paper =
            if self.paper == "letter" { print::Paper::Letter } else { print::Paper::A4 };
        if !font.is_empty() {
            options.fallbacks.push(print::Font::new(font, 0)?);
        }
        Ok(options)
    }

    /// The sheets that some links hold, of which there must be one, under this title.
    pub fn sheets(&self, links: &[String]) -> Result<Vec<Sheet>> {
        if links.is_empty() {
            return Err("there is no puzzle yet".into());
        }
        let mut sheets = Vec::new();
        for (link, letter) in links.iter().zip('A'..='Z') {
            let mut sheet = Page::from_link(link)?.sheet().clone().titled(&self.title)?;
            sheet.version = (links.len() > 1).then_some(letter);
            sheets.push(sheet);
        }
        Ok(sheets)
    }

    /// The page that plays the first of those.
    pub fn page(&self, links: &[String]) -> Result<Page> {
        let mut options = page::Options::default();
        options.language = self.language();
        options.instructions = self.instructions().map(String::from);
        options.no_reveal = !self.help;
        options.word_bank = self.word_bank;
        options.snowman = self.snowman;
        Ok(Page::of_sheet(self.sheets(links)?.swap_remove(0), options))
    }
}
