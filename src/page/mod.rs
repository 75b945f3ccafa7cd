//! A game for a browser: as one HTML file that needs no network, or as the text of a link.
//!
//! ```
//! use blanks::construct::sheet::{Kind, Sheet};
//! use blanks::page::{Options, Page};
//!
//! let puzzle = blanks::format::read(b"otter a0 a River mammal")?.puzzle;
//! let page = Page::of_sheet(Sheet::new(puzzle, Kind::Crossword), Options::default());
//! assert!(!page.to_html().contains("OTTER"));
//! assert_eq!(Page::from_link(&page.to_link())?.to_html(), page.to_html());
//! # Ok::<(), blanks::Error>(())
//! ```

mod content;
mod data;
mod html;
mod link;
mod packed;

use content::Content;
pub use content::{MAX_TERMS, Options};

use crate::construct::sheet::Sheet;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solve::Progress;
use crate::text::one_line;
use crate::words::Term;

/// A game, and how it is to be played.
#[derive(Clone, Debug)]
pub struct Page {
    content: Content,
    options: Options,
}

impl Page {
    /// A crossword, a fill-in or a word search.
    pub fn of_sheet(sheet: Sheet, options: Options) -> Self {
        Self { content: Content::Sheet(Box::new(sheet), Progress::default()), options }
    }

    /// Hangman through a list of up to [`MAX_TERMS`] words, each of which must have a letter.
    /// One with no clue gets the bank's as its hint.
    pub fn of_hangman(title: &str, terms: Vec<Term>, options: Options) -> Result<Self> {
        Ok(Self { content: Content::hangman(title, content::with_hints(terms))?, options })
    }

    /// The page with a crossword already begun. A link leaves that out.
    pub fn with_progress(mut self, progress: Progress) -> Self {
        if let Content::Sheet(_, own) = &mut self.content {
            *own = progress;
        }
        self
    }

    /// The same game under another title, and played otherwise.
    pub fn restyled(mut self, title: &str, options: Options) -> Result<Self> {
        match &mut self.content {
            Content::Hangman { title: own, .. } => *own = one_line(title),
            Content::Sheet(sheet, _) => {
                let mut draft = sheet.puzzle.draft().clone();
                draft.meta.title = title.into();
                sheet.puzzle = Puzzle::new(draft)?;
            }
        }
        self.content.check_lengths()?;
        Ok(Self { options, ..self })
    }

    /// Its sheet, unless it is Hangman.
    pub fn sheet(&self) -> Option<&Sheet> {
        match &self.content {
            Content::Sheet(sheet, _) => Some(sheet),
            Content::Hangman { .. } => None,
        }
    }

    /// The game as the player of the same version takes it. This is not a stored format.
    pub fn to_json(&self) -> String {
        data::game(&self.content, &self.options).to_string()
    }

    /// The whole file. Its answers are scrambled, which stops a peek and no more.
    pub fn to_html(&self) -> String {
        html::write(&data::game(&self.content, &self.options), self.options.language)
    }

    /// The game as text for the fragment of an address. Later versions read it.
    pub fn to_link(&self) -> String {
        link::write(&self.content, &self.options)
    }

    /// Reads what [`to_link`](Self::to_link) wrote, unless it has been cut or altered.
    pub fn from_link(text: &str) -> Result<Self> {
        link::read(text).map(|(content, options)| Self { content, options })
    }
}
