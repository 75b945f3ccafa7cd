use crate::*;

fn items() {
    let _: fn(&str) -> Vec<&'static str> = words::bank::clues;
    let _: fn() -> Vec<words::Term> = words::bank::everyday;
    let _: fn() -> Vec<&'static str> = words::bank::categories;
    let _: fn(&str) -> Option<Vec<words::Term>> = words::bank::category;
    let _ = |it: words::Expect| match it {
        words::Expect::Words | words::Expect::Clues => {}
    };
    has!(words::Expect: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
    let _ = |it: words::Lesson| -> String { it.title };
    let _ = |it: words::Lesson| -> Vec<words::Term> { it.terms };
    let _ = |it: words::Lesson| -> Vec<String> { it.warnings };
    let _: fn(&[u8], words::Expect) -> Result<words::Lesson, Error> = words::Lesson::read;
    has!(words::Lesson: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq);
    let _ = |it: words::Term| -> String { it.answer };
    let _ = |it: words::Term| -> Option<String> { it.clue };
    let _ = |it: words::Term| -> usize { it.line };
    let _: fn(&str, Option<&str>) -> words::Term = words::Term::new;
    has!(words::Term: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq);
    fn word_text<'a>(it: &words::Word<'a>) -> &'a str {
        it.text()
    }
    let _: fn(&words::Word<'static>) -> u32 = words::Word::score;
    has!(words::Word<'static>: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
    let _: fn() -> words::WordList = words::WordList::builtin;
    let _: fn() -> words::WordList = words::WordList::builtin_clean;
    let _: fn(&[u8]) -> Result<words::WordList, Error> = words::WordList::read;
    let _: fn(&words::WordList) -> usize = words::WordList::skipped;
    fn word_list_iter(it: &words::WordList) -> impl Iterator<Item = words::Word<'_>> + Clone {
        words::WordList::iter(it)
    }
    let _: for<'a> fn(&'a words::WordList, &str) -> Option<words::Word<'a>> = words::WordList::get;
    let _: for<'a> fn(&'a words::WordList, &words::Pattern) -> Vec<words::Word<'a>> =
        words::WordList::find;
    fn word_list_for_each_match<'a>(
        it: &'a words::WordList,
        pattern: &words::Pattern,
        visit: impl FnMut(words::Word<'a>),
    ) {
        words::WordList::for_each_match(it, pattern, visit)
    }
    has!(words::WordList: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug);
    fn pattern_of_cells<'a>(cells: impl IntoIterator<Item = &'a str>) -> Option<words::Pattern> {
        words::Pattern::of_cells(cells)
    }
    let _: fn(&words::Pattern) -> usize = words::Pattern::min_length;
    let _: fn(words::Pattern, &str) -> Result<words::Pattern, Error> = words::Pattern::without;
    let _: fn(words::Pattern, &str) -> Result<words::Pattern, Error> = words::Pattern::anagram;
    has!(words::Pattern: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + std::str::FromStr);
}
