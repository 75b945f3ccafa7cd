//! The text of a workbook's cells, which may be in runs of several styles.

use std::borrow::Cow;

use crate::error::Result;
use crate::words::lesson::office::batches::Batches;
use crate::words::lesson::office::budget::Budget;
use crate::words::lesson::office::content::{Paragraph, ParagraphBuilder};
use crate::words::lesson::office::losses::Loss;
use crate::words::lesson::office::style::{Position, Style};
use crate::words::lesson::office::symbols::Font;
use crate::xml::{self, Node, attribute};

#[derive(Default)]
pub struct CellString {
    /// The text before any run with a style of its own, as it is written. It takes the cell's style.
    unstyled: String,
    /// The rest, as it is shown.
    styled: String,
    has_lost_symbol: bool,
}

impl CellString {
    pub fn new(node: Node) -> Self {
        let mut unstyled = String::new();
        let mut styled = ParagraphBuilder::default();
        // The other children, which are passed over, hold readings of Japanese.
        for child in node.children() {
            let text = match child.tag_name().name() {
                "t" => child.text(),
                "r" => xml::child(child, "t").and_then(|text| text.text()),
                _ => continue,
            };
            let text = unescape(text.unwrap_or_default());
            match xml::child(child, "rPr").map(font_style) {
                None if !styled.has_text() => unstyled += &text,
                style => styled.push(&text, style.unwrap_or_default()),
            }
        }
        let styled = styled.into_paragraph();
        Self { unstyled, has_lost_symbol: !styled.losses.is_empty(), styled: styled.text }
    }

    pub fn shown(&self, cell_style: Style) -> Paragraph {
        let mut builder = ParagraphBuilder::default();
        builder.push(&self.unstyled, cell_style);
        builder.push_gap(&self.styled, cell_style);
        if self.has_lost_symbol {
            builder.lose(Loss::Symbol, cell_style);
        }
        builder.into_paragraph()
    }
}

/// The strings that cells share.
pub fn read(text: &str) -> Result<Vec<CellString>> {
    let batches = Batches::new(text, "si");
    let mut budget = Budget::default();
    let mut strings = Vec::new();
    batches.for_each(xml::parse(&batches.outline)?.root(), |node| {
        let string = CellString::new(node);
        budget.spend(&[&*string.unstyled, &string.styled].concat())?;
        strings.push(string);
        Ok(())
    })?;
    Ok(strings)
}

/// The style of a cell's font, or of a run's properties.
pub fn font_style(font: Node) -> Style {
    let value = |name| attribute(xml::child(font, name)?, "val");
    Style {
        font: value("rFont").or_else(|| value("name")).map(Font::named),
        position: value("vertAlign").map(Position::from_alignment),
        ..Style::default()
    }
}

/// Excel writes a character that XML cannot hold as `_x000A_`.
pub fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains("_x") {
        return text.into();
    }
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("_x") {
        plain += before;
        let digits = after.get(..5).and_then(|code| code.strip_suffix('_'));
        match digits.and_then(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?)) {
            Some(escaped) => {
                plain.extend((escaped != '\r').then_some(escaped));
                rest = &after[5..];
            }
            None => {
                plain += "_x";
                rest = after;
            }
        }
    }
    (plain + rest).into()
}
