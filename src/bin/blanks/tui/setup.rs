//! Choosing a game of Hangman without the command line.

use blanks::hangman::Level;
use blanks::play::{Opponent, Terms};
use blanks::words::bank;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{Flow, Input, Screen, Theme, widgets};
use crate::prose::picture::Picture;

/// A game of Hangman to play.
#[derive(Clone, Default)]
pub struct Chosen {
    pub terms: Terms,
    pub picture: Option<Picture>,
}

/// One way to set one of the settings.
type Value = (String, Box<dyn Fn(&mut Chosen)>);

struct Field {
    name: &'static str,
    values: Vec<Value>,
    at: usize,
}

pub struct Setup {
    fields: Vec<Field>,
    at: usize,
    accepted: bool,
}

/// A field whose values are named, and which starts at the value that `earlier` has.
fn field<T: Clone + PartialEq + 'static>(
    name: &'static str,
    earlier: &Chosen,
    place: fn(&mut Chosen) -> &mut T,
    named: impl IntoIterator<Item = (impl ToString, T)>,
) -> Field {
    let (mut earlier, mut field) = (earlier.clone(), Field { name, values: Vec::new(), at: 0 });
    for (label, value) in named {
        if *place(&mut earlier) == value {
            field.at = field.values.len();
        }
        field
            .values
            .push((label.to_string(), Box::new(move |settings| *place(settings) = value.clone())));
    }
    field
}

impl Setup {
    pub fn new(earlier: &Chosen) -> Self {
        let categories = bank::categories().into_iter().map(|name| (name, Some(name.to_owned())));
        let levels = [
            ("any", None),
            ("easy", Some(Level::Easy)),
            ("medium", Some(Level::Medium)),
            ("hard", Some(Level::Hard)),
        ];
        let lengths = (4..=9)
            .map(|n| (n.to_string(), Some(n..=n)))
            .chain([("10 or more".into(), Some(10..=usize::MAX))]);
        let misses = (11..=15).chain(3..=9).map(|n| (n, Some(n)));
        let opponents = [
            ("the computer", Opponent::Fair),
            ("the evil computer, which dodges", Opponent::Evil),
            ("a friend, who types a secret word", Opponent::Secret),
        ];
        let fields = vec![
            field(
                "Words",
                earlier,
                |s| &mut s.terms.category,
                [("everyday", None)].into_iter().chain(categories),
            ),
            field("Level", earlier, |s| &mut s.terms.level, levels),
            field(
                "Length",
                earlier,
                |s| &mut s.terms.length,
                [("any".into(), None)].into_iter().chain(lengths),
            ),
            field(
                "Misses",
                earlier,
                |s| &mut s.terms.misses,
                [(10, None)].into_iter().chain(misses),
            ),
            field(
                "Picture",
                earlier,
                |s| &mut s.picture,
                [("gallows", None), ("snowman", Some(Picture::Snowman))],
            ),
            field("Against", earlier, |s| &mut s.terms.opponent, opponents),
        ];
        Self { fields, at: 0, accepted: false }
    }

    /// The settings, unless the player went back.
    pub fn into_chosen(self) -> Option<Chosen> {
        let mut settings = Chosen::default();
        self.fields.iter().for_each(|field| field.values[field.at].1(&mut settings));
        self.accepted.then_some(settings)
    }
}

impl Screen for Setup {
    fn draw(&mut self, buffer: &mut Buffer, theme: &Theme) -> Option<Position> {
        let area = buffer.area;
        let line = |(index, field): (usize, &Field)| match &field.values[field.at].0 {
            value if index == self.at => {
                Line::styled(format!(" > {:9}< {value} >", field.name), theme.chosen)
            }
            value => format!("   {:9}  {value}", field.name).into(),
        };
        widgets::header(buffer, area, "Choose a game of Hangman".bold().into(), "");
        widgets::lines(buffer, widgets::below(area, 2), self.fields.iter().enumerate().map(line));
        widgets::footer(
            buffer,
            area,
            &[("↑↓", "choose"), ("←→", "change"), ("Enter", "play"), ("Esc", "back")],
        );
        None
    }

    fn handle(&mut self, input: Input) -> Flow {
        let turn = |at: &mut usize, count: usize, forward: bool| {
            *at = (*at + if forward { 1 } else { count - 1 }) % count
        };
        match input {
            Input::Key(key @ (KeyCode::Up | KeyCode::Down | KeyCode::Tab)) => {
                turn(&mut self.at, self.fields.len(), key != KeyCode::Up)
            }
            Input::Key(key @ (KeyCode::Left | KeyCode::Right | KeyCode::Char(' '))) => {
                let field = &mut self.fields[self.at];
                turn(&mut field.at, field.values.len(), key != KeyCode::Left);
            }
            Input::Key(key @ (KeyCode::Enter | KeyCode::Esc)) => {
                self.accepted = key == KeyCode::Enter;
                return Flow::Leave;
            }
            _ => {}
        }
        Flow::Stay
    }
}
