//! Telling the titles at the top of a list from its first words.

use super::habits::{ListHabits, SAMPLE};
use super::labels::has_colon_after_lead;
use crate::words::lesson::cut::Record;
use crate::words::lesson::headings::{self, Role};
use crate::words::lesson::lines::Style;
use crate::words::lesson::traits::{self, starts_lower, starts_upper, word_count};

/// The most records that are taken for titles with no header below, since each could be a word.
const MAX_TITLES: usize = 5;
/// Above this many words, "word" is the name of a column rather than one of them.
const MIN_ROWS_FOR_PLAIN_HEADING: usize = 10;
/// A term shows one sign of a title often enough, so it takes this many to outweigh a clue.
const MIN_SIGNS: usize = 2;
/// After "Directions:", fewer words than this may be its meaning.
const MIN_INSTRUCTION_WORDS: usize = 7;

/// A record near the top of a list.
pub struct TopRecord<'r> {
    record: &'r Record<'r>,
    below: &'r [Record<'r>],
    habits: &'r ListHabits,
}

/// How many titles a list starts with, where no header shows that.
pub fn count(records: &[Record], habits: &ListHabits, stated_header: Option<bool>) -> usize {
    let is_title = |&at: &usize| {
        let top = TopRecord::new(records, at, habits);
        // An owner who says whether there is a header means the first row that could be a word.
        let is_settled = stated_header.is_some() && top.could_be_first_word();
        !top.below.is_empty() && top.is_title() && !is_settled && !top.heads_one_column()
    };
    (0..records.len().min(MAX_TITLES)).take_while(is_title).count()
}

impl<'r> TopRecord<'r> {
    pub fn new(records: &'r [Record<'r>], at: usize, habits: &'r ListHabits) -> Self {
        Self { record: &records[at], below: &records[at + 1..], habits }
    }

    /// Whether a blank line parts it from the rest.
    fn is_set_off(&self) -> bool {
        self.below.first().is_some_and(|next| self.habits.follows_rare_gap(next))
    }

    fn could_be_first_word(&self) -> bool {
        let lacks_clue = self.habits.has_clues && self.record.is_lone();
        !lacks_clue && !self.is_set_off() && !self.habits.is_no_word(self.record)
    }

    /// Whether it could be a title, if a header were to follow.
    pub fn may_be_title(&self) -> bool {
        self.record.is_lone()
            || self.is_set_off()
            || self.is_title()
            || self.record.lead().ends_with(':')
    }

    /// Whether it is a title, even with no header below to confirm it.
    pub fn is_title(&self) -> bool {
        let text = self.record.line.whole();
        let is_numbered = headings::is_numbered_title(&text)
            && !traits::is_sum(&text)
            && !self.habits.has_numbered_lines;
        // Programs write the number of words above them.
        let is_count = !self.habits.has_numbers && text.parse() == Ok(self.below.len());
        let is_above_numbers =
            self.habits.has_only_numbers && starts_upper(&text) && !text.contains(char::is_numeric);
        if is_numbered || is_count || is_above_numbers || self.habits.is_no_word(self.record) {
            true
        } else if self.record.is_lone() {
            !self.habits.is_bulleted_word(self.record) && self.is_lone_title(&text)
        } else {
            self.is_labelled_title() || self.is_cut_title(&text) || self.is_title_of_two_lines()
        }
    }

    /// As in "Week 3 spellings", above words that have no digits.
    fn has_odd_digits(&self, text: &str) -> bool {
        !self.habits.has_numbers && text.contains(char::is_numeric)
    }

    fn is_lone_title(&self, text: &str) -> bool {
        let lead = self.record.lead();
        if self.habits.is_fully_clued {
            return !starts_lower(lead) || self.is_set_off();
        }
        let is_phrase = word_count(text) > 1;
        let has_odd_digits = self.has_odd_digits(text);
        let is_announced = self.is_set_off() || headings::sounds_like_title(text);
        let reads_as_title = !starts_lower(lead) || (is_phrase && has_odd_digits);
        let is_only_phrase = is_phrase && self.habits.has_single_words;
        let is_odd = has_odd_digits || self.habits.looks_odd(lead);
        (is_announced && reads_as_title) || (is_only_phrase && is_odd)
    }

    /// As in "Forces" above "Key words", which looks like a word above its clue.
    fn is_title_of_two_lines(&self) -> bool {
        let second = self.record.field(1);
        let is_own_line = !self.record.line.whole().contains(second);
        is_own_line && word_count(second) <= 2 && headings::sounds_like_title(second)
    }

    /// As in "Title: Pets". "Name" and "Date" could be words, so they must also stand out.
    fn is_labelled_title(&self) -> bool {
        let lead = self.record.lead();
        let is = |label: &str| lead.eq_ignore_ascii_case(label);
        let stands_out = self.habits.looks_odd(lead) || self.is_set_off();
        let lacks_bold = self.habits.has_bold_words && self.record.line.bold_pieces.is_empty();
        let is_instruction = (is("directions") || is("instructions") || lacks_bold)
            && word_count(self.record.field(1)) >= MIN_INSTRUCTION_WORDS;
        let is_label = is("title") || is_instruction || (stands_out && (is("name") || is("date")));
        is_label && has_colon_after_lead(self.record)
    }

    /// Whether it is a title that has a separator in it, and so looks like a word and its clue.
    fn is_cut_title(&self, text: &str) -> bool {
        let lead = self.record.lead();
        let width = |record: &Record| record.filled().count();
        let is_narrow = self.below.len() > 2
            && self.below.iter().take(SAMPLE).all(|row| width(row) > width(self.record));
        let is_irregular = !self.record.is_regular || (is_narrow && !self.record.line.is_row());
        if self.has_odd_digits(lead) && headings::is_numbered_title(self.record.field(1)) {
            return true;
        }
        // Where a script has no capitals, such words count only before the separator.
        let has_title_words = headings::sounds_like_title(text) && starts_upper(lead)
            || headings::sounds_like_title(lead) && !starts_lower(lead);
        let is_above_remark = self.below.first().is_some_and(|next| self.habits.is_no_word(next));
        // This proves nothing by itself, since copying a list often loses its first mark.
        let lacks_mark =
            self.habits.indent_of_items.is_some() && self.record.line.style != Style::Item;
        let is_set_off = self.is_set_off() || is_above_remark;
        let signs =
            [self.habits.looks_odd(lead), is_set_off, has_title_words, is_irregular, lacks_mark];
        let has_enough_signs = signs.into_iter().filter(|&sign| sign).count() >= MIN_SIGNS;
        has_enough_signs
            || (lacks_mark && self.has_own_separator())
            || (is_irregular && self.has_odd_digits(text))
    }

    /// Whether the mark after its first field is not the one that the next record has there.
    fn has_own_separator(&self) -> bool {
        let mark = |record: &Record| {
            record.line.text.trim_start().strip_prefix(record.lead())?.trim_start().chars().next()
        };
        self.below.first().is_some_and(|next| mark(next) != mark(self.record))
    }

    /// Whether it is the header, such as "Words", of a list that has no clues.
    pub fn heads_one_column(&self) -> bool {
        if self.habits.has_clues || !self.record.is_lone() || self.below.is_empty() {
            return false;
        }
        let lead = self.record.lead();
        let role = headings::role(lead);
        let names_words =
            matches!(role, Some(Role::Answer | Role::Language)) && word_count(lead) == 1;
        let is_repeated = self.below.iter().take(SAMPLE).any(|other| other.lead() == lead);
        let is_capitalised_heading =
            role == Some(Role::Answer) && starts_upper(lead) && lead.contains(char::is_lowercase);
        // In capitals, or in a script that has none, it needs no long list below it.
        let is_plain_heading = headings::means_word(lead)
            && (!starts_lower(lead) || self.below.len() >= MIN_ROWS_FOR_PLAIN_HEADING);
        let is_only_small = starts_lower(lead)
            && self.below.iter().take(SAMPLE).all(|other| starts_upper(other.lead()));
        let stands_out = self.habits.looks_odd(lead)
            || is_capitalised_heading
            || is_plain_heading
            || is_only_small;
        names_words && stands_out && !is_repeated
    }
}
