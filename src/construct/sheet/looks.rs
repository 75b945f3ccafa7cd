//! The choices of how a sheet looks that hold both on paper and in a page.

/// A style of sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Black on white, with a little grey.
    #[default]
    Plain,
    /// In colour.
    Bright,
    /// With black between the words, as in a newspaper.
    News,
    /// In a frame, under a centred title, and with no line for a name.
    Gift,
    /// For a class that is learning to read: small letters in a typeface with a single-storey a and
    /// g, large squares, and each picture beside its entry.
    Early,
}

/// The letters of grids and keyboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// Capitals. Listed words stay as they were typed.
    Upper,
    /// Small letters. Listed words lose the capitals that are only their list's habit.
    Lower,
}

impl Theme {
    /// The case that is chosen, or else its own.
    pub fn case(self, chosen: Option<Case>) -> Case {
        chosen.unwrap_or(if self == Self::Early { Case::Lower } else { Case::Upper })
    }
}
