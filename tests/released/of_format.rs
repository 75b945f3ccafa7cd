use crate::*;

fn items() {
    let _: fn(usize) -> String = format::row_name;
    let _: usize = format::MAX_FILE_BYTES;
    let _ = |it: format::Format| {
        matches!(
            it,
            format::Format::Puz
                | format::Format::AcrossText
                | format::Format::Ipuz
                | format::Format::Jpz
                | format::Format::Xd
                | format::Format::Clues
        )
    };
    let _: fn(format::Format) -> &'static str = format::Format::name;
    has!(format::Format: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
    let _ = |it: format::Opened| -> puzzle::Puzzle { it.puzzle };
    let _ = |it: format::Opened| -> solve::Progress { it.progress };
    let _ = |it: format::Opened| -> format::Format { it.format };
    let _ = |it: format::Opened| -> Vec<String> { it.warnings };
    has!(format::Opened: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug);
    let _ = |it: format::Written| -> Vec<u8> { it.bytes };
    let _ = |it: format::Written| -> Vec<String> { it.losses };
    has!(format::Written: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug);
    let _: fn(&[u8]) -> Result<format::Opened, Error> = format::read;
    let _: fn(&puzzle::Puzzle, &solve::Progress, format::Format) -> Result<format::Written, Error> =
        format::write;
}
