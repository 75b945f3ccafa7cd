//! The editor on the full screen. Its rules are the library's; this turns keys into its commands,
//! and draws its view.

mod clue_keys;
mod clue_view;
mod commands;
mod dialogs;
mod events;
mod files;
mod keys;
mod leaving;
mod panel;
mod state;
mod type_ahead;
mod view;
mod windows;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
pub use state::EditorScreen;
use state::{Mode, Typed};

use super::{Flow, Input, Screen, Theme};
use crate::settings::Settings;

impl EditorScreen {
    /// Acts on a key or a paste, and says why if that is refused.
    fn act(&mut self, typed: Typed) -> Flow {
        self.message.clear();
        let flow = match (std::mem::replace(&mut self.mode, Mode::Grid), typed) {
            (Mode::Grid, Typed::Key(input)) => self.answer_grid(input),
            (mode, Typed::Key(input)) => self.answer_dialog(mode, input),
            (mode, Typed::Paste(text)) => self.paste_in(mode, &text).map(|()| Flow::Stay),
        };
        let flow = flow.unwrap_or_else(|fault| {
            self.say(&format!("{fault:#}"));
            Flow::Stay
        });
        self.catch_up();
        if flow == Flow::Stay { self.go_on_leaving() } else { flow }
    }

    fn receive(&mut self, typed: Typed) -> Flow {
        self.session.file.look();
        self.defer(typed).map_or(Flow::Stay, |typed| self.act(typed))
    }
}

impl Screen for EditorScreen {
    fn draw(&mut self, buffer: &mut Buffer, theme: &Theme) -> Option<Position> {
        if let Mode::Testing(game) = &mut self.mode {
            return game.draw(buffer, theme);
        }
        self.drawn = view::draw(self, buffer, theme);
        self.drawn.cursor
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.receive(Typed::Key(input))
    }

    fn paste(&mut self, text: &str) {
        self.receive(Typed::Paste(text.into()));
    }

    fn tick(&mut self) -> Option<Duration> {
        self.catch_up();
        while let Some(typed) = self.next_deferred() {
            self.act(typed);
        }
        let writing = self.session.tick();
        for notice in std::mem::take(&mut self.session.notices) {
            self.message = format!("{} {notice}", self.message).trim_start().into();
        }
        let playing = if let Mode::Testing(game) = &mut self.mode { game.tick() } else { None };
        [writing, self.poll(), playing].into_iter().flatten().min()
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
        let scores = self.session.write_personal_list().err();
        let scores =
            scores.map(|fault| format!("Warning: your own list was not saved: {fault:#}."));
        self.last_word().into_iter().chain(scores).collect()
    }
}
