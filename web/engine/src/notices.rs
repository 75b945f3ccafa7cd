//! Notices on their way to the page, where `web/studio/notices.js` words them.

use blanks::notice::Notice;
use serde_json::{Value, json};

/// Each has its English sentence too, for the codes that the studio has no words of its own for.
pub fn to_json(notices: &[Notice]) -> Value {
    let describe = |notice: &Notice| {
        let mut value = json!(notice);
        value["text"] = json!(notice.code.in_english());
        value
    };
    notices.iter().map(describe).collect()
}
