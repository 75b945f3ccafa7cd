//! Writing the parts of an equation on one line, with brackets only where they are needed.

use unicode_normalization::UnicodeNormalization;

use crate::text::{subscript, superscript};

/// Stands for a place that is left for the pupil to fill.
pub const EMPTY_BOX: &str = "□";
/// This many letters are a word, as in `distance/time`. Fewer may be a product.
const MIN_WORD_LETTERS: usize = 4;
const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/// The functions that some programs write as ordinary text.
const FUNCTIONS: [&str; 9] = ["sin", "cos", "tan", "cot", "sec", "csc", "log", "ln", "lim"];
pub const OVERLINE: char = '\u{305}';
pub const UNDERLINE: char = '\u{332}';

/// How a part behaves beside its neighbours.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Shape {
    #[default]
    Plain,
    Fraction,
    Root,
    Power,
    /// A name such as `sin`, or a sum with its limits, which needs a space before what it acts on.
    Operator,
}

#[derive(Default)]
pub struct Math {
    pub text: String,
    shape: Shape,
    /// The parts of a row, which are set out again if it joins a longer row.
    parts: Vec<Math>,
}

impl Math {
    fn new(text: String, shape: Shape) -> Self {
        Self { text, shape, parts: Vec::new() }
    }

    /// Text without the invisible operators, and with ordinary letters for the italic ones.
    pub fn plain(written: &str) -> Self {
        let mut text = String::new();
        for c in written.chars() {
            match c {
                '\u{2061}'..='\u{2064}' | '\u{200B}' => {}
                '\u{1D400}'..='\u{1D7FF}' | 'ℎ' => text.extend(std::iter::once(c).nfkc()),
                _ => text.push(c),
            }
        }
        let shape = if FUNCTIONS.contains(&text.as_str()) { Shape::Operator } else { Shape::Plain };
        Self::new(text, shape)
    }

    pub fn into_operator(self) -> Self {
        Self::new(self.text, Shape::Operator)
    }

    /// Parts side by side.
    pub fn row(groups: Vec<Self>) -> Self {
        let ungroup = |group: Self| if group.parts.is_empty() { vec![group] } else { group.parts };
        let mut parts: Vec<Self> = groups.into_iter().flat_map(ungroup).collect();
        parts.retain(|part| !part.text.is_empty());
        if parts.len() == 1 {
            return parts.remove(0);
        }
        let mut text = String::new();
        for (at, part) in parts.iter().enumerate() {
            let next = parts.get(at + 1).map_or("", |next| &next.text);
            let is_factor_next =
                next.starts_with(|c: char| c.is_alphanumeric() || "(√∛∜".contains(c));
            let is_after_digit = text.ends_with(|c: char| c.is_ascii_digit());
            let is_mixed_number = part.shape == Shape::Fraction
                && is_after_digit
                && part.text.chars().all(|c| c.is_ascii_digit() || c == '/');
            let is_bound_to_last =
                text.ends_with(|c: char| c.is_alphanumeric() || ")÷/".contains(c));
            match part.shape {
                Shape::Fraction if is_mixed_number => text.extend([" ", &part.text]),
                Shape::Fraction if is_bound_to_last || is_factor_next => {
                    text.extend(["(", &part.text, ")"]);
                }
                Shape::Root if is_factor_next => text.extend(["(", &part.text, ")"]),
                Shape::Operator => {
                    if text.ends_with(char::is_alphabetic) {
                        text.push(' ');
                    }
                    text += &part.text;
                    if is_factor_next && !next.starts_with('(') {
                        text.push(' ');
                    }
                }
                _ => text += &part.text,
            }
        }
        Self { text, shape: Shape::Plain, parts }
    }

    /// Equations that stand one above another.
    pub fn lines(mut lines: Vec<Self>) -> Self {
        lines.retain(|line| !line.text.trim().is_empty());
        if lines.len() == 1 {
            return lines.remove(0);
        }
        Self::plain(&Vec::from_iter(lines.iter().map(|line| line.text.trim())).join("; "))
    }

    pub fn fraction(above: Self, below: Self) -> Self {
        let is_product = !above.text.is_empty() && above.text.chars().all(char::is_alphanumeric);
        let above = if is_product { above.text } else { above.as_one_term() };
        Self::new(format!("{above}/{}", below.as_one_term()), Shape::Fraction)
    }

    pub fn root(degree: Self, inner: Self) -> Self {
        let sign = match degree.text.trim() {
            "" | "2" => "√".into(),
            "3" => "∛".into(),
            "4" => "∜".into(),
            degree => superscript(degree) + "√",
        };
        Self::new(sign + &inner.as_one_term(), Shape::Root)
    }

    /// This part with what stands below and above its right side. Either may be empty.
    pub fn with_scripts(self, below: Self, above: Self) -> Self {
        let base = match self.shape {
            Shape::Plain | Shape::Operator => self.text,
            Shape::Fraction | Shape::Root | Shape::Power => format!("({})", self.text),
        };
        let raised = match above.text.trim() {
            "∘" => "°".into(),
            mark @ ("°" | "'" | "''" | "′" | "″" | "′′" | "*") => mark.into(),
            exponent => superscript(exponent),
        };
        let shape = match self.shape {
            Shape::Operator => Shape::Operator,
            _ if raised.is_empty() => Shape::Plain,
            _ => Shape::Power,
        };
        Self::new(base + &subscript(below.text.trim()) + &raised, shape)
    }

    /// This part with scripts on its left, as an isotope has them.
    pub fn with_scripts_before(self, below: Self, above: Self) -> Self {
        Self::plain(&(superscript(above.text.trim()) + &subscript(below.text.trim()) + &self.text))
    }

    /// This part under or over a combining mark. Only a line can stretch along several characters.
    pub fn with_accent(self, mark: char) -> Option<Self> {
        let is_line = matches!(mark, OVERLINE | UNDERLINE);
        let text = self.text.trim();
        let fits = text.chars().count() == 1 || is_line && text.chars().all(char::is_alphanumeric);
        fits.then(|| Self::plain(&String::from_iter(text.chars().flat_map(|c| [c, mark]))))
    }

    /// Its text, in brackets unless it is read as one thing without them.
    fn as_one_term(&self) -> String {
        let text = self.text.trim();
        let base = text.trim_end_matches(|c| RAISED_DIGITS.contains(c));
        let is_number = base.chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',');
        let length = base.chars().count();
        let is_word = length >= MIN_WORD_LETTERS && base.chars().all(char::is_alphabetic);
        let is_root = self.shape == Shape::Root;
        if text.is_empty() {
            EMPTY_BOX.into()
        } else if is_number || is_word || length == 1 || is_in_brackets(base) || is_root {
            text.into()
        } else {
            format!("({text})")
        }
    }
}

/// Whether the bracket that starts a text is closed only at its end.
fn is_in_brackets(text: &str) -> bool {
    let Some(inner) = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) else {
        return false;
    };
    let depth_after = |depth: usize, c: char| match c {
        '(' => Some(depth + 1),
        ')' => depth.checked_sub(1),
        _ => Some(depth),
    };
    inner.chars().try_fold(0, depth_after) == Some(0)
}

/// The combining form of an accent, which files give in either form.
pub fn combining(accent: &str) -> Option<char> {
    Some(match accent.trim().parse().ok()? {
        '¯' | '‾' | 'ˉ' | '―' | '\u{304}' => OVERLINE,
        '^' | 'ˆ' => '\u{302}',
        '~' | '˜' => '\u{303}',
        '˙' | '.' => '\u{307}',
        '¨' => '\u{308}',
        '→' => '\u{20D7}',
        '_' => UNDERLINE,
        mark @ ('\u{300}'..='\u{36F}' | '\u{20D0}'..='\u{20EF}') => mark,
        _ => return None,
    })
}
