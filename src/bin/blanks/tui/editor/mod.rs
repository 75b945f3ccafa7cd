//! The editor on the full screen.

mod clue_view;
mod commands;
mod dialogs;
mod files;
mod keys;
mod leaving;
mod panel;
mod searches;
mod state;
mod view;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
pub use state::Editor;
use state::{Mode, Typed};

use super::{Flow, Input, Screen, Theme};
use crate::settings::Settings;

impl Editor {
    /// Acts on a key or a paste, and says why if that is refused.
    fn act(&mut self, typed: Typed) -> Flow {
        self.message.clear();
        let flow = match (std::mem::replace(&mut self.mode, Mode::Editing), typed) {
            (Mode::Editing, Typed::Key(input)) => self.obey(input),
            (mode, Typed::Key(input)) => self.answer(mode, input),
            (mode, Typed::Paste(text)) => self.paste_in(mode, &text).map(|()| Flow::Stay),
        };
        let flow = flow.unwrap_or_else(|fault| {
            self.refuse(&fault);
            Flow::Stay
        });
        self.study();
        if flow == Flow::Stay { self.go_on_leaving() } else { flow }
    }

    fn take(&mut self, typed: Typed) -> Flow {
        self.session.file.look();
        self.defer(typed).map_or(Flow::Stay, |typed| self.act(typed))
    }
}

impl Screen for Editor {
    fn draw(&mut self, buffer: &mut Buffer, theme: &Theme) -> Option<Position> {
        if let Mode::Testing(game) = &mut self.mode {
            return game.draw(buffer, theme);
        }
        self.drawn = view::draw(self, buffer, theme);
        self.drawn.cursor
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.take(Typed::Key(input))
    }

    fn paste(&mut self, text: &str) {
        self.take(Typed::Paste(text.into()));
    }

    fn tick(&mut self) -> Option<Duration> {
        self.take_news();
        while let Some(typed) = self.next_deferred() {
            self.act(typed);
        }
        for notice in std::mem::take(&mut self.session.notices) {
            self.message = format!("{} {notice}", self.message).trim_start().into();
        }
        let playing = if let Mode::Testing(game) = &mut self.mode { game.tick() } else { None };
        [self.session.tick(), self.poll(), playing].into_iter().flatten().min()
    }

    fn set_suspended(&mut self, suspended: bool) {
        self.session.keep();
        self.session.file.look();
        if let Mode::Testing(game) = &mut self.mode {
            game.set_suspended(suspended);
        }
    }

    fn apply_settings(&mut self, settings: &Settings) {
        self.settings = settings.clone();
        if let Mode::Testing(game) = &mut self.mode {
            game.apply_settings(settings);
        }
    }

    fn may_end(&mut self, flow: Flow) -> bool {
        self.secure_work(flow)
    }

    fn close(mut self: Box<Self>) -> Vec<String> {
        Vec::from_iter(self.last_word())
    }
}
