//! The text that flows in the columns.

use super::options::Options;
use crate::Language;
use crate::construct::sheet::{Kind, Sheet};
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
    let (puzzle, mut blocks) = (&sheet.puzzle, Vec::new());
    let item = |word: &str| Block::Clue(String::new(), word.into());
    match sheet.kind {
        Kind::Crossword => {
            for (heading, ids) in puzzle.clue_lists() {
                blocks.push(Block::Heading(bold(language.heading(heading))));
                let entries = ids.into_iter().map(|id| &puzzle.entries()[id]);
                blocks.extend(
                    entries.map(|entry| Block::Clue(entry.shown_label().into(), entry.full_clue())),
                );
            }
        }
        Kind::FillIn => {
            for (heading, words) in sheet.by_length(language) {
                blocks.push(Block::Heading(bold(&heading)));
                blocks.extend(words.iter().map(|word| item(word)));
            }
        }
        Kind::Search => blocks.extend(sheet.answers().iter().map(|(word, _)| item(word))),
    }
    blocks
}

/// What follows the lists: the word bank and the copyright.
pub fn foot(sheet: &Sheet, options: &Options) -> Vec<Block> {
    let mut blocks = Vec::new();
    if options.word_bank && sheet.kind == Kind::Crossword {
        let words: Vec<String> = sheet.answers().into_iter().map(|(word, _)| word).collect();
        blocks.push(Block::Heading(bold(options.language.get("bank"))));
        blocks.push(Block::Paragraph(words.join(", ").as_str().into()));
    }
    blocks.extend(remark(&sheet.puzzle.meta().copyright));
    blocks
}
