//! What can be told from one piece of text: its length, its script, and what it seems to be.

use unicode_script::{Script, UnicodeScript};

use super::headings;
use crate::words::embedded::ORDINARY;

/// How much of a text is looked at, which bounds the time for a very long one.
const MAX_BYTES: usize = 400;
/// Fewer capitals than this could be an abbreviation, such as DNA.
const MIN_CAPITALS: usize = 4;
/// The most letters that algebra runs together, as in `2xy`.
const MAX_VARIABLES: usize = 2;
/// The most bytes between one tone's number and the next, as in `zhuang4`, with a space or two.
const MAX_SYLLABLE_BYTES: usize = 8;
/// A text with more words than this is a definition, even if it starts with a pronunciation.
const MAX_PHONETIC_WORDS: usize = 6;
/// The words of a text that are looked up to tell its language.
const MAX_LOOKUPS: usize = 5;
/// Letters that only the phonetic alphabet has. It shares ə, ð and æ with several languages.
const PHONETIC_LETTERS: &str = "ˈˌːɪʊʃʒɑɒɔɜʌɹɡʁʔʰ";
/// The vowels of pinyin's first and third tones.
const TONE_MARKS: &str = "āēīōūǖǎěǐǒǔǚǘǜ";
/// English words that start a phrase or a saying, and are seldom an answer with a clue.
const LEADS: &str = "a all an as at be better by do don't every for from he how i if in it it's \
    let's many my never no not of on one she that the there they this to too two we what when \
    where which who why with you your";

pub fn start(text: &str) -> &str {
    let text = text.trim();
    &text[..text.floor_char_boundary(MAX_BYTES)]
}

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Whether a text has anything but punctuation. A picture such as 🐱 counts.
pub fn has_content(text: &str) -> bool {
    text.contains(|c: char| c.is_alphanumeric() || (c >= '\u{2300}' && !is_punctuation(c)))
}

/// Whether a character is a mark or an arrow, rather than a letter, a space or a picture.
pub fn is_punctuation(c: char) -> bool {
    let is_mark = matches!(c, '\u{A1}'..='\u{BF}' | '،' | '؛' | '\u{2010}'..='\u{205E}')
        || matches!(c, '\u{2190}'..='\u{22FF}' | '\u{2500}'..='\u{25FF}' | '\u{2794}'..='\u{27FF}')
        || matches!(c, '\u{3001}'..='\u{301F}' | '・' | '\u{FF01}'..='\u{FF65}');
    c.is_ascii_punctuation() || (is_mark && !c.is_alphanumeric())
}

/// A letter's script. Those that Japanese mixes count as one.
pub fn script_of(c: char) -> Option<Script> {
    if c.is_ascii() {
        return c.is_ascii_alphabetic().then_some(Script::Latin);
    }
    match c.script() {
        Script::Common | Script::Inherited | Script::Unknown => None,
        Script::Hiragana | Script::Katakana => Some(Script::Han),
        script => Some(script),
    }
}

/// Whether a letter is of a script that people write straight after another, with no space.
pub fn needs_no_space(c: char) -> bool {
    matches!(script_of(c), Some(Script::Han | Script::Hangul | Script::Thai))
}

/// The script of a text's first letter.
pub fn script(text: &str) -> Option<Script> {
    start(text).chars().find_map(script_of)
}

pub fn is_kana(text: &str) -> bool {
    let mut letters = start(text).chars().filter(|&c| script_of(c).is_some()).peekable();
    letters.peek().is_some() && letters.all(|c| matches!(c, '\u{3040}'..='\u{30FF}'))
}

/// The number of words, reckoned from the letters in scripts that have no spaces.
pub fn word_count(text: &str) -> usize {
    const HAN_LETTERS_A_WORD: usize = 3;
    const THAI_LETTERS_A_WORD: usize = 8;
    let count = |piece: &str| {
        if piece.is_ascii() {
            return 1;
        }
        let letters = |script| piece.chars().filter(|&c| script_of(c) == Some(script)).count();
        let han_words = letters(Script::Han) / HAN_LETTERS_A_WORD;
        (han_words + letters(Script::Thai) / THAI_LETTERS_A_WORD).max(1)
    };
    start(text).split_whitespace().filter(|piece| has_words(piece)).map(count).sum()
}

pub fn starts_upper(text: &str) -> bool {
    text.trim_start().starts_with(char::is_uppercase)
}

pub fn starts_lower(text: &str) -> bool {
    text.trim_start().starts_with(char::is_lowercase)
}

pub fn is_in_capitals(text: &str) -> bool {
    let text = start(text);
    text.chars().filter(|c| c.is_uppercase()).count() >= MIN_CAPITALS
        && !text.contains(char::is_lowercase)
}

pub fn is_number(text: &str) -> bool {
    let text = start(text);
    text.contains(char::is_numeric) && !text.contains(char::is_alphabetic) && !is_sum(text)
}

/// Whether a text has an operator between two numbers, as in `3 x 4` or `12 - 5`.
pub fn is_sum(text: &str) -> bool {
    let text = start(text);
    if !text.contains(char::is_numeric) {
        return false;
    }
    text.char_indices().any(|(at, c)| {
        let before = &text[..at];
        let after = &text[at + c.len_utf8()..];
        // Dates, times and fractions have these too, but with no spaces round them.
        let is_operator = "+x×*÷^−·".contains(c) || ("-–/:".contains(c) && after.starts_with(' '));
        is_operator
            && before.trim_end().ends_with(|c: char| c.is_numeric() || c == ')')
            && after.trim_start().starts_with(|c: char| c.is_numeric() || c == '(')
    })
}

/// Whether a text is a number or algebra, such as `2(x+3)`, in which every symbol matters.
pub fn is_formula(text: &str) -> bool {
    let text = start(text);
    let has_word =
        text.split(|c: char| !c.is_alphabetic()).any(|run| run.chars().count() > MAX_VARIABLES);
    let is_western = text.chars().filter_map(script_of).all(|script| script == Script::Latin);
    !has_word && is_western && text.contains(|c: char| c.is_numeric() || "+^√=×÷".contains(c))
}

/// Whether a text is a question, a sum or a sentence with a gap.
pub fn asks(text: &str) -> bool {
    text.trim_end().ends_with(['?', '？', '؟', '=']) || start(text).contains("__") || is_sum(text)
}

pub fn ends_sentence(text: &str) -> bool {
    text.trim_end().ends_with(['.', '!', '?', '。', '！', '？'])
}

pub fn is_phonetic(text: &str) -> bool {
    // "owl [aʊl]" is a word, though it has its pronunciation after it.
    let text = start(text);
    // A part of speech or a single letter before it is only the label of a pronunciation.
    let is_word = |before: &str| {
        before.starts_with(char::is_alphabetic)
            && before.chars().nth(1).is_some()
            && !headings::is_grammar(before)
    };
    let sound = text.find('[').or(text.find(" /"));
    let sound = sound.filter(|&at| is_word(text[..at].trim_end()));
    let text = sound.map_or(text, |at| text[..at].trim_end());
    let is_enclosed = |open: char, close: char| text.starts_with(open) && text.ends_with(close);
    let has_tone_numbers = text.starts_with(char::is_alphabetic)
        && text.ends_with(['1', '2', '3', '4', '5'])
        && text.contains(['a', 'e', 'i', 'o', 'u'])
        && text.split(char::is_numeric).all(|syllable| syllable.len() <= MAX_SYLLABLE_BYTES);
    word_count(text) <= MAX_PHONETIC_WORDS
        && (is_enclosed('/', '/')
            || is_enclosed('[', ']')
            || has_tone_numbers
            || text.contains(|c| PHONETIC_LETTERS.contains(c)))
}

pub fn has_tone_marks(text: &str) -> bool {
    start(text).contains(|c| TONE_MARKS.contains(c))
}

/// Whether a text is a web address or the name of a picture or a recording.
pub fn is_link(text: &str) -> bool {
    let text = start(text).to_lowercase();
    let endings = [".mp3", ".wav", ".ogg"];
    text.starts_with("http://")
        || text.starts_with("https://")
        || super::found::is_picture_name(&text)
        || endings.iter().any(|ending| text.ends_with(ending))
}

/// Whether a text is a space for a pupil's name, the date and the like.
pub fn is_form(text: &str) -> bool {
    let text = start(text);
    let is_label = |label: &str| word_count(label) < 2;
    let is_blank = |c: char| "_.…/".contains(c);
    (text.ends_with("__") || text.ends_with("....")) && text.split(is_blank).all(is_label)
}

pub fn is_lead(word: &str) -> bool {
    LEADS.split(' ').any(|lead| lead.eq_ignore_ascii_case(word))
}

/// A text without the article or the "to" that learners put before a word.
pub fn without_article(text: &str) -> &str {
    let text = text.trim();
    let is_article = |word: &str| {
        headings::is_sure_article(word)
            || ["to", "a", "an", "the"].iter().any(|lead| lead.eq_ignore_ascii_case(word))
    };
    match text.split_once(' ') {
        Some((first, rest)) if is_article(first) => rest.trim_start(),
        _ => text,
    }
}

/// The share of a text's words that the English dictionary has, or `None` if it has no words.
pub fn english_share(text: &str) -> Option<f32> {
    let words = start(text).split(|c: char| !c.is_alphabetic());
    let mut total = 0_u16;
    let mut known = 0_u16;
    for word in words.filter(|word| word.len() > 1).take(MAX_LOOKUPS) {
        total += 1;
        let is_known = ["to", "of", "in", "on", "or", "is", "an", "it", "be", "at", "up", "by"]
            .contains(&word)
            || word.is_ascii() && ORDINARY.look_up(word.to_ascii_lowercase().as_bytes()).is_some();
        known += u16::from(is_known);
    }
    (total > 0).then(|| f32::from(known) / f32::from(total))
}

/// The share of some things that pass a test. Of none, it is 0.
pub fn share<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> f32 {
    let mut total = 0_usize;
    let mut passing = 0_usize;
    for item in items {
        total += 1;
        passing += usize::from(test(item));
    }
    passing as f32 / total.max(1) as f32
}

/// More than this share of a list is most of it.
pub const MOST: f32 = 0.5;
/// This share is nearly all. It leaves room for some names among words, and for slips.
pub const NEARLY_ALL: f32 = 0.8;
/// This share or less is a few exceptions.
pub const FEW: f32 = 0.2;
