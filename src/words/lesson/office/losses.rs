//! What a paragraph or a row holds that does not become text, and the notices that name it.

use std::collections::BTreeSet;

use crate::notice::{Code, argument};
use crate::words::lesson::found::Found;
use crate::words::lesson::table::MAX_COLUMNS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Picture,
    /// A picture whose description was taken in its place.
    DescribedPicture,
    /// An equation with no faithful form on one line.
    Equation,
    /// A character of a picture font, for which no equal in Unicode is known.
    Symbol,
    Chart,
    Diagram,
    /// Another file, or a control, set into the page.
    Object,
    Footnote,
    /// The prompt in a box that nobody has filled in.
    Placeholder,
    /// The rows and columns of a table in a cell. Its text is kept.
    InnerTable,
    /// A formula whose result was not saved with it.
    Formula,
    /// The cells beyond the last column that is read.
    FarCells,
}

impl Loss {
    /// Its notice, which quotes the text near it.
    pub fn code(self, near: &str) -> Code {
        let text = argument(near);
        match self {
            Self::Picture => Code::PictureLeftOut { text },
            Self::DescribedPicture => Code::PictureDescribed { text },
            Self::Equation => Code::EquationLeftOut { text },
            Self::Symbol => Code::SymbolLeftOut { text },
            Self::Chart => Code::ChartLeftOut { text },
            Self::Diagram => Code::DiagramLeftOut { text },
            Self::Object => Code::ObjectLeftOut { text },
            Self::Footnote => Code::FootnoteLeftOut { text },
            Self::Placeholder => Code::PlaceholderLeftOut { text },
            Self::InnerTable => Code::TableInCell { text },
            Self::Formula => Code::FormulaLeftOut { text },
            Self::FarCells => Code::FarCellsLeftOut { text, limit: MAX_COLUMNS },
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Losses {
    /// All but the pictures.
    pub kinds: BTreeSet<Loss>,
    /// Each picture or shape. One that has no image file has no name.
    pub pictures: Vec<Found>,
    pub hidden_text: String,
}

impl Losses {
    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty() && self.pictures.is_empty() && self.hidden_text.is_empty()
    }

    pub fn absorb(&mut self, other: Self) {
        self.kinds.extend(other.kinds);
        self.pictures.extend(other.pictures);
        if !other.hidden_text.is_empty() {
            self.hidden_text.extend([" ", &other.hidden_text]);
        }
    }

    /// Takes out the pictures that have image files, since those need not be lost.
    pub fn take_images(&mut self) -> Vec<Found> {
        self.pictures.extract_if(.., |picture| !picture.name.is_empty()).collect()
    }

    /// One notice for each kind of loss.
    pub fn codes(mut self, near: &str) -> Vec<Code> {
        if !self.pictures.is_empty() {
            self.kinds.insert(Loss::Picture);
        }
        let mut codes: Vec<Code> = self.kinds.iter().map(|loss| loss.code(near)).collect();
        if !self.hidden_text.trim().is_empty() {
            codes.push(Code::HiddenText { text: argument(self.hidden_text.trim()) });
        }
        codes
    }
}
