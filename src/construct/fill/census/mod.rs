//! Visiting every fill of a grid.
//!
//! Finding one fill pays for choosing good words and for restarts. Here every branch is taken, so
//! all that counts is how soon a dead one ends. Each entry is a table of rows (`network`) that
//! propagation narrows (`domains`, `sift`). The `walker` branches on cells, a `team` shares that
//! among threads, `share` divides it among machines, and `parts` multiplies what is independent.
//! `count` runs the `jobs` that a `survey` needs, and `harvest` keeps what it asks for.

mod count;
mod domains;
mod harvest;
mod jobs;
mod network;
mod parts;
mod prover;
mod share;
mod sift;
mod survey;
mod team;
mod walker;

pub use count::Census;
pub(super) use prover::{Proof, Prover};
pub use survey::{Keep, Survey};
