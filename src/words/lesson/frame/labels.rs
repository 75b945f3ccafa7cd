//! The labels with which typed lines may start, such as `Example:`.

use std::collections::{HashMap, HashSet};

use super::habits::SAMPLE;
use crate::words::lesson::cut::Record;
use crate::words::lesson::headings::{self, Role};
use crate::words::lesson::traits::{NEARLY_ALL, share};

/// The fewest uses that show an unknown word to be a label.
const MIN_USES: usize = 3;
/// An unknown label starts more than this share of the lines. A repeated word does not.
const MIN_SHARE: f32 = 0.1;

/// What a record starts with, without the number of "Example 2".
pub fn label<'r>(record: &'r Record) -> &'r str {
    record.lead().trim_end_matches(|c: char| c.is_numeric() || c == ' ')
}

pub fn has_colon_after_lead(record: &Record) -> bool {
    has_after_lead(record, &[':', '：'])
}

fn has_after_lead(record: &Record, marks: &[char]) -> bool {
    let after_lead = record.line.text.trim_start().strip_prefix(record.lead());
    after_lead.is_some_and(|rest| rest.trim_start().starts_with(marks))
}

/// The labels of lines that say more about the term above them. Each comes again and again with
/// other terms between, though twice is enough for one that is known as such.
pub fn of_details<'r>(records: &'r [Record]) -> Vec<&'r str> {
    let sample = &records[..records.len().min(SAMPLE)];
    let mut uses: HashMap<&str, HashSet<&str>> = HashMap::new();
    for (above, record) in sample.iter().zip(sample.iter().skip(1)) {
        let is_labelled = record.fields.len() > 1
            && has_after_lead(record, &[':', '：', '-', '–'])
            && !label(record).is_empty();
        if is_labelled && label(record) != label(above) {
            uses.entry(label(record)).or_default().insert(&record.line.text);
        }
    }
    uses.retain(|label, lines| {
        let has_colons = lines.iter().all(|line| line.contains([':', '：']));
        let is_known = has_colons && headings::role(label).is_some_and(Role::is_aside);
        let is_frequent =
            lines.len() >= MIN_USES && lines.len() as f32 > MIN_SHARE * sample.len() as f32;
        is_frequent || (is_known && lines.len() > 1)
    });
    let labels: Vec<&str> = uses.into_keys().collect();
    let leaves_terms = share(sample, |record| labels.contains(&label(record))) < NEARLY_ALL;
    if leaves_terms { labels } else { Vec::new() }
}
