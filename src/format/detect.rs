//! Telling the formats apart by content.

use super::{
    Format, MAX_FILE_BYTES, MAX_ITEMS, ParsedPuzzle, across_text, clues, ipuz, jpz, puz, xd,
};
use crate::archive::Archive;
use crate::error::{Place, Result, fail, quote};
use crate::text::{decode, decode_declared};

/// How much of a text is searched for the tags of a web page.
const HEAD_CHARS: usize = 2048;
/// The starts of files that people mistake for puzzles, and what they are.
const FOREIGN: [(&[u8], &str); 4] = [
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"\x1F\x8B", "a gzip archive"),
];

pub fn parse(bytes: &[u8]) -> Result<(Format, ParsedPuzzle)> {
    if bytes.len() > MAX_FILE_BYTES {
        fail!(Limit, "the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
    } else if crate::archive::is_zip(bytes) {
        return Ok((Format::Jpz, unzip(bytes)?));
    } else if let Some(start) = puz::find_start(bytes) {
        return Ok((Format::Puz, puz::read(&bytes[start..])?));
    } else if let Some((_, kind)) = FOREIGN.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        fail!(Unsupported, "this is {kind}, not a puzzle file");
    }
    let Ok(text) = decode_declared(bytes) else {
        fail!(
            Unsupported,
            "this file lacks the ACROSS&DOWN mark of a .puz, and cannot be read as text; \
             if it is text, save it as UTF-8"
        );
    };
    check_size(&text)?;
    parse_text(&text)
}

fn check_size(text: &str) -> Result<()> {
    if text.trim_start().is_empty() {
        fail!(Empty, "the file is empty");
    } else if memchr::memchr_iter(b'\n', text.as_bytes()).count() > MAX_ITEMS {
        fail!(Limit, "the file has more than the limit of {MAX_ITEMS} lines");
    } else if memchr::memchr3_iter(b'<', b'&', b'{', text.as_bytes()).count() > MAX_ITEMS {
        fail!(Limit, "the file has more than the limit of {MAX_ITEMS} tags and entities");
    }
    Ok(())
}

fn parse_text(text: &str) -> Result<(Format, ParsedPuzzle)> {
    let start = text.trim_start();
    let head = start.chars().take(HEAD_CHARS).collect::<String>().to_lowercase();
    let is_markup = start.starts_with('<');
    let is_web_page =
        is_markup && ["<!doctype html", "<html", "<body"].iter().any(|tag| head.contains(tag));
    Ok(if head.starts_with("<across puzzle") {
        (Format::AcrossText, across_text::read(text)?)
    } else if is_jpz(text) {
        (Format::Jpz, jpz::read(start)?)
    } else if start.starts_with('{') || head.starts_with("ipuz(") {
        (Format::Ipuz, ipuz::read(text)?)
    } else if is_web_page {
        fail!(
            Unsupported,
            "this is a web page, not a puzzle; the download probably needed a login or has moved"
        );
    } else if let Some(root) = xml_root(start) {
        fail!(
            Unsupported,
            "this is XML of a kind that blanks does not read: its root is {}",
            quote(root)
        );
    } else if xd::recognises(text) {
        (Format::Xd, xd::read(text)?)
    } else if clues::recognises(text) {
        (Format::Clues, clues::read(text)?)
    } else if is_markup {
        fail!(Unsupported, "this is XML or HTML, but has no rectangular-puzzle element");
    } else {
        let line = text[..text.len() - start.len()].matches('\n').count() + 1;
        fail!(
            Unsupported at Place::Line(line),
            "line {line}: this is not a .puz, ipuz, jpz, xd or Across Lite text file, nor a clue \
             file, whose lines give a word, a position, a direction and a clue: 'cat a1 a Pet'"
        );
    })
}

fn is_jpz(text: &str) -> bool {
    text.trim_start().starts_with('<') && jpz::recognises(text)
}

/// The name of the first element, if the text is XML.
fn xml_root(text: &str) -> Option<&str> {
    let mut tags = text.strip_prefix('<')?.split('<');
    let tag = tags.find(|tag| tag.starts_with(char::is_alphabetic))?;
    let name = tag.split(|c: char| c.is_whitespace() || "/>".contains(c)).next()?;
    let closed = text.trim_end().ends_with(&format!("</{name}>"));
    (text.starts_with("<?xml") || closed && !text.starts_with("<!--")).then_some(name)
}

fn unzip(bytes: &[u8]) -> Result<ParsedPuzzle> {
    let mut archive = Archive::open(bytes)?;
    while let Some(file) = archive.next_file()? {
        match decode_declared(&file) {
            Ok(text) if is_jpz(&text) => return jpz::read(text.trim_start()),
            Err(cause) if is_jpz(&decode(&file).replace('\0', "")) => return Err(cause.into()),
            // Pictures and the like may lie beside the puzzle.
            _ => {}
        }
    }
    fail!(Unsupported, "this zip archive holds no jpz puzzle")
}
