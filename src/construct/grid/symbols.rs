//! What given squares hold, as one byte each, so that a rebus moves about like any letter.

use crate::error::{Result, fail};
use crate::words::Coding;
use crate::words::letters::Letters;

/// The symbol of a square that holds nothing yet.
pub const EMPTY: u8 = 0;

#[derive(Clone)]
pub struct Symbols {
    coding: Coding,
    /// Each symbol's text, and for each of its letters the set that a word may have there.
    texts: Vec<String>,
    letters: Vec<Vec<Letters>>,
}

impl Symbols {
    pub fn new(coding: &Coding) -> Self {
        let letters = vec![vec![coding.all()]];
        Self { coding: coding.clone(), texts: vec![String::new()], letters }
    }

    pub fn coding(&self) -> &Coding {
        &self.coding
    }

    /// The symbol for a square's text. No word fits one that the list cannot spell.
    pub fn of(&mut self, text: &str) -> Result<u8> {
        let known = self.texts.iter().position(|known| known == text);
        let Ok(symbol) = u8::try_from(known.unwrap_or(self.texts.len())) else {
            fail!(Limit, "the squares hold more than {} different things", u8::MAX);
        };
        if known.is_none() {
            let spelt = self.coding.encode(text).filter(|letters| !letters.is_empty());
            let sets = |spelt: Vec<u8>| spelt.iter().map(|&it| self.coding.bit(it)).collect();
            self.letters.push(spelt.map_or(vec![0], sets));
            self.texts.push(text.into());
        }
        Ok(symbol)
    }

    pub fn word(&mut self, squares: &[String]) -> Result<Vec<u8>> {
        squares.iter().map(|square| self.of(square)).collect()
    }

    pub fn text(&self, symbol: u8) -> &str {
        &self.texts[usize::from(symbol)]
    }

    /// The letters that a word may have at each of a symbol's positions.
    pub fn letters(&self, symbol: u8) -> &[Letters] {
        &self.letters[usize::from(symbol)]
    }
}
