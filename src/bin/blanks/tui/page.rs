//! A screen of text to read.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;
use ratatui::style::Stylize;

use super::{Flow, Input, Screen, Theme, widgets};

pub struct TextPage {
    title: &'static str,
    text: String,
    scroll: usize,
}

impl TextPage {
    pub fn new(title: &'static str, text: String) -> Self {
        Self { title, text, scroll: 0 }
    }
}

impl Screen for TextPage {
    fn draw(&mut self, buffer: &mut Buffer, _: &Theme) -> Option<Position> {
        let area = buffer.area;
        let body = widgets::below(widgets::body(area), 1);
        let lines = widgets::prose(&self.text, area.width.into());
        self.scroll = self.scroll.min(lines.len().saturating_sub(body.height.into()));
        widgets::header(buffer, area, self.title.bold().into(), "");
        widgets::lines(buffer, body, lines.into_iter().skip(self.scroll));
        widgets::footer(buffer, area, &[("↑↓", "scroll"), ("Esc", "back")]);
        None
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            Input::Key(KeyCode::Down) | Input::WheelDown(_) => self.scroll += 1,
            Input::Key(KeyCode::Up) | Input::WheelUp(_) => {
                self.scroll = self.scroll.saturating_sub(1)
            }
            _ => return Flow::Leave,
        }
        Flow::Stay
    }
}
