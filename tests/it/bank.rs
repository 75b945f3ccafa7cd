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

/// Whether a clue of several words is another with one word more.
fn is_padded(clue: &str, longer: &str) -> bool {
    let [few, more] = [clue, longer]
        .map(|clue| clue.to_lowercase().split(' ').map(String::from).collect::<HashSet<_>>());
    few.len() > 1 && more.len() == few.len() + 1 && few.is_subset(&more)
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
        (clues[0].ends_with('?'), "the first clue is not plain"),
        (
            clues.iter().any(|clue| clue.contains("__") && clue.contains('(')),
            "a blank explains itself",
        ),
        (
            clues.iter().any(|one| clues.iter().any(|other| is_padded(one, other))),
            "two clues are one",
        ),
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
        "urge|Strong impulse|Sudden strong impulse",
        "honey|Comb filler?",
        "honey|___ bee (hive dweller)",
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

/// Whether an entry keeps its theme's rule. `first` is the first entry's key.
fn keeps(rule: &str, entry: &str, own: &str, first: &str) -> bool {
    let (kind, about) = rule.split_once(' ').unwrap_or((rule, ""));
    let (parts, whole, own) =
        (Vec::from_iter(entry.split([' ', '-']).map(key)), key(entry), key(own));
    let sorted =
        |word: &str| std::collections::BinaryHeap::from_iter(word.chars()).into_sorted_vec();
    match kind {
        "added" => (0..whole.len()).any(|at| {
            whole[at..].strip_prefix(about).is_some_and(|rest| whole[..at].to_owned() + rest == own)
        }),
        "hidden" => whole.contains(&own) && !parts.contains(&own),
        "before" | "after" => whole.starts_with(&own) || whole.ends_with(&own),
        "anagram" => whole.contains(&own) && sorted(&own) == sorted(&key(first)),
        "bookends" => (1..about.len())
            .any(|at| whole.starts_with(&about[..at]) && whole.ends_with(&about[at..])),
        "initials" => parts.iter().map(|part| &part[..1]).collect::<String>() == about,
        "category" | "rhyme" => whole.contains(&own),
        _ => false,
    }
}

#[test]
fn each_theme_keeps_its_rule_can_lie_symmetrically_and_has_no_marked_word() {
    assert!(
        !keeps("hidden", "middle ear", "ear", "ear")
            && !keeps("added c", "clip service", "lip servant", "")
    );
    let mut names = HashSet::new();
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data/themes")).unwrap();
    let texts: Vec<String> =
        folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(!texts.is_empty());
    for theme in texts.iter().flat_map(|text| text.split("\n\n")) {
        let lines: Vec<&str> = theme.lines().collect();
        assert!(lines[1].starts_with("rule: ") && (5..=7).contains(&lines.len()), "{theme}");
        assert!(names.insert(lines[0].into()), "{theme}");
        assert!(
            lines[2..].iter().map(|line| key(line.split('|').next().unwrap()).len()).sum::<usize>()
                >= 40,
            "{theme}"
        );
        let mut unpaired = std::collections::BTreeSet::new();
        for line in &lines[2..] {
            let [answer, _clue, own] = line.split('|').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let first = lines[2].rsplit('|').next().unwrap();
            assert!(own == "*" || keeps(&lines[1][6..], answer, own, first), "{line}");
            assert!(names.insert(key(answer)), "{line}");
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
