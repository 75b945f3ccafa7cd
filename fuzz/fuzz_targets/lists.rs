#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    use blanks::words::{Expect, Lesson, WordList};
    let _ = Lesson::read(
        data,
        if data.len().is_multiple_of(2) { Expect::Words } else { Expect::Clues },
    );
    let _ = WordList::read(data);
    let _ = blanks::construct::fill::read_grid(data);
});
