//! Choosing the column of clues for a column of answers.

use super::column::Column;
use crate::words::lesson::content;
use crate::words::lesson::headings::{self, Role};
use crate::words::lesson::likeness::{is_other_form, may_transcribe, uses_answers};
use crate::words::lesson::profile::{Content, Profile};
use crate::words::lesson::traits::{self, MOST, share};

/// In a longer list, numbers that count up are ranks, and not the clues of "one, two, three".
const MAX_COUNTING_CLUES: usize = 100;
/// Notes of this many words or fewer, on average, are tags and could not serve as clues.
const MAX_TAG_WORDS: f32 = 2.5;
/// In fewer rows, numbers may well fall in order by chance.
const MIN_RANKED_ROWS: usize = 8;
/// Crossword constructors score their words up to this, in round steps.
const MAX_SCORE: f64 = 100.0;
const SCORE_STEP: f64 = 5.0;

/// How well a column would serve as the clues of some answers, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum AsClues {
    /// Its heading says that it is.
    Headed,
    Meanings,
    /// Its heading says that it is, but it has clues for only some of the answers.
    SparseHeaded,
    /// Sentences that use the answers, or notes on them.
    Examples,
    /// It has something for only some of the answers.
    Sparse,
    /// Other forms, spellings or pronunciations of the answers.
    Forms,
    /// Numbers or categories.
    Facts,
}

/// A column that could be the clues.
pub struct Candidate<'a> {
    pub column: Column<'a>,
    rating: AsClues,
}

/// The columns that could be some answers' clues, best first.
pub fn candidates<'a>(all: &[Column<'a>], answers: &Column) -> Vec<Candidate<'a>> {
    let used_columns = all.iter().filter(|column| !column.holds(Content::Empty)).count();
    let mut candidates = Vec::new();
    for &column in all.iter().filter(|column| column.place != answers.place) {
        if translates_examples(&column, all, answers) {
            candidates.push(Candidate { column, rating: AsClues::Examples });
        } else if let Some(rating) = rate(&column, answers, used_columns) {
            candidates.push(Candidate { column, rating });
        }
    }
    candidates.sort_by_key(|candidate| {
        let is_meanings = candidate.rating == AsClues::Meanings;
        let drawbacks = is_meanings.then(|| Drawbacks::of(&candidate.column, answers.profile));
        (candidate.rating, drawbacks)
    });
    candidates
}

/// Whether a column that is headed "Translation" is that of the example sentences beside it.
fn translates_examples(column: &Column, all: &[Column], answers: &Column) -> bool {
    let [_, _, .., before] = &all[..column.place] else { return false };
    let are_sentences = |column: &Column| column.profile.nearly_all(traits::ends_sentence);
    (before.is_headed(Role::Example) || uses_answers(before.profile, answers.profile))
        && are_sentences(before)
        && are_sentences(column)
        && column.profile.differs_in_language(before.profile)
}

/// What counts against one of several columns of meanings. The first field counts most.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    may_be_transcription: bool,
    may_be_other_spelling: bool,
    is_synonyms: bool,
}

impl Drawbacks {
    fn of(column: &Column, answers: &Profile) -> Self {
        if column.is_headed(Role::Language) {
            return Self::default();
        }
        let profile = column.profile;
        // Among columns with no names, an English one is surely no other spelling of the words.
        let is_english_translation = profile.is_english() && !answers.is_english();
        Self {
            may_be_transcription: may_transcribe(profile, answers),
            may_be_other_spelling: !is_english_translation,
            is_synonyms: profile.is_english() && answers.is_english() && !profile.defines(answers),
        }
    }
}

/// How well a column would serve as clues, if it would at all.
fn rate(column: &Column, answers: &Column, used_columns: usize) -> Option<AsClues> {
    let profile = column.profile;
    let is_sparse = is_sparse(profile, answers.profile);
    match (profile.content, column.role) {
        (Content::Empty, _) => None,
        (Content::Keys, _) if profile.nearly_all(traits::is_link) => None,
        (_, Some(Role::Clue)) if is_sparse => Some(AsClues::SparseHeaded),
        (_, Some(Role::Clue)) => Some(AsClues::Headed),
        (Content::Text, Some(Role::Example)) => Some(AsClues::Examples),
        (Content::Text, Some(Role::Other)) => {
            let is_translation =
                answers.is_headed(Role::Language) && profile.differs_in_language(answers.profile);
            let may_be_clues = profile.words > MAX_TAG_WORDS || used_columns == 2 || is_translation;
            (may_be_clues && !is_sparse).then_some(AsClues::Examples)
        }
        (_, Some(Role::Other)) if used_columns == 2 && are_figures_of_topic(profile, answers) => {
            Some(AsClues::Facts)
        }
        (_, Some(Role::Other | Role::Example)) => None,
        (Content::Phonetic, _) | (_, Some(Role::Sound)) => Some(AsClues::Forms),
        (Content::Text, _) => Some(rate_text(column, answers.profile)),
        // Numbers and labels are clues only where there is nothing else, or a heading names them.
        _ if used_columns > 2 && !column.is_headed(Role::Topic) => None,
        (Content::Keys, _) => are_keys_clues(column, answers).then_some(AsClues::Facts),
        (Content::Numbers, _) => (!are_scores(profile, answers.profile)).then_some(AsClues::Facts),
        (Content::Labels, _) => are_categories(profile).then_some(AsClues::Facts),
    }
}

fn is_sparse(column: &Profile, answers: &Profile) -> bool {
    column.filled < MOST * answers.filled
}

fn rate_text(column: &Column, answers: &Profile) -> AsClues {
    let is_language = column.is_headed(Role::Language);
    if !is_language && is_other_form(column.profile, answers) {
        AsClues::Forms
    } else if is_sparse(column.profile, answers) {
        if is_language { AsClues::SparseHeaded } else { AsClues::Sparse }
    } else if uses_answers(column.profile, answers) {
        AsClues::Examples
    } else {
        AsClues::Meanings
    }
}

/// Whether things that a heading names each have a number of their own, as elements do.
fn are_figures_of_topic(column: &Profile, answers: &Column) -> bool {
    answers.is_headed(Role::Topic)
        && column.nearly_all(traits::is_number)
        && !content::repeats_few_values(&column.cells)
}

/// As in "uno, 1" and "Moon landing, Apollo 11". Before the words, these would only name the rows.
fn are_keys_clues(keys: &Column, answers: &Column) -> bool {
    let profile = keys.profile;
    let are_counting =
        profile.nearly_all(traits::is_number) && profile.cells.len() <= MAX_COUNTING_CLUES;
    let are_names =
        profile.nearly_all(|cell| cell.contains(' ') && !headings::is_numbered_title(cell));
    keys.place > answers.place
        && (are_counting || are_names)
        && answers.profile.nearly_all(|cell| !traits::is_number(cell))
}

/// "mammal" says something of a word's meaning, but "noun", "der", "b" and "Unit 3" do not.
fn are_categories(labels: &Profile) -> bool {
    // One letter throughout only stands in for the clues.
    let has_several = labels.filled_cells().any(|cell| Some(cell) != labels.filled_cells().next());
    let says_nothing = |cell: &str| {
        let is_code = (cell.len() == 1 && has_several) || cell.contains(char::is_numeric);
        is_code || headings::is_grammar(cell) || headings::is_sure_article(cell)
    };
    labels.share(says_nothing) <= MOST
}

/// Whether numbers rate their words, as a constructor's scores and a corpus's counts do.
fn are_scores(numbers: &Profile, answers: &Profile) -> bool {
    let cells: Vec<&str> = numbers.filled_cells().collect();
    let values: Vec<f64> = cells.iter().filter_map(|cell| cell.parse().ok()).collect();
    let is_ranked = values.len() >= MIN_RANKED_ROWS && values.is_sorted_by(|a, b| a >= b);
    let is_round = |value: &f64| (0.0..=MAX_SCORE).contains(value) && value % SCORE_STEP == 0.0;
    let is_in_capitals = answers.share(|cell| cell.contains(char::is_lowercase)) == 0.0;
    let is_constructors_list = is_in_capitals && share(&values, is_round) == 1.0;
    content::repeats_few_values(&cells) || is_ranked || is_constructors_list
}

/// Whether the first of some candidates has no rival, or is plainly the meanings.
pub fn is_first_plainly_best(candidates: &[Candidate], answers: &Profile) -> bool {
    let [Candidate { rating: AsClues::Meanings, column }, rest @ ..] = candidates else {
        return true;
    };
    let best = column.profile;
    let is_translation = best.differs_in_language(answers) && !may_transcribe(best, answers);
    // Example sentences, which are longer than the translation beside them, are no rival.
    let is_rival = |other: &Candidate| {
        other.rating == AsClues::Meanings
            && !is_other_form(other.column.profile, best)
            && !other.column.profile.defines(best)
    };
    // A fact that two answers share, such as a country, is a poorer clue than a description.
    let is_shared_fact = column.is_headed(Role::Topic) && best.distinct < 1.0;
    if is_shared_fact && rest.iter().any(|other| other.column.profile.defines(best)) {
        return false;
    }
    column.is_headed(Role::Language)
        || is_translation
        || best.defines(answers)
        || !rest.iter().any(is_rival)
}
