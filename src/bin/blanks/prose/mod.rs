//! Words for people, which every front end shares.

pub mod crossword;
pub mod hangman;
pub mod lint;
pub mod marks;
pub mod mind_reader;
pub mod notice;
pub mod picture;
pub mod sheet;
