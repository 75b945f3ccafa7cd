//! Sheets for a class: a teacher's list as a crossword, a word search or another activity, or as a
//! pack of several, at one or more levels and in one or more versions.
//!
//! There is one road from terms to sheets, and every front end takes it. A [`Maker`] prepares each
//! row (`rows`), makes the grid or the exercise that the [`Kind`] needs, and gives [`Sheet`]s. What a kind needs
//! and can do is its [`SheetActivity`]: a file in `kinds/`, with a row in the table there.
//!
//! ```
//! use blanks::construct::sheet::{Kind, Maker, Order};
//! use blanks::words::Term;
//!
//! let mut order = Order::default();
//! order.kind = Kind::Search;
//! order.versions = 2;
//! let mut maker = Maker::new(&[Term::new("otter", None), Term::new("seal", None)], order)?;
//! while !maker.step()? {}
//! assert_eq!(maker.best()?.sheets[1].version, Some('B'));
//! # Ok::<(), blanks::Error>(())
//! ```

mod activity;
mod crossing;
mod exercise;
mod gaps;
mod handout;
mod hangman;
mod illustrate;
mod kinds;
mod levels;
mod looks;
mod made;
mod maker;
mod message;
mod order;
mod pack;
mod reuse;
mod rows;
mod stored;
mod versions;
mod word_grid;

pub use activity::{Clue, Clues, List, Output, Setting, SheetActivity, Squares};
#[cfg(feature = "print")]
pub(crate) use activity::{Form, Rules};
pub use exercise::{Exercise, WordToSpell};
pub(crate) use handout::Body;
pub use handout::{Extras, Sheet, Style};
pub use hangman::{HangmanWords, hangman, hangman_terms};
pub use kinds::Kind;
pub use levels::Level;
pub use looks::{Case, Theme};
pub use made::Made;
pub use maker::Maker;
pub use message::{MAX_MESSAGE_CHARACTERS, MessageSquare};
pub use order::{MAX_BINGO_CARDS, MAX_VERSIONS, Order, Pack, USUAL_BINGO_CARDS};
pub use pack::PACK_SIZE;
pub use reuse::reuse_grids;
pub use rows::unusable_rows;
pub use word_grid::Word;
pub(crate) use word_grid::WordGrid;
pub(crate) use word_grid::{unit_of, without_accents};
