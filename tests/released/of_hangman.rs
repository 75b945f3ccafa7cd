use crate::*;

fn items() {
    let _ = |it: hangman::Advice| -> Vec<(char, usize)> { it.letters };
    let _ = |it: hangman::Advice| -> usize { it.fitting };
    has!(hangman::Advice: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq);
    fn advise<'a, I>(board: &hangman::Board, words: I) -> hangman::Advice
    where
        I: IntoIterator<Item = (&'a str, u64)>,
        I::IntoIter: Clone,
    {
        hangman::advise(board, words)
    }
    let _: fn(u32) -> u64 = hangman::weight;
    let _: fn(&str, &str, usize) -> Result<hangman::Board, Error> = hangman::Board::parse;
    let _: fn(&hangman::Board) -> &[Option<char>] = hangman::Board::shown;
    let _: fn(&hangman::Board) -> &[char] = hangman::Board::missed;
    let _: fn(&hangman::Board) -> usize = hangman::Board::allowed;
    let _: fn(&hangman::Board, char) -> bool = hangman::Board::shows;
    let _: fn(&hangman::Board) -> hangman::State = hangman::Board::state;
    let _: fn(&mut hangman::Board, char, &[usize]) -> Result<(), Error> = hangman::Board::answer;
    let _: fn(&hangman::Board, &str) -> Result<(), Error> = hangman::Board::check;
    has!(hangman::Board: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq + Display);
    let _ = |it: hangman::State| match it {
        hangman::State::Playing | hangman::State::Won | hangman::State::Lost => {}
    };
    has!(hangman::State: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
    let _: fn(Vec<words::Term>, u32) -> hangman::Deck = hangman::Deck::new;
    fn deck_terms(it: &hangman::Deck) -> impl Iterator<Item = &words::Term> + Clone {
        hangman::Deck::terms(it)
    }
    has!(hangman::Deck: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Iterator);
    let _: fn(&str, usize) -> hangman::Game = hangman::Game::new;
    fn game_evil<'a>(
        word: &str,
        others: impl IntoIterator<Item = &'a str>,
        allowed: usize,
    ) -> hangman::Game {
        hangman::Game::evil(word, others, allowed)
    }
    let _: fn(&hangman::Game) -> &hangman::Board = hangman::Game::board;
    let _: fn(&hangman::Game) -> String = hangman::Game::word;
    let _: fn(&mut hangman::Game, char) -> hangman::Guess = hangman::Game::guess;
    has!(hangman::Game: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug);
    let _ = |it: hangman::Guess| match it {
        hangman::Guess::Hit
        | hangman::Guess::Miss
        | hangman::Guess::Repeat
        | hangman::Guess::Ignored => {}
    };
    has!(hangman::Guess: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
    let _ = |it: hangman::Level| match it {
        hangman::Level::Easy | hangman::Level::Medium | hangman::Level::Hard => {}
    };
    let _: fn(hangman::Level, Vec<words::Term>) -> Vec<words::Term> = hangman::Level::select;
    has!(hangman::Level: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
    let _: fn(&[words::Term]) -> Vec<u32> = hangman::expected_misses;
}
