//! Finding result lines in whatever a teacher has: a mailbox, a form's answers, or pupils' files.
//!
//! A line is only capitals, digits and two colons. So everything else is taken out of the text
//! first, which undoes any wrapping and quoting, and then its marks are looked for. A line has a
//! mark at each end, so that it is still noticed when one of them is damaged.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use memchr::memmem;

use super::line::{DIGITS, Damage, END, START, Submission};
use crate::archive::{self, Archive};
use crate::error::{Result, fail};
use crate::text::decode;

/// The most results in one text.
const MAX_RESULTS: usize = 100_000;
/// A mark with fewer digits beside it is only mentioned, or is there by chance.
const LEAST_DIGITS: usize = 16;
/// No tag of a mail's HTML is longer, nor any entity.
const MAX_TAG_BYTES: usize = 1000;
const MAX_ENTITY_BYTES: usize = 9;
/// Some mail programs put the writer's initials before the `>` of a quotation.
const MAX_INITIALS: usize = 3;
const BASE64_HEADER: &str = "content-transfer-encoding: base64";

/// A result line, or what is left of one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The line of the text on which it starts, from 1. There is none in a zipped file.
    pub line: Option<usize>,
    /// What it says.
    pub result: std::result::Result<Submission, Damage>,
}

/// Every result in a file, in order. The file is text, a saved mail, or a zip such as a spreadsheet.
pub fn find_results(bytes: &[u8]) -> Result<Vec<Found>> {
    if !archive::is_zip(bytes) {
        return find_in_mail(&decode(bytes));
    }
    let mut archive = Archive::open(bytes)?;
    let mut all = Vec::new();
    while let Some(file) = archive.next_file()? {
        let found = find_in_mail(&decode(&file))?;
        all.extend(found.into_iter().map(|found| Found { line: None, ..found }));
    }
    Ok(all)
}

/// A saved mail may have its text or an attachment in base 64.
fn find_in_mail(text: &str) -> Result<Vec<Found>> {
    let mut all = find_in_text(text)?;
    let mut lines = text.lines().map(str::trim).zip(1..);
    while let Some((_, line)) = lines.find(|(text, _)| text.eq_ignore_ascii_case(BASE64_HEADER)) {
        let texts = lines.by_ref().map(|(text, _)| text);
        let body = texts.skip_while(|text| !text.is_empty()).skip(1);
        let encoded: String = body.take_while(|text| is_base64(text)).collect();
        let part = BASE64_STANDARD.decode(encoded).unwrap_or_default();
        let found = find_in_text(&decode(&part))?;
        all.extend(found.into_iter().map(|found| Found { line: Some(line), ..found }));
    }
    all.sort_by_key(|found| found.line);
    Ok(all)
}

fn is_base64(line: &str) -> bool {
    !line.is_empty() && line.bytes().all(|it| it.is_ascii_alphanumeric() || b"+/=".contains(&it))
}

fn find_in_text(text: &str) -> Result<Vec<Found>> {
    let mut bare = Vec::new();
    let mut line_starts = Vec::new();
    for line in text.lines() {
        line_starts.push(bare.len());
        add_without_noise(without_initials(line).as_bytes(), &mut bare);
    }
    if [START, END].iter().any(|mark| memmem::find_iter(&bare, mark).nth(MAX_RESULTS).is_some()) {
        fail!(Limit, "this has more than the limit of {MAX_RESULTS} results");
    }
    let found = |at: usize, result| Found {
        line: Some(line_starts.partition_point(|&start| start <= at)),
        result,
    };
    let mut all = Vec::new();
    let starts: Vec<usize> = memmem::find_iter(&bare, START).collect();
    let mut done = 0;
    for (index, &start) in starts.iter().enumerate() {
        all.extend(lone_ends(&bare, done, start).map(|at| found(at, Err(Damage::default()))));
        let next = starts.get(index + 1).copied().unwrap_or(bare.len());
        let (result, length) = read_after_start(&bare[start + START.len()..next]);
        all.extend(result.map(|result| found(start, result)));
        done = start + START.len() + length;
    }
    all.extend(lone_ends(&bare, done, bare.len()).map(|at| found(at, Err(Damage::default()))));
    Ok(all)
}

fn is_digit(byte: &&u8) -> bool {
    DIGITS.as_bytes().contains(byte)
}

/// What follows a line's first mark, unless that is only mentioned, and how many bytes it takes.
fn read_after_start(rest: &[u8]) -> (Option<std::result::Result<Submission, Damage>>, usize) {
    // One character that is no digit, even the first, does not hide that this was a line.
    if rest.iter().take(LEAST_DIGITS + 1).filter(is_digit).count() < LEAST_DIGITS {
        return (None, 0);
    }
    match memmem::find(rest, END.as_bytes()) {
        Some(end) => (Some(Submission::from_digits(&rest[..end])), end + END.len()),
        None => (Some(Err(Damage::of(rest))), 0),
    }
}

/// Where the lines are, within a stretch of the text, that have lost their first mark.
fn lone_ends(bare: &[u8], from: usize, to: usize) -> impl Iterator<Item = usize> {
    memmem::find_iter(&bare[from..to], END).filter_map(move |end| {
        let digits = bare[from..from + end].iter().rev().take_while(is_digit).count();
        (digits >= LEAST_DIGITS).then_some(from + end - digits)
    })
}

fn without_initials(line: &str) -> &str {
    let line = line.trim_start_matches([' ', '\t', '>']);
    let initials = line.bytes().take(MAX_INITIALS).take_while(u8::is_ascii_alphabetic).count();
    line[initials..].strip_prefix('>').unwrap_or(line)
}

/// Adds a line's letters, digits and colons, but for those of its markup.
fn add_without_noise(mut line: &[u8], bare: &mut Vec<u8>) {
    while let Some(&byte) = line.first() {
        if byte.is_ascii_alphanumeric() || byte == b':' {
            bare.push(byte);
        }
        line = &line[markup_length(line).unwrap_or(1)..];
    }
}

/// The length of any tag, entity or escape that some text starts with.
fn markup_length(text: &[u8]) -> Option<usize> {
    let through = |first: u8, last: u8, most: usize| {
        let within = &text[1..text.len().min(most)];
        let at = memchr::memchr2(first, last, within)?;
        (within[at] == last).then_some(at + 2)
    };
    match text {
        [b'<', b'/' | b'a'..=b'z', ..] => through(b'<', b'>', MAX_TAG_BYTES),
        [b'&', b'#' | b'a'..=b'z', ..] => through(b'&', b';', MAX_ENTITY_BYTES),
        // These are a mail's quoted-printable, and JSON's line ends.
        [b'=', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => Some(3),
        [b'\\', b'n' | b'r', ..] => Some(2),
        _ => None,
    }
}
