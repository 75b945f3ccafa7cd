//! The home screen's items: filtered, sorted, and with one of them chosen.

use std::path::PathBuf;

use blanks::construct::Size;
use clap::ValueEnum;

use super::feed::{Found, Scope};
use crate::store::catalogue::Glance;
use crate::store::library::{Listing, Sort};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Daily(Size),
    Week,
    New(Size),
    Hangman,
    HangmanSetup,
    Guess,
    Edit,
    History,
    Settings,
    /// A save, by its name.
    Resume(String),
    File(PathBuf),
}

pub struct Fixed {
    pub section: &'static str,
    pub label: &'static str,
    pub detail: &'static str,
    choice: Choice,
}

const fn fixed(
    section: &'static str,
    label: &'static str,
    detail: &'static str,
    choice: Choice,
) -> Fixed {
    Fixed { section, label, detail, choice }
}

pub static FIXED: [Fixed; 13] = [
    fixed("Crossword", "Today's mini", "5x5, the same for everyone", Choice::Daily(Size::Mini)),
    fixed("Crossword", "Today's full", "15x15, with a theme", Choice::Daily(Size::Full)),
    fixed(
        "Crossword",
        "The last week's dailies",
        "today and seven days back, in every size",
        Choice::Week,
    ),
    fixed("Crossword", "New mini", "5x5", Choice::New(Size::Mini)),
    fixed("Crossword", "New midi", "9x9", Choice::New(Size::Midi)),
    fixed("Crossword", "New quick", "13x13, British", Choice::New(Size::Quick)),
    fixed("Crossword", "New full", "15x15", Choice::New(Size::Full)),
    fixed("Hangman", "Play Hangman", "everyday words", Choice::Hangman),
    fixed("Hangman", "Choose a game", "level, category, evil, two players", Choice::HangmanSetup),
    fixed("Hangman", "The computer guesses", "think of a word", Choice::Guess),
    fixed("You", "Make a crossword", "blocks, fill and clues", Choice::Edit),
    fixed("You", "History", "solves, times and streak", Choice::History),
    fixed("You", "Settings", "typing, checking, theme, keys", Choice::Settings),
];

/// How the list is being looked at, which outlasts a game.
#[derive(Clone, Default)]
pub struct View {
    pub filter: Option<String>,
    pub sort: Sort,
    /// The item to go to once it is listed.
    pub last: Option<Choice>,
}

/// A place in [`FIXED`], or in the list's own saves or files.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Fixed(usize),
    Unfinished(usize),
    File(usize),
}

pub struct List {
    /// The heading of the files.
    pub folder: String,
    /// Whether only files are listed.
    pub alone: bool,
    pub messages: Vec<String>,
    pub view: View,
    pub unfinished: Vec<(String, Glance)>,
    pub files: Vec<Listing>,
    /// The places in `files`, in the view's order.
    order: Vec<usize>,
    /// What passes the filter, and the place in that of the chosen item.
    pub items: Vec<Item>,
    pub at: usize,
}

impl List {
    pub fn new(scope: &Scope, view: View, messages: Vec<String>) -> Self {
        let folder = match scope {
            Scope::Here => "In this folder".into(),
            Scope::Library(path) | Scope::Only(path) => {
                blanks::text::printable(&crate::files::name(path)).into_owned()
            }
        };
        let (alone, (unfinished, files, order, items)) =
            (matches!(scope, Scope::Only(_)), Default::default());
        let mut list =
            Self { folder, alone, messages, view, unfinished, files, order, items, at: 0 };
        list.refresh();
        list
    }

    pub fn choice(&self, at: usize) -> Option<Choice> {
        Some(match *self.items.get(at)? {
            Item::Fixed(at) => FIXED[at].choice.clone(),
            Item::Unfinished(at) => Choice::Resume(self.unfinished[at].0.clone()),
            Item::File(at) => Choice::File(self.files[at].path.clone()),
        })
    }

    /// Whether j, k and q move and quit. Among the files they start a filter, as other letters do.
    pub fn has_letter_keys(&self) -> bool {
        self.view.filter.is_none()
            && !self.alone
            && !matches!(self.items.get(self.at), Some(Item::File(_)))
    }

    pub fn go_to(&mut self, at: usize) {
        (self.at, self.view.last) = (at.min(self.items.len().saturating_sub(1)), None);
    }

    pub fn step(&mut self, forward: bool) {
        let count = self.items.len().max(1);
        self.go_to((self.at + if forward { 1 } else { count - 1 }) % count);
    }

    pub fn set_filter(&mut self, filter: Option<String>) {
        self.view.filter = filter;
        self.go_to(0);
        self.refresh();
    }

    pub fn next_sort(&mut self, forward: bool) {
        let all = Sort::value_variants();
        self.view.sort =
            all[(self.view.sort as usize + if forward { 1 } else { all.len() - 1 }) % all.len()];
        let was_on_file = matches!(self.items.get(self.at), Some(Item::File(_)));
        self.refresh();
        if was_on_file {
            self.go_to(
                self.items.iter().position(|item| matches!(item, Item::File(_))).unwrap_or(0),
            );
        }
    }

    pub fn take(&mut self, found: Vec<Found>) {
        if found.is_empty() {
            return;
        }
        for item in found {
            match item {
                Found::Fault(fault) => self.messages.push(fault),
                Found::Unfinished(name, glance) => self.unfinished.push((name, glance)),
                Found::File(listing) => self.files.push(listing),
                Found::Nothing => {}
            }
        }
        self.refresh();
    }

    /// Lists the items again. The choice stays on its item, or at the top if it has not left it.
    fn refresh(&mut self) {
        let chosen = self.items.get(self.at).copied().filter(|_| self.at > 0);
        self.order.extend(self.order.len()..self.files.len());
        self.order.sort_by(|&a, &b| self.files[a].compare(&self.files[b], self.view.sort));

        let filter = self.view.filter.as_deref().unwrap_or_default().to_lowercase();
        let passes = |texts: &[&str]| {
            filter
                .split_whitespace()
                .all(|word| texts.iter().any(|text| text.to_lowercase().contains(word)))
        };
        let fixed = (0..FIXED.len()).filter(|&at| !self.alone && passes(&[FIXED[at].label]));
        let saves = (0..self.unfinished.len()).filter(|&at| {
            let (_, glance) = &self.unfinished[at];
            passes(&[&glance.title, &glance.author, &glance.date])
        });
        let files = self.order.iter().copied().filter(|&at| {
            let Listing { glance, name, .. } = &self.files[at];
            passes(&[&glance.title, &glance.author, &glance.date, name])
        });
        self.items = fixed
            .map(Item::Fixed)
            .chain(saves.map(Item::Unfinished))
            .chain(files.map(Item::File))
            .collect();

        let is_last = |at: &usize| self.choice(*at) == self.view.last;
        let last = self.view.last.as_ref().and_then(|_| (0..self.items.len()).find(is_last));
        self.at =
            last.or_else(|| self.items.iter().position(|&item| Some(item) == chosen)).unwrap_or(0);
    }
}
