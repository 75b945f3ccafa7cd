//! What keys do in the modes other than editing the grid.

use anyhow::{Context, Result, anyhow, bail};
use blanks::construct::edit::Change;
use blanks::construct::lint::Style;
use blanks::play::Move;
use blanks::puzzle::Pos;
use blanks::words::WordList;
use ratatui::crossterm::event::KeyCode;

use super::files::EXPORTS;
use super::state::{Ask, Editor, Mode, Purpose};
use crate::line::crossword::choose;
use crate::session::opening::Recovery;
use crate::tui::{Flow, Input, Screen, widgets};

const ENTER: Input = Input::Key(KeyCode::Enter);
const ESCAPE: Input = Input::Key(KeyCode::Esc);

impl Editor {
    /// The mode is `Editing` on entry, and stays so if the dialog ends.
    pub(super) fn answer(&mut self, mode: Mode, input: Input) -> Result<Flow> {
        let letter =
            if let Input::Key(KeyCode::Char(c)) = input { c.to_ascii_lowercase() } else { '\0' };
        match mode {
            Mode::Testing(mut game) => {
                let flow = game.handle(input);
                if flow != Flow::Leave {
                    self.mode = Mode::Testing(game);
                    return Ok(flow);
                }
            }
            Mode::Searching(..) => {
                self.mode = mode;
                self.end_search(Ok(Vec::new()))?;
            }
            Mode::Choosing(offers) => self.answer_offers(offers, input)?,
            Mode::Clues(view) => self.answer_clues(view, input)?,
            Mode::Asking(Ask::Enumeration(entry) | Ask::Link(entry), _) if input == ESCAPE => {
                self.open_clues(Some(entry))
            }
            Mode::Unkept => return self.answer_unkept(input),
            _ if input == ESCAPE => {}
            Mode::Recovered(_) if input == ENTER => {}
            Mode::Recovered(Recovery::Lacks(_)) if ['l', '@'].contains(&letter) => self.revert()?,
            Mode::Recovered(Recovery::FileIsGone) if letter == 'n' => {
                self.session.start_afresh()?;
                self.message = "Until you leave, undo brings the old puzzle back.".into();
            }
            Mode::Recovered(_) => self.mode = mode,
            Mode::Asking(ask, field) if input == ENTER => {
                // The line stays open if it is refused, so that it can be mended.
                if let Err(fault) = self.take_line(ask, field.text().trim()) {
                    self.mode = Mode::Asking(ask, field);
                    return Err(fault);
                }
            }
            Mode::Asking(ask, mut field) => {
                field.edit(input);
                self.mode = Mode::Asking(ask, field);
            }
            Mode::Selecting(corner) => self.answer_region(corner, input)?,
            Mode::Exporting(at) => match self.pick(at, EXPORTS.len(), input) {
                Ok(at) => self.ask_for_a_name(at),
                Err(at) => self.mode = Mode::Exporting(at),
            },
            Mode::Problems(at) => match self.pick(at, self.report.1.findings().count(), input) {
                Ok(at) => self.go_to_problem(at)?,
                Err(at) => self.mode = Mode::Problems(at),
            },
            Mode::Confirming(pending) if letter == 'y' => self.write(pending)?,
            Mode::Conflict if letter == 'l' => {
                self.session.reload()?;
                self.message = "Loaded. Undo brings your own version back.".into();
            }
            Mode::Conflict if letter == 'o' => self.save_over()?,
            Mode::Confirming(_) | Mode::Conflict if letter != 'n' => self.mode = mode,
            Mode::Help(at) if input.scrolled(1, 99) != 1 && self.drawn.scroll_limit > 0 => {
                self.mode = Mode::Help(input.scrolled(at, self.drawn.scroll_limit + 1))
            }
            _ => {}
        }
        Ok(Flow::Stay)
    }

    pub(super) fn paste_in(&mut self, mode: Mode, text: &str) -> Result<()> {
        self.mode = mode;
        match &mut self.mode {
            Mode::Editing => return self.session.play(Move::Paste(text.into())),
            Mode::Asking(_, field) => drop(field.paste(text)),
            Mode::Clues(view) => {
                view.field.paste(text);
                return self.take_row();
            }
            Mode::Testing(game) => game.paste(text),
            _ => {}
        }
        Ok(())
    }

    /// The item of a list that is picked, or else the one to stand on.
    fn pick(&self, at: usize, count: usize, input: Input) -> Result<usize, usize> {
        match input {
            ENTER => Ok(at),
            Input::Click(position) => widgets::item_at(&self.drawn.items, position).ok_or(at),
            _ => Err(input.scrolled(at, count)),
        }
    }

    fn answer_region(&mut self, corner: Pos, input: Input) -> Result<()> {
        let cells = self.region(corner);
        match (input, input.arrow()) {
            (ENTER | Input::Ctrl('f' | 'r'), _) => self.search(Purpose::Fill(cells), Vec::new()),
            (Input::Key(KeyCode::Delete | KeyCode::Backspace), _) => {
                self.session.apply(Change::Erase(cells))?
            }
            (_, arrow) => {
                self.mode = Mode::Selecting(corner);
                let before = self.document().pos();
                if let Some(Move::Arrow(way, forward) | Move::Leap(way, forward)) = arrow {
                    self.session.play(Move::Arrow(way, forward))?;
                    // An arrow across the entry has only turned the cursor.
                    if self.document().pos() == before {
                        self.session.play(Move::Arrow(way, forward))?;
                    }
                } else if let Input::Click(position) = input {
                    self.session
                        .play(Move::Square(self.drawn.grid.cell_at(position).unwrap_or(before)))?;
                }
            }
        }
        Ok(())
    }

    fn entry_named(&self, name: &str) -> Result<usize> {
        choose(self.puzzle(), name).map_err(|fault| anyhow!("{fault}"))
    }

    fn take_line(&mut self, ask: Ask, text: &str) -> Result<()> {
        let items = || text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty());
        match ask {
            Ask::Rebus if text.is_empty() => {}
            Ask::Rebus => self.session.play(Move::Type(text.into()))?,
            Ask::GoTo => {
                let first = self.puzzle().find_entries(text).first().copied();
                self.session.play(Move::Entry(first.map_or_else(|| self.entry_named(text), Ok)?))?
            }
            Ask::Theme => self.start_theme(items().map(String::from).collect())?,
            Ask::Score => self.take_score(text)?,
            Ask::Export(kind) => self.export(kind, text)?,
            Ask::Enumeration(entry) => {
                self.session.apply(Change::Enumeration(entry, text.into()))?
            }
            Ask::Link(entry) => {
                let parts = items().map(|name| self.entry_named(name)).collect::<Result<_>>()?;
                self.session.apply(Change::Link(entry, parts))?;
            }
        }
        if let Ask::Enumeration(entry) | Ask::Link(entry) = ask {
            self.open_clues(Some(entry));
        }
        Ok(())
    }

    /// A theme whose lengths cannot work is refused at once, while its line is still open.
    fn start_theme(&mut self, theme: Vec<String>) -> Result<()> {
        use blanks::construct::grid::{Designer, Options};
        let grid = self.puzzle().grid();
        let mut options = Options::new(grid.width(), grid.height());
        options.symmetry = self.document().symmetry();
        options.lattice = self.session.style() == Style::British;
        Designer::new(&theme, &self.session.words, &options)?;
        self.search(Purpose::Blocks(theme), Vec::new());
        Ok(())
    }

    fn take_score(&mut self, text: &str) -> Result<()> {
        let list = WordList::read(text.as_bytes()).ok();
        let word = list
            .as_ref()
            .and_then(|list| list.iter().next())
            .context("give a word and its score, such as OREO;50")?;
        let (word, score) = (word.text().to_uppercase(), word.score());
        let rescore = self.session.set_score(&word, Some(score));
        self.session.apply(Change::Rescore(rescore, None))?;
        (self.subject, self.message) = (None, format!("{word} scores {score} in your own list."));
        Ok(())
    }

    fn go_to_problem(&mut self, at: usize) -> Result<()> {
        let (puzzle, report) = &self.report;
        let Some(problem) = report.findings().nth(at).filter(|_| puzzle == self.puzzle()).cloned()
        else {
            return Ok(());
        };
        // Asked again, it goes on to the problem's next entry.
        let after = problem
            .entries
            .iter()
            .position(|&id| Some(id) == self.document().entry())
            .map_or(0, |at| at + 1);
        let Some(&entry) = problem.entries.get(after).or(problem.entries.first()) else {
            bail!("{}", problem.message)
        };
        if problem.rule.is_about_clues() {
            self.open_clues(problem.entries.first().copied());
        } else {
            self.session.play(Move::Entry(entry))?;
        }
        self.refuse(&anyhow!(problem.message));
        Ok(())
    }
}
