//! The text that flows in the columns.

use super::options::Options;
use crate::Language;
use crate::construct::sheet::{List, Setting, Sheet};
use crate::puzzle::{Markup, Span, Style};

pub enum Block {
    Heading(Markup),
    Paragraph(Markup),
    /// A label, which may be empty, and its clue.
    Clue(String, Markup),
}

pub fn styled(text: &str, style: Style) -> Markup {
    vec![Span { text: text.into(), style }].into()
}

pub fn bold(text: &str) -> Markup {
    styled(text, Style { bold: true, ..Style::default() })
}

pub fn remark(text: &str) -> Option<Block> {
    let italic = Style { italic: true, ..Style::default() };
    (!text.is_empty()).then(|| Block::Paragraph(styled(text, italic)))
}

/// Each list of clues or of words, under its heading.
pub fn lists(sheet: &Sheet, language: Language) -> Vec<Block> {
    let mut blocks = Vec::new();
    for list in sheet.lists(language) {
        match list {
            List::Clues { heading, clues } => {
                blocks.push(Block::Heading(bold(&heading)));
                blocks.extend(clues.into_iter().map(|(label, clue)| Block::Clue(label, clue)));
            }
            List::Words { heading, words } => {
                blocks.extend(heading.map(|heading| Block::Heading(bold(&heading))));
                let lines = words.iter().map(|word| word.text.as_str().into());
                blocks.extend(lines.map(|line| Block::Clue(String::new(), line)));
            }
        }
    }
    blocks
}

/// What follows the lists: the word bank and the copyright.
pub fn foot(sheet: &Sheet, options: &Options) -> Vec<Block> {
    let mut blocks = Vec::new();
    if options.word_bank && sheet.kind().activity().takes(Setting::WordBank) {
        let words: Vec<String> = sheet.words().into_iter().map(|word| word.text).collect();
        blocks.push(Block::Heading(bold(options.language.get("bank"))));
        blocks.push(Block::Paragraph(words.join(", ").as_str().into()));
    }
    blocks.extend(sheet.puzzle().and_then(|puzzle| remark(&puzzle.meta().copyright)));
    blocks
}
