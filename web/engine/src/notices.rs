//! Notices on their way to the page, where `web/studio/messages/notices.ts` words them.

use blanks::notice::{self, Code, Hint};
use serde::Serialize;

/// Something that a person should be told, although the work went on.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Notice {
    what: Code,
    /// The line or row that it is about, from 1.
    line: Option<usize>,
    hint: Option<Hint>,
    /// What it says in English, for a code that the studio has no words for.
    text: String,
}

impl Notice {
    pub fn of(notice: &notice::Notice) -> Self {
        Self {
            what: notice.code.clone(),
            line: notice.line(),
            hint: notice.hint,
            text: notice.code.in_english(),
        }
    }

    pub fn all<'a>(notices: impl IntoIterator<Item = &'a notice::Notice>) -> Vec<Self> {
        notices.into_iter().map(Self::of).collect()
    }
}
