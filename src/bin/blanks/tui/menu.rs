//! The home screen: a list to choose from.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::widgets::{self, below, row, small};
use super::{Flow, Input, Screen, Theme};

pub struct Item<T> {
    /// The heading that it stands under.
    pub section: &'static str,
    pub label: String,
    pub detail: String,
    pub choice: T,
}

pub struct Menu<T> {
    items: Vec<Item<T>>,
    messages: Vec<String>,
    at: usize,
    chosen: bool,
    /// Where each item in view was drawn.
    drawn: Vec<(Rect, usize)>,
}

impl<T> Menu<T> {
    /// There is at least one item.
    pub fn new(items: Vec<Item<T>>, messages: Vec<String>) -> Self {
        Self { items, messages, at: 0, chosen: false, drawn: Vec::new() }
    }

    pub fn into_choice(self) -> Option<T> {
        self.items.into_iter().nth(self.at).filter(|_| self.chosen).map(|item| item.choice)
    }
}

impl<T> Screen for Menu<T> {
    fn draw(&mut self, buffer: &mut Buffer, theme: &Theme) -> Option<Position> {
        let area = buffer.area;
        widgets::header(
            buffer,
            area,
            Line::from(vec!["blanks".bold(), "  word games for the terminal".into()]),
            "",
        );
        widgets::footer(buffer, area, &[("↑↓", "choose"), ("Enter", "open"), ("q", "quit")]);
        let body = below(Rect { height: area.height.saturating_sub(1), ..area }, 1);
        let mut notes = widgets::prose(&self.messages.join("\n"), body.width.into());
        notes.truncate(usize::from(body.height) / 3);
        let list = Rect { height: body.height - small(notes.len()), ..body };
        widgets::lines(buffer, below(body, list.height.into()), notes);

        let mut rows: Vec<(Option<usize>, Line)> = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            if index == 0 || self.items[index - 1].section != item.section {
                rows.extend([(None, Line::default()), (None, item.section.bold().into())]);
            }
            let label = blanks::text::printable(&item.label);
            let (arrow, gap) =
                (if index == self.at { '>' } else { ' ' }, 24_usize.saturating_sub(label.width()));
            let line = Line::from(format!(" {arrow} {label}{:gap$}  {}", "", item.detail));
            rows.push((
                Some(index),
                if index == self.at { line.style(theme.chosen) } else { line },
            ));
        }
        let at = rows.iter().position(|(item, _)| *item == Some(self.at)).unwrap_or(0);
        rows.drain(..widgets::scroll_to(at, rows.len(), list.height.into()));
        self.drawn = rows
            .iter()
            .enumerate()
            .filter_map(|(at, (item, _))| Some((row(list, at), (*item)?)))
            .collect();
        widgets::lines(buffer, list, rows.into_iter().map(|(_, line)| line));
        None
    }

    fn handle(&mut self, input: Input) -> Flow {
        let count = self.items.len();
        match input {
            Input::Key(KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k'))
            | Input::Wheel(false) => self.at = (self.at + count - 1) % count,
            Input::Key(KeyCode::Down | KeyCode::Tab | KeyCode::Char('j')) | Input::Wheel(true) => {
                self.at = (self.at + 1) % count
            }
            Input::Key(KeyCode::Home | KeyCode::PageUp) => self.at = 0,
            Input::Key(KeyCode::End | KeyCode::PageDown) => self.at = count - 1,
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) => self.chosen = true,
            Input::Key(KeyCode::Esc | KeyCode::Char('q' | 'Q')) => return Flow::Quit,
            Input::Click(position) => {
                if let Some(&(_, index)) =
                    self.drawn.iter().find(|(area, _)| area.contains(position))
                {
                    (self.at, self.chosen) = (index, true);
                }
            }
            _ => {}
        }
        if self.chosen { Flow::Leave } else { Flow::Stay }
    }
}
