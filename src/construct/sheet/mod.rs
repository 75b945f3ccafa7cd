//! Sheets for a class: a teacher's list as a crossword, a fill-in or a word search, in one or more
//! versions.
//!
//! ```
//! use blanks::construct::sheet::{Kind, Maker, Order};
//! use blanks::words::Term;
//!
//! let mut order = Order::default();
//! (order.kind, order.versions) = (Kind::Search, 2);
//! let mut maker = Maker::new(&[Term::new("otter", None), Term::new("seal", None)], order)?;
//! while !maker.step()? {}
//! assert_eq!(maker.best()?.sheets[1].version, Some('B'));
//! # Ok::<(), blanks::Error>(())
//! ```

mod handout;
mod maker;

pub use handout::{Kind, Sheet};
pub use maker::{MAX_VERSIONS, Made, Maker, Order};

pub use super::answer::repeats;
