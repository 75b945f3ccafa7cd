//! Breaking styled text into lines, and setting them.

use unicode_segmentation::UnicodeSegmentation;

use super::breaks::line_ends;
use super::fonts::{Flow, Fonts, Stretch, face_of, stretches};
use super::page::{self, Area, Colour, Mark, Page, Pen, Type};
use crate::language::is_article;
use crate::puzzle::{Markup, Span, Style};

// These lengths are for type of size 1.
/// The height of a line.
pub const LEADING: f32 = 1.22;
/// From the top of a line down to its baseline.
const BASELINE: f32 = 0.95;
const SCRIPT_SIZE: f32 = 0.7;
const SMALL_CAPS_SIZE: f32 = 0.8;
const SUPERSCRIPT_RISE: f32 = 0.3;
const SUBSCRIPT_DROP: f32 = 0.12;
const UNDERLINE_DROP: f32 = 0.12;
const STRIKE_RISE: f32 = 0.28;
const RULE_THICKNESS: f32 = 0.05;

/// Type is made no smaller than this share of its size, to keep a word whole.
const MOST_SHRINKING: f32 = 0.3;
/// The brackets of an article are no further apart than this.
const MAX_ARTICLE_BYTES: usize = 24;

pub type Line = Vec<Span>;

/// Type of one size.
#[derive(Clone, Copy)]
pub struct Lettering<'a> {
    pub fonts: &'a Fonts<'a>,
    pub size: f32,
    pub colour: Colour,
    /// The paper's width, if the page is set from the right. It is laid out from the left all the
    /// same, and each line is then moved to the opposite place.
    pub mirror: Option<f32>,
}

impl Lettering<'_> {
    fn size_of(self, style: Style) -> f32 {
        match style {
            Style { subscript: true, .. } | Style { superscript: true, .. } => {
                SCRIPT_SIZE * self.size
            }
            Style { small_caps: true, .. } => SMALL_CAPS_SIZE * self.size,
            _ => self.size,
        }
    }

    fn width(self, text: &str, style: Style) -> f32 {
        self.fonts.width(text, face_of(style), self.size_of(style))
    }

    /// Lines no wider than `limit`. A word that is wider than that by itself is broken.
    pub fn wrap(self, text: &Markup, limit: f32) -> Vec<Line> {
        let text: Markup = text.spans().iter().map(with_small_caps_in_capitals).collect();
        let mut breaker =
            LineBreaker { letters: self, limit, full: Vec::new(), line: Line::new(), used: 0.0 };
        for word in words(&text) {
            let width: f32 =
                word.iter().map(|&(text, style)| self.width(text.trim_end(), style)).sum();
            if width > limit {
                for (text, style) in word {
                    breaker.append_by_letter(text, style);
                }
            } else {
                breaker.make_room(width);
                for (text, style) in word {
                    breaker.append(text, style);
                }
            }
        }
        breaker.finish()
    }

    /// Where something of some width starts, once the page has been mirrored.
    pub fn placed(self, x: f32, width: f32) -> f32 {
        self.mirror.map_or(x, |paper| paper - x - width)
    }

    /// Where an area is, once the page has been mirrored.
    pub fn placed_area(self, area: Area) -> Area {
        Area { x: self.placed(area.x, area.width), ..area }
    }

    /// A level line, which is mirrored with the page.
    pub fn rule(self, x: f32, y: f32, length: f32, pen: Pen) -> Mark {
        let x = self.placed(x, length);
        Mark::Line([x, y, x + length, y], pen)
    }

    /// The top of a line that has its baseline at some height.
    pub fn top_for(self, baseline: f32) -> f32 {
        baseline - BASELINE * self.size
    }

    pub fn line_height(self) -> f32 {
        LEADING * self.size
    }

    /// The width of some text on one line.
    pub fn text_width(self, text: &Markup) -> f32 {
        text.spans().iter().map(|span| self.width(&span.text, span.style)).sum()
    }

    /// The least width in which no word of some text is broken.
    pub fn widest_word(self, text: &Markup) -> f32 {
        let word_width = |word: &Vec<(&str, Style)>| -> f32 {
            word.iter().map(|&(text, style)| self.width(text.trim_end(), style)).sum()
        };
        words(text).iter().map(word_width).fold(0.0, f32::max)
    }

    /// The largest type, up to this, in which some text fits an area with no word broken.
    pub fn fitted(self, text: &Markup, width: f32, height: f32) -> (Self, Vec<Line>) {
        // A word that would have to be tiny is broken after all.
        let share = (0.999 * width / self.widest_word(text)).clamp(MOST_SHRINKING, 1.0);
        let mut letters = Self { size: share * self.size, ..self };
        loop {
            let lines = letters.wrap(text, width);
            let excess = lines.len() as f32 * letters.line_height() / height;
            if excess <= 1.0 || letters.size < 1.0 {
                return (letters, lines);
            }
            letters.size *= (1.0 / excess).sqrt().min(0.94);
        }
    }

    /// Sets some text in the middle of an area, as large as fits.
    pub fn set_centred(self, text: &Markup, area: Area, page: &mut Page) {
        let (letters, lines) = self.fitted(text, area.width, area.height);
        let top = area.y + (area.height - lines.len() as f32 * letters.line_height()) / 2.0;
        for (row, line) in lines.iter().enumerate() {
            let x = area.x + (area.width - letters.line_width(line)) / 2.0;
            letters.set(line, x, top + row as f32 * letters.line_height(), page);
        }
    }

    /// Sets lines one under another, and returns where they end.
    pub fn set_lines(self, lines: &[Line], x: f32, mut top: f32, page: &mut Page) -> f32 {
        for line in lines.iter().filter(|line| !line.is_empty()) {
            self.set(line, x, top, page);
            top += self.line_height();
        }
        top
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
        let whole = whole.trim_end();
        let mut x = self.placed(x, self.line_width(line));
        let page_flow = if self.mirror.is_some() { Flow::Leftward } else { Flow::Rightward };
        for Stretch { bytes, flow } in stretches(whole, page_flow) {
            let mut pieces = Vec::new();
            let mut start = 0;
            for span in line {
                let end = start + span.text.len();
                if let Some(text) = whole.get(start.max(bytes.start)..end.min(bytes.end)) {
                    pieces.push((text, span.style));
                }
                start = end;
            }
            if flow == Flow::Leftward {
                pieces.reverse();
            }
            for (text, style) in pieces {
                x = self.set_piece(text, style, flow, (x, top), page);
            }
        }
    }

    /// Returns where it ends.
    fn set_piece(
        self,
        text: &str,
        style: Style,
        flow: Flow,
        (left, top): (f32, f32),
        page: &mut Page,
    ) -> f32 {
        let rise = match style {
            Style { superscript: true, .. } => SUPERSCRIPT_RISE,
            Style { subscript: true, .. } => -SUBSCRIPT_DROP,
            _ => 0.0,
        };
        let mut x = left;
        let y = top + (BASELINE - rise) * self.size;
        let size = self.size_of(style);
        let look = Type { face: face_of(style), size, colour: self.colour };
        for run in self.fonts.runs(text, look.face, flow) {
            x += page::write_run(page, self.fonts, (x, y), run, look);
        }
        let rule =
            |y: f32| Mark::Line([left, y, x, y], Pen::of(self.colour, RULE_THICKNESS * self.size));
        if style.underline {
            page.push(rule(y + UNDERLINE_DROP * self.size));
        }
        if style.strike {
            page.push(rule(y - STRIKE_RISE * self.size));
        }
        x
    }
}

/// Lines that are being filled.
struct LineBreaker<'a> {
    letters: Lettering<'a>,
    limit: f32,
    full: Vec<Line>,
    line: Line,
    /// The width of `line`. It is infinite after a line break, so that nothing more fits.
    used: f32,
}

impl LineBreaker<'_> {
    /// Starts a new line, unless this one is empty or has room for so much more.
    fn make_room(&mut self, width: f32) {
        if self.used > 0.0 && self.used + width > self.limit {
            self.full.push(std::mem::take(&mut self.line));
            self.used = 0.0;
        }
    }

    fn append(&mut self, text: &str, style: Style) {
        let shown = text.trim_end_matches('\n');
        match self.line.last_mut() {
            Some(span) if span.style == style => span.text += shown,
            _ => self.line.push(Span { text: shown.into(), style }),
        }
        let space = if shown.ends_with(' ') { self.letters.width(" ", style) } else { 0.0 };
        self.used += self.letters.width(shown.trim_end(), style) + space;
        if text.ends_with('\n') {
            self.used = f32::INFINITY;
        }
    }

    /// Appends text that may be broken between any two letters.
    fn append_by_letter(&mut self, text: &str, style: Style) {
        for letter in text.graphemes(true) {
            self.make_room(self.letters.width(letter.trim_end(), style));
            self.append(letter, style);
        }
    }

    fn finish(mut self) -> Vec<Line> {
        self.full.push(self.line);
        self.full
    }
}

/// The fonts have no small capitals, so capitals are set in a smaller size.
fn with_small_caps_in_capitals(span: &Span) -> Span {
    let text = if span.style.small_caps { span.text.to_uppercase() } else { span.text.clone() };
    Span { text, style: span.style }
}

/// The stretches that are not to be broken, each with the space after it. Unicode's rules say where
/// a line may end, so Chinese breaks between characters, and no line starts with a full stop.
fn words(text: &Markup) -> Vec<Vec<(&str, Style)>> {
    let whole: String = text.spans().iter().map(|span| &*span.text).collect();
    let is_free = |&end: &usize| !is_inside_article(&whole, end);
    let mut ends = line_ends(&whole).into_iter().filter(is_free).peekable();
    let mut words = Vec::new();
    let mut word = Vec::new();
    let mut start = 0;
    for span in text.spans() {
        let mut rest = &*span.text;
        while let Some(end) = ends.next_if(|&end| end <= start + rest.len()) {
            let piece;
            (piece, rest) = rest.split_at(end - start);
            start = end;
            word.push((piece, span.style));
            words.push(std::mem::take(&mut word));
        }
        if !rest.is_empty() {
            word.push((rest, span.style));
        }
        start += rest.len();
    }
    words
}

/// Whether a place is inside the brackets of an article, such as "(de la …)" or "(de l')".
fn is_inside_article(text: &str, at: usize) -> bool {
    let before = &text[text.ceil_char_boundary(at.saturating_sub(MAX_ARTICLE_BYTES))..at];
    let after = &text[at..text.floor_char_boundary(at + MAX_ARTICLE_BYTES)];
    let (Some((_, start)), Some((end, _))) = (before.rsplit_once('('), after.split_once(')'))
    else {
        return false;
    };
    is_article(format!("{start}{end}").trim_end_matches('…'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_may_end_where_unicode_says() {
        for (text, stretches) in [
            ("Pet (3-4) well-fed\nnext", "Pet |(3-4) |well-|fed\n|next"),
            ("小猫。「狗」", "小|猫。|「狗」"),
            ("แมวชอบจับหนู", "แมว|ชอบ|จับ|หนู"),
            ("Quoi ? Non", "Quoi ? |Non"),
            ("Jam (de la …) (3)", "Jam |(de la …) |(3)"),
            ("Rain (de l'…) or eau (de l’)", "Rain |(de l'…) |or |eau |(de l’)"),
            ("Clerk (der/die …)", "Clerk |(der/die …)"),
            ("Nice (de la mer)", "Nice |(de |la |mer)"),
        ] {
            let markup = text.into();
            let found: Vec<String> = words(&markup)
                .iter()
                .map(|word| word.iter().map(|piece| piece.0).collect())
                .collect();
            assert_eq!(found.join("|"), stretches);
        }
    }
}
