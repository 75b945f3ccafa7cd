//! Puzzles on paper and as pictures.
//!
//! Pages are laid out as lists of marks: by `newspaper` for a grid with blocks, by `worksheet`
//! for a teacher's, and by `submission` for an editor. `pdf`, `svg` and `png` draw those.
//!
//! ```
//! let puzzle = blanks::construct::generate(blanks::construct::Size::Mini, 1);
//! let printed = blanks::print::print(&puzzle, &blanks::print::Options::default())?;
//! assert!(printed.bytes.starts_with(b"%PDF"));
//! # Ok::<(), blanks::Error>(())
//! ```

mod content;
mod flow;
mod fonts;
mod grid;
mod header;
mod newspaper;
mod options;
mod page;
mod pdf;
mod png;
mod submission;
mod svg;
mod worksheet;
mod wrap;

pub use fonts::Font;
use fonts::Fonts;
use grid::Picture;
use header::Setter;
pub use options::{Medium, Options, Paper};
use page::Page;

use crate::construct::sheet::{Kind, Sheet};
use crate::error::{Result, fail};
use crate::notice::{Code, Notice};
use crate::puzzle::Puzzle;

/// A picture's cells are this many points wide, unless that would pass its longest side.
const PICTURE_CELL: f32 = 32.0;
const PICTURE_SIDE: f32 = 2000.0;
/// The most missing characters that a warning names.
const MAX_NAMED_CHARACTERS: usize = 20;

/// A file of pages, or a picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printed {
    /// The file's content.
    pub bytes: Vec<u8>,
    /// What will not look right, such as characters that the font lacks.
    pub warnings: Vec<Notice>,
    /// Those characters, for which [`Options::fallbacks`] could offer a font.
    pub missing: Vec<char>,
}

/// Sets a puzzle. It fails if the answers are asked for and the puzzle has none.
pub fn print(puzzle: &Puzzle, options: &Options) -> Result<Printed> {
    print_sheets(&[Sheet::new(puzzle.clone(), Kind::Crossword)], options)
}

/// The pages that [`print_sheets`] would put in a PDF, as SVG drawings, with the characters that
/// the fonts lack. Their text is in DejaVu Sans Condensed where a viewer has that.
pub fn preview(sheets: &[Sheet], options: &Options) -> Result<(Vec<String>, Vec<char>)> {
    let Some(first) = sheets.first() else { fail!(Empty, "there is nothing to print") };
    let fonts = Fonts::new(options.font.as_ref(), &options.fallbacks)?;
    let draw = |page| svg::write(page, options.paper.size().into(), first.puzzle.meta(), &fonts);
    Ok((pages(sheets, options, &fonts).iter().map(draw).collect(), fonts.missing()))
}

/// Sets some sheets, and then their keys if those are asked for. A picture holds only one grid.
pub fn print_sheets(sheets: &[Sheet], options: &Options) -> Result<Printed> {
    let Some(first) = sheets.first() else { fail!(Empty, "there is nothing to print") };
    let keys = options.answers || options.keys_only || options.submission;
    let mut puzzles = sheets.iter().map(|sheet| &sheet.puzzle);
    if let Some(puzzle) =
        puzzles.find(|puzzle| (keys || options.word_bank) && !puzzle.has_solution())
    {
        fail!(
            NoSolution,
            "there are no answers to print: the solution is {}",
            if puzzle.is_locked() { "locked" } else { "not in the file" }
        );
    } else if options.medium != Medium::Pdf && sheets.len() > 1 {
        fail!(Unwritable, "a picture holds only one grid");
    }
    let fonts = Fonts::new(options.font.as_ref(), &options.fallbacks)?;
    let bytes = if options.medium == Medium::Pdf {
        pdf::write(&pages(sheets, options, &fonts), options.paper, first.puzzle.meta(), &fonts)?
    } else {
        let (picture, mut page, margin) = (Picture::new(first, options.large), Page::new(), 4.0);
        let side = picture.fit(PICTURE_SIDE, PICTURE_SIDE).min(PICTURE_CELL);
        picture.draw((margin, margin), side, keys, &fonts, &mut page);
        let size = [picture.columns, picture.rows].map(|cells| side * cells as f32 + 2.0 * margin);
        match options.medium {
            Medium::Svg => svg::write(&page, size, first.puzzle.meta(), &fonts).into_bytes(),
            _ => png::write(&page, size, &fonts)?,
        }
    };
    let missing = fonts.missing();
    let mut warnings = Vec::new();
    if !missing.is_empty() {
        let characters = missing.iter().copied().take(MAX_NAMED_CHARACTERS).collect();
        warnings.push(Code::MissingCharacters { characters }.into());
    }
    Ok(Printed { bytes, warnings, missing })
}

fn pages(sheets: &[Sheet], options: &Options, fonts: &Fonts) -> Vec<Page> {
    let setters = sheets.iter().map(|sheet| Setter::new(sheet, options, fonts));
    if options.submission {
        return setters.flat_map(|setter| submission::pages(&setter)).collect();
    }
    let mut pages = Vec::new();
    for setter in setters.clone().filter(|_| !options.keys_only) {
        pages.extend(if setter.picture.is_loose() {
            worksheet::pages(&setter)
        } else {
            newspaper::pages(&setter)
        });
    }
    pages.extend(
        setters.filter(|_| options.answers || options.keys_only).map(|setter| setter.key()),
    );
    pages
}
