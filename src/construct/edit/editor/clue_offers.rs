//! The clues that are on offer for an answer, and the answers that still need one.

use serde::Serialize;

use super::command::Event;
use super::state::Editor;
use crate::construct::edit::change::Change;
use crate::construct::{ClueSources, borrow_clues};
use crate::error::{Result, fail};
use crate::play::{Move, Way};
use crate::puzzle::enumeration;
use crate::text::printable;
use crate::words::bank;

/// A clue that an answer could be given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ClueOffer {
    /// The clue.
    pub text: String,
    /// Whether it is the bank's, rather than the constructor's own list's.
    pub is_model_written: bool,
}

impl Editor {
    /// The clues for an entry's answer: the word list's, and then the bank's.
    pub fn clue_offers(&self, entry: usize) -> Vec<ClueOffer> {
        let Some(answer) = self.document.whole_answer(entry) else { return Vec::new() };
        let listed = self.words.clue(&answer).map(|clue| (printable(clue).into_owned(), false));
        let banked = if self.words.is_english() { bank::clues(&answer) } else { Vec::new() };
        let banked = banked.into_iter().map(|clue| (clue.to_owned(), true));
        let offer = |(text, is_model_written)| ClueOffer { text, is_model_written };
        listed.into_iter().chain(banked).map(offer).collect()
    }

    /// The enumeration to offer for an entry: its own, or that of its answer as the theme or the
    /// bank spaces it, or its length.
    pub fn likely_enumeration(&self, entry: usize) -> Option<String> {
        let answer = self.document.whole_answer(entry)?;
        let banked = bank::spelling(&answer).filter(|_| self.words.is_english());
        let spelling = banked.unwrap_or(&answer);
        // The lengths count squares, and a letter may be written with two characters.
        let alphabet = self.words.alphabet();
        let one_each = |square| if alphabet.is_digraph(square) { "x" } else { square };
        let spelling: String = alphabet.squares(spelling).into_iter().map(one_each).collect();
        let own = self.document.puzzle().entries()[entry].enumeration.clone();
        let typed = self.theme_lengths.get(&answer).cloned();
        Some(own.or(typed).unwrap_or_else(|| enumeration(&spelling)))
    }

    /// The first whole answer with no clue after an entry, going round to the start.
    pub fn next_unclued(&self, after: Option<usize>) -> Option<usize> {
        let mut entries = self.document.clued_entries();
        let passed = entries.iter().position(|&id| Some(id) == after).map_or(0, |place| place + 1);
        entries.rotate_left(passed);
        entries.into_iter().find(|&id| {
            !self.puzzle().entries()[id].has_clue() && self.document.whole_answer(id).is_some()
        })
    }

    pub(super) fn write_clue(&mut self, entry: usize, text: String) -> Result<()> {
        let was_borrowed =
            self.puzzle().entries().get(entry).is_some_and(|entry| entry.is_borrowed());
        let borrowed = was_borrowed && self.document.clue_text(entry) == text.trim();
        self.document.apply(Change::Clue { entry, text, borrowed })
    }

    pub(super) fn take_clue_offer(&mut self, entry: usize, way: Way) -> Result<()> {
        let mut offers = self.clue_offers(entry);
        if offers.is_empty() {
            fail!(Empty, "there is no clue on offer for this answer");
        }
        let now = self.puzzle().entries()[entry].clue.as_ref().map(|clue| clue.plain());
        let next = match (offers.iter().position(|offer| Some(&offer.text) == now.as_ref()), way) {
            (None, _) => 0,
            (Some(place), Way::Forward) => (place + 1) % offers.len(),
            (Some(place), Way::Back) => (place + offers.len() - 1) % offers.len(),
        };
        let ClueOffer { text, is_model_written } = offers.swap_remove(next);
        // A move ends a step of undo, so the constructor's own clue is one undo away.
        self.document.play(Move::Entry(entry))?;
        self.document.apply(Change::Clue { entry, text, borrowed: is_model_written })?;
        self.document.play(Move::Entry(entry))
    }

    pub(super) fn borrow_clues(&mut self) -> Result<()> {
        let borrowed = borrow_clues(self.puzzle(), &self.words, ClueSources::ListAndBank)?;
        self.document.apply(Change::Puzzle(borrowed.puzzle.into()))?;
        self.events.push(Event::CluesBorrowed {
            listed: borrowed.listed,
            banked: borrowed.answers.len(),
            lacking: borrowed.lacking,
        });
        Ok(())
    }
}
