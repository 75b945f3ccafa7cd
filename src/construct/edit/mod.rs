//! A crossword in the making, as every editor sees it.
//!
//! A [`Document`] holds the puzzle, the cursor and the undo. An [`Advisor`] works out what can still
//! go where, and a [`Refill`] fills some of the grid. Both are stepped, so that keys need not wait.
//!
//! ```
//! use blanks::construct::edit::{Change, Document};
//! use blanks::play::Move;
//!
//! let mut document = Document::blank(3, 3)?;
//! document.play(Move::Paste("cat".into()))?;
//! document.apply(Change::Clue { entry: 0, text: "Mouser".into(), borrowed: false })?;
//! document.play(Move::Type("b".into()))?;
//! assert!(!document.puzzle().entries()[0].has_clue());
//! document.undo();
//! assert_eq!(document.clue_text(0), "Mouser");
//! # Ok::<(), blanks::Error>(())
//! ```

mod advisor;
mod caret;
mod cells;
mod clues;
mod document;
mod history;
mod losses;
mod refill;
mod renumber;

pub use advisor::{Advice, Advisor, Candidate, Room, Verdict};
pub use cells::{blocks_alone, spread};
pub use document::{Change, Document, Work};
pub use history::Rescore;
pub use losses::Losses;
pub use refill::Refill;
