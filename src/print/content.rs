//! The text that flows in the columns.

use super::setter::Setter;
use crate::construct::sheet::{Clue, List, Word};
use crate::pictures::Picture;
use crate::puzzle::{Markup, Span, Style};

#[derive(Clone)]
pub enum Block {
    Heading(Markup),
    Paragraph(Markup),
    Item(Item),
}

/// A clue or a word in a list.
#[derive(Clone)]
pub struct Item {
    pub label: Label,
    pub picture: Option<Picture>,
    pub text: Markup,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Label {
    /// It may be empty.
    Text(String),
    /// A box to tick.
    Tick,
}

pub fn styled(text: &str, style: Style) -> Markup {
    vec![Span { text: text.into(), style }].into()
}

pub fn bold(text: &str) -> Markup {
    styled(text, Style { bold: true, ..Style::default() })
}

/// A word in bold, and then some more.
pub fn led_by(word: &str, rest: &str) -> Markup {
    let rest = Span { text: format!("  {rest}"), style: Style::default() };
    bold(word).spans().iter().cloned().chain([rest]).collect()
}

pub fn remark(text: &str) -> Option<Block> {
    let italic = Style { italic: true, ..Style::default() };
    (!text.is_empty()).then(|| Block::Paragraph(styled(text, italic)))
}

pub fn numbered(label: impl ToString, text: Markup) -> Block {
    Block::Item(Item { label: Label::Text(label.to_string()), picture: None, text })
}

fn to_tick(word: Word) -> Block {
    Block::Item(Item { label: Label::Tick, picture: word.picture, text: word.text.as_str().into() })
}

/// Each list of clues or of words, which starts with its heading if it has one.
pub fn lists(setter: &Setter) -> Vec<Vec<Block>> {
    let clue = |Clue { label, text, picture, .. }| {
        Block::Item(Item { label: Label::Text(label), picture, text })
    };
    let blocks = |list| {
        let (heading, items): (_, Vec<Block>) = match list {
            List::Clues { heading, clues } => (heading, clues.into_iter().map(clue).collect()),
            List::Words { heading, words } => {
                (heading.unwrap_or_default(), words.into_iter().map(to_tick).collect())
            }
        };
        let heading = (!heading.is_empty()).then(|| Block::Heading(bold(&heading)));
        heading.into_iter().chain(items).collect()
    };
    setter.sheet.lists(setter.options.language).into_iter().map(blocks).collect()
}

/// The word bank under its heading, or nothing.
pub fn word_bank(Setter { sheet, options, .. }: &Setter) -> Vec<Block> {
    if !sheet.has_word_bank(options.word_bank) {
        return Vec::new();
    }
    // Beside its picture, a word would be an answer.
    let words = sheet.words().into_iter().map(|mut word| {
        word.picture = None;
        to_tick(word)
    });
    [Block::Heading(bold(options.language.get("bank")))].into_iter().chain(words).collect()
}
