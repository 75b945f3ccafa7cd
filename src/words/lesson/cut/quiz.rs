//! The cut of a quiz whose answers are not beside their questions: they are the letters of choices,
//! or stand together in a key at the end.

use super::{Aside, Cutting, Record};
use crate::words::lesson::headings::{self, Role};
use crate::words::lesson::lines::{Line, Style};
use crate::words::lesson::list_marks;
use crate::words::lesson::traits::{self, word_count};

/// The most words in the heading of a key, such as "Answer key".
const MAX_KEY_WORDS: usize = 3;
/// With fewer, a line that says "Words" may well have as many lines above it as below by chance.
const MIN_QUESTIONS: usize = 2;

/// A question, by its lines' places in the list.
struct Question<'a> {
    at: usize,
    /// The place after the last of its choices.
    end: usize,
    answer_at: usize,
    answer: &'a str,
}

/// It has no records unless the whole list is such a quiz.
pub fn cut(lines: &[Line]) -> Cutting<'_> {
    let questions = with_key(lines).or_else(|| with_letters(lines)).unwrap_or_default();
    let mut cutting = Cutting::default();
    let mut is_used = vec![false; lines.len()];
    for Question { at, end, answer_at, answer } in questions {
        is_used[at..end].fill(true);
        is_used[answer_at] = true;
        let answer = list_marks::unmarked(answer);
        let answer = chosen(answer, &lines[at + 1..end]).unwrap_or(answer);
        cutting.records.push(Record {
            line: &lines[at],
            fields: vec![lines[at].whole(), answer.into()],
            lines: (end - at + 1) as f32,
            is_regular: true,
        });
    }
    let unused = lines.iter().zip(is_used).filter(|(_, is_used)| !is_used);
    let reason = |line: &Line| if line.is_heading() { Aside::Heading } else { Aside::Stray };
    cutting.aside = unused.map(|(line, _)| (line, reason(line))).collect();
    cutting
}

/// The choice that an answer such as "b" names. The choices may share a line.
fn chosen<'a>(answer: &str, choices: &'a [Line]) -> Option<&'a str> {
    let letter: char = answer.trim().trim_matches(['(', ')', '.']).parse().ok()?;
    let letter = letter.to_ascii_lowercase();
    let place = ('a'..='z').position(|other| other == letter)?;
    let choice = match choices {
        [line] => list_marks::lettered_pieces(&line.text).get(place).copied()?,
        _ => &choices.get(place)?.text,
    };
    Some(list_marks::unmarked(choice))
}

fn names_answers(text: &str) -> bool {
    word_count(text) <= MAX_KEY_WORDS
        && text.split(' ').any(|word| headings::role(word) == Some(Role::Answer))
}

/// The questions above a heading such as "Answers", if there are as many as it has lines below it.
fn with_key(lines: &[Line]) -> Option<Vec<Question<'_>>> {
    let key =
        lines.iter().rposition(|line| line.style != Style::Item && names_answers(&line.text))?;
    let mut answers = Vec::new();
    for (at, line) in lines.iter().enumerate().skip(key + 1) {
        answers.extend(list_marks::numbered_pieces(&line.text).into_iter().map(|text| (at, text)));
    }
    let asking: Vec<usize> = (0..key).filter(|&at| traits::asks(&lines[at].text)).collect();
    // Some questions are orders, such as "Name a gas.", but they are numbered with the rest.
    let is_alike =
        |&at: &usize| lines[at].style == Style::Item && lines[at].indent == lines[asking[0]].indent;
    let starts = if asking.is_empty() || asking.len() == answers.len() {
        asking
    } else {
        (0..key).filter(is_alike).collect()
    };
    if starts.len() != answers.len() || starts.len() < MIN_QUESTIONS {
        return None;
    }
    let ends = starts.iter().skip(1).copied().chain([key]);
    let question = |((&at, end), (answer_at, answer))| Question { at, end, answer_at, answer };
    Some(starts.iter().zip(ends).zip(answers).map(question).collect())
}

/// The questions that each have choices, and then a line such as "Answer: b".
fn with_letters(lines: &[Line]) -> Option<Vec<Question<'_>>> {
    let mut questions = Vec::new();
    let mut start = 0;
    for (end, line) in lines.iter().enumerate() {
        let Some((_, answer)) = line.text.split_once(':').filter(|parts| names_answers(parts.0))
        else {
            continue;
        };
        // An order, such as "Name a gas.", is the last line that has a gap above it.
        let at = (start..end)
            .rfind(|&at| traits::asks(&lines[at].text))
            .or_else(|| (start..end).rfind(|&at| lines[at].follows_gap || at == start))?;
        questions.push(Question { at, end, answer_at: end, answer: answer.trim() });
        start = end + 1;
    }
    let has_choices = |question: &Question| question.end > question.at + 1;
    let is_quiz = questions.len() >= MIN_QUESTIONS
        && traits::share(&questions, |question| traits::asks(&lines[question.at].text))
            > traits::FEW
        && traits::share(&questions, has_choices) > traits::MOST;
    is_quiz.then_some(questions)
}
