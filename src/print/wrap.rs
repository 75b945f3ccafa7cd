//! Breaking styled text into lines, and setting them.

use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Fonts, directions, face_of};
use super::page::{Mark, Page};
use crate::puzzle::{Markup, Span, Style};

/// The height of a line, for type of size 1.
pub const LEADING: f32 = 1.22;

pub type Line = Vec<Span>;

/// Type of one size.
#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub fonts: &'a Fonts<'a>,
    pub size: f32,
    /// The paper's width, if the page is set from the right. It is laid out from the left all the
    /// same, and each line is then moved to the opposite place.
    pub mirror: Option<f32>,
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

    /// Where something of some width starts, once the page has been mirrored.
    pub fn placed(self, x: f32, width: f32) -> f32 {
        self.mirror.map_or(x, |paper| paper - x - width)
    }

    pub fn line_width(self, line: &Line) -> f32 {
        let last = line.len().saturating_sub(1);
        let width = |(at, span): (usize, &Span)| {
            self.width(if at == last { span.text.trim_end() } else { &span.text }, span.style)
        };
        line.iter().enumerate().map(width).sum()
    }

    /// Sets a line whose top left corner is at `x`, `top`.
    pub fn set(self, line: &Line, x: f32, top: f32, page: &mut Page) {
        let whole: String = line.iter().map(|span| &*span.text).collect();
        let (whole, mut x) = (whole.trim_end(), self.placed(x, self.line_width(line)));
        for (stretch, leftward) in directions(whole, self.mirror.is_some()) {
            let (mut pieces, mut start) = (Vec::new(), 0);
            for span in line {
                let end = start + span.text.len();
                let own = whole.get(start.max(stretch.start)..end.min(stretch.end));
                pieces.extend(own.map(|text| (text, span.style)));
                start = end;
            }
            if leftward {
                pieces.reverse();
            }
            for (text, style) in pieces {
                x = self.set_piece(text, style, leftward, (x, top), page);
            }
        }
    }

    /// Returns where it ends.
    fn set_piece(
        self,
        text: &str,
        style: Style,
        leftward: bool,
        (left, top): (f32, f32),
        page: &mut Page,
    ) -> f32 {
        let rise = match style {
            Style { superscript: true, .. } => 0.3,
            Style { subscript: true, .. } => -0.12,
            _ => 0.0,
        };
        let (mut x, y, size) = (left, top + (0.95 - rise) * self.size, self.size_of(style));
        for run in self.fonts.runs(text, face_of(style), leftward) {
            let width = self.fonts.run_width(&run, size);
            page.push(Mark::Text { x, y, size, run });
            x += width;
        }
        for (_, offset) in
            [(style.underline, 0.12), (style.strike, -0.28)].into_iter().filter(|rule| rule.0)
        {
            let y = y + offset * self.size;
            page.push(Mark::Line([left, y, x, y], 0.05 * self.size));
        }
        x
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
