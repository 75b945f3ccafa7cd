//! Reading which homework was sent out, from its page, its package or its link.

use super::compression::decompress;
use super::html::HOMEWORK_ATTRIBUTE;
use super::link;
use crate::archive::{self, Archive};
use crate::error::{Result, fail, fault};
use crate::homework::{Found, Homework, find_results_showing};
use crate::text::{decode, one_line};

/// What stands before a game in an address.
const LINK_START: &str = "#p=";
/// What tells a package's page from its other files.
const PAGE_START: &str = "<!doctype html>";

/// The homework that a page is, or a SCORM package, or the text of a whole link.
pub fn homework_in(bytes: &[u8]) -> Result<Homework> {
    let unpacked = if archive::is_zip(bytes) { page_of_package(bytes)? } else { None };
    homework_in_text(&decode(unpacked.as_deref().unwrap_or(bytes)))
}

/// The results in a file that a teacher has dropped, and any homework that it is the page, the package
/// or the link of. The file is unpacked and decoded only once.
pub fn results_and_homework_in(bytes: &[u8]) -> Result<(Vec<Found>, Option<Homework>)> {
    let mut homework = None;
    let results = find_results_showing(bytes, |text| {
        if !archive::is_zip(bytes) || text.starts_with(PAGE_START) {
            homework.get_or_insert_with(|| homework_in_text(text));
        }
    })?;
    Ok((results, homework.and_then(Result::ok)))
}

fn homework_in_text(text: &str) -> Result<Homework> {
    if let Some((_, rest)) = text.split_once(&format!("{HOMEWORK_ATTRIBUTE}=\"")) {
        return from_attribute(rest.split('"').next().unwrap_or_default());
    }
    let no_homework = || fault!(Empty, "this game was not made as homework, so it has no results");
    if text.contains("data-sealed=") {
        return Err(no_homework());
    }
    let Some((_, game)) = text.split_once(LINK_START) else {
        fail!(Unsupported, "this is not a page, a package or a link that blanks has made")
    };
    let (sheet, _, marking) = link::read(game.split_whitespace().next().unwrap_or_default())?;
    marking.ok_or_else(no_homework)?.homework(&sheet)
}

fn page_of_package(bytes: &[u8]) -> Result<Option<Vec<u8>>> {
    let mut archive = Archive::open(bytes)?;
    while let Some(file) = archive.next_file()? {
        if file.starts_with(PAGE_START.as_bytes()) {
            return Ok(Some(file));
        }
    }
    Ok(None)
}

fn from_attribute(value: &str) -> Result<Homework> {
    let read = decompress(value).and_then(|json| serde_json::from_slice(&json).ok());
    let Some(Homework { id, title, words, clues }) = read else {
        fail!(Truncated, "this page has been cut short or changed")
    };
    let [words, clues] = [words, clues].map(|texts| texts.iter().map(|it| one_line(it)).collect());
    Ok(Homework { id: one_line(&id), title: one_line(&title), words, clues })
}
