//! What a document or a cell holds, before it is laid out flat.

use super::bold::Bold;
use super::budget::Budget;
use super::losses::{Loss, Losses};
use super::style::{Position, Rank, Style};
use crate::error::Result;
use crate::text::{subscript, superscript};
use crate::words::lesson::found::Found;
use crate::words::lesson::list_marks;

const MAX_LIST_MARK_BYTES: usize = 10;
const SOFT_HYPHEN: char = '\u{AD}';
const ZERO_WIDTH_SPACE: char = '\u{200B}';
const NO_BREAK_HYPHEN: char = '\u{2011}';

#[derive(Clone, Debug)]
pub enum Item {
    Paragraph(Paragraph),
    Table(Vec<Vec<Cell>>),
}

#[derive(Clone, Debug, Default)]
pub struct Paragraph {
    pub text: String,
    pub bold: Bold,
    pub rank: Rank,
    pub list_depth: u8,
    pub losses: Losses,
}

#[derive(Clone, Debug)]
pub struct Cell {
    /// The line of the table's grid at which it starts, from 0.
    pub start: usize,
    pub items: Vec<Item>,
    /// Whether it is a lower part of a merged cell.
    pub continues_above: bool,
}

impl Item {
    /// Pays for one more copy of it.
    pub fn charge(&self, budget: &mut Budget) -> Result<()> {
        match self {
            Self::Paragraph(Paragraph { text, losses, .. }) => {
                let pictures = losses.pictures.iter().map(|picture| &picture.description);
                let mut texts = [text, &losses.hidden_text].into_iter().chain(pictures);
                texts.try_for_each(|text| budget.spend(text))
            }
            Self::Table(rows) => {
                budget.spend("")?;
                rows.iter().try_for_each(|cells| charge_cells(cells, budget))
            }
        }
    }
}

/// Pays for one more copy of some cells.
pub fn charge_cells(cells: &[Cell], budget: &mut Budget) -> Result<()> {
    budget.spend("")?;
    cells.iter().try_for_each(|cell| {
        budget.spend("")?;
        cell.items.iter().try_for_each(|item| item.charge(budget))
    })
}

/// Some items as the text of one cell, with a line for each paragraph and each row.
pub fn flatten(items: Vec<Item>) -> Paragraph {
    let mut whole = Paragraph::default();
    let mut add_line = |line: Paragraph| {
        if whole.text.is_empty() {
            whole.text = line.text;
        } else {
            whole.text.extend(["\n", &line.text]);
        }
        whole.losses.absorb(line.losses);
    };
    for item in items {
        match item {
            Item::Paragraph(paragraph) => add_line(paragraph),
            Item::Table(rows) => rows.into_iter().map(flatten_row).for_each(&mut add_line),
        }
    }
    whole.text.truncate(whole.text.trim_end_matches('\n').len());
    whole
}

fn flatten_row(cells: Vec<Cell>) -> Paragraph {
    let mut line = Paragraph::default();
    for cell in cells.into_iter().map(|cell| flatten(cell.items)) {
        if !line.text.is_empty() && !cell.text.is_empty() {
            line.text.push(' ');
            line.losses.kinds.insert(Loss::InnerTable);
        }
        line.text += &cell.text;
        line.losses.absorb(cell.losses);
    }
    line
}

/// A paragraph that is being read.
#[derive(Default)]
pub struct ParagraphBuilder {
    paragraph: Paragraph,
    /// Raised or lowered text, which is shifted as a whole although it may come in pieces.
    shifted: String,
    position: Position,
    ends_with_equation: bool,
    /// Where the first text that is not bold starts, once there is any.
    plain_start: Option<usize>,
    /// The content of the text boxes that are anchored before its text, and of the others.
    boxes_before: Vec<Item>,
    boxes_after: Vec<Item>,
}

impl ParagraphBuilder {
    /// A typed "1." or "•" before a bold term does not keep the paragraph from starting in bold.
    fn has_only_a_list_mark(&self) -> bool {
        let text = &self.paragraph.text;
        text.len() <= MAX_LIST_MARK_BYTES && list_marks::is_only_mark(text.trim())
    }

    pub fn push(&mut self, text: &str, style: Style) {
        if style.is_hidden() {
            self.paragraph.losses.hidden_text += text;
            return;
        } else if text.is_empty() {
            return;
        }
        self.move_to(style.position.unwrap_or_default());
        if std::mem::take(&mut self.ends_with_equation) && self.position == Position::OnLine {
            self.keep_numbers_apart(text);
        }
        let is_blank = |c: char| c.is_whitespace() || matches!(c, SOFT_HYPHEN | ZERO_WIDTH_SPACE);
        if self.plain_start.is_none() && !style.is_bold() && !text.chars().all(is_blank) {
            self.plain_start = Some(self.paragraph.text.len());
        } else if style.is_bold() && self.plain_start == Some(0) && self.has_only_a_list_mark() {
            self.plain_start = None;
        }
        let start = self.paragraph.text.len();
        let font = style.font.unwrap_or_default();
        let is_on_line = self.position == Position::OnLine;
        let line = if is_on_line { &mut self.paragraph.text } else { &mut self.shifted };
        line.reserve(text.len());
        for written in text.chars() {
            match font.shown(written) {
                Some(SOFT_HYPHEN | ZERO_WIDTH_SPACE) => {}
                Some(NO_BREAK_HYPHEN) => line.push('-'),
                Some(shown) => line.push(shown),
                None => drop(self.paragraph.losses.kinds.insert(Loss::Symbol)),
            }
        }
        if style.is_bold() && self.plain_start.is_some() {
            self.paragraph.bold.add(&self.paragraph.text, start);
        }
    }

    /// Adds a tab or a line break, which no font or position changes.
    pub fn push_gap(&mut self, gap: &str, style: Style) {
        self.push(gap, Style { hidden: style.hidden, bold: style.bold, ..Style::default() });
    }

    /// Adds an equation's form on one line, or names the equation if it has none.
    pub fn push_equation(&mut self, equation: Option<&str>, style: Style) {
        match equation {
            None => self.lose(Loss::Equation, style),
            Some(text) if style.is_hidden() => self.push(text, style),
            Some(text) => {
                self.move_to(Position::OnLine);
                self.keep_numbers_apart(text);
                self.push(text, Style { bold: style.bold, ..Style::default() });
                self.ends_with_equation = true;
            }
        }
    }

    pub fn push_picture(&mut self, picture: Found, style: Style) {
        if !style.is_hidden() {
            self.paragraph.losses.pictures.push(picture);
        }
    }

    pub fn push_text_box(&mut self, items: Vec<Item>) {
        let boxes = if self.has_text() { &mut self.boxes_after } else { &mut self.boxes_before };
        boxes.extend(items);
    }

    /// Notes something that the page shows but that is not text.
    pub fn lose(&mut self, loss: Loss, style: Style) {
        if !style.is_hidden() {
            self.paragraph.losses.kinds.insert(loss);
        }
    }

    pub fn has_text(&self) -> bool {
        !self.paragraph.text.is_empty() || !self.shifted.is_empty()
    }

    /// Adds the paragraph and its text boxes to some items.
    pub fn finish(mut self, style: Style, items: &mut Vec<Item>) {
        let is_only_anchor = !self.boxes_before.is_empty() && !self.has_text();
        items.append(&mut self.boxes_before);
        let mut boxes_after = std::mem::take(&mut self.boxes_after);
        let paragraph = self.into_paragraph();
        if !is_only_anchor || !paragraph.losses.is_empty() {
            let rank = style.heading.unwrap_or_default();
            let list_depth = style.list_depth.unwrap_or(0);
            items.push(Item::Paragraph(Paragraph { rank, list_depth, ..paragraph }));
        }
        items.append(&mut boxes_after);
    }

    /// Like [`finish`](Self::finish), for what is no line on the page unless it holds something.
    pub fn finish_unless_empty(self, items: &mut Vec<Item>) {
        if self.has_text() || !self.boxes_before.is_empty() || !self.paragraph.losses.is_empty() {
            self.finish(Style::default(), items);
        }
    }

    /// The paragraph alone, where there can be no text boxes.
    pub fn into_paragraph(mut self) -> Paragraph {
        self.move_to(Position::OnLine);
        self.paragraph.bold.start_length = self.plain_start.unwrap_or(self.paragraph.text.len());
        self.paragraph
    }

    fn move_to(&mut self, position: Position) {
        match self.position {
            current if current == position => return,
            Position::OnLine => {}
            Position::Raised => self.paragraph.text += &superscript(&self.shifted),
            Position::Lowered => self.paragraph.text += &subscript(&self.shifted),
        }
        self.shifted.clear();
        self.position = position;
    }

    /// A typed 1 beside the fraction 1/2 must not become 11/2.
    fn keep_numbers_apart(&mut self, next: &str) {
        let is_digit = |c: char| c.is_ascii_digit();
        if self.paragraph.text.ends_with(is_digit) && next.starts_with(is_digit) {
            self.paragraph.text.push(' ');
        }
    }
}
