//! Sheets as a preview, and as files. The bytes beside a request are font files, end to end, for the
//! letters that ours lacks.

use std::mem::take;

use blanks::ErrorKind;
use blanks::construct::sheet::Sheet;
use blanks::format::{self, Format};
use blanks::notice::Loss;
use blanks::print::{self, Matter, Medium};
use blanks::solve::Progress;
use serde::{Deserialize, Serialize};

use crate::refusal::{Refusal, Result};
use crate::request::{Exchange, Nothing};
use crate::settings::{Settings, kept_sheet};

/// The most missing characters that are named.
const MAX_NAMED: usize = 20;

/// All that it takes to print some sheets again.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Handout {
    title: String,
    /// Each version in its stored form.
    sheets: Vec<String>,
    settings: Settings,
    /// If it is a book, each list's title and how many of the sheets are that list's.
    #[cfg_attr(feature = "typescript", ts(optional))]
    chapters: Option<Vec<(String, usize)>>,
}

impl Handout {
    /// Its first sheets under its title. There is at least one.
    fn first_sheets(&self, count: usize) -> Result<Vec<Sheet>> {
        if self.sheets.is_empty() {
            return Err(Refusal::new(ErrorKind::Empty, "there is no puzzle yet"));
        }
        let mut sheets = Vec::new();
        for (text, letter) in self.sheets.iter().zip(('A'..='Z').cycle()).take(count.max(1)) {
            let mut sheet = kept_sheet(text)?.titled(&self.title)?;
            // The first studio kept its versions as links, which have no letters.
            let letter = if text.starts_with('{') { sheet.version } else { Some(letter) };
            sheet.version = letter.filter(|_| self.sheets.len() > 1);
            sheets.push(sheet);
        }
        Ok(sheets)
    }

    /// Does something with all of it, as sheets or as a book.
    fn with_matter<T>(
        &self,
        work: impl FnOnce(Matter) -> std::result::Result<T, blanks::Error>,
    ) -> Result<T> {
        let sheets = self.first_sheets(usize::MAX)?;
        let Some(lists) = &self.chapters else { return Ok(work(Matter::Sheets(&sheets))?) };
        let mut sheets = sheets.into_iter();
        let mut chapters = Vec::new();
        for (title, count) in lists {
            let titled = sheets.by_ref().take(*count).map(|sheet| sheet.titled(title));
            chapters.push(titled.collect::<std::result::Result<Vec<_>, _>>()?);
        }
        Ok(work(Matter::Book(&self.title, &chapters))?)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PreviewRequest {
    handout: Handout,
    #[serde(default)]
    font_sizes: Vec<usize>,
    /// How many of its versions to draw.
    versions: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Preview {
    versions: Vec<DrawnSheet>,
    /// Some of the characters that no font has.
    missing: String,
}

/// One sheet's pages, and its key if it has one, as SVG.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct DrawnSheet {
    pages: Vec<String>,
    key: String,
}

pub fn preview(request: PreviewRequest, bytes: &mut Exchange) -> Result<Preview> {
    let mut options = request.handout.settings.for_print();
    options.fallbacks = fonts(&bytes.received, &request.font_sizes)?;
    let mut for_key = options.clone();
    for_key.keys_only = true;
    let mut versions = Vec::new();
    let mut missing = Vec::new();
    for sheet in request.handout.first_sheets(request.versions)? {
        let matter = Matter::Sheets(std::slice::from_ref(&sheet));
        let (pages, lacking) = print::preview(matter, &options)?;
        let (keys, lacking_in_key) = print::preview(matter, &for_key)?;
        versions.push(DrawnSheet { pages, key: keys.into_iter().next().unwrap_or_default() });
        missing.extend(lacking.into_iter().chain(lacking_in_key));
    }
    missing.sort_unstable();
    missing.dedup();
    Ok(Preview { versions, missing: named(&missing) })
}

fn fonts(mut files: &[u8], sizes: &[usize]) -> Result<Vec<print::Font>> {
    let next_font = |&size: &usize| {
        let file = files.split_off(..size).unwrap_or_default();
        Ok(print::Font::new(file.into(), 0)?)
    };
    sizes.iter().map(next_font).collect()
}

fn named(characters: &[char]) -> String {
    let others = (characters.len() > MAX_NAMED).then_some(&'…');
    characters.iter().take(MAX_NAMED).chain(others).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum FileType {
    Pdf,
    Key,
    Png,
    Html,
    Ipuz,
    Puz,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DownloadRequest {
    handout: Handout,
    #[serde(default)]
    font_sizes: Vec<usize>,
    file: FileType,
}

/// What is amiss with a file, whose bytes go beside this.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Written {
    /// Some of the characters that no font has.
    missing: String,
    /// What the format cannot hold.
    losses: Vec<Loss>,
}

impl DownloadRequest {
    fn print_options(&self, bytes: &Exchange) -> Result<print::Options> {
        let Handout { settings, chapters, .. } = &self.handout;
        let mut options = settings.for_print();
        options.fallbacks = fonts(&bytes.received, &self.font_sizes)?;
        options.answers = self.file == FileType::Pdf && (settings.with_key || chapters.is_some());
        options.keys_only = self.file == FileType::Key;
        options.medium = if self.file == FileType::Png { Medium::Png } else { Medium::Pdf };
        Ok(options)
    }
}

/// The pages of a PDF as SVG, for a browser to print.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pages {
    pages: Vec<String>,
    /// Some of the characters that no font has.
    missing: String,
}

pub fn pages(request: DownloadRequest, bytes: &mut Exchange) -> Result<Pages> {
    let options = request.print_options(bytes)?;
    let (pages, missing) =
        request.handout.with_matter(|matter| print::preview(matter, &options))?;
    Ok(Pages { pages, missing: named(&missing) })
}

pub fn download(request: DownloadRequest, bytes: &mut Exchange) -> Result<Written> {
    let DownloadRequest { ref handout, file, .. } = request;
    let settings = &handout.settings;
    let mut sheets = handout.first_sheets(1)?;
    match file {
        FileType::Html => {
            let page = settings.page_of(sheets.swap_remove(0))?;
            bytes.to_send = page.to_html().into_bytes();
            Ok(Written::default())
        }
        FileType::Ipuz | FileType::Puz => {
            let format = if file == FileType::Puz { Format::Puz } else { Format::Ipuz };
            let puzzle = sheets[0].to_puzzle(settings.instructions(), settings.language())?;
            let written = format::write(&puzzle, &Progress::default(), format)?;
            bytes.to_send = written.bytes;
            Ok(Written { losses: written.losses, ..Written::default() })
        }
        FileType::Pdf | FileType::Key | FileType::Png => {
            let options = request.print_options(bytes)?;
            let printed = if file == FileType::Png {
                print::print_sheets(&sheets, &options)?
            } else {
                handout.with_matter(|matter| print::print_matter(matter, &options))?
            };
            bytes.to_send = printed.bytes;
            Ok(Written { missing: named(&printed.missing), ..Written::default() })
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FontRequest {
    /// Its place among the built-in faces.
    face: usize,
}

/// Sends one of the faces that sheets are set in.
pub fn font(request: FontRequest, bytes: &mut Exchange) -> Nothing {
    bytes.to_send = print::typeface(request.face).to_vec();
    Nothing {}
}

/// Refuses a file that is not a font which sheets can be set in.
pub fn check_font(bytes: &mut Exchange) -> Result<Nothing> {
    print::Font::new(take(&mut bytes.received), 0)?;
    Ok(Nothing {})
}
