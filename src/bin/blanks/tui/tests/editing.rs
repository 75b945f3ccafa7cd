//! The editor under any keys, at any size.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::session::editing::EditSession;
use crate::session::opening::Request;
use crate::tui::editor::EditorScreen;

/// All but those that write a file or leave.
const KEYS: [&str; 41] = [
    "a", "é", "7", "#", "|", "_", "(", "%", "=", "~", "]", "[", "*", "+", "!", "?", " ", "<", ">",
    "←", "→", "↑", "↓", "⏎", "⇥", "⇤", "⌫", "⌦", "⎋", "^t", "^k", "^f", "^r", "^x", "^n", "^p",
    "^g", "^u", "^y", "^o", "@",
];

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_keys_and_no_size_break_the_editor(steps in prop::collection::vec((0..KEYS.len(), 0..90u16, 0..30u16), 100)) {
        let folder = tempfile::tempdir().unwrap();
        let (path, original) = (folder.path().join("p.ipuz"), include_bytes!("../../../../../tests/fixtures/features.ipuz"));
        std::fs::write(&path, original).unwrap();
        let session = EditSession::open(Request::new(path.clone()), None).unwrap();
        let mut editor = EditorScreen::new(session, &Default::default());
        for (key, width, height) in steps {
            press(&mut editor, KEYS[key]);
            editor.tick();
            prop_assert!(!text(&mut editor, (width, height)).contains(|c: char| c.is_control() && c != '\n'));
            if width % 8 == 0 {
                editor.handle(Input::Click(Position::new(width / 2, height / 2)));
            }
        }
        prop_assert_eq!(std::fs::read(&path).unwrap(), original);
    }
}
