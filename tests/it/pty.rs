//! Running the real program in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::common::*;

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    pub screen: Arc<Mutex<vt100::Parser>>,
}

/// Waits for something to come true. The limit is far beyond need, and only ends a failing test.
#[track_caller]
pub fn eventually(mut check: impl FnMut() -> Result<(), String>) {
    let start = Instant::now();
    while let Err(state) = check() {
        assert!(start.elapsed() < Duration::from_secs(30), "{state}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn size(cells: u16) -> std::num::NonZeroU16 {
    cells.try_into().unwrap()
}

impl Pty {
    pub fn start(sandbox: &Sandbox, args: &str) -> Self {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_blanks"));
        command.args(args.split_whitespace());
        Self::spawn(sandbox, command)
    }

    pub fn spawn(sandbox: &Sandbox, mut command: CommandBuilder) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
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
    pub fn sees(&mut self, text: &str) -> &mut Self {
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

    pub fn types(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let script = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
        self
    }

    /// Waits until the terminal is as a shell would want it.
    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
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

    /// Waits for the program to end, which it must do with success.
    #[track_caller]
    pub fn ends(&mut self) {
        assert!(self.succeeded(), "{}", self.screen.lock().unwrap().screen().contents());
    }

    /// Waits for the program to end, which it must do with an error or by a signal.
    #[track_caller]
    pub fn fails(&mut self) {
        assert!(!self.succeeded(), "{}", self.screen.lock().unwrap().screen().contents());
    }

    #[track_caller]
    fn succeeded(&mut self) -> bool {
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
