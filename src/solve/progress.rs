//! The letters, marks and time that are saved between sittings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Pos, is_default};

/// What the solver has in one cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Square {
    /// A letter, a rebus, or nothing.
    pub text: String,
    /// Written in pencil.
    #[serde(skip_serializing_if = "is_default")]
    pub pencil: bool,
    /// A check found this text wrong.
    #[serde(skip_serializing_if = "is_default")]
    pub wrong: bool,
    /// A check found an earlier text wrong.
    #[serde(skip_serializing_if = "is_default")]
    pub was_wrong: bool,
    /// The text was revealed.
    #[serde(skip_serializing_if = "is_default")]
    pub revealed: bool,
}

/// The tally of help taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Help {
    /// Looks at the words that fit.
    pub lookups: u32,
    /// Checks, of any scope.
    pub checks: u32,
    /// Cells revealed.
    pub reveals: u32,
}

/// Everything about a game but its puzzle.
///
/// Its serde form is a stored format: later versions read what earlier ones wrote.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    #[serde(with = "pairs")]
    squares: BTreeMap<Pos, Square>,
    /// Time spent.
    pub seconds: u64,
    /// Help taken.
    pub help: Help,
}

static EMPTY: Square =
    Square { text: String::new(), pencil: false, wrong: false, was_wrong: false, revealed: false };

impl Progress {
    /// What the solver has in a cell.
    pub fn get(&self, pos: Pos) -> &Square {
        self.squares.get(&pos).unwrap_or(&EMPTY)
    }

    /// Replaces what the solver has in a cell.
    pub fn set(&mut self, pos: Pos, square: Square) {
        if square == EMPTY {
            self.squares.remove(&pos);
        } else {
            self.squares.insert(pos, square);
        }
    }

    /// The cells that hold text or a mark, row by row.
    pub fn squares(&self) -> impl Iterator<Item = (Pos, &Square)> {
        self.squares.iter().map(|(&pos, square)| (pos, square))
    }
}

/// JSON keys must be strings, so the map is stored as a list of pairs.
mod pairs {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{BTreeMap, Pos, Square};

    pub fn serialize<S: Serializer>(map: &BTreeMap<Pos, Square>, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(map)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<BTreeMap<Pos, Square>, D::Error> {
        Ok(Vec::<(Pos, Square)>::deserialize(from)?.into_iter().collect())
    }
}
