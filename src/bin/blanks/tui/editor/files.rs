//! Saving and exporting. Whatever would be lost or replaced is asked about first.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use blanks::construct::sheet::{Kind, Sheet};
use blanks::page::{self, Page};
use blanks::print::{self, Paper};
use blanks::puzzle::Puzzle;

use super::state::{EditorScreen, Mode, PendingWrite, Prompt};
use crate::export::{self, Encoded, Target};
use crate::session::editing::Holds;
use crate::session::puzzle_file;
use crate::tui::field::Field;
use crate::{files, prose};

#[derive(Clone, Copy)]
pub enum Export {
    Submission(Paper),
    File(Target),
    Grid,
}

impl Export {
    /// Whether it is given out to be solved, and so should be finished. A submission has its own check.
    fn is_for_solvers(self) -> bool {
        matches!(
            self,
            Self::File(
                Target::Puz | Target::Jpz | Target::Xd | Target::Html | Target::Pdf | Target::Clues
            )
        )
    }
}

/// A row of the export menu.
pub struct ExportChoice {
    kind: Export,
    pub label: &'static str,
    /// The end of the name that is suggested.
    suffix: &'static str,
}

const fn choice(kind: Export, label: &'static str, suffix: &'static str) -> ExportChoice {
    ExportChoice { kind, label, suffix }
}

pub const EXPORTS: [ExportChoice; 12] = [
    choice(Export::Submission(Paper::Letter), "Submission PDF, US Letter", "-submission.pdf"),
    choice(Export::Submission(Paper::A4), "Submission PDF, A4", "-submission.pdf"),
    choice(Export::File(Target::Puz), "Across Lite (.puz)", ".puz"),
    choice(Export::File(Target::Html), "A page to play (.html)", ".html"),
    choice(Export::File(Target::Pdf), "A sheet to solve (.pdf)", ".pdf"),
    choice(Export::File(Target::Ipuz), "ipuz", ".ipuz"),
    choice(Export::File(Target::Jpz), "Crossword Compiler (.jpz)", ".jpz"),
    choice(Export::File(Target::Xd), "xd", ".xd"),
    choice(Export::File(Target::Svg), "The grid as a drawing (.svg)", ".svg"),
    choice(Export::File(Target::Png), "The grid as an image (.png)", ".png"),
    choice(Export::Grid, "A text grid", "-grid.txt"),
    choice(Export::File(Target::Clues), "A clue file", "-clues.txt"),
];

/// The place among those of the one that holds all of the work.
pub const WHOLE_COPY: usize = 5;
const _: () = assert!(matches!(EXPORTS[WHOLE_COPY].kind, Export::File(Target::Ipuz)));

impl EditorScreen {
    pub(super) fn save(&mut self) -> Result<()> {
        self.session.file.look_closely();
        if self.session.file.has_changed() {
            self.mode = Mode::Conflict;
            return Ok(());
        }
        self.save_over()
    }

    /// Saves, whatever the file holds now.
    pub(super) fn save_over(&mut self) -> Result<()> {
        let encoded = self.session.file.encode(self.puzzle());
        let (bytes, cautions) =
            encoded.context("not saved; ^E exports it as an .ipuz, which holds everything")?;
        let holds = if cautions.is_empty() { Holds::AllTheWork } else { Holds::PartOfIt };
        self.offer(PendingWrite { path: None, bytes, holds, cautions })
    }

    pub(super) fn revert(&mut self) -> Result<()> {
        self.session.revert()?;
        let name = self.session.file.name();
        self.message = if self.session.file.path.metadata().is_ok_and(|found| found.len() > 0) {
            format!("This is {name} as it was saved. Undo brings your other version back.")
        } else {
            "Undo brings your other version back.".into()
        };
        Ok(())
    }

    pub(super) fn ask_for_a_name(&mut self, place: usize) {
        let stem = files::name(&self.session.file.path.with_extension(""));
        let suffix = EXPORTS[place].suffix;
        let is_own_name =
            files::are_same(Path::new(&format!("{stem}{suffix}")), &self.session.file.path);
        let name = if is_own_name { format!("{stem}-copy{suffix}") } else { stem + suffix };
        self.mode = Mode::Asking(Prompt::Export(place), Field::suggesting("", &name));
    }

    pub(super) fn export(&mut self, place: usize, name: &str) -> Result<()> {
        let in_home =
            name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = in_home.unwrap_or(PathBuf::from(name));
        if name.is_empty() || files::are_same(&path, &self.session.file.path) {
            bail!("give it a name of its own; ^S saves the file that is being edited");
        }
        files::check_writable(&path).context("that cannot be written")?;
        let (bytes, mut cautions) = self.encode(EXPORTS[place].kind)?;
        if EXPORTS[place].kind.is_for_solvers() {
            cautions.extend(prose::lint::gaps(self.puzzle()));
        }
        cautions.extend(
            path.exists().then(|| "there is a file of that name, which would be replaced".into()),
        );
        self.offer(PendingWrite {
            path: Some(path),
            bytes,
            cautions,
            holds: if place == WHOLE_COPY { Holds::AllTheWork } else { Holds::PartOfIt },
        })
    }

    fn encode(&self, kind: Export) -> Result<Encoded> {
        let puzzle = self.puzzle();
        let mut options = print::Options::default();
        options.language = puzzle.alphabet().language;
        let sheet = Sheet::new(Puzzle::clone(puzzle), Kind::Crossword);
        match kind {
            Export::Grid => puzzle_file::encoded(puzzle, None),
            Export::Submission(paper) => {
                options.submission = true;
                options.paper = paper;
                options.contact = self.settings.contact.clone();
                let (bytes, warnings) =
                    export::printed(print::Matter::Sheets(&[sheet]), Target::Pdf, options)?;
                Ok((
                    bytes,
                    [prose::lint::unready(puzzle, &self.settings.contact), warnings].concat(),
                ))
            }
            Export::File(Target::Html) => {
                let mut page_options = page::Options::default();
                page_options.language = options.language;
                Ok((Page::of_sheet(sheet, page_options).to_html().into_bytes(), Vec::new()))
            }
            Export::File(target) => match target.format() {
                Some(format) => export::encoded(puzzle, &Default::default(), format),
                None => export::printed(print::Matter::Sheets(&[sheet]), target, options),
            },
        }
    }

    fn offer(&mut self, pending: PendingWrite) -> Result<()> {
        if pending.cautions.is_empty() {
            return self.write(pending);
        }
        self.mode = Mode::Confirming(pending);
        Ok(())
    }

    pub(super) fn write(
        &mut self,
        PendingWrite { path, bytes, holds, .. }: PendingWrite,
    ) -> Result<()> {
        self.message = match path {
            Some(path) => {
                files::replace(&path, &bytes)
                    .with_context(|| format!("could not write {}", path.display()))?;
                if holds == Holds::AllTheWork {
                    self.session.note_copy(path.clone());
                }
                format!("Wrote {}.", path.display())
            }
            None => {
                self.session.save(&bytes, holds).context("not saved")?;
                format!("Saved {}.", self.session.file.name())
            }
        };
        Ok(())
    }
}
