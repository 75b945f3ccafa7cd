use crate::*;

fn items() {
    let _: fn(&[u8]) -> Result<puzzle::Puzzle, Error> = construct::fill::read_grid;
    let _ = |it: construct::fill::Options| -> u64 { it.seed };
    let _ = |it: construct::fill::Options| -> u32 { it.min_score };
    let _ = |it: construct::fill::Options| -> usize { it.max_shared };
    let _ = |it: construct::fill::Options| -> usize { it.threads };
    has!(construct::fill::Options: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default);
    let _ = |it: construct::fill::Filled| -> puzzle::Puzzle { it.puzzle };
    let _ = |it: construct::fill::Filled| -> Vec<(String, u32)> { it.words };
    has!(construct::fill::Filled: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug);
    let _: fn(Error) -> construct::fill::Failure = construct::fill::Failure::Invalid;
    let _: fn(String) -> construct::fill::Failure = construct::fill::Failure::Impossible;
    let _: fn(Vec<puzzle::Entry>) -> construct::fill::Failure = construct::fill::Failure::Stopped;
    let _ = |it: construct::fill::Failure| {
        matches!(
            it,
            construct::fill::Failure::Invalid(..)
                | construct::fill::Failure::Impossible(..)
                | construct::fill::Failure::Stopped(..)
        )
    };
    has!(construct::fill::Failure: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + std::error::Error + Display + From<Error>);
    fn fill_fill(
        puzzle: &puzzle::Puzzle,
        words: &words::WordList,
        options: &construct::fill::Options,
        watch: impl FnMut(f32) -> bool,
    ) -> Result<construct::fill::Filled, construct::fill::Failure> {
        construct::fill::fill(puzzle, words, options, watch)
    }
    let _: fn(
        &puzzle::Puzzle,
        usize,
        &words::WordList,
        &construct::fill::Options,
    ) -> Result<Vec<(String, u32)>, construct::fill::Failure> = construct::fill::suggest;
    let _ = |it: construct::layout::Options| -> u64 { it.seed };
    let _ = |it: construct::layout::Options| -> Option<(usize, usize)> { it.max_size };
    let _ = |it: construct::layout::Options| -> usize { it.threads };
    has!(construct::layout::Options: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default);
    let _ = |it: construct::layout::Layout| -> Option<puzzle::Puzzle> { it.puzzle };
    let _ = |it: construct::layout::Layout| -> Vec<(words::Term, String)> { it.left_out };
    has!(construct::layout::Layout: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug);
    fn layout_lay_out(
        terms: &[words::Term],
        options: &construct::layout::Options,
        progress: impl FnMut(f32),
    ) -> Result<construct::layout::Layout, Error> {
        construct::layout::lay_out(terms, options, progress)
    }
    let _ = |it: construct::Size| {
        matches!(
            it,
            construct::Size::Mini
                | construct::Size::Midi
                | construct::Size::Quick
                | construct::Size::Full
        )
    };
    has!(construct::Size: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
    let _: fn(construct::Size, u64) -> puzzle::Puzzle = construct::generate;
}
