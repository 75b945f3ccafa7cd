//! Binary .puz files, built here byte by byte.

use blanks::format::{self, Format};
use blanks::puzzle::{Kind, Pos};

use crate::common::*;

fn sum(bytes: &[u8], start: u16) -> u16 {
    bytes.iter().fold(start, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}

pub struct Puz {
    version: &'static [u8; 4],
    rows: Vec<&'static str>,
    state: Option<&'static str>,
    /// The title, author, copyright, clues and notes.
    strings: Vec<Vec<u8>>,
    kind: u16,
    solution_state: u16,
    lock_sum: u16,
    sections: Vec<(&'static str, Vec<u8>)>,
}

impl Puz {
    pub fn new(rows: &[&'static str], clues: usize) -> Self {
        let clues = (1..=clues).map(|n| format!("Clue {n}"));
        let strings = ["Title", "Author", ""]
            .map(String::from)
            .into_iter()
            .chain(clues)
            .chain([String::new()]);
        let strings = strings.map(String::into_bytes).collect();
        Self {
            version: b"1.3\0",
            rows: rows.into(),
            state: None,
            strings,
            kind: 1,
            solution_state: 0,
            lock_sum: 0,
            sections: vec![],
        }
    }

    pub fn with_clue(mut self, at: usize, text: &str) -> Self {
        self.strings[3 + at] = text.into();
        self
    }

    /// With a rebus in its first square.
    pub fn with_rebus(mut self, text: &str) -> Self {
        let mut keys = vec![0; self.rows.concat().len()];
        keys[0] = 1;
        self.sections = vec![("GRBS", keys), ("RTBL", format!(" 0:{text};").into())];
        self
    }

    pub fn square() -> Self {
        Self::new(&["CAT", "ORE", "WED"], 6)
    }

    pub fn bytes(&self) -> Vec<u8> {
        let solution = self.rows.concat().into_bytes();
        let empty = solution.iter().map(|c| if b".:".contains(c) { *c } else { b'-' }).collect();
        let state: Vec<u8> = self.state.map_or(empty, Into::into);
        let numbers = [self.strings.len() as u16 - 4, self.kind, self.solution_state]
            .map(u16::to_le_bytes)
            .concat();
        let size = [&[self.rows[0].len() as u8, self.rows.len() as u8][..], &numbers].concat();
        let mut text = Vec::new();
        for (at, string) in self.strings.iter().enumerate().filter(|(_, string)| !string.is_empty())
        {
            text.extend(string);
            text.extend((at < 3 || at == self.strings.len() - 1).then_some(0));
        }
        let parts = [&size, &solution, &state, &text];
        let mut file = parts.iter().fold(0, |all, part| sum(part, all)).to_le_bytes().to_vec();
        file.extend(b"ACROSS&DOWN\0");
        file.extend(sum(&size, 0).to_le_bytes());
        file.extend((0..8).map(|i| sum(parts[i % 4], 0).to_le_bytes()[i / 4] ^ b"ICHEATED"[i]));
        file.extend(
            [
                &self.version[..],
                &[0; 2],
                &self.lock_sum.to_le_bytes(),
                &[0; 12],
                &size,
                &solution,
                &state,
            ]
            .concat(),
        );
        self.strings.iter().for_each(|string| file.extend([&string[..], &[0]].concat()));
        for (name, data) in &self.sections {
            file.extend(
                [
                    name.as_bytes(),
                    &(data.len() as u16).to_le_bytes(),
                    &sum(data, 0).to_le_bytes(),
                    data,
                    &[0],
                ]
                .concat(),
            );
        }
        file
    }

    /// With a rebus, a circle, marks, a timer and an unknown section.
    pub fn in_progress() -> Self {
        let sections = vec![
            ("GRBS", vec![2, 0, 0, 0, 0, 0, 0, 0, 0]),
            ("RTBL", b" 1:SC;".into()),
            ("LTIM", b"75,1".into()),
            ("GEXT", vec![0x80, 0x08, 0x20, 0x40, 0x10, 0, 0, 0, 0]),
            ("RUSR", b"SC\0\0\0\0\0\0\0\0\0".into()),
            ("MINE", b"kept".into()),
        ];
        Self { state: Some("SaXO-----"), sections, ..Self::square() }
    }
}

#[test]
fn clues_go_by_number_and_then_across_before_down() {
    let opened = format::read(&Puz::square().bytes()).unwrap();
    assert!(opened.warnings.is_empty());
    let expected = [
        "1A CAT Clue 1",
        "4A ORE Clue 5",
        "5A WED Clue 6",
        "1D COW Clue 2",
        "2D ARE Clue 3",
        "3D TED Clue 4",
    ];
    assert_eq!(entries(&opened.puzzle), expected);
    assert_eq!(
        format::write(&opened.puzzle, &opened.progress, Format::Puz).unwrap().bytes,
        Puz::square().bytes()
    );
}

#[test]
fn stale_checksums_warn_and_junk_is_skipped() {
    let mut bytes = Puz::square().bytes();
    bytes[0] ^= 1;
    let opened = format::read(&[b"daily.puz\n", &bytes[..], b"\r\n"].concat()).unwrap();
    assert_eq!(rows(&opened.puzzle), ["CAT", "ORE", "WED"]);
    assert_has(&worded(&opened.warnings).concat(), &["checksums"]);
}

#[test]
fn version_1_4_counts_its_notes_in_the_checksum() {
    let mut puz = Puz { version: b"1.4\0", ..Puz::square() };
    puz.strings[9] = b"Two\r\nlines".into();
    let opened = format::read(&puz.bytes()).unwrap();
    assert_eq!((&*opened.puzzle.meta().notes, opened.warnings.len()), ("Two\nlines", 0));
}

#[test]
fn each_string_may_have_its_own_encoding() {
    let mut puz = Puz::square();
    (puz.strings[0], puz.strings[1], puz.strings[3]) =
        (b"\x93Caf\xE9\x94".into(), "Zoë".into(), "🐈 pet".into());
    let puzzle = open(puz.bytes());
    assert_eq!(
        [&puzzle.meta().title, &puzzle.meta().author, &entries(&puzzle)[0]],
        ["“Café”", "Zoë", "1A CAT 🐈 pet"]
    );
    let written = format::write(&puzzle, &Default::default(), Format::Puz).unwrap().bytes;
    assert_eq!((&written[0x18..0x1B], open(&written)), (&b"2.0"[..], puzzle));
}

#[test]
fn a_download_cut_short_never_passes_for_whole() {
    let mut puz = Puz::in_progress();
    puz.strings[9] = b"Notes".into();
    puz.sections.truncate(1);
    let bytes = puz.bytes();
    let notes_end = bytes.windows(5).position(|w| w == b"Notes").unwrap() + 5;
    for length in (14..bytes.len()).filter(|length| ![notes_end, notes_end + 1].contains(length)) {
        match format::read(&bytes[..length]) {
            Ok(opened) => assert!(!opened.warnings.is_empty(), "{length}"),
            Err(error) => assert_has(&error.to_string(), &["cut short"]),
        }
    }
}

#[test]
fn digits_and_symbols_are_answers() {
    assert_eq!(rows(&open(Puz::new(&["1+2", "?A$", "@B0"], 6).bytes())), ["1+2", "?A$", "@B0"]);
}

#[test]
fn colons_are_voids_or_diagramless_blocks_and_shift_the_numbers() {
    let shaped = open(Puz::new(&[":AT", "ORE", "NE."], 6).bytes());
    assert_eq!(entries(&shaped)[..3], ["1A AT Clue 1", "3A ORE Clue 4", "4A NE Clue 6"]);
    assert_eq!(
        [Pos::new(0, 0), Pos::new(2, 2)].map(|pos| shaped.grid()[pos].kind),
        [Kind::Void, Kind::Block]
    );
    let diagramless = open(Puz { kind: 0x0401, ..Puz::new(&[":AT", "ORE", "NE:"], 6) }.bytes());
    assert!(
        diagramless.draft().diagramless && diagramless.grid()[Pos::new(0, 0)].kind == Kind::Block
    );
}

#[test]
fn one_cell_runs_have_no_numbers() {
    let lattice = open(Puz::new(&["CAT", "A.O", "BIN"], 4).bytes());
    assert_eq!(
        entries(&lattice),
        ["1A CAT Clue 1", "3A BIN Clue 4", "1D CAB Clue 2", "2D TON Clue 3"]
    );
}

#[test]
fn sections_are_read_and_written_again() {
    let opened = format::read(&Puz::in_progress().bytes()).unwrap();
    let square = |row, col| opened.progress.get(Pos::new(row, col));
    assert_eq!((&*rows(&opened.puzzle)[0], opened.progress.seconds), ("SCAT", 75));
    assert_eq!([&square(0, 0).text, &square(0, 1).text], ["SC", "A"]);
    assert!(opened.puzzle.grid()[Pos::new(0, 0)].circled);
    assert!(
        square(0, 1).pencil
            && square(0, 2).wrong
            && square(1, 0).revealed
            && square(1, 1).was_wrong
    );
    let written = format::write(&opened.puzzle, &opened.progress, Format::Puz).unwrap();
    let copy = format::read(&written.bytes).unwrap();
    assert!(written.losses.is_empty() && written.bytes.ends_with(b"kept\0"));
    assert_eq!((copy.puzzle, copy.progress), (opened.puzzle, opened.progress));
}

#[test]
fn a_prize_puzzle_plays_and_says_that_it_cannot_be_checked() {
    let sandbox = Sandbox::with("p", Puz { solution_state: 2, ..Puz::new(&["XXX"; 3], 6) }.bytes());
    assert!(sandbox.info("p")["solution"].is_null());
    let run = sandbox.feed("crossword p", "1a\ncats\n\n1a cat\n4 ore\n5 across wed\n");
    assert_has(&run.err, &["cannot be checked"]);
    assert_has(&run.ok(), &["'cats' does not fit", "a  c a t", "The grid is full"]);
    sandbox.run("crossword p --solution").fails(1, &["no solution"]);
}

/// `rows` locked with a key, by the published method.
fn locked(rows: &[&'static str], key: [u8; 4]) -> Puz {
    let side = rows.len();
    let mut letters: Vec<u8> =
        (0..side * side).map(|at| rows[at % side].as_bytes()[at / side]).collect();
    let lock_sum = sum(&letters, 0);
    for digit in key {
        letters
            .iter_mut()
            .enumerate()
            .for_each(|(at, c)| *c = b'A' + (*c - b'A' + key[at % 4]) % 26);
        letters.rotate_left(digit.into());
        let half = letters.len() / 2;
        letters = (0..half).flat_map(|at| [letters[half + at], letters[at]]).collect();
    }
    let row = |row| {
        &*(0..side).map(|col| char::from(letters[col * side + row])).collect::<String>().leak()
    };
    Puz {
        solution_state: 4,
        lock_sum,
        ..Puz::new(&(0..side).map(row).collect::<Vec<_>>(), 2 * side)
    }
}

const WORD_SQUARE: [&str; 4] = ["LACK", "IRON", "MERE", "BAKE"];

#[test]
fn a_locked_puzzle_plays_and_a_full_grid_is_verified() {
    let sandbox = Sandbox::with("p", locked(&WORD_SQUARE, [0, 4, 1, 7]).bytes());
    assert!(sandbox.info("p")["locked"] == true && sandbox.info("p")["solution"].is_null());
    let out = sandbox.feed("crossword p", "1a lack\n5 iron\n6 mere\n7 cake\n7 bake\n").ok();
    assert_has(&out, &["something is wrong", "Good Job"]);
    assert_eq!(sandbox.info("p --key 0417")["solution"][3][0], "B");
    sandbox.run("info p --key 1234").fails(2, &["1234 is not the key"]);
    sandbox.run("convert p q.puz").ok();
    assert_eq!(sandbox.read("q.puz"), sandbox.read("p"));
}

#[test]
fn the_dictionary_chooses_among_keys_that_pass() {
    let passing = |puz: &Puz| {
        let puzzle = open(puz.bytes());
        (0..10_000).filter(|&key| puzzle.unlock(key).is_ok()).collect::<Vec<u16>>()
    };
    // A key with wrong keys that pass on both sides of it, so that no fixed order finds it.
    let keys = (5000..6000_u16).map(|key| {
        (key, locked(&WORD_SQUARE, [1000, 100, 10, 1].map(|place| (key / place % 10) as u8)))
    });
    let (key, puz) = { keys }.find(|(key, puz)| matches!(passing(puz)[..], [first, .., last] if first < *key && *key < last)).unwrap();
    let run = Sandbox::with("p", puz.bytes()).run("crossword p --unlock --solution");
    assert_has(&run.err, &[&key.to_string()]);
    assert_has(&run.ok(), &["a  l a c k"]);
}
