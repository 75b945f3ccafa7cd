//! The text that flows in the columns.

use super::options::Options;
use super::sheet::{Kind, Sheet};
use crate::Language;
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
    let item = |(word, _): &(String, usize)| Block::Clue(String::new(), word.as_str().into());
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
            let mut answers = sheet.answers();
            answers.sort_by_key(|&(_, length)| length);
            let has_letters = answers.iter().any(|(word, _)| word.contains(char::is_alphabetic));
            for group in answers.chunk_by(|a, b| a.1 == b.1) {
                let heading = language.get(if has_letters { "letters" } else { "digits" });
                blocks.push(Block::Heading(bold(&heading.replace("{}", &group[0].1.to_string()))));
                blocks.extend(group.iter().map(item));
            }
        }
        Kind::Search => blocks.extend(sheet.answers().iter().map(item)),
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
