//! Packs `data/` into the tables that the library embeds, so that start-up parses nothing.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[allow(dead_code)]
#[path = "src/words/pack.rs"]
mod pack;

use pack::{Bucket, BucketBuilder};

/// SCOWL's levels, commonest first, with the scores that their words get.
const LEVELS: [(u32, u32); 9] =
    [(10, 100), (20, 90), (35, 75), (40, 70), (50, 60), (55, 55), (60, 50), (70, 40), (80, 30)];
/// The score of the clue bank's phrases and of its words that SCOWL lacks.
const BANK_SCORE: u32 = 60;

/// The least score of the words that others are split into, to find their roots.
const ORDINARY_SCORE: u32 = 70;

type Failure = Box<dyn std::error::Error>;

fn main() -> Result<(), Failure> {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=src/words/pack.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut code = String::new();

    let mut dictionary = BucketBuilder::default();
    let mut scores = HashMap::new();
    for (level, score) in LEVELS {
        for word in fs::read_to_string(format!("data/words/level-{level}.txt"))?.lines() {
            dictionary.push(word.as_bytes(), score);
            scores.insert(word.to_owned(), score);
        }
    }

    let mut ordinary: Vec<(&str, u32)> =
        scores.iter().map(|(word, &score)| (&**word, score)).collect();
    ordinary.retain(|&(_, score)| score >= ORDINARY_SCORE);
    ordinary.sort_unstable();
    let mut sorted = BucketBuilder::default();
    ordinary.into_iter().for_each(|(word, score)| sorted.push(word.as_bytes(), score));
    embed("ORDINARY", &sorted.finish(), &out, &mut code)?;

    let mut bank = BTreeMap::new();
    for path in files("data/clues")? {
        for line in fs::read_to_string(&path)?.lines() {
            let answer = line.split('|').next().unwrap_or_default().to_lowercase();
            let key: String = answer.chars().filter(char::is_ascii_lowercase).collect();
            if bank.insert(key, line.to_owned()).is_some() {
                return Err(format!("{}: '{answer}' is in the bank twice", path.display()).into());
            }
        }
    }
    let (marked, mild) = (word_set("marked.txt", &out)?, word_set("mild.txt", &out)?);
    let (mut answers, mut clues, mut everyday) =
        (BucketBuilder::default(), String::new(), Vec::new());
    for (key, line) in &bank {
        let score = scores.get(key).copied();
        if score.is_none() {
            dictionary.push(key.as_bytes(), BANK_SCORE);
        }
        writeln!(clues, "{key}|{line}")?;
        let answer = line.split('|').next().unwrap_or_default().to_lowercase();
        if !answer.split([' ', '-']).chain([key.as_str()]).any(|word| mild.contains(word)) {
            answers.push(key.as_bytes(), liveliness(key, line, score.unwrap_or(0).max(BANK_SCORE)));
            everyday.extend(is_everyday(key, line).then_some(key.as_str()));
        }
    }
    fs::write(out.join("clues.txt"), clues)?;
    let mut rude = String::new();
    for path in files("data/rude")? {
        rude.extend(fs::read_to_string(path)?.lines().flat_map(|word| [word, "\n"]));
    }
    fs::write(out.join("rude.txt"), rude)?;
    writeln!(code, "pub static EVERYDAY: &str = {:?};", everyday.join(" "))?;

    let dictionary = dictionary.finish();
    for (name, words) in [("MARKED_PLACES", &marked), ("MILD_PLACES", &mild)] {
        let mut places = Vec::new();
        for bucket in &dictionary {
            let is_listed =
                |&index: &usize| words.contains(&*String::from_utf8_lossy(bucket.word(index)));
            places
                .extend((0..bucket.count()).filter(is_listed).map(|index| (bucket.length, index)));
        }
        writeln!(code, "pub static {name}: &[(u8, u32)] = &{places:?};")?;
    }
    embed("DICTIONARY", &dictionary, &out, &mut code)?;
    embed("ANSWERS", &answers.finish(), &out, &mut code)?;

    writeln!(code, "pub static CATEGORIES: &[(&str, &str)] = &[")?;
    for path in files("data/categories")? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        writeln!(code, "({name:?}, {:?}),", fs::read_to_string(&path)?)?;
    }
    writeln!(code, "];")?;
    let mut themes = String::new();
    for path in files("data/themes")? {
        themes.extend(fs::read_to_string(path)?.lines().chain([""]).flat_map(|line| [line, "\n"]));
    }
    writeln!(code, "pub static THEMES: &str = {themes:?};")?;
    for size in ["mini", "midi", "quick", "full"] {
        let days = fs::read_to_string(format!("data/calendar/{size}.txt"))?;
        fs::write(out.join(size), days.lines().flat_map(|line| [line, "\n"]).collect::<String>())?;
    }
    Ok(fs::write(out.join("data.rs"), code)?)
}

/// The words of a file, which is also copied out sorted and with plain line ends.
fn word_set(name: &str, out: &Path) -> Result<BTreeSet<String>, Failure> {
    let text = fs::read_to_string(Path::new("data").join(name))?;
    let words: BTreeSet<String> = text.lines().map(str::to_owned).collect();
    fs::write(out.join(name), words.iter().flat_map(|word| [word, "\n"]).collect::<String>())?;
    Ok(words)
}

/// How much a solver enjoys meeting an answer, up to 100. A short one should be common. A long one
/// should be a phrase, or at least no abstraction and no mere form of another word.
fn liveliness(key: &str, line: &str, commonness: u32) -> u32 {
    const DULL: [&str; 12] =
        ["tion", "tions", "sion", "ness", "ment", "ments", "ity", "ly", "ed", "ing", "est", "ers"];
    let is_phrase = line.split('|').next().is_some_and(|answer| answer.contains([' ', '-']));
    let sparkle =
        5 * u32::from(line.contains('?')) + 5 * u32::from(key.contains(['j', 'q', 'x', 'z', 'k']));
    let plain = match key.len() {
        ..8 if is_phrase => 85,
        ..8 => commonness.max(70),
        _ if is_phrase => 95,
        _ if DULL.iter().any(|ending| key.ends_with(ending)) => 40,
        _ => 60,
    };
    (plain + sparkle).min(100)
}

/// Whether a line of the bank is one of Hangman's everyday words: a plain word of four or more
/// letters that, to judge by its ending, is not a form of another.
fn is_everyday(key: &str, line: &str) -> bool {
    let ends = |endings: &[&str]| endings.iter().any(|ending| key.ends_with(ending));
    let inflected = ends(&["s", "ed", "ier"]) && !ends(&["ss", "us", "eed"])
        || ends(&["ing", "est"]) && key.len() > 5;
    key.len() >= 4 && line.split('|').next() == Some(key) && !inflected
}

/// The text files of a folder, by name.
fn files(folder: &str) -> Result<Vec<PathBuf>, Failure> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_, Failure>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "txt"));
    paths.sort();
    Ok(paths)
}

/// Writes a list's letters to a file, and declares them with the length, score and end of each tier.
fn embed(name: &str, buckets: &[Bucket], out: &Path, code: &mut String) -> Result<(), Failure> {
    let letters: Vec<u8> = buckets.iter().flat_map(|b| b.letters.iter().copied()).collect();
    fs::write(out.join(name), letters)?;
    let tiers: Vec<(usize, u32, usize)> = (buckets.iter())
        .flat_map(|b| b.tiers.iter().map(|tier| (b.length, tier.score, tier.end)))
        .collect();
    let bytes = format!("include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}\"))");
    Ok(writeln!(
        code,
        "pub static {name}: Packed = Packed {{ letters: {bytes}, tiers: &{tiers:?} }};"
    )?)
}
