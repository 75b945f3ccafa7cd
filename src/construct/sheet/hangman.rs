//! A sheet of Hangman by some rules of play, from a list or from the built-in words.

use super::handout::Extras;
use super::kinds::Kind;
use super::made::Made;
use super::maker::Maker;
use super::order::Order;
use super::rows::{self, Rows};
use super::versions::{Earlier, Versions};
use crate::construct::{Articles, Spelling};
use crate::error::Result;
use crate::hangman::Deck;
use crate::limits::Field;
use crate::notice::Notice;
use crate::play::HangmanRules;
use crate::words::Term;

/// Where a sheet of Hangman gets its words.
#[derive(Clone, Debug)]
pub enum HangmanWords {
    /// A teacher's list.
    List(Vec<Term>),
    /// The category that the rules name, or else some of the everyday words.
    BuiltIn {
        /// How many everyday words.
        count: usize,
        /// The same seed draws the same ones.
        seed: u32,
    },
}

fn order_of(rules: &HangmanRules) -> Order {
    let mut order = Order { kind: Kind::Hangman, partial: true, ..Order::default() };
    let articles = if rules.drops_articles { Articles::Drop } else { Articles::Keep };
    order.layout.spelling =
        Spelling { accents: rules.accents, articles, ..Spelling::of(rules.language) };
    order
}

fn rows_of(list: &[Term], order: &Order) -> Result<Rows> {
    rows::prepare(&rows::OrderedList::new(list), &order.jobs(order.kind)[0], order)
}

/// Makes a sheet of the words that the rules allow. It goes on without a row that it cannot use.
pub fn hangman(words: HangmanWords, rules: &HangmanRules, title: &str) -> Result<Made> {
    let order = Order { title: title.into(), ..order_of(rules) };
    match words {
        HangmanWords::List(list) => {
            // The whole list tells its language, and the level is a third of the usable words.
            let mut rows = rows_of(&list, &order)?;
            rows.terms = rules.words(Some(rows.terms))?;
            Field::Short.check(title, "the title")?;
            let job = order.jobs(order.kind)[0];
            let mut versions =
                Versions::new(rows, job, Extras::default(), order, Earlier::default())?;
            while !versions.step()? {}
            versions.best()
        }
        HangmanWords::BuiltIn { count, seed } => {
            let mut words = rules.words(None)?;
            if rules.category.is_none() {
                let count = count.min(words.len());
                words = Deck::new(words, seed).take(count).collect();
            }
            Maker::make(&words, order)
        }
    }
}

/// The terms of a list that a sheet of Hangman would have, and why it would lack the others.
pub fn hangman_terms(list: &[Term], rules: &HangmanRules) -> Result<(Vec<Term>, Vec<Notice>)> {
    let mut rows = rows_of(list, &order_of(rules))?;
    // A terminal shows a picture as text.
    for term in &mut rows.terms {
        let picture =
            term.picture.take().filter(|it| it.emoji().is_some() || !it.description.is_empty());
        let parts: Vec<String> =
            picture.map(|it| it.as_text()).into_iter().chain(term.clue.take()).collect();
        term.clue = (!parts.is_empty()).then(|| parts.join(" "));
    }
    Ok((rows.terms, [rows.rejected, rows.repeats].concat()))
}
