//! A sheet as text to keep. This is a stored format: JSON, with a version.
//!
//! Unlike a link, which is cut down to what a pupil needs, it holds the whole sheet.

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::handout::{Body, Extras, Sheet, Style};
use super::word_grid::WordGrid;
use crate::Alphabet;
use crate::error::{Result, fail, fault};
use crate::pictures::Picture;
use crate::puzzle::{Draft, Puzzle, is_default};
use crate::words::Term;

const VERSION: u32 = 1;

/// The part that every version has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredSheet {
    version: u32,
    kind: String,
    title: String,
    style: Style,
    #[serde(default, skip_serializing_if = "is_default")]
    alphabet: Alphabet,
    /// Its letter among several versions.
    letter: Option<char>,
    terms: Vec<StoredTerm>,
    puzzle: Option<Draft>,
    /// For each of the puzzle's entries, the index of its term.
    ties: Vec<Option<usize>>,
    #[serde(default, skip_serializing_if = "is_default")]
    exercise: Exercise,
    #[serde(default, skip_serializing_if = "is_default")]
    extras: Extras,
}

#[derive(Serialize, Deserialize)]
struct StoredTerm {
    answer: String,
    clue: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    picture: Option<Picture>,
}

impl Sheet {
    /// The whole sheet as text, which later versions read.
    ///
    /// ```
    /// use blanks::construct::sheet::{Maker, Order, Sheet};
    /// use blanks::words::Term;
    ///
    /// let made = Maker::make(&[Term::new("otter", Some("River swimmer"))], Order::default())?;
    /// assert_eq!(Sheet::from_stored(&made.sheets[0].to_stored())?, made.sheets[0]);
    /// # Ok::<(), blanks::Error>(())
    /// ```
    pub fn to_stored(&self) -> String {
        let term = |term: &Term| {
            let Term { answer, clue, picture, .. } = term.clone();
            StoredTerm { answer, clue, picture }
        };
        let stored = StoredSheet {
            version: VERSION,
            kind: self.kind().activity().name.into(),
            title: self.title().into(),
            style: self.style,
            alphabet: self.alphabet(),
            letter: self.version,
            terms: self.terms().iter().map(term).collect(),
            puzzle: self.puzzle().map(|puzzle| puzzle.draft().clone()),
            ties: self.grid().map(|grid| grid.ties.clone()).unwrap_or_default(),
            exercise: self.exercise().cloned().unwrap_or_default(),
            extras: self.extras.clone(),
        };
        serde_json::to_string(&stored).expect("its maps have text keys")
    }

    /// Reads what [`to_stored`](Self::to_stored) wrote.
    pub fn from_stored(text: &str) -> Result<Self> {
        let damaged = |_| fault!(Malformed, "the stored sheet is damaged");
        let Versioned { version } = serde_json::from_str(text).map_err(damaged)?;
        if version > VERSION {
            fail!(Unsupported, "this sheet was stored by a newer version of blanks");
        }
        let stored: StoredSheet = serde_json::from_str(text).map_err(damaged)?;
        let term = |StoredTerm { answer, clue, picture }| Term {
            picture,
            ..Term::new(&answer, clue.as_deref())
        };
        let terms = stored.terms.into_iter().map(term).collect();
        let body = match stored.puzzle {
            Some(draft) => Body::Grid(WordGrid { puzzle: Puzzle::new(draft)?, ties: stored.ties }),
            None => Body::Exercise(stored.exercise),
        };
        let mut sheet = Self::of_body(stored.kind.parse()?, terms, body)?;
        sheet.extras = stored.extras;
        sheet.style = stored.style;
        sheet.set_alphabet(stored.alphabet);
        sheet.version = stored.letter;
        sheet.check_lengths()?;
        sheet.titled(&stored.title)
    }
}
