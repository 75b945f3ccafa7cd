//! The `blanks` program: arguments, files, the terminal and saved games. The rules are the library's.

#[macro_use]
mod console;
mod cli;
mod exit;
mod files;
mod line;
mod play;
mod store;
mod tui;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    exit::report(cli::Cli::parse().run())
}
