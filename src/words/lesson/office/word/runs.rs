//! Everything that can stand in a paragraph of a Word file.

use super::drawings::{self, Drawn};
use super::fields::{self, OpenFields};
use super::markup::Element;
use super::styles::Styles;
use crate::words::lesson::found::Found;
use crate::words::lesson::office::content::{Item, ParagraphBuilder};
use crate::words::lesson::office::equation::office_math;
use crate::words::lesson::office::losses::Loss;
use crate::words::lesson::office::style::Style;
use crate::words::lesson::office::symbols::Font;
use crate::xml::{self, attribute};

/// The reader of one paragraph.
pub struct Runs<'a> {
    pub styles: &'a Styles,
    pub paragraph_style: Style,
    pub paragraph: &'a mut ParagraphBuilder,
    pub fields: OpenFields,
    /// Reads a text box, which holds all that a document can.
    pub read_text_box: &'a dyn Fn(Element) -> Vec<Item>,
}

impl Runs<'_> {
    pub fn read(&mut self, parent: Element) {
        let style = self.paragraph_style;
        for element in parent.content() {
            match element.name() {
                "pPr" => {}
                "r" | "oMath" if element.is_placeholder => {
                    self.paragraph.lose(Loss::Placeholder, style)
                }
                "r" => self.read_run(element),
                "oMath" => self.read_equation(element),
                "oMathPara" => {
                    for line in element.content().into_iter().filter(|line| line.name() == "oMath")
                    {
                        if self.paragraph.has_text() {
                            self.paragraph.push_gap("\n", style);
                        }
                        self.read_equation(line);
                    }
                }
                "fldSimple" if element.content().is_empty() => {
                    let instruction = attribute(element.node, "instr").unwrap_or_default();
                    fields::draw(instruction, style, self.paragraph);
                }
                "subDoc" | "altChunk" => self.paragraph.lose(Loss::Object, style),
                _ => self.read(element),
            }
        }
    }

    fn read_equation(&mut self, equation: Element) {
        let text = office_math::read(equation.node);
        self.paragraph.push_equation(text.as_deref(), self.paragraph_style);
    }

    fn read_run(&mut self, run: Element) {
        let style = self.styles.of_run(xml::child(run.node, "rPr"), self.paragraph_style);
        // A footnote with a mark of its writer's own has that mark as the run's text.
        let mut is_note_mark = false;
        for element in run.content() {
            let node = element.node;
            let text = node.text().unwrap_or_default();
            match element.name() {
                "fldChar" => self.fields.mark(node, style, self.paragraph),
                "instrText" => self.fields.add_instruction(text),
                "t" if self.fields.is_in_instruction() => self.fields.add_instruction(text),
                _ if self.fields.is_in_instruction() || is_note_mark => {}
                "t" => self.paragraph.push(text, style),
                "tab" | "ptab" => self.paragraph.push_gap("\t", style),
                "br" | "cr" => self.paragraph.push_gap("\n", style),
                "noBreakHyphen" => self.paragraph.push_gap("-", style),
                "sym" | "symEx" => {
                    let font = attribute(node, "font").map(Font::named).or(style.font);
                    let digits = attribute(node, "char").unwrap_or_default();
                    let code = u32::from_str_radix(digits, 16).ok();
                    fields::push_symbol(code, Style { font, ..style }, self.paragraph);
                }
                "ruby" => {
                    if let Some(node) = xml::child(node, "rubyBase") {
                        self.read(Element { node, ..element });
                    }
                }
                "footnoteReference" | "endnoteReference" => {
                    self.paragraph.lose(Loss::Footnote, style);
                    is_note_mark =
                        matches!(attribute(node, "customMarkFollows"), Some("1" | "true" | "on"));
                }
                "drawing" | "pict" | "object" if !style.is_hidden() => {
                    self.read_drawing(element, style)
                }
                // This is handwriting.
                "contentPart" => self.paragraph.push_picture(Found::default(), style),
                _ => {}
            }
        }
    }

    fn read_drawing(&mut self, drawing: Element, style: Style) {
        for part in drawings::parts(drawing) {
            match part {
                Drawn::TextBox(content) => {
                    self.paragraph.push_text_box((self.read_text_box)(content))
                }
                Drawn::Lettering(text) => {
                    let mut lettering = ParagraphBuilder::default();
                    lettering.push(text, Style::default());
                    self.paragraph.push_text_box(vec![Item::Paragraph(lettering.into_paragraph())]);
                }
                Drawn::Picture(picture) => self.paragraph.push_picture(picture, style),
                Drawn::Other(loss) => self.paragraph.lose(loss, style),
            }
        }
    }
}
