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
mod make;
mod print;
mod puz;
mod quirks;
mod round_trip;
mod saves;
mod shared;
mod solving;
#[cfg(unix)]
mod terminal;
