//! The screen that edits the settings. Each change is written at once.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use toml_edit::Value;

use super::screen::append;
use super::{Flow, Input, Screen, Theme, widgets};
use crate::settings::keys::{Key, TABLE};
use crate::settings::{FIELDS, Kind, SettingsFile};

const MAX_TYPED: usize = 1000;
const ROWS: usize = FIELDS.len() + TABLE.len();

enum Mode {
    Choosing,
    Typing(String),
    AwaitingKey,
}

pub struct Preferences<'a> {
    file: &'a mut SettingsFile,
    /// A place in the fields, and then in the commands.
    at: usize,
    mode: Mode,
    message: String,
}

impl<'a> Preferences<'a> {
    pub fn new(file: &'a mut SettingsFile) -> Self {
        Self { message: file.faults.join(" "), file, at: 0, mode: Mode::Choosing }
    }

    fn change(&mut self, value: Option<Value>) {
        let (keys, name) = FIELDS
            .get(self.at)
            .map_or_else(|| (true, TABLE[self.at - FIELDS.len()].name), |field| (false, field.0));
        if let Err(fault) = self.file.change(keys, name, value) {
            self.message = format!("NOT SAVED: {fault:#}");
        }
    }

    /// Steps through a setting's values, or starts asking for one.
    fn activate(&mut self, forward: bool) {
        let Some(&(name, _, kind)) = FIELDS.get(self.at) else {
            return self.mode = Mode::AwaitingKey;
        };
        let value = self.file.settings.get(name);
        match kind {
            Kind::Switch => self.change(Some((value.as_bool() != Some(true)).into())),
            Kind::Choice(names) => {
                let at = names.iter().position(|&own| value.as_str() == Some(own)).unwrap_or(0);
                self.change(Some(
                    names[(at + if forward { 1 } else { names.len() - 1 }) % names.len()].into(),
                ));
            }
            Kind::Path(_) | Kind::Text => {
                self.mode = Mode::Typing(value.as_str().unwrap_or_default().replace('\n', " | "))
            }
        }
    }

    fn take_text(&mut self, typed: &str) {
        if let Kind::Text = FIELDS[self.at].2 {
            return self.change((!typed.is_empty()).then(|| typed.replace(" | ", "\n").into()));
        }
        // The file's relative paths start from its own folder, but a typed one starts from here.
        let whole = std::path::absolute(typed).ok().filter(|_| !typed.starts_with('~'));
        let text = whole.map_or(typed.into(), |path| crate::files::name(&path));
        self.change((!typed.is_empty()).then(|| text.into()));
        let now = self.file.settings.get(FIELDS[self.at].0);
        if now.as_str().is_some_and(|path| !path.is_empty() && !std::path::Path::new(path).exists())
        {
            self.message = "There is nothing at that path yet.".into();
        }
    }

    fn take_key(&mut self, key: Key) {
        let own = TABLE[self.at - FIELDS.len()].command;
        let loser = TABLE.iter().find(|row| {
            row.command != own && self.file.settings.keys.command(key) == Some(row.command)
        });
        match key.bindable() {
            Ok(key) => {
                self.message = loser
                    .map(|row| format!("{key} no longer does '{}'.", row.meaning))
                    .unwrap_or_default();
                self.change(Some(key.written().into()));
            }
            Err(cause) => self.message = format!("Not changed: {cause}."),
        }
    }

    fn value(&self, at: usize) -> String {
        let settings = &self.file.settings;
        match (FIELDS.get(at), &self.mode) {
            (_, Mode::Typing(typed)) if at == self.at => format!("{typed}_"),
            (_, Mode::AwaitingKey) if at == self.at => "press the new key".into(),
            (None, _) => settings.keys.all(TABLE[at - FIELDS.len()].command),
            (Some(&(name, _, kind)), _) => match (kind, settings.get(name)) {
                (Kind::Switch, value) => {
                    if value.as_bool() == Some(true) { "yes" } else { "no" }.into()
                }
                (Kind::Path(otherwise), value) if value.as_str() == Some("") => {
                    format!("({otherwise})")
                }
                (_, value) => value.as_str().unwrap_or_default().replace('\n', " | "),
            },
        }
    }

    fn line(&self, at: usize, width: usize, theme: &Theme) -> Line<'static> {
        let label =
            FIELDS.get(at).map_or_else(|| TABLE[at - FIELDS.len()].meaning, |field| field.1);
        // The end of a path says most.
        let value: Vec<char> = self.value(at).chars().collect();
        let value: String =
            value[value.len().saturating_sub(width.saturating_sub(31).max(10))..].iter().collect();
        let text = format!(" {} {label:28}{value}", if at == self.at { '>' } else { ' ' });
        let mut line = Line::from(Span::styled(
            text,
            if at == self.at { theme.chosen } else { Default::default() },
        ));
        if FIELDS.get(at).is_some_and(|field| field.0 == "theme") {
            let samples = [
                ("[A]", theme.cursor),
                (" B ", theme.entry),
                ("███", theme.block),
                (" C ", theme.paper),
            ];
            line.push_span("  ");
            line.extend(samples.map(|(text, style)| Span::styled(text, style)));
        }
        line
    }
}

impl Screen for Preferences<'_> {
    fn draw(&mut self, buffer: &mut Buffer, _: &Theme) -> Option<Position> {
        let (area, body, theme) =
            (buffer.area, widgets::body(buffer.area), Theme::chosen(self.file.settings.theme));
        widgets::header(buffer, area, "Settings".bold().into(), "");
        let path = self
            .file
            .path
            .as_deref()
            .map(|path| format!("Kept in {}", path.display()))
            .unwrap_or_default();
        let mut notes = widgets::prose(
            if self.message.is_empty() { &path } else { &self.message },
            area.width.into(),
        );
        notes.truncate(usize::from(body.height) / 3);
        let list = Rect { height: body.height - widgets::small(notes.len()), ..body };
        widgets::lines(buffer, widgets::below(body, list.height.into()), notes);

        let mut lines: Vec<Line> =
            (0..ROWS).map(|at| self.line(at, area.width.into(), &theme)).collect();
        lines.splice(FIELDS.len()..FIELDS.len(), [Line::default(), "Keys".bold().into()]);
        let chosen = self.at + if self.at < FIELDS.len() { 0 } else { 2 };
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
            (Mode::AwaitingKey, _) => input.key().into_iter().for_each(|key| self.take_key(key)),
            (Mode::Typing(typed), Input::Key(KeyCode::Enter)) => self.take_text(typed.trim()),
            (Mode::Typing(_), Input::Ctrl('u')) => self.mode = Mode::Typing(String::new()),
            (Mode::Typing(mut typed), _) => {
                input.edit(&mut typed, MAX_TYPED);
                self.mode = Mode::Typing(typed);
            }
            (_, Input::Key(KeyCode::Down | KeyCode::Tab) | Input::Wheel(true, _)) => {
                self.at = (self.at + 1) % ROWS
            }
            (_, Input::Key(KeyCode::Up | KeyCode::BackTab) | Input::Wheel(false, _)) => {
                self.at = (self.at + ROWS - 1) % ROWS
            }
            (_, Input::Key(KeyCode::Enter | KeyCode::Right | KeyCode::Char(' '))) => {
                self.activate(true)
            }
            (_, Input::Key(KeyCode::Left)) => self.activate(false),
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
