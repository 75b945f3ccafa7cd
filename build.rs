//! Packs `data/` into the tables that the library embeds, so that start-up parses nothing.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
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
    let out = PathBuf::from(env::var("OUT_DIR")?);
    speed_up_start(&out)?;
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
    let everyday: Vec<&str> =
        bank.iter().filter(|(key, line)| is_everyday(key, line)).map(|(key, _)| &**key).collect();
    writeln!(code, "pub static EVERYDAY: &str = {:?};", everyday.join(" "))?;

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

/// A search takes far less time than starting a dynamically linked program. So on x86-64 Linux
/// the binary is linked statically where the C library allows, and else at least at a fixed
/// address. Rust's own switch for that cannot be set from a package. The library is unaffected.
fn speed_up_start(out: &Path) -> Result<(), Failure> {
    let (target, flags) = (env::var("TARGET")?, env::var("CARGO_ENCODED_RUSTFLAGS")?);
    // Whoever cross-compiles or sets flags has chosen how to link.
    if target != "x86_64-unknown-linux-gnu" || target != env::var("HOST")? || !flags.is_empty() {
        return Ok(());
    }
    // Rust asks for these libraries as shared ones. Linker scripts of the same names stand in.
    let folder = out.join("static");
    fs::create_dir_all(&folder)?;
    for name in ["c", "gcc_s", "m", "dl", "pthread", "rt", "util"] {
        let own = if name == "gcc_s" { "gcc_eh" } else { name };
        let script = format!("GROUP(-l:lib{own}.a -l:libc.a -l:libgcc_eh.a -l:libgcc.a)");
        fs::write(folder.join(format!("lib{name}.so")), script)?;
    }
    let args = ["-no-pie".to_owned(), "-static".to_owned(), format!("-L{}", folder.display())];

    let (source, probe) = (folder.join("probe.rs"), folder.join("probe"));
    fs::write(&source, "fn main() { std::thread::spawn(|| 2_f64.powf(0.5)).join().unwrap(); }")?;
    let succeeds = |command: &mut Command| command.output().is_ok_and(|run| run.status.success());
    let mut rustc = Command::new(env::var("RUSTC")?);
    rustc
        .arg(source)
        .arg("-o")
        .arg(&probe)
        .args(args.iter().map(|arg| format!("-Clink-arg={arg}")));
    let works = succeeds(&mut rustc) && succeeds(&mut Command::new(probe));
    for arg in &args[..if works { args.len() } else { 1 }] {
        println!("cargo::rustc-link-arg-bins={arg}");
    }
    Ok(())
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
