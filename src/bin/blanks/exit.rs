//! Exit codes. An error is bad input or usage, code 2, unless it is one of these.

use std::io::ErrorKind;
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
pub enum Exit {
    /// Code 1. The message may be empty.
    #[error("{0}")]
    Nothing(String),
    /// Code 3.
    #[error("{0}")]
    OutOfTime(String),
}

pub fn report(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<std::io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let message = format!("{error:#}");
    if !message.is_empty() {
        say!("blanks: {message}");
    }
    ExitCode::from(match error.downcast_ref() {
        Some(Exit::Nothing(_)) => 1,
        Some(Exit::OutOfTime(_)) => 3,
        None => 2,
    })
}
