//! The integration tests, as one binary so that they link once.

mod bad_input;
mod bank;
mod classic;
mod common;
mod fill;
mod find;
mod formats;
mod generate;
mod hangman;
mod lessons;
mod library;
mod limits;
mod make;
mod marked;
mod print;
#[cfg(unix)]
mod pty;
mod puz;
mod quirks;
mod round_trip;
mod saves;
mod shared;
mod sitting;
mod solving;
mod steps;
mod structure;
#[cfg(unix)]
mod terminal;
