//! Finding several lists beside each other on one sheet.

use super::answers;
use super::column::{Column, ColumnPair};
use crate::words::lesson::likeness::{is_other_form, uses_answers};
use crate::words::lesson::profile::Content;
use crate::words::lesson::traits::FEW;

/// Two lists, each with its answers and its clues.
const MIN_COLUMNS: usize = 4;

/// A pair for each list, if there are several. `header` is the headings of all the columns.
pub fn find(all: &[Column], header: &[&str]) -> Option<Vec<ColumnPair>> {
    let has_header = header.iter().any(|heading| !heading.is_empty());
    let is_used = |column: &Column| {
        let is_in_a_list =
            if has_header { !column.heading.is_empty() } else { column.profile.filled > FEW };
        is_in_a_list && column.holds(Content::Text) && !column.is_aside()
    };
    let used: Vec<Column> = all.iter().copied().filter(is_used).collect();
    if used.len() < MIN_COLUMNS || !used.len().is_multiple_of(2) {
        return None;
    }
    let (left, right) = (used[0], used[1]);
    let has_two_sides = !left.heading.is_empty() || left.profile.differs_from(right.profile);
    let takes_turns = used.iter().zip(&used[2..]).all(|(one, next)| are_of_one_kind(one, next));
    if !has_two_sides || !takes_turns {
        return None;
    }
    let has_clues_first = answers::best(&[left, right]).is_some_and(|it| it.place == right.place);
    let pair = |list: &[Column]| {
        let (answers, clues) =
            if has_clues_first { (list[1], list[0]) } else { (list[0], list[1]) };
        answers.with_clues(Some(clues))
    };
    Some(used.chunks(2).map(pair).collect())
}

/// Whether a column does for the next list what another does for its own, as "Word 2" and "Word 1".
fn are_of_one_kind(one: &Column, next: &Column) -> bool {
    if !one.heading.is_empty() {
        return without_number(one.heading) == without_number(next.heading);
    }
    let (one, next) = (one.profile, next.profile);
    !one.differs_from(next) && !is_other_form(next, one) && !uses_answers(next, one)
}

fn without_number(heading: &str) -> &str {
    heading.trim_end_matches(|c: char| !c.is_alphabetic())
}
