//! Sentences about Hangman.

use blanks::hangman::LetterAdvice;
use blanks::play::Record;

pub fn record(Record { played, won, streak, best_streak, .. }: Record) -> String {
    format!("Won {won} of {played}, streak {streak}, best {best_streak}")
}

pub fn advice(advice: &LetterAdvice) -> String {
    match (advice.letters.first(), advice.fitting) {
        (None, _) => "There is no letter left to suggest.".into(),
        (Some((letter, _)), 0) => {
            format!("Try {letter}: no listed word fits, but it is a likely letter.")
        }
        (Some((letter, _)), 1) => format!("Try {letter}: it is in the only word that fits."),
        (Some((letter, having)), all) => {
            format!("Try {letter}: it is in {having} of the {all} words that fit.")
        }
    }
}
