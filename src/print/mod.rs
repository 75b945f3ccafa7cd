//! Puzzles on paper and as pictures.
//!
//! Pages are laid out as lists of marks: by `newspaper` for a grid with blocks, by `worksheet`
//! for a teacher's, by `exercises` for a sheet with no grid, and by `submission` for an editor.
//! `keys` and `book` add to those, and `pdf`, `svg` and `png` draw them.
//!
//! ```
//! let puzzle = blanks::construct::generate(blanks::construct::Size::Mini, 1);
//! let printed = blanks::print::print(&puzzle, &blanks::print::Options::default())?;
//! assert!(printed.bytes.starts_with(b"%PDF"));
//! # Ok::<(), blanks::Error>(())
//! ```

mod book;
mod breaks;
mod columns;
mod content;
mod exercises;
mod flow;
mod fonts;
mod grid;
mod header;
mod keys;
mod newspaper;
mod options;
mod page;
mod palette;
mod pdf;
mod png;
mod search_grid;
mod setter;
mod shapes;
mod squares;
mod submission;
mod svg;
mod tags;
mod typefaces;
mod worksheet;
mod wrap;

use book::Listing;
pub use fonts::Font;
use fonts::Fonts;
use grid::{Answers, GridDrawing};
pub use options::{Blank, Medium, Options, Paper};
use page::Page;
use setter::Setter;
pub use typefaces::typeface;

use crate::Language;
use crate::built_in::Part;
use crate::construct::sheet::{Kind, Output, Sheet, Theme};
use crate::error::{Result, fail};
use crate::notice::{Code, Notice};
use crate::puzzle::Puzzle;

/// A picture's cells are this many points wide, unless that would pass its longest side.
const PICTURE_CELL: f32 = 32.0;
const PICTURE_SIDE: f32 = 2000.0;
const PICTURE_MARGIN: f32 = 4.0;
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

pub(crate) fn parts() -> impl Iterator<Item = Part> {
    typefaces::parts().into_iter().chain(breaks::parts())
}

/// Sets a puzzle. It fails if the answers are asked for and the puzzle has none.
pub fn print(puzzle: &Puzzle, options: &Options) -> Result<Printed> {
    print_sheets(&[Sheet::new(puzzle.clone(), Kind::Crossword)], options)
}

/// What is to be printed.
#[derive(Clone, Copy, Debug)]
pub enum Matter<'a> {
    /// Sheets, one after another.
    Sheets(&'a [Sheet]),
    /// A book with a title, and the sheets of each of its lists. It has a cover, contents and page
    /// numbers.
    Book(&'a str, &'a [Vec<Sheet>]),
}

impl<'a> Matter<'a> {
    fn sheets(self) -> Vec<&'a Sheet> {
        match self {
            Self::Sheets(sheets) => sheets.iter().collect(),
            Self::Book(_, chapters) => chapters.iter().flatten().collect(),
        }
    }

    fn title(self) -> &'a str {
        match self {
            Self::Sheets(sheets) => sheets.first().map_or("", Sheet::title),
            Self::Book(title, _) => title,
        }
    }

    fn fonts<'f>(self, options: &'f Options) -> Result<Fonts<'f>> {
        let mut fonts = Fonts::new(options.font.as_ref(), &options.fallbacks)?;
        fonts.is_early = options.theme == Theme::Early;
        fonts.art = self.sheets().first().map(|sheet| sheet.extras().art).unwrap_or_default();
        Ok(fonts)
    }

    /// One for each sheet, of which there must be some.
    fn setters(self, options: &'a Options, fonts: &'a Fonts<'a>) -> Result<Vec<Setter<'a>>> {
        let sheets = self.sheets();
        let Some(first) = sheets.first() else { fail!(Empty, "there is nothing to print") };
        let has_several_kinds = sheets.iter().any(|sheet| sheet.kind() != first.kind());
        let setter = |sheet: &&'a Sheet| {
            let mut setter = Setter::new(sheet, options, fonts)?;
            setter.is_among_others = has_several_kinds || options.names_activities;
            Ok(setter)
        };
        sheets.iter().map(setter).collect()
    }
}

/// The pages that [`print_matter`] would put in a PDF, as SVG drawings, with the characters that
/// the fonts lack. Their text is in our typefaces where a viewer has those.
pub fn preview(matter: Matter, options: &Options) -> Result<(Vec<String>, Vec<char>)> {
    let fonts = matter.fonts(options)?;
    let pages = pages(matter, &matter.setters(options, &fonts)?, options);
    let draw = |page| svg::write(page, options.paper.size().into(), matter.title(), &fonts);
    Ok((pages.iter().map(draw).collect(), fonts.missing()))
}

/// Sets some sheets, and then their keys if those are asked for. A picture holds only one grid.
pub fn print_sheets(sheets: &[Sheet], options: &Options) -> Result<Printed> {
    print_matter(Matter::Sheets(sheets), options)
}

/// The same for sheets or a book.
pub fn print_matter(matter: Matter, options: &Options) -> Result<Printed> {
    let fonts = matter.fonts(options)?;
    let setters = matter.setters(options, &fonts)?;
    let has_keys = options.answers || options.keys_only || options.submission;
    if has_keys || options.word_bank {
        setters.iter().filter_map(|setter| setter.sheet.puzzle()).try_for_each(check_solution)?;
    }
    let bytes = if options.medium == Medium::Pdf {
        let pages = pages(matter, &setters, options);
        if pages.is_empty() {
            fail!(Empty, "this kind of sheet has no answer key");
        }
        let is_chosen = options.language != Language::default();
        let language =
            if is_chosen { options.language } else { setters[0].sheet.alphabet().language };
        pdf::write(&pages, options.paper, matter.title(), language, &fonts)?
    } else {
        picture_of_grid(&setters, if has_keys { Answers::Shown } else { Answers::Hidden })?
    };
    let missing = fonts.missing();
    let mut warnings = Vec::new();
    if !missing.is_empty() {
        let characters = missing.iter().copied().take(MAX_NAMED_CHARACTERS).collect();
        warnings.push(Code::MissingCharacters { characters }.into());
    }
    Ok(Printed { bytes, warnings, missing })
}

fn picture_of_grid<'a>(setters: &'a [Setter<'a>], answers: Answers) -> Result<Vec<u8>> {
    let ([setter], Some(grid)) = (setters, GridDrawing::of(&setters[0])) else {
        fail!(Unwritable, "a picture holds one grid, and nothing else");
    };
    let mut page = Page::new();
    let side = grid.fit(PICTURE_SIDE, PICTURE_SIDE).min(PICTURE_CELL);
    grid.draw((PICTURE_MARGIN, PICTURE_MARGIN), side, answers, &mut page);
    let size = <[f32; 2]>::from(grid.size(side)).map(|extent| extent + 2.0 * PICTURE_MARGIN);
    match setter.options.medium {
        Medium::Svg => Ok(svg::write(&page, size, setter.sheet.title(), setter.fonts).into_bytes()),
        _ => png::write(&page, size, setter.fonts),
    }
}

fn check_solution(puzzle: &Puzzle) -> Result<()> {
    if !puzzle.has_solution() {
        let why = if puzzle.is_locked() { "locked" } else { "not in the file" };
        fail!(NoSolution, "there are no answers to print: the solution is {why}");
    }
    Ok(())
}

fn pages_of<'a>(setter: &'a Setter<'a>) -> Vec<Page> {
    match GridDrawing::of(setter) {
        None => exercises::pages(setter),
        Some(grid) if setter.options.submission => submission::pages(setter, &grid),
        Some(grid) if grid.is_loose() => worksheet::pages(setter, grid),
        Some(grid) => newspaper::pages(setter, &grid),
    }
}

fn pages<'a>(matter: Matter, setters: &'a [Setter<'a>], options: &Options) -> Vec<Page> {
    let mut pages = Vec::new();
    let has_keys = options.answers || options.keys_only;
    let key_count =
        setters.iter().filter(|it| it.sheet.kind().activity().can_be(Output::Key)).count();
    let Matter::Book(title, chapters) = matter else {
        if !options.keys_only {
            add_sheets(matter, setters, &mut pages);
        }
        if has_keys && key_count > 0 && is_pack(matter, setters) {
            start_leaf(&mut pages);
        }
        if has_keys && setters[0].is_among_others && key_count > 1 {
            pages.extend(keys::several_to_a_page(setters, &[]));
        } else if has_keys {
            pages.extend(keys::one_to_a_page(setters));
        }
        return pages;
    };
    let setter = &setters[0];
    let chapters = chapters.iter().filter(|sheets| !sheets.is_empty());
    let mut listings: Vec<Listing> = chapters
        .clone()
        .map(|sheets| Listing { title: sheets[0].title().into(), page: 0 })
        .collect();
    let lists_keys = has_keys && key_count > 0;
    listings.extend(lists_keys.then(|| Listing { title: setter.say("key").into(), page: 0 }));
    // The contents are set twice: for their length, and then with their numbers.
    pages.push(book::cover(title, setters));
    pages.extend(book::contents(&listings, setter));
    let front_length = pages.len();
    let numbers = add_sheets(matter, setters, &mut pages);
    let keys = if has_keys { keys::several_to_a_page(setters, &numbers) } else { Vec::new() };
    if options.keys_only {
        return keys;
    }
    let mut first_sheet = 0;
    let mut lengths = chapters.map(Vec::len);
    for listing in &mut listings {
        listing.page = numbers.get(first_sheet).copied().unwrap_or(pages.len() + 1);
        first_sheet += lengths.next().unwrap_or(0);
    }
    pages.splice(1..front_length, book::contents(&listings, setter));
    pages.extend(keys);
    book::number_pages(&mut pages, setter);
    pages
}

/// Whether the sheets are of several kinds, on loose leaves.
fn is_pack(matter: Matter, setters: &[Setter]) -> bool {
    matches!(matter, Matter::Sheets([_, _, ..])) && setters[0].is_among_others
}

/// Leaves the back of the last leaf blank, if nothing is on it yet.
fn start_leaf(pages: &mut Vec<Page>) {
    pages.resize(pages.len().next_multiple_of(2), Page::new());
}

/// Adds each sheet's pages, and gives the number of each one's first. Blank pages keep them usable
/// when they are printed on both sides.
fn add_sheets<'a>(matter: Matter, setters: &'a [Setter<'a>], pages: &mut Vec<Page>) -> Vec<usize> {
    let is_book = matches!(matter, Matter::Book(..));
    let is_pack = is_pack(matter, setters);
    let needs_both_sides = setters.iter().any(exercises::is_two_sided);
    let mut last_group = None;
    let add = |setter: &'a Setter<'a>| {
        let mut added = pages_of(setter);
        let to_cut = if needs_both_sides { exercises::fronts_to_cut(setter, &added) } else { 0 };
        // Each level and each version goes to other pupils.
        let group = (setter.sheet.extras().level, setter.sheet.version);
        let starts_group = last_group.replace(group) != Some(group);
        if is_pack && starts_group || exercises::is_two_sided(setter) || to_cut > 0 {
            start_leaf(pages);
        }
        let starts_leaf = pages.len().is_multiple_of(2);
        let has_clues_overleaf = starts_leaf && setter.sheet.puzzle().is_some() && added.len() > 1;
        if is_book && has_clues_overleaf {
            // A book's grid faces its clues.
            pages.push(Page::new());
        } else if is_pack && has_clues_overleaf {
            // A pack's leaves are loose, so the clues can lie beside their grid.
            added.insert(1, Page::new());
        }
        let number = pages.len() + 1;
        for (at, page) in added.into_iter().enumerate() {
            pages.push(page);
            pages.extend((at < to_cut).then(Page::new));
        }
        number
    };
    setters.iter().map(add).collect()
}
