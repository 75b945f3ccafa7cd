use std::path::{Path, PathBuf};
use std::time::Duration;

use blanks::puzzle::{Direction, Pos, Puzzle};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Ends the search of `make` after its first step, for tests of what is done with its grid.
pub const HURRY: &str = "--timeout 0.000001";

/// A folder to run the program in, which also holds its saved games.
pub struct Sandbox(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// The standard output of a run that succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn fails(self, code: i32, parts: &[&str]) {
        assert_eq!(self.code, code, "{self:?}");
        assert_has(&self.err, parts);
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A sandbox with one file in it.
    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        sandbox.write(name, content);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn puzzle(&self, name: &str) -> Puzzle {
        open(self.read(name))
    }

    /// Runs the program with arguments that have no spaces in them.
    pub fn run(&self, args: &str) -> Run {
        self.feed(args, "")
    }

    pub fn feed(&self, args: &str, input: impl Into<Vec<u8>>) -> Run {
        self.run_args(&args.split_whitespace().collect::<Vec<_>>(), input)
    }

    pub fn run_args(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_blanks"));
        command.args(args).current_dir(self.path("")).env("BLANKS_HOME", self.path("home"));
        let output = command.write_stdin(input).timeout(Duration::from_secs(300)).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn info(&self, args: &str) -> Value {
        serde_json::from_str(&self.run(&format!("info --json {args}")).ok()).unwrap()
    }
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

#[track_caller]
pub fn open(bytes: impl AsRef<[u8]>) -> Puzzle {
    blanks::format::read(bytes.as_ref()).unwrap().puzzle
}

#[track_caller]
pub fn refusal(bytes: impl AsRef<[u8]>) -> String {
    blanks::format::read(bytes.as_ref()).unwrap_err().to_string()
}

/// The solution's rows, with `#` for a block or void and `.` for an unknown answer.
pub fn rows(puzzle: &Puzzle) -> Vec<String> {
    let grid = puzzle.grid();
    let cell = |pos: Pos| {
        grid[pos].answer.as_deref().unwrap_or(if grid[pos].is_open() { "." } else { "#" })
    };
    (0..grid.height())
        .map(|row| (0..grid.width()).map(|col| cell(Pos::new(row, col))).collect())
        .collect()
}

/// Each clued entry as `1A ANSWER clue`.
pub fn entries(puzzle: &Puzzle) -> Vec<String> {
    let line = |(id, entry): (usize, &blanks::puzzle::Entry)| {
        let way = if entry.direction == Direction::Across { "A" } else { &entry.list_name()[..1] };
        Some(format!(
            "{}{way} {} {}",
            entry.label,
            puzzle.answer(id).unwrap_or_default(),
            entry.clue.as_ref()?.plain()
        ))
    };
    puzzle.entries().iter().enumerate().filter_map(line).collect()
}

/// The runs of two or more letters in rows of text, found without the library's help.
pub fn words_in(rows: &[String]) -> Vec<String> {
    let cells: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let columns =
        (0..cells[0].len()).map(|col| cells.iter().map(|row| row[col]).collect::<String>());
    let lines: Vec<String> = rows.iter().cloned().chain(columns).collect();
    lines
        .iter()
        .flat_map(|line| line.split('#'))
        .filter(|run| run.chars().count() > 1)
        .map(Into::into)
        .collect()
}

pub fn is_connected(rows: &[String]) -> bool {
    let open = |(row, text): (usize, &String)| {
        text.chars()
            .enumerate()
            .filter(|c| c.1 != '#')
            .map(|(col, _)| (row, col))
            .collect::<Vec<_>>()
    };
    let mut left: std::collections::BTreeSet<(usize, usize)> =
        rows.iter().enumerate().flat_map(open).collect();
    let mut reached = Vec::from_iter(left.pop_first());
    while let Some((row, col)) = reached.pop() {
        let around = [
            (row + 1, col),
            (row, col + 1),
            (row.wrapping_sub(1), col),
            (row, col.wrapping_sub(1)),
        ];
        reached.extend(around.into_iter().filter(|cell| left.remove(cell)));
    }
    left.is_empty()
}

pub fn utf16(text: &str) -> Vec<u8> {
    [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Each notice in English, after its line.
pub fn worded(notices: &[blanks::notice::Notice]) -> Vec<String> {
    let sentence = |notice: &blanks::notice::Notice| match notice.line() {
        Some(line) => format!("line {line}: {}", notice.code.in_english()),
        None => notice.code.in_english(),
    };
    notices.iter().map(sentence).collect()
}
