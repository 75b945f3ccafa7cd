//! How long one piece of text may be. Whatever comes from a file or a link is held to these, so
//! that no later step has to be ready for a clue of a million words.

use crate::error::{Result, fail};

/// A kind of text, with a limit of its own.
#[derive(Clone, Copy)]
pub enum Field {
    /// A title, a name or an answer.
    Short,
    Clue,
    /// Notes or instructions.
    Long,
}

impl Field {
    pub fn max_characters(self) -> usize {
        match self {
            Self::Short => 5_000,
            // This is also what a cell of Excel holds.
            Self::Clue => 32_767,
            Self::Long => 100_000,
        }
    }

    /// Refuses text that is too long. `name` is such as "the title".
    pub fn check(self, text: &str, name: impl std::fmt::Display) -> Result<()> {
        let limit = self.max_characters();
        if text.len() > limit && text.chars().nth(limit).is_some() {
            fail!(Limit, "{name} is longer than the limit of {limit} characters");
        }
        Ok(())
    }
}
