//! Finding the blocks for a theme, and filling the grid.
//!
//! Each `entry` that pairs up by length (`pairing`) is put in a symmetric place (`theme`), unless the
//! constructor has `drawn` a start. That gives a `placing`. Blocks (`moves`) and the other entries
//! (`loose`) are then moved by simulated annealing (`anneal`) through patterns that keep the rules
//! (`pattern`, `weighing`), towards one that looks easy to fill (`odds`). That gets a short fill (`trial`).
//! Where the fill sticks, those entries are marked as harder than they looked, and things move again
//! (`stream`). Each grid that fills is a `candidate`, and the best of a few is kept (`designer`).
//!
//! ```
//! use blanks::construct::grid::{Designer, Options};
//! use blanks::words::WordList;
//!
//! let theme = ["spring chicken", "summer squash", "winter sports", "autumn equinox"];
//! let mut designer = Designer::new(&theme, &WordList::builtin_classroom(), &Options::new(15, 15))?;
//! while !designer.step() {}
//! assert!(designer.best()[0].puzzle.entries().len() <= 78);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anneal;
mod candidate;
mod designer;
mod drawn;
mod entry;
mod fitter;
mod lattice;
mod loose;
mod moves;
mod odds;
mod options;
mod pairing;
mod pattern;
mod placing;
mod requirements;
mod stream;
mod symbols;
mod theme;
mod trial;
mod weighing;

pub(crate) use candidate::Candidate;
pub use designer::Designer;
pub use entry::ThemeEntry;
pub(crate) use fitter::Fitter;
pub(crate) use options::LONG;
pub(crate) use options::MAX_SIDE;
pub use options::{Options, Symmetry};
