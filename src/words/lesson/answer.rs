//! Parting an answer from the notes and the other forms that people write with it.

use std::ops::RangeInclusive;

use super::headings::{is_grammar, is_sure_article};
use super::traits::{self, starts_upper, without_article, word_count};
use crate::language::split_choice_of_articles;

const OPENERS: [char; 7] = ['(', '[', '{', '（', '【', '「', '〔'];
const CLOSERS: [char; 7] = [')', ']', '}', '）', '】', '」', '〕'];
/// What stands between two forms of a word, as in "rojo, roja" and "to be / to exist".
const BETWEEN_FORMS: [char; 8] = [',', ';', '，', '、', '；', '،', '／', '\n'];
/// The most words in one form. Before a comma, more are the start of a phrase.
const MAX_FORM_WORDS: usize = 3;
/// The most letters in an ending, such as the "in" of "Lehrer/in".
const MAX_ENDING_LETTERS: usize = 2;
/// An ending that is set apart, such as "-a" or "-nen", has so many characters with its hyphen.
const LOOSE_ENDING_LENGTHS: RangeInclusive<usize> = 2..=4;
/// Two forms of one word start with at least this many of the same letters.
const SHARED_LETTERS: usize = 2;
/// The most bytes on each side of the slash in an abbreviation such as "TCP/IP".
const MAX_ABBREVIATION_BYTES: usize = 3;
/// The shortest German verb after a prefix, such as the "sein" of "los/sein".
const MIN_VERB_BYTES: usize = 4;
/// With a shorter stem, two words such as "so" and "sa" are alike by chance.
const MIN_STEM_BYTES: usize = 3;
/// German dictionaries show that these come off their verbs, as in "ab/biegen".
const SEPARABLE_PREFIXES: &str = "ab an auf aus bei ein fern fest her hin los mit nach statt teil \
    um vor vorbei weg weiter wieder zu zurück zusammen";

/// An answer without its brackets and its other forms.
pub struct BareAnswer {
    pub text: String,
    /// Each part that was left out.
    pub dropped: Vec<String>,
}

impl BareAnswer {
    pub fn whole(text: &str) -> Self {
        Self { text: text.into(), dropped: Vec::new() }
    }
}

pub fn bare(written: &str) -> BareAnswer {
    let written = unquoted(without_ornaments(written));
    match split_choice_of_articles(written) {
        Some((articles, noun)) => with_choice_of_articles(articles, noun),
        None => without_other_forms(written),
    }
}

/// "Le/la collègue" keeps both its articles. The first form of "el/la amigo/a" takes only the first.
fn with_choice_of_articles(articles: &str, noun: &str) -> BareAnswer {
    let BareAnswer { text, mut dropped } = without_other_forms(noun);
    let mut articles: Vec<&str> = articles.split('/').map(str::trim).collect();
    if noun.strip_prefix(&text).is_some_and(|ending| ending.starts_with(['/', '('])) {
        dropped.insert(0, format!("/{}", articles.split_off(1).join("/")));
    }
    let articles = articles.join("/");
    let space = if articles.ends_with(char::is_alphabetic) { " " } else { "" };
    BareAnswer { text: format!("{articles}{space}{text}"), dropped }
}

fn without_other_forms(written: &str) -> BareAnswer {
    if written.chars().all(char::is_alphanumeric) || traits::is_formula(written) {
        return BareAnswer::whole(written);
    }
    let mut dropped = Vec::new();
    let outside = without_brackets(written, &mut dropped);
    if !outside.contains(char::is_alphabetic) {
        let inside = written.strip_prefix(OPENERS).and_then(|rest| rest.strip_suffix(CLOSERS));
        return BareAnswer::whole(inside.unwrap_or(written));
    }
    let first = first_form(outside.trim(), &mut dropped);
    let mut words = without_slashed_forms(first, &mut dropped);
    drop_trailing_notes(&mut words, &mut dropped);
    BareAnswer { text: unquoted(&words.join(" ")).into(), dropped }
}

/// Makes "rojo" of "rojo adj.", "rojo -a", "rojo:" and "rojo roja".
fn drop_trailing_notes(words: &mut Vec<String>, dropped: &mut Vec<String>) {
    while words.len() > 1
        && let Some(note) = words.pop_if(|word| is_note(word))
    {
        dropped.push(note);
    }
    if let Some(last) = words.last_mut() {
        last.truncate(last.trim_end_matches([':', '：']).len());
    }
    if let [.., masculine, feminine] = &words[..]
        && is_feminine_of(feminine, masculine)
    {
        dropped.extend(words.pop());
    }
}

/// A text without what it has in brackets.
pub fn without_notes(text: &str) -> String {
    without_brackets(text, &mut Vec::new())
}

fn without_brackets(mut rest: &str, dropped: &mut Vec<String>) -> String {
    let mut kept = String::new();
    while let Some(open) = rest.find(OPENERS)
        && let Some(length) = rest[open..].find(CLOSERS)
    {
        let end = rest.ceil_char_boundary(open + length + 1);
        kept += &rest[..open];
        dropped.push(rest[open..end].into());
        rest = &rest[end..];
    }
    kept + rest
}

/// Makes "rojo" of "rojo, roja", but leaves "Easy come, easy go" as it is.
fn first_form<'a>(text: &'a str, dropped: &mut Vec<String>) -> &'a str {
    let Some(at) = end_of_first_form(text) else { return text };
    let first = text[..at].trim_end();
    let rest =
        text[at..].trim_start_matches(|c: char| BETWEEN_FORMS.contains(&c) || " /|~".contains(c));
    let is_at_comma = text[at..].starts_with([',', '，', '、', '،']);
    if !traits::has_words(first) || (is_at_comma && is_one_phrase(text, first, rest)) {
        return text;
    }
    // German lists may put a noun's article first, or just its last letter, as in "r, Hund".
    let is_only_article = is_sure_article(first) || ["r", "e", "s"].contains(&first);
    if is_only_article && starts_upper(rest) {
        dropped.push(first.into());
        return first_form(rest.split(BETWEEN_FORMS).next().unwrap_or(rest), dropped);
    }
    if traits::has_words(rest) {
        dropped.push(text[at..].trim().into());
    }
    first
}

/// The place of the first mark that could part two forms, as the comma of "1,000" cannot.
fn end_of_first_form(text: &str) -> Option<usize> {
    let is_between_digits = |at: usize| {
        text[..at].ends_with(char::is_numeric)
            && text[at..].chars().nth(1).is_some_and(char::is_numeric)
    };
    let at_mark =
        text.match_indices(BETWEEN_FORMS).map(|(at, _)| at).find(|&at| !is_between_digits(at));
    let at_slashes =
        [" /", "/ ", "| ", " ~ ", " ج ", " pl. "].iter().filter_map(|mark| text.find(mark));
    at_slashes.chain(at_mark).min()
}

/// Whether the comma between `first` and `rest` belongs to a saying or a sentence.
fn is_one_phrase(text: &str, first: &str, rest: &str) -> bool {
    let start = |form| without_article(form).chars().take(SHARED_LETTERS);
    if start(first).eq(start(rest)) {
        return false;
    }
    let first_word = first.split(' ').next().unwrap_or_default();
    let second_part = rest.split(',').next().unwrap_or_default();
    let last_word = rest.rsplit(' ').next().unwrap_or_default();
    let starts_like_saying = starts_upper(first) && !is_sure_article(first_word);
    let is_saying =
        starts_like_saying && word_count(text) > MAX_FORM_WORDS && word_count(second_part) > 1;
    let is_long = word_count(without_article(first)) > MAX_FORM_WORDS;
    let is_sentence = traits::ends_sentence(text) && !is_note(last_word);
    is_saying || is_long || is_sentence
}

/// The words of a text. It makes "amigo" of "amigo/a", and "abbiegen" of "ab/biegen".
fn without_slashed_forms(text: &str, dropped: &mut Vec<String>) -> Vec<String> {
    let mut words = Vec::new();
    let mut pieces = text.split_whitespace();
    while let Some(word) = pieces.next() {
        let Some((first, rest)) =
            word.split_once(['/', '|']).filter(|(first, _)| first.ends_with(char::is_alphabetic))
        else {
            words.push(word.into());
            continue;
        };
        let is_abbreviation = !word.contains(char::is_lowercase)
            && first.len().max(rest.len()) <= MAX_ABBREVIATION_BYTES;
        if is_separable_verb(first, rest) {
            words.push(format!("{first}{rest}"));
        } else if is_abbreviation {
            words.push(word.into());
        } else if is_sure_article(word) && word != text.trim() {
            dropped.push(word.into());
        } else {
            // In "ice cream/soft drink", all that follows the slash is another answer.
            // In "a hard/tricky question", only an article comes before, and the rest is kept.
            let follows_word = !without_article(text).starts_with(word);
            let is_word = rest.chars().count() > MAX_ENDING_LETTERS;
            let repeats_article = words.first().is_some_and(|first| is_sure_article(first))
                && is_sure_article(rest)
                && rest.len() > 1;
            let starts_other_answer =
                repeats_article || (is_word && (follows_word || rest.contains('/')));
            words.push(first.into());
            dropped.push(word[first.len()..].into());
            if starts_other_answer {
                dropped.extend(pieces.by_ref().map(String::from));
            }
        }
    }
    words
}

fn is_separable_verb(prefix: &str, verb: &str) -> bool {
    let is_infinitive = verb.len() >= MIN_VERB_BYTES && verb.ends_with('n');
    is_infinitive && SEPARABLE_PREFIXES.split(' ').any(|known| known == prefix)
}

/// Whether a word after an answer is its part of speech or an ending, such as "adj." or "-a".
fn is_note(word: &str) -> bool {
    let is_ending = word.starts_with('-') && LOOSE_ENDING_LENGTHS.contains(&word.chars().count());
    let is_initial = starts_upper(word) && word.len() == "N.".len();
    let is_part_of_speech = word.ends_with('.') && !is_initial && is_grammar(word);
    is_ending || is_part_of_speech
}

/// As in "rojo roja" and "petit petite".
fn is_feminine_of(feminine: &str, masculine: &str) -> bool {
    let stem = masculine.strip_suffix('o').unwrap_or(masculine);
    stem.len() >= MIN_STEM_BYTES
        && feminine
            .strip_prefix(stem)
            .is_some_and(|ending| ["a", "e", "ne", "le"].contains(&ending))
}

/// Without the emoji and the stars with which people decorate a word.
fn without_ornaments(text: &str) -> &str {
    let is_ornament = |c: char| {
        let is_picture = matches!(c, '\u{2600}'..='\u{27BF}' | '⭐' | '\u{1F000}'..='\u{1FAFF}');
        let joins_pictures = matches!(c, '\u{200D}' | '\u{FE0F}');
        c.is_whitespace() || is_picture || joins_pictures
    };
    let plain = text.trim_matches(is_ornament);
    if traits::has_words(plain) { plain } else { text.trim() }
}

/// Without the quotes round it.
fn unquoted(text: &str) -> &str {
    let inner = |(open, close): (char, char)| text.strip_prefix(open)?.strip_suffix(close);
    let pairs = [('"', '"'), ('“', '”'), ('«', '»'), ('*', '*'), ('_', '_'), ('\'', '\'')];
    pairs.into_iter().find_map(inner).unwrap_or(text).trim()
}
