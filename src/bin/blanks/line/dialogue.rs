//! Prompts and answers, on standard input and output.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use ratatui::crossterm::event::{self, Event, KeyCode, KeyModifiers};
use ratatui::crossterm::terminal;

use crate::console;

/// A longer line is read in pieces, so that endless input cannot fill the memory.
const MAX_LINE: u64 = 1 << 16;

pub struct Dialogue {
    input: Box<dyn BufRead>,
    output: Box<dyn Write>,
    /// Whether a person at a terminal is on the other side.
    pub interactive: bool,
    tokens: VecDeque<String>,
}

impl Dialogue {
    pub fn standard() -> Self {
        Self {
            input: Box::new(io::stdin().lock()),
            output: Box::new(io::BufWriter::new(io::stdout().lock())),
            interactive: console::is_interactive(),
            tokens: VecDeque::new(),
        }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    pub fn clear_screen(&mut self) -> io::Result<()> {
        if self.interactive && console::is_capable() {
            write!(self.output, "\x1b[H\x1b[2J")
        } else {
            writeln!(self.output)
        }
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        self.flush()?;
        let mut bytes = Vec::new();
        if self.input.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes)? == 0 {
            if self.interactive {
                // The shell's prompt should not start in the middle of ours.
                self.say("")?;
            }
            return Ok(None);
        }
        Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').to_owned()))
    }

    /// Prompts for a line, and returns it trimmed and printable. `None` is the end of input.
    pub fn ask(&mut self, prompt: impl Display) -> io::Result<Option<String>> {
        write!(self.output, "{prompt}")?;
        Ok(self.read_line()?.map(|line| blanks::text::printable(&line).trim().to_owned()))
    }

    /// Prompts for one token, as C++'s `cin >>` would read it.
    pub fn ask_token(&mut self, prompt: impl Display) -> io::Result<Option<String>> {
        write!(self.output, "{prompt}")?;
        while self.tokens.is_empty() {
            let Some(line) = self.read_line()? else { return Ok(None) };
            self.tokens.extend(line.split_whitespace().map(str::to_owned));
        }
        Ok(self.tokens.pop_front())
    }

    /// The next token, if it was on the same line as the last.
    pub fn more_of_line(&mut self) -> Option<String> {
        self.tokens.pop_front()
    }

    /// Like [`Dialogue::ask`], but a terminal does not show what is typed.
    pub fn ask_hidden(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.tokens.clear();
        if !self.interactive {
            return self.ask(prompt);
        }
        terminal::enable_raw_mode()?;
        let typed =
            write!(self.output, "{prompt}").and_then(|()| self.flush()).and_then(|()| read_keys());
        terminal::disable_raw_mode()?;
        self.say("")?;
        typed
    }
}

fn read_keys() -> io::Result<Option<String>> {
    let mut typed = String::new();
    loop {
        let Event::Key(key) = event::read()? else { continue };
        if key.is_release() {
            continue;
        }
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        // Some terminals send Enter as Ctrl-J, and Backspace as Ctrl-H.
        let code = match key.code {
            KeyCode::Char('j') if control => KeyCode::Enter,
            KeyCode::Char('h') if control => KeyCode::Backspace,
            code => code,
        };
        match code {
            KeyCode::Enter => return Ok(Some(typed)),
            KeyCode::Backspace => {
                typed.pop();
            }
            KeyCode::Char('c' | 'd') if control => return Ok(None),
            KeyCode::Char(c) if !control => typed.push(c),
            _ => {}
        }
    }
}
