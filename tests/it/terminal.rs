//! The real program in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::common::*;
use crate::puz::Puz;

struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    screen: Arc<Mutex<vt100::Parser>>,
}

/// Waits for something to come true. The limit is far beyond need, and only ends a failing test.
#[track_caller]
fn eventually(mut check: impl FnMut() -> Result<(), String>) {
    let start = Instant::now();
    while let Err(state) = check() {
        assert!(start.elapsed() < Duration::from_secs(30), "{state}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn size(cells: u16) -> std::num::NonZeroU16 {
    cells.try_into().unwrap()
}

impl Pty {
    fn start(sandbox: &Sandbox, args: &str) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_blanks"));
        command.args(args.split_whitespace());
        command.cwd(sandbox.path(""));
        command.env("BLANKS_HOME", sandbox.path("home"));
        command.env("TERM", "xterm");
        let child = pair.slave.spawn_command(command).unwrap();
        let screen = Arc::new(Mutex::new(vt100::Parser::new(size(24), size(80), 0)));
        let (mut reader, parser) = (pair.master.try_clone_reader().unwrap(), screen.clone());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                parser.lock().unwrap().process(&buffer[..length]);
            }
        });
        Self { keys: pair.master.take_writer().unwrap(), master: pair.master, child, screen }
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        eventually(|| {
            let contents = self.screen.lock().unwrap().screen().contents();
            if contents.contains(text) {
                Ok(())
            } else {
                Err(format!("{text:?} is not in:\n{contents}"))
            }
        });
        self
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        let script = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
        self
    }

    /// Waits until the terminal is as a shell would want it.
    #[track_caller]
    fn is_restored(&mut self) -> &mut Self {
        eventually(|| {
            let parser = self.screen.lock().unwrap();
            let (screen, modes) =
                (parser.screen(), format!("{:?}", self.master.get_termios().unwrap().local_flags));
            let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            if screen.alternate_screen()
                || screen.hide_cursor()
                || mouse
                || !modes.contains("ICANON")
            {
                Err(modes)
            } else {
                Ok(())
            }
        });
        self
    }

    #[track_caller]
    fn ends(&mut self) -> bool {
        eventually(|| self.child.try_wait().unwrap().map(drop).ok_or("still running".into()));
        self.child.wait().unwrap().success()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal("KILL");
        }
    }
}

fn square() -> Sandbox {
    Sandbox::with("p.puz", Puz::square().bytes())
}

fn saves(sandbox: &Sandbox) -> Vec<std::path::PathBuf> {
    let entries = std::fs::read_dir(sandbox.path("home/games")).into_iter().flatten();
    let mut paths: Vec<_> = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|e| e == "json"))
        .collect();
    paths.sort();
    paths
}

#[track_caller]
fn is_saved(sandbox: &Sandbox, letters: usize) {
    eventually(|| {
        let text = saves(sandbox)
            .first()
            .map(|path| std::fs::read_to_string(path).unwrap())
            .unwrap_or_default();
        let progress = text.split("\"progress\"").nth(1).unwrap_or_default();
        if progress.matches("\"text\"").count() == letters { Ok(()) } else { Err(text) }
    });
}

#[test]
fn a_puzzle_is_solved_and_the_terminal_given_back() {
    let sandbox = square();
    let mut pty = Pty::start(&sandbox, "crossword p.puz");
    pty.sees("1 Across Clue 1")
        .sees("1 Down Clue 2")
        .types("cat\tore\twex")
        .sees("something is wrong");
    assert!(pty.types("d").sees("Solved in").types("\x11").is_restored().ends());
    assert_eq!(sandbox.read("p.puz"), Puz::square().bytes());
}

#[test]
fn after_a_kill_the_renamed_puzzle_resumes_in_either_mode() {
    let sandbox = square();
    let mut pty = Pty::start(&sandbox, "crossword p.puz");
    pty.sees("Clue 1").types("ca");
    is_saved(&sandbox, 2);
    pty.signal("KILL").ends();
    std::fs::rename(sandbox.path("p.puz"), sandbox.path("moved")).unwrap();
    assert!(
        Pty::start(&sandbox, "crossword moved --plain").sees("a  c a").types("4 ore\nx\n").ends()
    );
    Pty::start(&sandbox, "crossword moved").sees("│ O │ R │ E │").types("\x03").ends();
    Pty::start(&sandbox, "")
        .sees("3x3, 55% filled")
        .types("\x1b[F\r")
        .sees("│ O │ R │ E │")
        .types("\x03")
        .ends();
    Pty::start(&sandbox, "crossword moved --restart").sees(" 0%").types("\x03").ends();
    is_saved(&sandbox, 0);
}

#[test]
fn signals_save_the_last_letter_and_restore_the_terminal() {
    for signal in ["TERM", "HUP", "INT"] {
        let sandbox = square();
        assert!(
            !Pty::start(&sandbox, "crossword p.puz")
                .sees("Clue 1")
                .types("q")
                .sees("Q │")
                .signal(signal)
                .is_restored()
                .ends()
        );
        is_saved(&sandbox, 1);
    }
}

#[test]
fn suspending_gives_the_terminal_back_until_it_is_resumed() {
    let sandbox = square();
    let mut pty = Pty::start(&sandbox, "crossword p.puz");
    pty.sees("Clue 1").types("c\x1a").is_restored();
    is_saved(&sandbox, 1);
    // The program stops just after restoring the terminal, so one signal could come too soon.
    eventually(|| {
        Some(())
            .filter(|()| pty.signal("CONT").screen.lock().unwrap().screen().alternate_screen())
            .ok_or("stopped".into())
    });
    pty.types("a").sees("│ C │ A │");
}

#[test]
fn resizing_is_live() {
    let sandbox = square();
    let mut pty = Pty::start(&sandbox, "crossword p.puz");
    pty.sees("┌1");
    pty.screen.lock().unwrap().screen_mut().set_size(size(9), size(20));
    pty.master.resize(PtySize { rows: 9, cols: 20, ..PtySize::default() }).unwrap();
    pty.sees("·<· ·");
}

#[test]
fn two_copies_keep_each_others_letters() {
    let sandbox = square();
    let (mut one, mut two) =
        (Pty::start(&sandbox, "crossword p.puz"), Pty::start(&sandbox, "crossword p.puz"));
    two.sees("Clue 1");
    one.sees("Clue 1").types("cat");
    is_saved(&sandbox, 3);
    two.types("b").sees("Another window").sees("row 1").types("\tore");
    is_saved(&sandbox, 6);
    assert!(two.types("\x03").is_restored().sees("yours replaced its C").ends());
    assert!(one.types("\x03").ends());
    is_saved(&sandbox, 6);
}

#[test]
fn a_damaged_or_newer_save_is_kept_and_reported() {
    for (content, report) in [("{\"version\":1,\"puz", "damaged"), ("{\"version\":99}", "newer")] {
        let sandbox = square();
        Pty::start(&sandbox, "crossword p.puz").sees("Clue 1").types("c\x03").ends();
        let original = saves(&sandbox).remove(0);
        std::fs::write(&original, content).unwrap();
        Pty::start(&sandbox, "crossword p.puz").sees(report).types("cat\x03").ends();
        Pty::start(&sandbox, "crossword p.puz").sees("│ C │ A │ T │").types("\x03").ends();
        assert_eq!(std::fs::read_to_string(original).unwrap(), content);
    }
}

#[test]
fn play_goes_on_when_nothing_can_be_saved() {
    let sandbox = square();
    sandbox.write("home", "a file where the folder should be");
    Pty::start(&sandbox, "crossword p.puz")
        .sees("Clue 1")
        .types("c")
        .sees("NOT SAVED")
        .types("a")
        .sees("│ C │ A │")
        .types("\x03")
        .sees("not being saved");
}

#[test]
fn progress_in_a_file_is_picked_up() {
    Pty::start(&Sandbox::with("p", Puz::in_progress().bytes()), "crossword p")
        .sees("X!")
        .sees("  1:");
}

#[test]
fn hangman_goes_on_from_a_version_1_record() {
    let sandbox = crate::saves::with_frozen_home();
    sandbox.write("w", "ox\tFarm beast\n");
    let mut pty = Pty::start(&sandbox, "hangman --words w");
    pty.sees("Won 3 of 5, streak 2, best 2")
        .types("?z")
        .sees("Clue: Farm beast")
        .sees("-Z-")
        .types("Ox")
        .sees("You won!");
    assert!(pty.types("\r").sees("10 misses left").types("\x11").ends());
    Pty::start(&sandbox, "hangman").sees("Won 4 of 6, streak 3, best 3");
}

#[test]
fn the_home_screen_reaches_every_game() {
    let sandbox = square();
    let mut pty = Pty::start(&sandbox, "");
    pty.sees("p.puz").types("\r").sees("Mini crossword for").types("\x0f").sees("Today's mini");
    pty.types("jjjjjj\r")
        .sees("Against")
        .types("\x1b[A\x1b[D\r")
        .sees("secret word")
        .types("hi\r")
        .sees("_ _")
        .types("\x0f")
        .sees("Today's mini");
    pty.types("jjjjjjj\r")
        .sees("How many letters")
        .types("5\r")
        .sees("Is there a letter")
        .types("\x0f")
        .sees("Today's mini");
    assert!(pty.types("k\r").sees("Clue 1").types("\x11").is_restored().ends());
}

#[test]
fn line_mode_hides_a_secret_word() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "hangman --secret --plain");
    pty.sees("hidden:").types("quiz\r").sees("_ _ _ _");
    assert!(!pty.screen.lock().unwrap().screen().contents().contains("quiz"));
}
