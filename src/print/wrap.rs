//! Breaking styled text into lines, and setting them.

use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Fonts, face_of};
use super::page::{Mark, Page};
use crate::puzzle::{Markup, Span, Style};

/// The height of a line, for type of size 1.
pub const LEADING: f32 = 1.22;

pub type Line = Vec<Span>;

/// Type of one size.
#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub fonts: &'a Fonts,
    pub size: f32,
}

impl Type<'_> {
    fn size_of(self, style: Style) -> f32 {
        match style {
            Style { subscript: true, .. } | Style { superscript: true, .. } => 0.7 * self.size,
            Style { small_caps: true, .. } => 0.8 * self.size,
            _ => self.size,
        }
    }

    fn width(self, text: &str, style: Style) -> f32 {
        self.fonts.width(text, face_of(style), self.size_of(style))
    }

    /// Lines no wider than `limit`. A word that is wider than that by itself is broken.
    pub fn wrap(self, text: &Markup, limit: f32) -> Vec<Line> {
        let capitalised = |span: &Span| match span.style.small_caps {
            true => Span { text: span.text.to_uppercase(), style: span.style },
            false => span.clone(),
        };
        let text: Markup = text.spans().iter().map(capitalised).collect();
        let (mut lines, mut used) = (vec![Line::new()], 0.0);
        for word in words(&text) {
            let width: f32 =
                word.iter().map(|&(text, style)| self.width(text.trim_end(), style)).sum();
            let pieces: Vec<(&str, Style)> = if width > limit {
                word.iter()
                    .flat_map(|&(text, style)| text.graphemes(true).map(move |g| (g, style)))
                    .collect()
            } else {
                word
            };
            for (index, (text, style)) in pieces.into_iter().enumerate() {
                let needed = if width > limit { self.width(text.trim_end(), style) } else { width };
                if (index == 0 || width > limit) && used > 0.0 && used + needed > limit {
                    lines.push(Line::new());
                    used = 0.0;
                }
                let shown = text.trim_end_matches('\n');
                let last = lines.len() - 1;
                match lines[last].last_mut() {
                    Some(span) if span.style == style => span.text += shown,
                    _ => lines[last].push(Span { text: shown.into(), style }),
                }
                used += self.width(shown.trim_end(), style)
                    + if shown.ends_with(' ') { self.width(" ", style) } else { 0.0 };
                if shown.len() < text.len() {
                    used = f32::INFINITY;
                }
            }
        }
        lines
    }

    /// Sets a line whose top left corner is at `x`, `top`.
    pub fn set(self, line: &Line, mut x: f32, top: f32, page: &mut Page) {
        for (index, Span { text, style }) in line.iter().enumerate() {
            let text = if index + 1 == line.len() { text.trim_end() } else { text };
            let rise = if style.superscript {
                0.3
            } else if style.subscript {
                -0.12
            } else {
                0.0
            };
            let (y, width) = (top + (0.95 - rise) * self.size, self.width(text, *style));
            page.extend((!text.is_empty()).then(|| {
                Mark::text(self.fonts, (x, y), text, face_of(*style), self.size_of(*style))
            }));
            for (_, offset) in
                [(style.underline, 0.12), (style.strike, -0.28)].into_iter().filter(|rule| rule.0)
            {
                let y = y + offset * self.size;
                page.push(Mark::Line([x, y, x + width, y], 0.05 * self.size));
            }
            x += width;
        }
    }
}

/// The stretches that are not to be broken, each with the space after it.
fn words(text: &Markup) -> Vec<Vec<(&str, Style)>> {
    let (mut words, mut word) = (Vec::new(), Vec::new());
    for span in text.spans() {
        for piece in span.text.split_inclusive([' ', '\n']) {
            word.push((piece, span.style));
            if piece.ends_with([' ', '\n']) {
                words.push(std::mem::take(&mut word));
            }
        }
    }
    words.extend((!word.is_empty()).then_some(word));
    words
}
