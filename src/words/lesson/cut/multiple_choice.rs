//! A table of multiple-choice questions, as quiz programs export it: a column for each choice, and
//! one that has the number or the letter of the right one.

use super::Record;
use crate::words::lesson::headings;

/// The records among which the header is looked for. A template has instructions above it.
const MAX_HEADER_DEPTH: usize = 10;

/// Puts the text of each right choice in the place of its number or letter.
pub fn write_out_right_ones(records: &mut [Record]) {
    let mut top = records.iter().take(MAX_HEADER_DEPTH).enumerate();
    let Some((at, right, choices)) = top.find_map(|(at, header)| {
        let right = header.fields.iter().position(|field| headings::names_right_choice(field))?;
        let choices = columns_of_choices(header);
        (choices.len() > 1).then_some((at, right, choices))
    }) else {
        return;
    };
    for record in &mut records[at + 1..] {
        // Of several right choices, as in "1, 3", the first will do.
        let first = record.field(right).split(',').next().unwrap_or_default();
        if let Some(&column) = place_of_choice(first).and_then(|place| choices.get(place)) {
            record.fields[right] = record.field(column).into();
        }
    }
}

/// The columns whose headings count up, as "Answer 1" and "Answer 2" or "A" and "B" do.
fn columns_of_choices(header: &Record) -> Vec<usize> {
    let mut columns = Vec::new();
    for (column, heading) in header.fields.iter().enumerate() {
        let first_words = heading.split([' ', '_']).take(2);
        if first_words.filter_map(place_of_choice).any(|place| place == columns.len()) {
            columns.push(column);
        }
    }
    columns
}

/// The place, from 0, of the choice that a number or a letter such as "2" or "b)" names.
pub fn place_of_choice(name: &str) -> Option<usize> {
    let name: char = name.trim().trim_matches(['(', ')', '.']).parse().ok()?;
    let mut numbers = '1'..='9';
    let mut letters = 'a'..='z';
    numbers
        .position(|number| number == name)
        .or(letters.position(|letter| letter.eq_ignore_ascii_case(&name)))
}
