use crate::*;

fn items() {
    let _ = |it: print::Paper| matches!(it, print::Paper::A4 | print::Paper::Letter);
    has!(print::Paper: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq);
    let _ = |it: print::Options| -> bool { it.answers };
    let _ = |it: print::Options| -> bool { it.word_bank };
    let _ = |it: print::Options| -> bool { it.large };
    let _ = |it: print::Options| -> print::Paper { it.paper };
    has!(print::Options: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default);
    let _ = |it: print::Printed| -> Vec<u8> { it.bytes };
    let _ = |it: print::Printed| -> Vec<String> { it.warnings };
    has!(print::Printed: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug);
    let _: fn(&puzzle::Puzzle, &print::Options) -> Result<print::Printed, Error> = print::print;
}
