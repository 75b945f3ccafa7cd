//! The screen that edits the settings. Each change is written at once.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use toml_edit::Value;

use super::screen::{ListStep, append};
use super::{Flow, Input, Screen, Theme, widgets};
use crate::settings::keys::{self, Key, TABLE};
use crate::settings::{SETTINGS, Section, Setting, SettingsFile, ValueKind};

const MAX_TYPED: usize = 1000;
const ROWS: usize = SETTINGS.len() + TABLE.len();
/// The columns of the pointer before a row, and of its label.
const POINTER_WIDTH: usize = 3;
const LABEL_WIDTH: usize = 28;
/// However narrow the screen, a value keeps this many characters.
const MIN_VALUE_CHARS: usize = 10;
/// What stands for a line break in a value that is shown or typed on one line.
const BREAK: &str = " | ";

/// A row of the list, in which the settings come first and then the commands.
enum Row {
    Setting(&'static Setting),
    Command(&'static keys::Row),
}

impl Row {
    fn at(at: usize) -> Self {
        match SETTINGS.get(at) {
            Some(setting) => Self::Setting(setting),
            None => Self::Command(&TABLE[at - SETTINGS.len()]),
        }
    }
}

enum Mode {
    Choosing,
    Typing(String),
    AwaitingKey,
}

pub struct Preferences<'a> {
    file: &'a mut SettingsFile,
    /// A place in the settings, and then in the commands.
    at: usize,
    mode: Mode,
    message: String,
}

impl<'a> Preferences<'a> {
    pub fn new(file: &'a mut SettingsFile) -> Self {
        Self { message: file.faults.join(" "), file, at: 0, mode: Mode::Choosing }
    }

    fn change(&mut self, value: Option<Value>) {
        let result = match Row::at(self.at) {
            Row::Setting(setting) => self.file.change(Section::Settings, setting.name, value),
            Row::Command(row) => self.file.change(Section::Keys, row.name, value),
        };
        if let Err(fault) = result {
            self.message = format!("NOT SAVED: {fault:#}");
        }
    }

    /// Steps through a setting's values, or starts asking for one.
    fn activate(&mut self, step: ListStep) {
        let Row::Setting(setting) = Row::at(self.at) else {
            self.mode = Mode::AwaitingKey;
            return;
        };
        let value = self.file.settings.get(setting.name);
        match setting.kind {
            ValueKind::Switch => self.change(Some((value.as_bool() != Some(true)).into())),
            ValueKind::Choice(names) => {
                let at = names.iter().position(|&name| value.as_str() == Some(name)).unwrap_or(0);
                self.change(Some(names[step.apply(at, names.len())].into()));
            }
            ValueKind::Path(_) | ValueKind::Text => self.mode = Mode::Typing(on_one_line(&value)),
        }
    }

    fn take_text(&mut self, typed: &str) {
        let setting = &SETTINGS[self.at];
        let is_text = matches!(setting.kind, ValueKind::Text);
        if typed.is_empty() {
            self.change(None);
        } else if is_text {
            self.change(Some(typed.replace(BREAK, "\n").into()));
        } else {
            self.change(Some(absolute(typed).into()));
        }
        if !is_text
            && let Some(path) = self.file.settings.get(setting.name).as_str()
            && !path.is_empty()
            && !std::path::Path::new(path).exists()
        {
            self.message = "There is nothing at that path yet.".into();
        }
    }

    fn take_key(&mut self, key: Key) {
        if let Err(cause) = key.bindable() {
            self.message = format!("Not changed: {cause}.");
            return;
        }
        let command = TABLE[self.at - SETTINGS.len()].command;
        let bound = self.file.settings.keys.command(key);
        if let Some(row) = TABLE.iter().find(|row| bound == Some(row.command))
            && row.command != command
        {
            self.message = format!("{key} no longer does '{}'.", row.meaning);
        }
        self.change(Some(key.written().into()));
    }

    /// What a row shows after its label.
    fn value(&self, at: usize) -> String {
        match &self.mode {
            Mode::Typing(typed) if at == self.at => return format!("{typed}_"),
            Mode::AwaitingKey if at == self.at => return "press the new key".into(),
            _ => {}
        }
        let setting = match Row::at(at) {
            Row::Setting(setting) => setting,
            Row::Command(row) => return self.file.settings.keys.all(row.command),
        };
        let value = self.file.settings.get(setting.name);
        match setting.kind {
            ValueKind::Switch if value.as_bool() == Some(true) => "yes".into(),
            ValueKind::Switch => "no".into(),
            ValueKind::Path(otherwise) if value.as_str() == Some("") => format!("({otherwise})"),
            _ => on_one_line(&value),
        }
    }

    fn line(&self, at: usize, width: usize, theme: &Theme) -> Line<'static> {
        let label = match Row::at(at) {
            Row::Setting(setting) => setting.label,
            Row::Command(row) => row.meaning,
        };
        // The end of a path says most, so a long value loses its start.
        let room = width.saturating_sub(POINTER_WIDTH + LABEL_WIDTH).max(MIN_VALUE_CHARS);
        let value = self.value(at);
        let value: String =
            value.chars().skip(value.chars().count().saturating_sub(room)).collect();
        let text = format!("{label:LABEL_WIDTH$}{value}");
        let mut line = Line::from(if at == self.at {
            Span::styled(format!(" > {text}"), theme.chosen)
        } else {
            Span::raw(format!("   {text}"))
        });
        if SETTINGS.get(at).is_some_and(|setting| setting.name == "theme") {
            line.extend([
                Span::raw("  "),
                Span::styled("[A]", theme.cursor),
                Span::styled(" B ", theme.entry),
                Span::styled("███", theme.block),
                Span::styled(" C ", theme.paper),
            ]);
        }
        line
    }

    /// The latest message, or else where the file is.
    fn note(&self) -> String {
        match &self.file.path {
            Some(path) if self.message.is_empty() => format!("Kept in {}", path.display()),
            _ => self.message.clone(),
        }
    }
}

fn on_one_line(value: &Value) -> String {
    value.as_str().unwrap_or_default().replace('\n', BREAK)
}

/// The file's relative paths start from its own folder, but a typed one starts from the current one.
fn absolute(typed: &str) -> String {
    match std::path::absolute(typed) {
        Ok(path) if !typed.starts_with('~') => crate::files::name(&path),
        _ => typed.into(),
    }
}

impl Screen for Preferences<'_> {
    fn draw(&mut self, buffer: &mut Buffer, _: &Theme) -> Option<Position> {
        let area = buffer.area;
        let body = widgets::body(area);
        // A new theme shows at once, before the terminal is told of it.
        let theme = Theme::chosen(self.file.settings.theme);
        widgets::header(buffer, area, "Settings".bold().into(), "");
        let mut notes = widgets::prose(&self.note(), area.width.into());
        notes.truncate(usize::from(body.height) / 3);
        let list = Rect { height: body.height - widgets::to_u16(notes.len()), ..body };
        widgets::lines(buffer, widgets::below(body, list.height.into()), notes);

        let mut lines: Vec<Line> =
            (0..ROWS).map(|at| self.line(at, area.width.into(), &theme)).collect();
        let heading = [Line::default(), "Keys".bold().into()];
        let chosen = if self.at < SETTINGS.len() { self.at } else { self.at + heading.len() };
        lines.splice(SETTINGS.len()..SETTINGS.len(), heading);
        let first = widgets::scroll_to(chosen, lines.len(), list.height.into());
        widgets::lines(buffer, list, lines.into_iter().skip(first));
        let keys: &[(&str, &str)] = match self.mode {
            Mode::Choosing => {
                &[("↑↓", "choose"), ("Enter", "change"), ("Delete", "reset"), ("Esc", "back")]
            }
            Mode::Typing(_) => &[("Enter", "keep"), ("^U", "empty"), ("Esc", "cancel")],
            Mode::AwaitingKey => &[("Esc", "cancel")],
        };
        widgets::footer(buffer, area, keys);
        None
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.message.clear();
        match (std::mem::replace(&mut self.mode, Mode::Choosing), input) {
            (Mode::Choosing, Input::Key(KeyCode::Esc) | Input::Ctrl('o')) => return Flow::Leave,
            (_, Input::Key(KeyCode::Esc)) => {}
            (Mode::AwaitingKey, _) => {
                if let Some(key) = input.key() {
                    self.take_key(key);
                }
            }
            (Mode::Typing(typed), Input::Key(KeyCode::Enter)) => self.take_text(typed.trim()),
            (Mode::Typing(_), Input::Ctrl('u')) => self.mode = Mode::Typing(String::new()),
            (Mode::Typing(mut typed), _) => {
                input.edit(&mut typed, MAX_TYPED);
                self.mode = Mode::Typing(typed);
            }
            (_, Input::Key(KeyCode::Down | KeyCode::Tab) | Input::WheelDown(_)) => {
                self.at = ListStep::Next.apply(self.at, ROWS)
            }
            (_, Input::Key(KeyCode::Up | KeyCode::BackTab) | Input::WheelUp(_)) => {
                self.at = ListStep::Previous.apply(self.at, ROWS)
            }
            (_, Input::Key(KeyCode::Enter | KeyCode::Right | KeyCode::Char(' '))) => {
                self.activate(ListStep::Next)
            }
            (_, Input::Key(KeyCode::Left)) => self.activate(ListStep::Previous),
            (_, Input::Key(KeyCode::Delete | KeyCode::Backspace)) => self.change(None),
            _ => {}
        }
        Flow::Stay
    }

    fn paste(&mut self, text: &str) {
        if let Mode::Typing(typed) = &mut self.mode {
            append(typed, text, MAX_TYPED);
        }
    }
}
