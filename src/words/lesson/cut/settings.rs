//! Setting aside the lines that look unlike the terms, such as paragraphs round a numbered list.

use std::collections::{BTreeMap, HashSet};

use super::{Aside, Cutting, Record};
use crate::words::lesson::choices::ListShape;
use crate::words::lesson::lines::Style;
use crate::words::lesson::traits::{MOST, share, word_count};

/// The fewest bulleted lines that can be a list, among other lines.
const MIN_ITEMS: usize = 3;
/// Bullets and tables are how people show which lines are the list, so such lines count for more.
const WEIGHT_OF_ITEMS: usize = 2;
/// In a plain list, a line of this many words or fewer is an answer however it is set out.
const MAX_STRAY_WORDS: usize = 2;

/// How a line looks. A list's terms nearly always look alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Setting {
    indent: usize,
    style: Style,
}

impl Setting {
    const PLAIN: Self = Self { indent: 0, style: Style::Plain };

    fn of(record: &Record) -> Self {
        let style = if record.line.is_row() { Style::Row } else { record.line.style };
        Self { indent: record.line.indent, style }
    }
}

/// Keeps the records that have the list's main setting, and any others that are plainly terms.
pub fn keep_main(cutting: &mut Cutting, shape: ListShape) {
    let mut groups: BTreeMap<Setting, Vec<&Record>> = BTreeMap::new();
    for record in &cutting.records {
        groups.entry(Setting::of(record)).or_default().push(record);
    }
    // Of equals, the least indented wins.
    let heaviest = groups.iter().rev().max_by_key(|(setting, group)| weight(setting.style, group));
    let Some((&main, _)) = heaviest else { return };
    groups.retain(|_, group| holds_terms(group));
    let with_terms: Vec<Setting> = groups.into_keys().collect();

    for record in std::mem::take(&mut cutting.records) {
        let own = Setting::of(&record);
        let is_deeper = own.indent > main.indent;
        let is_like_terms = match shape {
            ListShape::Lines | ListShape::Words => is_like_words(&record, main),
            _ => record.is_regular && (!is_deeper || with_terms.contains(&own)),
        };
        if own == main || is_like_terms {
            cutting.records.push(record);
        } else {
            cutting.aside.push((record.line, if is_deeper { Aside::Detail } else { Aside::Stray }));
        }
    }
    cutting.aside.dedup_by_key(|(line, _)| line.number);
}

fn weight(style: Style, group: &[&Record]) -> usize {
    let regular = group.iter().filter(|record| record.is_regular).count();
    if style != Style::Plain && regular >= MIN_ITEMS { WEIGHT_OF_ITEMS * regular } else { regular }
}

/// Terms start with different words, but details such as "Example: ..." start with the same few.
fn holds_terms(group: &[&Record]) -> bool {
    let leads: HashSet<&str> = group.iter().map(|record| record.lead()).collect();
    share(group, |record| record.is_regular) > MOST && 2 * leads.len() > group.len()
}

/// Whether a record belongs in a list without clues, though it is set out differently.
fn is_like_words(record: &Record, main: Setting) -> bool {
    if main == Setting::PLAIN {
        return record.filled().all(|word| word_count(word) <= MAX_STRAY_WORDS);
    }
    main.style != Style::Plain && Setting::of(record).style == main.style
}
