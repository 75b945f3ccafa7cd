//! The clue bank and the categories, as they stand in `data/`.

use std::collections::HashSet;

use blanks::words::bank;

fn files(folder: &str) -> Vec<String> {
    let entries =
        std::fs::read_dir(format!("{}/data/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

fn key(answer: &str) -> String {
    answer.to_lowercase().matches(char::is_alphabetic).collect()
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| word.len() >= 3)
        .map(str::to_lowercase)
        .collect()
}

/// A word, and what is left of it without each common ending.
fn stems(word: &str) -> Vec<String> {
    let endings = [
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ied", "y"),
        ("ed", ""),
        ("ed", "e"),
        ("ing", ""),
        ("ing", "e"),
        ("er", ""),
        ("er", "e"),
        ("ers", ""),
        ("est", ""),
        ("ly", ""),
        ("ness", ""),
        ("y", ""),
    ];
    let cut = endings
        .iter()
        .filter_map(|(ending, restored)| Some(format!("{}{restored}", word.strip_suffix(ending)?)));
    let irregular = include_str!("../../data/irregular.txt")
        .lines()
        .filter(|line| line.split(' ').any(|form| form == word));
    let bases = irregular.map(|line| line.split(' ').next().unwrap().to_owned());
    cut.chain(bases).filter(|stem| stem.len() >= 3).chain([word.to_owned()]).collect()
}

/// What is wrong with a line of `answer|clue|clue`.
fn fault(line: &str, marked: &HashSet<&str>) -> Option<&'static str> {
    const SMALL: [&str; 15] = [
        "the", "and", "for", "you", "your", "with", "that", "this", "not", "are", "was", "out",
        "off", "all", "one",
    ];
    let (answer, clues) = line.split_once('|').unwrap_or((line, ""));
    let (key, clues) = (key(answer), clues.split('|').collect::<Vec<_>>());
    let parts = words(answer).into_iter().filter(|word| !SMALL.contains(&word.as_str()));
    let own: Vec<String> = parts.chain([key.clone()]).flat_map(|word| stems(&word)).collect();
    let tells = |word: &String| {
        *word == key
            || key.len() >= 4 && word.contains(&key)
            || !SMALL.contains(&word.as_str())
                && word.starts_with(&key[..1]) | answer.contains([' ', '-'])
                && stems(word).iter().any(|stem| own.contains(stem))
    };
    let well_formed = |clue: &&str| {
        (3..=60).contains(&clue.len())
            && clue.trim() == *clue
            && !clue.starts_with(char::is_lowercase)
    };
    let faults = [
        (
            !line.is_ascii()
                || !(3..=15).contains(&key.len())
                || answer.contains(|c: char| !c.is_alphabetic() && !" -'".contains(c)),
            "answer",
        ),
        (
            !clues.iter().all(well_formed)
                || clues.iter().collect::<HashSet<_>>().len() < clues.len(),
            "clue",
        ),
        (
            clues
                .iter()
                .any(|clue| clue.starts_with("Plural of") || clue.starts_with("Past tense of")),
            "template",
        ),
        (clues.iter().any(|clue| words(clue).iter().any(tells)), "gives the answer away"),
        (
            marked.contains(key.as_str())
                || words(line).iter().any(|word| marked.contains(word.as_str())),
            "marked word",
        ),
    ];
    faults.into_iter().find(|fault| fault.0).map(|fault| fault.1)
}

#[test]
fn each_kind_of_fault_is_found() {
    let marked = HashSet::from(["rude"]);
    assert_eq!(fault("honey|Bee's product", &marked), None);
    for line in [
        "ox|Farm beast",
        "honey",
        "honey|Like honeycomb",
        "baked|Baking done",
        "ran|Had a run",
        "cats|Plural of feline",
        "ill|Rude health's opposite",
    ] {
        assert!(fault(line, &marked).is_some(), "{line}");
    }
}

#[test]
fn every_line_is_sound() {
    let marked: HashSet<&str> = include_str!("../../data/marked.txt").lines().collect();
    let text = [files("clues"), files("categories")].concat().concat();
    let faults: Vec<String> = text
        .lines()
        .filter_map(|line| Some(format!("{line} <- {}", fault(line, &marked)?)))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_bank_is_large_sorted_and_all_reachable() {
    let text = files("clues").concat();
    let lines: Vec<(&str, &str)> = text.lines().map(|line| line.split_once('|').unwrap()).collect();
    assert!(lines.len() >= 10_000 && lines.is_sorted_by(|a, b| key(a.0) < key(b.0)));
    assert!(lines.iter().all(|(answer, clues)| bank::clues(answer).join("|") == *clues));
    assert!(
        bank::clues("zzzz").is_empty()
            && bank::clues("sheb").is_empty()
            && bank::clues("").is_empty()
    );
}

#[test]
fn there_are_enough_categories_and_everyday_words() {
    assert!(bank::categories().len() >= 12 && bank::everyday().len() > 3000);
    assert!(bank::categories().iter().all(|name| bank::category(name).unwrap().len() >= 60));
}

#[test]
fn each_theme_can_lie_symmetrically_and_has_no_marked_word() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data/themes")).unwrap();
    let texts: Vec<String> =
        folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    for theme in texts.iter().flat_map(|text| text.split("\n\n")) {
        let lines: Vec<&str> = theme.lines().collect();
        assert!(lines[1].starts_with("rule: ") && (5..=7).contains(&lines.len()), "{theme}");
        let mut unpaired = std::collections::BTreeSet::new();
        for line in &lines[2..] {
            let [answer, _clue, _key] = line.split('|').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let answer = answer.to_lowercase();
            let length = answer.matches(char::is_alphabetic).count();
            assert!((9..=15).contains(&length), "{line}");
            assert!(
                answer.split([' ', '-']).all(|word| blanks::words::Mark::of(word).is_none()),
                "{line}"
            );
            if !unpaired.insert(length) {
                unpaired.remove(&length);
            }
        }
        assert!(unpaired.len() <= 1 && unpaired.iter().all(|length| length % 2 == 1), "{theme}");
    }
}
