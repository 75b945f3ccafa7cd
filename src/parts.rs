//! The built-in data as parts, for a program that arrives over a network.
//!
//! The dictionary, the clues and the typefaces are most of the library's size, and most jobs read
//! few of them. So a web page can cut [`all`] the parts out of its WebAssembly, [`watch`] for one
//! to be announced, and put it back before it is read. Any other program can ignore this module.
//!
//! ```
//! let parts = blanks::parts::all();
//! assert!(parts.iter().any(|part| part.name == "dictionary"));
//! ```

use crate::built_in::BuiltIn;
pub use crate::built_in::{CODE_PAGES, Part, watch};

static LICENSES: BuiltIn<str> = BuiltIn::new("licenses", crate::LICENSES);

/// [`LICENSES`](crate::LICENSES), announced as a part.
pub fn licenses() -> &'static str {
    LICENSES.get()
}

/// Every part but [`CODE_PAGES`]. No two of them overlap.
pub fn all() -> Vec<Part> {
    let mut parts = crate::words::parts();
    parts.extend([LICENSES.part(), crate::language::PAGE_PHRASES.part()]);
    parts.extend(crate::pictures::parts());
    parts.extend(crate::page::parts());
    #[cfg(feature = "print")]
    parts.extend(crate::print::parts());
    parts
}
