//! The text that flows in the columns.

use super::Options;
use crate::puzzle::{Markup, Puzzle, Span, Style};
use crate::text::base_letter;

pub enum Block {
    Heading(Markup),
    Paragraph(Markup),
    /// A label and its clue.
    Clue(String, Markup),
}

pub fn styled(text: &str, style: Style) -> Markup {
    vec![Span { text: text.into(), style }].into()
}

pub fn bold(text: &str) -> Markup {
    styled(text, Style { bold: true, ..Style::default() })
}

/// The notes, each list of clues under its heading, the word bank and the copyright.
pub fn blocks(puzzle: &Puzzle, options: &Options) -> Vec<Block> {
    let (meta, mut blocks) = (puzzle.meta(), Vec::new());
    let italic = Style { italic: true, ..Style::default() };
    blocks.extend((!meta.notes.is_empty()).then(|| Block::Paragraph(styled(&meta.notes, italic))));
    for (heading, ids) in puzzle.clue_lists() {
        blocks.push(Block::Heading(bold(heading)));
        let clue = |id: usize| {
            Block::Clue(puzzle.entries()[id].shown_label().into(), puzzle.entries()[id].full_clue())
        };
        blocks.extend(ids.into_iter().map(clue));
    }
    if options.word_bank {
        blocks.push(Block::Heading(bold("Word bank")));
        blocks.push(Block::Paragraph(word_bank(puzzle).join(", ").as_str().into()));
    }
    blocks.extend(
        (!meta.copyright.is_empty()).then(|| Block::Paragraph(styled(&meta.copyright, italic))),
    );
    blocks
}

fn word_bank(puzzle: &Puzzle) -> Vec<String> {
    let clued = puzzle.entries().iter().any(|entry| entry.clue.is_some());
    let heads = (0..puzzle.entries().len())
        .filter(|&id| puzzle.head(id) == id && (!clued || puzzle.entries()[id].clue.is_some()));
    let whole = |id: usize| {
        puzzle.linked(id).into_iter().map(|part| puzzle.answer(part)).collect::<Option<String>>()
    };
    let mut words: Vec<String> = heads.filter_map(whole).collect();
    words.sort_by_cached_key(|word| word.chars().map(base_letter).collect::<String>());
    words
}
