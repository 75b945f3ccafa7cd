//! Packs `data/` into the tables that the library embeds, so that start-up parses nothing.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[allow(dead_code)]
#[path = "src/words/pack.rs"]
mod pack;

use pack::{Bucket, Packer};

/// SCOWL's levels, commonest first, with the scores that their words get.
const LEVELS: [(u32, u32); 9] =
    [(10, 100), (20, 90), (35, 75), (40, 70), (50, 60), (55, 55), (60, 50), (70, 40), (80, 30)];
/// The score of the clue bank's phrases and of its words that SCOWL lacks.
const BANK_SCORE: u32 = 60;

type Failure = Box<dyn std::error::Error>;

fn main() -> Result<(), Failure> {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=src/words/pack.rs");
    speed_up_start()?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut code = String::new();

    let mut dictionary = Packer::default();
    let mut scores = HashMap::new();
    for (level, score) in LEVELS {
        for word in fs::read_to_string(format!("data/words/level-{level}.txt"))?.lines() {
            dictionary.push(word.as_bytes(), score);
            scores.insert(word.to_owned(), score);
        }
    }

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
    let (mut answers, mut clues) = (Packer::default(), String::new());
    for (key, line) in &bank {
        let score = scores.get(key).copied();
        if score.is_none() {
            dictionary.push(key.as_bytes(), BANK_SCORE);
        }
        answers.push(key.as_bytes(), score.unwrap_or(BANK_SCORE).max(BANK_SCORE));
        writeln!(clues, "{key}|{line}")?;
    }
    fs::write(out.join("clues.txt"), clues)?;

    let dictionary = dictionary.finish();
    let marked = fs::read_to_string("data/marked.txt")?;
    let marked: HashSet<&[u8]> = marked.lines().map(str::as_bytes).collect();
    let places: Vec<(usize, usize)> = (dictionary.iter())
        .flat_map(|b| (0..b.count()).filter(|&i| marked.contains(b.word(i))).map(|i| (b.length, i)))
        .collect();
    writeln!(code, "pub static MARKED: &[(u8, u32)] = &{places:?};")?;
    embed("DICTIONARY", &dictionary, &out, &mut code)?;
    embed("ANSWERS", &answers.finish(), &out, &mut code)?;

    writeln!(code, "pub static CATEGORIES: &[(&str, &str)] = &[")?;
    for path in files("data/categories")? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        writeln!(code, "({name:?}, {:?}),", fs::read_to_string(&path)?)?;
    }
    writeln!(code, "];")?;
    Ok(fs::write(out.join("data.rs"), code)?)
}

/// A search takes less time than starting the program, and on Linux a quarter of that goes on
/// relocating it. So the binary is linked at a fixed address. Users of the library are unaffected.
fn speed_up_start() -> Result<(), Failure> {
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    if env::var("TARGET")? == "x86_64-unknown-linux-gnu" && !features.contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    Ok(())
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
