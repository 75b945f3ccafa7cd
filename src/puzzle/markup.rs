//! Clue text with italics and the like.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::text::printable;

/// The number of switches in a [`Style`].
pub(crate) const STYLES: usize = 7;

/// How a piece of text is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Style {
    /// Bold.
    #[serde(skip_serializing_if = "is_default")]
    pub bold: bool,
    /// Italic.
    #[serde(skip_serializing_if = "is_default")]
    pub italic: bool,
    /// Underlined.
    #[serde(skip_serializing_if = "is_default")]
    pub underline: bool,
    /// Struck through.
    #[serde(skip_serializing_if = "is_default")]
    pub strike: bool,
    /// Lowered.
    #[serde(skip_serializing_if = "is_default")]
    pub subscript: bool,
    /// Raised.
    #[serde(skip_serializing_if = "is_default")]
    pub superscript: bool,
    /// In small capitals.
    #[serde(skip_serializing_if = "is_default")]
    pub small_caps: bool,
}

impl Style {
    /// The switches in the order of the fields, for formats to pair with their own tags.
    pub(crate) fn switches(&mut self) -> [&mut bool; STYLES] {
        let Self { bold, italic, underline, strike, subscript, superscript, small_caps } = self;
        [bold, italic, underline, strike, subscript, superscript, small_caps]
    }

    /// The indexes into [`Style::switches`] of those that are on.
    pub(crate) fn active(mut self) -> Vec<usize> {
        self.switches().into_iter().enumerate().filter_map(|(i, on)| on.then_some(i)).collect()
    }
}

/// A piece of text in one style.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    /// The text. `\n` is a line break.
    pub text: String,
    /// Its style.
    #[serde(default, skip_serializing_if = "is_default")]
    pub style: Style,
}

impl Span {
    /// The text where there are no styles. What is raised or lowered stays so, since 10³ is not
    /// 103; where Unicode has no such form it is marked, as in `2^Q`.
    pub fn plain(&self) -> Cow<'_, str> {
        match self.style {
            Style { superscript: true, .. } => crate::text::superscript(&self.text).into(),
            Style { subscript: true, .. } => crate::text::subscript(&self.text).into(),
            _ => self.text.as_str().into(),
        }
    }
}

/// Styled text, made from a `&str` or collected from [`Span`]s.
///
/// It has no control characters but line breaks, no white space at its ends, and no runs of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Span>")]
pub struct Markup(Vec<Span>);

impl Markup {
    /// The pieces in order.
    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    /// The text on one line, without styles.
    pub fn plain(&self) -> String {
        self.unstyled().replace('\n', " ")
    }

    pub(crate) fn unstyled(&self) -> String {
        self.0.iter().map(Span::plain).collect()
    }

    pub(crate) fn is_styled(&self) -> bool {
        self.0.iter().any(|span| span.style != Style::default())
    }

    fn push(&mut self, c: char, style: Style) {
        match self.0.last_mut() {
            Some(last) if last.style == style => last.text.push(c),
            _ => self.0.push(Span { text: c.into(), style }),
        }
    }
}

impl FromIterator<Span> for Markup {
    fn from_iter<I: IntoIterator<Item = Span>>(spans: I) -> Self {
        let mut markup = Self::default();
        // White space is held back until something follows it.
        let mut gap: Option<(char, Style)> = None;
        for Span { text, style } in spans {
            for (i, line) in text.split('\n').enumerate() {
                if i > 0 {
                    gap = Some(('\n', Style::default()));
                }
                for c in printable(line).chars() {
                    if c.is_whitespace() {
                        gap.get_or_insert((' ', style));
                        continue;
                    }
                    if let Some((space, space_style)) = gap.take()
                        && !markup.0.is_empty()
                    {
                        markup.push(space, space_style);
                    }
                    markup.push(c, style);
                }
            }
        }
        markup
    }
}

impl From<Vec<Span>> for Markup {
    fn from(spans: Vec<Span>) -> Self {
        spans.into_iter().collect()
    }
}

impl From<&str> for Markup {
    fn from(text: &str) -> Self {
        vec![Span { text: text.to_owned(), style: Style::default() }].into()
    }
}
