//! Writing to a plain terminal or a pipe.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use unicode_width::UnicodeWidthStr;

/// The width to assume where the terminal does not tell its own.
const USUAL_WIDTH: usize = 80;
/// A job that ends sooner than this shows no meter, which would only flicker.
const METER_DELAY: Duration = Duration::from_millis(400);
/// The time between two drawings of a meter.
const METER_INTERVAL: Duration = Duration::from_millis(100);

/// Writes a line to stderr, without any control characters that its parts may hold.
macro_rules! say {
    ($($message:tt)*) => { $crate::console::say(&format!($($message)*)) };
}

pub fn say(message: &str) {
    // With stderr closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", blanks::text::printable(message));
}

/// Writes a command's result to stdout.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// Whether a person is both typing and reading.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether the terminal can move its cursor.
pub fn is_capable() -> bool {
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub fn width() -> usize {
    match ratatui::crossterm::terminal::size() {
        Ok((columns @ 1.., _)) => columns.into(),
        _ => USUAL_WIDTH,
    }
}

/// Text with spaces after it, up to a number of columns.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Lines of words in columns, reading across.
pub fn columns(words: &[String], width: usize) -> Vec<String> {
    let widest = words.iter().map(|word| word.width()).max().unwrap_or(0) + 2;
    let row = |words: &[String]| {
        words.iter().map(|word| pad(word, widest)).collect::<String>().trim_end().to_owned()
    };
    words.chunks((width / widest).max(1)).map(row).collect()
}

/// "1 word", "2 words".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

/// A line on stderr that shows how a long job is going, on a terminal only.
pub struct Meter {
    start: Instant,
    /// When to draw next, or never.
    due: Option<Duration>,
    /// The length of the longest line drawn, which the next one has to cover.
    drawn: usize,
}

impl Meter {
    pub fn start() -> Self {
        let due = io::stderr().is_terminal().then_some(METER_DELAY);
        Self { start: Instant::now(), due, drawn: 0 }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn show(&mut self, doing: &str, share: f32) {
        let now = self.elapsed();
        if self.due.is_some_and(|due| now >= due) {
            let line = format!("{doing}: {:3.0}%, {} s", 100.0 * share, now.as_secs());
            let _ = write!(io::stderr(), "\r{line:0$}", self.drawn);
            self.due = Some(now + METER_INTERVAL);
            self.drawn = self.drawn.max(line.len());
        }
    }

    pub fn clear(&mut self) {
        if self.drawn > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", std::mem::take(&mut self.drawn));
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.clear();
    }
}

/// A cell's text before a left-to-right mark if it is in Hebrew or Arabic, so that a terminal
/// which reorders those leaves the cells of a row where they are.
pub fn steady(text: &str) -> String {
    let is_right_to_left = text.contains(|c| ('\u{590}'..='\u{8FF}').contains(&c));
    if is_right_to_left { format!("{text}\u{200E}") } else { text.into() }
}
