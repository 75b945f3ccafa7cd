//! What a search for every fill is asked for.

use crate::construct::fill::grid_text::Marks;

/// What to keep of the fills, besides their number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keep {
    /// Nothing.
    #[default]
    Nothing,
    /// Each, until it is taken. With more than one thread, their order varies.
    All,
    /// This many with the highest total scores.
    Best(usize),
}

/// What a [`Census`](crate::construct::fill::Census) is for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Survey {
    /// What to keep.
    pub keep: Keep,
    /// Search only the K-th, from 1, of N disjoint shares. They are the same on every machine, for
    /// one version, grid, list and rules.
    pub part: Option<(u32, u32)>,
    /// Whether the fills' text shows bars and circles.
    pub marks: Marks,
}
