//! Which key does what while solving.
//!
//! Every command has a key that a Mac keyboard has. None is Ctrl-A or Ctrl-B, which screen and
//! tmux keep for themselves.

use blanks::puzzle::Direction;
use blanks::solve::Action;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::Aid;
use crate::tui::Input;

pub enum Command {
    Type(char),
    /// Along a direction, forwards if true.
    Arrow(Direction, bool),
    Turn,
    NextClue {
        forward: bool,
        unfilled: bool,
    },
    /// To the entry's last square if true, else its first.
    End(bool),
    Backspace,
    Delete,
    Rebus,
    GoTo,
    Pencil,
    History(Action),
    Words,
    Assist(Aid),
    NextError,
    Pause,
    Notes,
    Help,
    Click(Position),
    Home,
}

pub const FOOTER: [(&str, &str); 11] = [
    ("?", "keys"),
    ("^Q", "quit"),
    ("Tab", "next"),
    ("Space", "turn"),
    ("^F", "words"),
    ("^K", "check"),
    ("^R", "reveal"),
    ("^U", "undo"),
    ("^P", "pencil"),
    ("Esc", "rebus"),
    ("^O", "home"),
];

pub const HELP: &str = "\
Letters       write and advance       ^F  words that fit
Arrows        move, or turn           ^K  check...
Space         turn                    ^R  reveal...
Tab, Enter    next unfilled clue      ^E  go to the next error
Shift-Tab     previous unfilled clue  ^X  clear...
PgDn, PgUp    next, previous clue     ^P  pencil on or off
Home, End     ends of the entry: < >  ^U  undo        ^Y  redo
Backspace     erase and retreat       ^T  pause the timer
Delete, ^D    erase in place          ^N  notes, and the whole clue
Esc, Insert   enter a rebus           ^O  home screen
0-9, ^G       go to a clue            ^Z  suspend     ^L  redraw
Mouse         pick a square or clue   ^Q  save and quit, as does ^C

^ is the Control key. Progress is saved by itself.

[A] or A<  cursor       (A) or A)  circled     A░  shaded
a  pencil      A!  wrong      A*  revealed     A+  rebus
A┃ or an underline  bar           ~  a linked or mentioned entry";

pub fn command(input: Input) -> Option<Command> {
    let clue = |forward, unfilled| Command::NextClue { forward, unfilled };
    Some(match input {
        Input::Click(position) => Command::Click(position),
        Input::Wheel(down) => clue(down, false),
        Input::Ctrl(letter) => match letter {
            'd' => Command::Delete,
            'e' => Command::NextError,
            'f' => Command::Words,
            'g' => Command::GoTo,
            'k' => Command::Assist(Aid::Check),
            'n' => Command::Notes,
            'o' => Command::Home,
            'p' => Command::Pencil,
            'r' => Command::Assist(Aid::Reveal),
            't' => Command::Pause,
            'u' => Command::History(Action::Undo),
            'x' => Command::Assist(Aid::Clear),
            'y' => Command::History(Action::Redo),
            _ => return None,
        },
        Input::Key(key) => match key {
            KeyCode::Left | KeyCode::Right => {
                Command::Arrow(Direction::Across, key == KeyCode::Right)
            }
            KeyCode::Up | KeyCode::Down => Command::Arrow(Direction::Down, key == KeyCode::Down),
            KeyCode::Tab | KeyCode::Enter | KeyCode::BackTab => clue(key != KeyCode::BackTab, true),
            KeyCode::PageDown | KeyCode::PageUp => clue(key == KeyCode::PageDown, false),
            KeyCode::Home | KeyCode::Char('<') => Command::End(false),
            KeyCode::End | KeyCode::Char('>') => Command::End(true),
            KeyCode::Backspace => Command::Backspace,
            KeyCode::Delete => Command::Delete,
            KeyCode::Esc | KeyCode::Insert => Command::Rebus,
            KeyCode::F(1) | KeyCode::Char('?') => Command::Help,
            KeyCode::Char(' ') => Command::Turn,
            KeyCode::Char(c)
                if unicode_width::UnicodeWidthChar::width(c).is_some_and(|w| w > 0) =>
            {
                Command::Type(c)
            }
            _ => return None,
        },
    })
}
