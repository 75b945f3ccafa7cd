//! An entry that a constructor wants in a grid, as it is typed.

use super::symbols::Symbols;
use crate::Alphabet;
use crate::error::{Result, fail, quote};
use crate::limits::Field;
use crate::puzzle::{Direction, enumeration};
use crate::words::Coding;

/// What stands before an entry that is to run down.
const DOWN_PREFIXES: [&str; 2] = ["down:", "--down "];
/// What stands between an entry and its clue.
const CLUE_SIGNS: [char; 3] = ['=', '|', '\t'];

/// A word or a phrase to build a grid round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ThemeEntry {
    /// With its spaces and punctuation, and with each rebus in square brackets.
    pub text: String,
    /// Its clue, if it brings one.
    pub clue: Option<String>,
    /// Across or Down.
    pub direction: Direction,
}

/// An entry as the search holds it.
#[derive(Clone)]
pub struct GivenEntry {
    /// The symbol in each of its squares.
    pub word: Vec<u8>,
    /// With none, it may run either way.
    pub direction: Option<Direction>,
    pub clue: Option<String>,
    pub enumeration: Option<String>,
}

impl ThemeEntry {
    /// Reads `ENTRY` or `ENTRY=Clue`. It runs across, unless `down:` stands before it.
    ///
    /// ```
    /// use blanks::construct::grid::ThemeEntry;
    /// use blanks::puzzle::Direction;
    ///
    /// let entry = ThemeEntry::read("down: [heart]breaker = One who leaves");
    /// assert_eq!((&*entry.text, entry.direction), ("[heart]breaker", Direction::Down));
    /// assert_eq!(entry.clue.as_deref(), Some("One who leaves"));
    /// ```
    pub fn read(typed: &str) -> Self {
        let typed = typed.trim();
        let after = |prefix: &&str| {
            let (start, rest) = typed.split_at_checked(prefix.len())?;
            start.eq_ignore_ascii_case(prefix).then_some(rest)
        };
        let (direction, rest) = match DOWN_PREFIXES.iter().find_map(after) {
            Some(rest) => (Direction::Down, rest),
            None => (Direction::Across, typed),
        };
        let (text, clue) = rest.split_once(CLUE_SIGNS).unwrap_or((rest, ""));
        let clue = Some(clue.trim()).filter(|clue| !clue.is_empty());
        Self { text: text.trim().into(), clue: clue.map(String::from), direction }
    }

    /// The entries on one line, which have commas or semicolons between them. A clue may have
    /// commas of its own, so where the line has both clues and semicolons, only those part it.
    pub fn split_line(line: &str) -> Vec<String> {
        let has_clues = line.contains(CLUE_SIGNS);
        let signs: &[char] = if has_clues && line.contains(';') { &[';'] } else { &[',', ';'] };
        let items = line.split(signs).map(str::trim).filter(|item| !item.is_empty());
        items.map(String::from).collect()
    }

    /// The squares in each of its words, such as `6,7`.
    pub fn enumeration(&self, alphabet: Alphabet) -> String {
        let mut outline = String::new();
        for (index, part) in self.text.split(['[', ']']).enumerate() {
            if index % 2 == 1 {
                outline.push('x');
                continue;
            }
            for piece in part.split_inclusive(|c: char| c.is_whitespace() || "-‐‑–".contains(c))
            {
                outline += &"x".repeat(alphabet.spell(piece).len());
                outline.extend(piece.chars().last().filter(|last| !last.is_alphanumeric()));
            }
        }
        enumeration(&outline)
    }

    /// Its enumeration, if it is a phrase. One with a rebus has none, which would give that away.
    pub(crate) fn phrase_lengths(&self, alphabet: Alphabet) -> Option<String> {
        let lengths = self.enumeration(alphabet);
        (lengths.contains([',', '-']) && !self.text.contains('[')).then_some(lengths)
    }

    /// What is in each of its squares, in capitals.
    pub(crate) fn squares(&self, coding: &Coding) -> Result<Vec<String>> {
        check_signs(&self.text)?;
        let name = quote(&self.text);
        let mut squares = Vec::new();
        for (index, part) in self.text.split(['[', ']']).enumerate() {
            let Some(letters) = coding.encode(part) else {
                let range =
                    if coding.is_english() { "from A to Z" } else { "of any word in the list" };
                fail!(Unsupported, "{name} has a character that is not a letter {range}");
            };
            if index % 2 == 0 {
                squares.extend(letters.iter().map(|&letter| coding.in_capitals(&[letter])));
            } else if letters.is_empty() {
                fail!(Malformed, "{name} has a rebus with no letters");
            } else {
                squares.push(coding.in_capitals(&letters));
            }
        }
        Ok(squares)
    }

    /// The entry for a search, if it can go in a line of this many squares.
    pub(super) fn given(&self, room: usize, symbols: &mut Symbols) -> Result<GivenEntry> {
        let squares = self.squares(symbols.coding())?;
        let length = squares.len();
        if !(3..=room).contains(&length) {
            let unit = if self.text.contains('[') { "squares" } else { "letters" };
            let name = quote(&self.text);
            let advice = match self.text.contains([',', ':', ';']) && length > room {
                true => "; give each entry by itself, and any clue after =",
                false => "",
            };
            fail!(
                Malformed,
                "{name} has {length} {unit}, and an entry here has from 3 to {room}{advice}"
            );
        }
        Field::Clue.check(self.clue.as_deref().unwrap_or_default(), "a clue")?;
        Ok(GivenEntry {
            word: symbols.word(&squares)?,
            direction: Some(self.direction),
            clue: self.clue.clone(),
            enumeration: self.phrase_lengths(symbols.coding().alphabet()),
        })
    }
}

/// Refuses the signs that mean something which the grid would not show, where the punctuation of a
/// phrase is just left out.
fn check_signs(entry: &str) -> Result<()> {
    let name = quote(entry);
    let brackets: String = entry.matches(['[', ']', '{', '}', '<', '>']).collect();
    let is_wildcard = entry.contains("..") || entry.trim_end_matches(['?', '!']).contains('?');
    if !brackets.replace("[]", "").is_empty() || brackets.contains("[[") {
        fail!(Malformed, "{name} has a stray bracket; a rebus is written as in [heart]breaker");
    } else if entry.contains(['(', ')']) {
        fail!(
            Unsupported,
            "{name} has round brackets; a rebus is written as in [heart]breaker, and lengths are taken from the spaces"
        );
    } else if let Some(sign) = entry.chars().find(|&c| "&+@%$£€#*_/♥❤".contains(c)) {
        fail!(Unsupported, "{name} has '{sign}', which is not a letter; spell it or leave it out");
    } else if is_wildcard && !entry.contains(' ') {
        fail!(Unsupported, "{name} has unknown letters, and a theme entry needs all of them");
    }
    Ok(())
}
