//! Finding result lines in whatever a teacher has: a mailbox, a form's answers, or pupils' files.
//!
//! A line is only capitals, digits and two colons. So everything else is taken out of the text
//! first, which undoes any wrapping and quoting, and then its marks are looked for. A line has a
//! mark at each end, so that it is still noticed when one of them is damaged.

use std::collections::HashSet;
use std::ops::Range;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use memchr::memmem;

use super::line::{DIGITS, Damage, END, START, Submission, head, tail, usual_length};
use crate::archive::{self, Archive};
use crate::error::{Result, fail};
use crate::text::decode;

/// The most results in one text.
const MAX_RESULTS: usize = 100_000;
/// A mark with fewer digits beside it is only mentioned, or is there by chance.
const LEAST_DIGITS: usize = 16;
/// A line may gain so many stray characters, and still be taken for one line.
const MAX_STRAYS: usize = 1;
/// The most words that a line is taken to be for, in a text that has no sound line to go by.
const USUAL_MOST_WORDS: usize = 40;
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
/// A damaged copy of a line that is intact in the same text is left out.
pub fn find_results(bytes: &[u8]) -> Result<Vec<Found>> {
    find_in_file(bytes, find_in_mail)
}

/// Like [`find_results`], but also shows each text that it has unpacked and decoded.
pub(crate) fn find_results_showing(bytes: &[u8], mut show: impl FnMut(&str)) -> Result<Vec<Found>> {
    find_in_file(bytes, |text| {
        show(text);
        find_in_mail(text)
    })
}

/// Searches a file's text, or if it is a zip, that of each file in it.
fn find_in_file(
    bytes: &[u8],
    mut find: impl FnMut(&str) -> Result<Vec<Found>>,
) -> Result<Vec<Found>> {
    if !archive::is_zip(bytes) {
        return find(&decode(bytes));
    }
    let mut archive = Archive::open(bytes)?;
    let mut all = Vec::new();
    while let Some(file) = archive.next_file()? {
        let found = find(&decode(&file))?;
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
        // An attachment that cannot be opened must not keep the rest of a mailbox out.
        let found = find_in_file(&part, find_in_text).unwrap_or_default();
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
    restore_capitals(&mut bare);
    if [START, END].iter().any(|mark| memmem::find_iter(&bare, mark).nth(MAX_RESULTS).is_some()) {
        fail!(Limit, "this has more than the limit of {MAX_RESULTS} results");
    }
    let found = |at: usize, result| Found {
        line: Some(line_starts.partition_point(|&start| start <= at)),
        result,
    };
    let mut all = Vec::new();
    let starts: Vec<usize> = memmem::find_iter(&bare, START).collect();
    let read = |(index, &start): (usize, &usize)| {
        let next = starts.get(index + 1).copied().unwrap_or(bare.len());
        read_after_start(&bare[start + START.len()..next])
    };
    let readings: Vec<_> = starts.iter().enumerate().map(read).collect();
    let sound = readings.iter().filter_map(|(result, _)| result.as_ref()?.as_ref().ok());
    let words = sound.clone().map(|it| it.outcomes.len()).max().unwrap_or(USUAL_MOST_WORDS);
    let intact = sound.map(|it| &it.line.as_bytes()[START.len()..it.line.len() - END.len()]);
    let heads: HashSet<&[u8]> = intact.clone().filter_map(head).collect();
    let tails: HashSet<&[u8]> = intact.filter_map(tail).collect();
    let starts_as_copy = |digits: &[u8]| head(digits).is_some_and(|it| heads.contains(it));
    let ends_as_copy = |digits: &[u8]| tail(digits).is_some_and(|it| tails.contains(it));
    let without_start = |digits: Range<usize>| {
        (!ends_as_copy(&bare[digits.clone()])).then(|| found(digits.start, Err(Damage::default())))
    };
    let mut done = 0;
    for (&start, (result, length)) in starts.iter().zip(&readings) {
        all.extend(lone_ends(&bare, done, start).filter_map(without_start));
        let first = start + START.len();
        done = first + length;
        let Some(result) = result else { continue };
        let end = done - END.len();
        if *length > 0
            && result.is_err()
            && let Some(second) = second_line(&bare, first..end, &line_starts, words)
        {
            if !starts_as_copy(&bare[first..second]) {
                all.push(found(start, Err(Damage::of(&bare[first..second]))));
            }
            all.extend(without_start(second..end));
        } else if result.is_ok()
            || !starts_as_copy(&bare[first..])
            || (*length > 0 && !ends_as_copy(&bare[first..end]))
        {
            all.push(found(start, result.clone()));
        }
    }
    all.extend(lone_ends(&bare, done, bare.len()).filter_map(without_start));
    Ok(all)
}

/// Where a second line starts, if the stretch between two marks is really a line that has lost its end
/// and another that has lost its start. Either some text stands between them, or they are on two lines
/// of the text and are together too long for one result of so many words.
fn second_line(
    bare: &[u8],
    stretch: Range<usize>,
    line_starts: &[usize],
    words: usize,
) -> Option<usize> {
    let between = &bare[stretch.clone()];
    let last_digits = between.iter().rev().take_while(is_digit).count();
    let strays = between.iter().filter(|byte| !is_digit(byte)).count();
    if last_digits < LEAST_DIGITS {
        return None;
    } else if strays > MAX_STRAYS {
        return Some(stretch.end - last_digits);
    } else if between.len() <= usual_length(between, words) + MAX_STRAYS {
        return None;
    }
    let earlier = line_starts.partition_point(|&start| start + LEAST_DIGITS <= stretch.end);
    line_starts[..earlier].last().copied().filter(|&start| start >= stretch.start + LEAST_DIGITS)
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
fn lone_ends(bare: &[u8], from: usize, to: usize) -> impl Iterator<Item = Range<usize>> {
    memmem::find_iter(&bare[from..to], END).filter_map(move |end| {
        let digits = bare[from..from + end].iter().rev().take_while(is_digit).count();
        (digits >= LEAST_DIGITS).then_some(from + end - digits..from + end)
    })
}

fn without_initials(line: &str) -> &str {
    let line = line.trim_start_matches([' ', '\t', '>']);
    let initials = line.bytes().take(MAX_INITIALS).take_while(u8::is_ascii_alphabetic).count();
    line[initials..].strip_prefix('>').unwrap_or(line)
}

/// Some forms and chats put a whole message in small letters.
fn restore_capitals(bare: &mut [u8]) {
    let (start, end) = (START.to_lowercase(), END.to_lowercase());
    let starts: Vec<usize> = memmem::find_iter(bare, &start).chain([bare.len()]).collect();
    for pair in starts.windows(2) {
        let rest = &mut bare[pair[0]..pair[1]];
        if let Some(at) = memmem::find(rest, end.as_bytes()) {
            rest[..at + end.len()].make_ascii_uppercase();
        }
    }
}

/// Adds a line's letters, digits and colons, but for those of its markup.
fn add_without_noise(mut line: &[u8], bare: &mut Vec<u8>) {
    let mut add = |bytes: &[u8]| {
        bare.extend(bytes.iter().filter(|byte| byte.is_ascii_alphanumeric() || **byte == b':'));
    };
    while !line.is_empty() {
        let length = if let Some((bytes, length)) = mail_escape(line) {
            add(&bytes);
            length
        } else if let Some(length) = markup_length(line) {
            length
        } else {
            add(&line[..1]);
            1
        };
        line = &line[length..];
    }
}

/// What any escape of a mail's that starts some text stands for, and its length. That is `=3A`, a
/// piece of a subject such as `=?utf-8?b?Qkw=?=`, or the start of one such as `=?utf-8?q?`.
fn mail_escape(text: &[u8]) -> Option<(Vec<u8>, usize)> {
    let escape = text.strip_prefix(b"=")?;
    let Some(piece) = escape.strip_prefix(b"?") else {
        let byte = u8::from_str_radix(str::from_utf8(escape.get(..2)?).ok()?, 16).ok()?;
        return Some((vec![byte], 3));
    };
    let mut parts = piece[..piece.len().min(MAX_TAG_BYTES)].split(|&byte| byte == b'?');
    let (charset, way, body) = (parts.next()?, parts.next()?, parts.next()?);
    let before_body = "=???".len() + charset.len() + way.len();
    match way {
        b"q" | b"Q" => Some((Vec::new(), before_body)),
        b"b" | b"B" => Some((BASE64_STANDARD.decode(body).ok()?, before_body + body.len())),
        _ => None,
    }
}

/// The length of any tag, entity or line end that some text starts with.
fn markup_length(text: &[u8]) -> Option<usize> {
    let through = |first: u8, last: u8, most: usize| {
        let within = &text[1..text.len().min(most)];
        let at = memchr::memchr2(first, last, within)?;
        (within[at] == last).then_some(at + 2)
    };
    match text {
        [b'<', b'/' | b'a'..=b'z', ..] => through(b'<', b'>', MAX_TAG_BYTES),
        [b'&', b'#' | b'a'..=b'z', ..] => through(b'&', b';', MAX_ENTITY_BYTES),
        // These are JSON's line ends.
        [b'\\', b'n' | b'r', ..] => Some(2),
        _ => None,
    }
}
