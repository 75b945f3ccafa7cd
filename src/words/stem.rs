//! Telling when two English words are forms of one word.
//!
//! This errs towards "yes": a generator that thinks CAR and CARED related only picks another word.

/// Endings, each with what may have been dropped to make room for it.
const ENDINGS: &[(&str, &[&str])] = &[
    ("s", &[""]),
    ("es", &[""]),
    ("ies", &["y", "ie"]),
    ("ied", &["y", "ie"]),
    ("ier", &["y"]),
    ("iers", &["y"]),
    ("iest", &["y"]),
    ("ily", &["y"]),
    ("iness", &["y"]),
    ("ves", &["f", "fe"]),
    ("ed", &["", "e"]),
    ("ing", &["", "e"]),
    ("ings", &["", "e"]),
    ("ying", &["ie"]),
    ("er", &["", "e"]),
    ("ers", &["", "e"]),
    ("est", &["", "e"]),
    ("ly", &[""]),
    ("ness", &[""]),
    ("ful", &[""]),
    ("less", &[""]),
    ("ment", &[""]),
    ("y", &["", "e"]),
];

/// What is left of a word without its ending must be this long, or BED would be a form of BE.
const SHORTEST_STEM: usize = 3;

/// Lines of a base word followed by its irregular forms.
pub(super) const IRREGULAR: &str = include_str!("../../data/irregular.txt");

/// A lower-case word, and every word that it could be a form of.
pub fn stems(word: &str) -> Vec<String> {
    let mut stems = vec![word.to_owned()];
    for (ending, dropped) in ENDINGS {
        let Some(base) = word.strip_suffix(ending) else { continue };
        stems.extend(
            dropped
                .iter()
                .map(|end| format!("{base}{end}"))
                .filter(|stem| stem.len() >= SHORTEST_STEM),
        );
        // A last letter may have been doubled before a vowel, as in RUNNING.
        if let [_, _, .., a, b] = base.as_bytes()
            && a == b
            && a.is_ascii()
            && ending.starts_with(['e', 'i', 'y'])
        {
            stems.push(base[..base.len() - 1].to_owned());
        }
    }
    stems.extend(irregular_bases(IRREGULAR, word).map(str::to_owned));
    stems
}

/// `lines` may end in CRLF, as they do in some checkouts.
pub(super) fn irregular_bases<'a>(lines: &'a str, word: &str) -> impl Iterator<Item = &'a str> {
    let is_whole_form = move |&at: &usize| {
        lines[..at].ends_with(' ') && lines[at + word.len()..].starts_with([' ', '\r', '\n'])
    };
    memchr::memmem::find_iter(lines.as_bytes(), word).filter(is_whole_form).filter_map(|at| {
        let line = lines[..at].rfind('\n').map_or(0, |end| end + 1);
        lines[line..].split(' ').next()
    })
}

/// Whether two words, given by their [`stems`], are forms of one word.
pub fn are_forms(a: &[String], b: &[String]) -> bool {
    a.iter().any(|stem| b.contains(stem))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_line_end_is_read() {
        for lines in ["eat ate\ngo went\n", "eat ate\r\ngo went\r\n"] {
            assert!(
                irregular_bases(lines, "ate")
                    .chain(irregular_bases(lines, "went"))
                    .eq(["eat", "go"])
            );
        }
    }

    #[test]
    fn forms_are_found() {
        let related = |pair: &str| {
            let (a, b) = pair.split_once(' ').unwrap();
            are_forms(&stems(a), &stems(b))
        };
        for pair in [
            "eat ate",
            "eaten eats",
            "ran running",
            "baked baking",
            "tries tried",
            "men man",
            "elf elves",
            "use using",
            "die dying",
        ] {
            assert!(related(pair), "{pair}");
        }
        for pair in ["cat cow", "are era", "seat set"] {
            assert!(!related(pair), "{pair}");
        }
    }
}
