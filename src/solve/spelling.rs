//! Comparing what a solver types with what the cells should hold.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::puzzle::Cell;
use crate::text::{base_letter, capitals, one_line, plain_letter};

/// Text as a cell holds it.
pub fn cell_text(text: &str) -> String {
    capitals(&one_line(text))
}

/// Accents may be left out, since not every keyboard has them, and so may the ring round a digit.
fn same(typed: &str, answer: &str) -> bool {
    let letter = |(t, a): (char, char)| {
        t == a || [base_letter(a), plain_letter(a)].iter().any(|&a| t.to_lowercase().eq([a]))
    };
    let alike = |answer: &str| {
        typed.chars().count() == answer.chars().count()
            && typed.chars().zip(answer.chars()).all(letter)
    };
    alike(answer)
        || !answer.is_ascii() && alike(&answer.chars().map(undecorated).collect::<String>())
}

/// What a circled or otherwise decorated character says: 1 for ❶, and A for Ⓐ.
fn undecorated(c: char) -> String {
    // The first of each series that Unicode does not decompose, its value, and its length.
    let series =
        [('❶', 1, 10), ('➀', 1, 10), ('➊', 1, 10), ('⓵', 1, 10), ('⓫', 11, 10), ('⓿', 0, 1)];
    let value = |&(first, value, length): &(char, u32, u32)| {
        u32::from(c)
            .checked_sub(first.into())
            .filter(|&step| step < length)
            .map(|step| value + step)
    };
    series.iter().find_map(value).map_or_else(|| c.nfkc().collect(), |value| value.to_string())
}

/// The halves of a two-way rebus such as G/X.
fn halves(text: &str) -> impl Iterator<Item = &str> + Clone {
    let whole = text.contains('/') && !text.split('/').any(str::is_empty);
    text.split('/').filter(move |_| whole)
}

/// Each thing that a cell may be read as.
fn answers(cell: &Cell) -> impl Iterator<Item = &str> + Clone {
    cell.answers().chain(cell.answers().flat_map(halves))
}

/// What a cell may be read as, other than its answer.
pub fn readings(cell: &Cell) -> Vec<String> {
    answers(cell).skip(1).map(str::to_owned).collect()
}

/// What else counts as right, for a player that knows only how accents are left out.
pub fn accepted(cell: &Cell) -> Vec<String> {
    let forms = answers(cell).flat_map(|answer| [answer, first_letter(answer)]);
    let plain = forms.flat_map(|form| [form.to_owned(), form.chars().map(undecorated).collect()]);
    let mut all: Vec<String> =
        plain.chain(cell.stand_in.map(|letter| letter.to_uppercase().collect())).collect();
    all.retain(|form| answers(cell).all(|answer| answer != form));
    all.dedup();
    all
}

fn first_letter(text: &str) -> &str {
    text.graphemes(true).next().unwrap_or_default()
}

/// Whether text counts as a cell's answer, if that is known. A rebus's first letter does.
///
/// Some files give only the first letter of each rebus. So in one that is `rebus_free`, any rebus
/// that starts with the answer counts too.
pub fn is_right(cell: &Cell, text: &str, rebus_free: bool) -> Option<bool> {
    cell.answer.as_ref()?;
    let is_one = |text: &str| {
        answers(cell).any(|answer| same(text, answer) || same(text, first_letter(answer)))
    };
    let is_both =
        halves(text).next().is_some() && halves(text).all(is_one) && answers(cell).nth(1).is_some();
    let stands_in = cell.stand_in.is_some_and(|letter| text.chars().eq(letter.to_uppercase()));
    Some(is_one(text) || is_both || stands_in || rebus_free && is_one(first_letter(text)))
}

/// Punctuation is an answer in a few puzzles, and is only a courtesy in the rest.
fn is_courtesy(c: char) -> bool {
    "-'’.,!?\"“”".contains(c)
}

/// The cells that a typed answer would take, if it has no rebus.
pub fn letter_count(text: &str) -> usize {
    pieces(&cell_text(text).replace(|c| c == ' ' || is_courtesy(c), "")).len()
}

/// Shares a typed answer out among cells, if it fits them.
pub fn spread(text: &str, cells: &[&Cell]) -> Option<Vec<String>> {
    let whole: String = cell_text(text).split(' ').collect();
    let bare = whole.replace(is_courtesy, "");
    [&whole, &bare]
        .into_iter()
        .find_map(|text| along_answers(text, cells))
        .or_else(|| [&bare, &whole].into_iter().map(|t| pieces(t)).find(|p| p.len() == cells.len()))
}

/// The cells' own answers, if the text spells them out, rebuses and all.
fn along_answers(text: &str, cells: &[&Cell]) -> Option<Vec<String>> {
    let mut rest = text;
    let mut found = Vec::new();
    for cell in cells {
        let (answer, length) = answers(cell).find_map(|answer| {
            let count = answer.chars().filter(|&c| c != ' ').count();
            let length: usize = rest.chars().take(count).map(char::len_utf8).sum();
            if answer == "ẞ" && rest.starts_with("SS") {
                return Some((answer, 2));
            }
            same(&rest[..length], &answer.replace(' ', "")).then_some((answer, length))
        })?;
        found.push(answer.trim().to_owned());
        rest = &rest[length..];
    }
    rest.is_empty().then_some(found)
}

/// One piece for each letter, or for each `[group]`.
fn pieces(text: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut letters = text.graphemes(true);
    while let Some(letter) = letters.next() {
        pieces.push(match letter {
            "[" => letters.by_ref().take_while(|&letter| letter != "]").collect(),
            _ => letter.to_owned(),
        });
    }
    pieces
}
