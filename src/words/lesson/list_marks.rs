//! What starts the items of a list: bullets, numbers and letters.

/// Word pastes its bullets as characters of its own, from the private use area.
const BULLETS: &str = "-*+>•◦▪▫■□●○◆◇♦❖‣⁃·–—➢➤►▶→✓✔☐☑☒★☆";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// No answer starts like this.
    Sure,
    /// A letter or a Roman numeral, like the start of `E. coli`.
    Lettered,
    /// A number with no full stop or bracket, like the start of `3 little pigs`.
    Bare,
}

/// The kind of mark that a text starts with, the mark's name, and what follows it.
fn split(text: &str) -> Option<(Kind, &str, &str)> {
    let text = text.trim_start_matches([' ', '\t']);
    let spaced = |rest: &str| rest.starts_with([' ', '\t']);
    let first = text.chars().next()?;
    let after_first = &text[first.len_utf8()..];
    let is_bullet = BULLETS.contains(first) || matches!(first, '\u{F000}'..='\u{F0FF}' | '①'..='⑳');
    if is_bullet && (spaced(after_first) || !first.is_ascii() && !"–—".contains(first))
        || "o§".contains(first) && after_first.starts_with('\t')
    {
        let rest = after_first.trim_start();
        let unticked = ["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick));
        return Some((Kind::Sure, "", unticked.unwrap_or(rest)));
    }
    let body = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
    let body =
        body.strip_prefix('Q').filter(|rest| rest.starts_with(char::is_numeric)).unwrap_or(body);
    let (name, rest) = body.split_at(body.find(|c: char| !c.is_alphanumeric())?);
    let is_number = (1..=4).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_digit());
    let is_roman = (1..=6).contains(&name.len()) && name.chars().all(|c| "ivxIVX".contains(c));
    let closed = [".)", ".-", ".", ")", "]"].iter().find_map(|close| rest.strip_prefix(close));
    match closed {
        Some(rest) if is_number && (spaced(rest) || rest.starts_with(char::is_alphabetic)) => {
            Some((Kind::Sure, name, rest.trim_start()))
        }
        Some(rest) if (is_roman || name.chars().count() == 1) && spaced(rest) => {
            Some((Kind::Lettered, name, rest.trim_start()))
        }
        None if is_number => {
            let after = rest.trim_start_matches([' ', '-', '–', ':']);
            let starts_word = after.chars().take_while(|c| c.is_alphabetic()).count() > 1;
            (starts_word && after.len() < rest.len()).then_some((Kind::Bare, name, after))
        }
        _ => None,
    }
}

/// Whether one mark's name comes next after another's.
fn follows(before: &str, after: &str) -> bool {
    let code = |name: &str| name.parse::<char>().ok().map(u32::from);
    let number = |name: &str| name.parse::<u32>().ok().or(code(name));
    number(before).is_some_and(|before| number(after) == Some(before + 1))
        || after == before.repeat(2)
}

/// Takes the marks off a list's items. Doubtful marks go only if most items have them, in order.
pub struct Stripper(Vec<Kind>);

impl Stripper {
    pub fn new<'a>(items: impl Iterator<Item = &'a str>) -> Self {
        let marks: Vec<_> =
            items.filter(|item| !item.trim().is_empty()).take(300).map(split).collect();
        let is_used = |kind: &Kind| {
            let own = marks.iter().flatten().filter(|mark| mark.0 == *kind);
            let names: Vec<&str> = own.map(|mark| mark.1).collect();
            let steps = names.windows(2).filter(|pair| follows(pair[0], pair[1])).count();
            2 * names.len() > marks.len()
                && steps >= if *kind == Kind::Bare { 2.max(names.len() / 2) } else { 1 }
        };
        Self([Kind::Lettered, Kind::Bare].into_iter().filter(is_used).chain([Kind::Sure]).collect())
    }

    pub fn strip<'a>(&self, item: &'a str) -> &'a str {
        split(item).filter(|mark| self.0.contains(&mark.0)).map_or(item, |mark| mark.2)
    }
}

/// The name of the mark that a cell starts with, unless it is a bare number, and what follows.
pub fn marked(cell: &str) -> Option<(&str, &str)> {
    split(cell).filter(|mark| mark.0 != Kind::Bare).map(|(_, name, rest)| (name, rest))
}
