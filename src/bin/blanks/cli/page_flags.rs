//! The flags for how a page is played: its help, and whether it is homework.

use anyhow::Result;
use blanks::page::{Help, Page};
use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum HelpName {
    Check,
    Reveal,
    None,
}

#[derive(Clone, Default, clap::Args)]
pub struct PageFlags {
    /// HTML: make it homework, whose results `blanks results` reads. A determined pupil can forge one, so it is for practice, not for an exam
    #[arg(long)]
    pub hand_in: bool,
    /// HTML: the help that is offered [default: check,reveal]
    #[arg(long, value_name = "HELP", value_delimiter = ',', ignore_case = true)]
    allow: Vec<HelpName>,
    /// HTML: leave out Reveal and Check, as --allow none does
    #[arg(long, conflicts_with = "allow")]
    no_reveal: bool,
}

impl PageFlags {
    /// The name of one of them that was given, if any was.
    pub fn first_given(&self) -> Option<&'static str> {
        let flags = [
            ("--hand-in", self.hand_in),
            ("--allow", !self.allow.is_empty()),
            ("--no-reveal", self.no_reveal),
        ];
        flags.into_iter().find(|&(_, is_given)| is_given).map(|(name, _)| name)
    }

    pub fn help(&self) -> Help {
        if self.allow.is_empty() && !self.no_reveal {
            return Help::default();
        }
        Help {
            check: self.allow.contains(&HelpName::Check),
            reveal: self.allow.contains(&HelpName::Reveal),
        }
    }
}

/// Makes a page homework, and says what its results are good for.
pub fn as_homework(page: Page) -> Result<Page> {
    let page = page.set_as_homework()?;
    say!("This homework is for practice, not for an exam: a determined pupil can forge a result.");
    Ok(page)
}
