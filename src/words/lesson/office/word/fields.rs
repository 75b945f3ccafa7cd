//! Word's fields. Each has an instruction, and most have a result, which is what the page shows.

use super::markup::value;
use crate::words::lesson::office::content::ParagraphBuilder;
use crate::words::lesson::office::equation::old_field;
use crate::words::lesson::office::losses::Loss;
use crate::words::lesson::office::style::Style;
use crate::words::lesson::office::symbols::Font;
use crate::xml::{self, Node, attribute};

#[derive(Default)]
struct Field {
    instruction: String,
    /// The choice that a drop-down list shows.
    choice: Option<String>,
    has_result: bool,
    /// Whether it is part of another field's instruction.
    is_in_instruction: bool,
}

/// The fields that have begun and not yet ended, outermost first.
#[derive(Default)]
pub struct OpenFields(Vec<Field>);

impl OpenFields {
    /// Whether what comes now is part of an instruction, and so is not shown.
    pub fn is_in_instruction(&self) -> bool {
        self.0.last().is_some_and(|field| field.is_in_instruction || !field.has_result)
    }

    pub fn add_instruction(&mut self, text: &str) {
        if let Some(field) = self.0.last_mut() {
            field.instruction += text;
        }
    }

    /// Takes a mark that begins a field, starts its result or ends it.
    pub fn mark(&mut self, mark: Node, style: Style, paragraph: &mut ParagraphBuilder) {
        match attribute(mark, "fldCharType") {
            Some("begin") => {
                let is_in_instruction = self.is_in_instruction();
                self.0.push(Field { choice: choice(mark), is_in_instruction, ..Field::default() });
            }
            Some("separate") => {
                self.0.last_mut().into_iter().for_each(|field| field.has_result = true)
            }
            _ => match self.0.pop() {
                Some(Field { is_in_instruction: true, .. }) | None => {}
                Some(Field { choice: Some(choice), .. }) => paragraph.push(&choice, style),
                Some(Field { has_result: true, .. }) => {}
                Some(field) => draw(&field.instruction, style, paragraph),
            },
        }
    }
}

fn choice(mark: Node) -> Option<String> {
    let list = xml::child(xml::child(mark, "ffData")?, "ddList")?;
    let chosen = value(Some(list), "result").and_then(|number| number.parse().ok()).unwrap_or(0);
    attribute(xml::children(list, "listEntry").nth(chosen)?, "val").map(Into::into)
}

/// Adds what the page shows for one of the few fields that keep no result.
pub fn draw(instruction: &str, style: Style, paragraph: &mut ParagraphBuilder) {
    let Some((name, rest)) = instruction.trim().split_once(' ') else { return };
    match name.to_ascii_uppercase().as_str() {
        "EQ" => paragraph.push_equation(old_field::read(rest).as_deref(), style),
        "SYMBOL" => {
            let font = rest.split('"').nth(1).map(Font::named).or(style.font);
            let number = rest.split_whitespace().next().unwrap_or_default();
            let code = match number.strip_prefix("0x") {
                Some(digits) => u32::from_str_radix(digits, 16).ok(),
                None => number.parse().ok(),
            };
            push_symbol(code, Style { font, ..style }, paragraph);
        }
        "MACROBUTTON" => paragraph.lose(Loss::Placeholder, style),
        "INCLUDEPICTURE" => paragraph.push_picture(Default::default(), style),
        _ => {}
    }
}

/// Adds the character that has a code in the style's font.
pub fn push_symbol(code: Option<u32>, style: Style, paragraph: &mut ParagraphBuilder) {
    match code.and_then(char::from_u32) {
        Some(symbol) => paragraph.push(&symbol.to_string(), style),
        None => paragraph.lose(Loss::Symbol, style),
    }
}
