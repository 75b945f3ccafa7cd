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

mod compression;
mod data;
mod exercises;
mod html;
mod link;
mod options;
mod packed;
mod scorm;
mod seal;
mod sent;

pub use options::{Help, Options};
pub use sent::{homework_in, results_and_homework_in};

use crate::construct::sheet::Sheet;
use crate::error::{Result, fault};
use crate::homework::{Homework, Marking};
use crate::solve::Progress;

/// A game, and how it is to be played.
#[derive(Clone, Debug)]
pub struct Page {
    sheet: Sheet,
    progress: Progress,
    options: Options,
    /// How it is marked, if it is homework.
    marking: Option<Marking>,
}

impl Page {
    /// The game of a sheet, whose kind must be one that can be a [page](crate::construct::sheet::Output::Page).
    pub fn of_sheet(sheet: Sheet, options: Options) -> Self {
        let sheet = if options.is_lower_case() { sheet.in_small_letters() } else { sheet };
        Self {
            options: options.for_sheet(&sheet),
            sheet,
            progress: Progress::default(),
            marking: None,
        }
    }

    /// The same game, for a pupil to hand in. It fails if there is nothing that could be marked.
    pub fn set_as_homework(self) -> Result<Self> {
        let marking = Some(Marking::of(&self.sheet, self.options.series)?);
        Ok(Self { marking, progress: Progress::default(), ..self })
    }

    /// What its results are for, if it is homework.
    pub fn homework(&self) -> Option<Homework> {
        self.marking.as_ref()?.homework(&self.sheet).ok()
    }

    /// The page with a crossword already begun. A link leaves that out.
    pub fn with_progress(self, progress: Progress) -> Self {
        Self { progress, ..self }
    }

    /// What is played.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The game as the player of the same version takes it. This is not a stored format.
    pub fn to_json(&self) -> String {
        self.game().to_string()
    }

    fn game(&self) -> serde_json::Value {
        let mut game = data::game(&self.sheet, &self.progress, &self.options);
        game["marking"] = serde_json::json!(self.marking);
        game
    }

    /// The whole file. Its answers are scrambled, which stops a peek and no more.
    pub fn to_html(&self) -> String {
        let role = self.homework().map_or(html::Role::Game, html::Role::Homework);
        html::write(self.game(), self.options.language, &role)
    }

    /// A SCORM 1.2 package of a page that has been [set as homework](Self::set_as_homework).
    pub fn to_scorm(&self) -> Result<Vec<u8>> {
        let not_set = || fault!(Unwritable, "only homework can be a package for a platform");
        let role = html::Role::OnPlatform(self.homework().ok_or_else(not_set)?);
        let game = self.game();
        let manifest = scorm::manifest(&game);
        Ok(scorm::package(&manifest, &html::write(game, self.options.language, &role)))
    }

    /// The game as text for the fragment of an address. Later versions read it.
    pub fn to_link(&self) -> String {
        link::write(&self.sheet, &self.options, self.marking.as_ref())
    }

    /// Reads what [`to_link`](Self::to_link) wrote, unless it has been cut or altered.
    pub fn from_link(text: &str) -> Result<Self> {
        let (sheet, options, marking) = link::read(text)?;
        Ok(Self { sheet, progress: Progress::default(), options, marking })
    }
}

pub(crate) fn parts() -> [crate::built_in::Part; 2] {
    [html::part(), compression::PHRASES.part()]
}
