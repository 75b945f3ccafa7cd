use crate::*;

fn items() {
    let _ =
        |pos: puzzle::Pos, text: String, pencil: bool| solve::Action::Write { pos, text, pencil };
    let _ = |entry: usize, text: String| solve::Action::Enter { entry, text };
    let _ = |entry: usize, text: String| solve::Action::Guess { entry, text };
    let _: fn(solve::Scope) -> solve::Action = solve::Action::Clear;
    let _: fn(solve::Scope) -> solve::Action = solve::Action::Check;
    let _: fn(solve::Scope) -> solve::Action = solve::Action::Reveal;
    let _: fn(u64) -> solve::Action = solve::Action::Time;
    let _ = |it: solve::Action| {
        matches!(
            it,
            solve::Action::Write { .. }
                | solve::Action::Enter { .. }
                | solve::Action::Guess { .. }
                | solve::Action::Clear(..)
                | solve::Action::Check(..)
                | solve::Action::Reveal(..)
                | solve::Action::LookUp
                | solve::Action::Undo
                | solve::Action::Redo
                | solve::Action::Time(..)
        )
    };
    has!(solve::Action: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq);
    let _: fn(Vec<puzzle::Pos>) -> solve::Outcome = solve::Outcome::Changed;
    let _: fn(Vec<puzzle::Pos>) -> solve::Outcome = solve::Outcome::Checked;
    let _ = |it: solve::Outcome| {
        matches!(
            it,
            solve::Outcome::Changed(..)
                | solve::Outcome::Checked(..)
                | solve::Outcome::Wrong
                | solve::Outcome::DoesNotFit
                | solve::Outcome::NoSolution
        )
    };
    has!(solve::Outcome: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + PartialEq + Eq);
    let _: fn(puzzle::Pos) -> solve::Scope = solve::Scope::Square;
    let _: fn(usize) -> solve::Scope = solve::Scope::Entry;
    let _ = |it: solve::Scope| {
        matches!(it, solve::Scope::Square(..) | solve::Scope::Entry(..) | solve::Scope::Puzzle)
    };
    has!(solve::Scope: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
    let _ = |it: solve::Status| match it {
        solve::Status::InProgress
        | solve::Status::Mistaken
        | solve::Status::Unchecked
        | solve::Status::Solved => {}
    };
    has!(solve::Status: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + PartialEq + Eq);
    let _: fn(puzzle::Puzzle) -> solve::Game = solve::Game::new;
    let _: fn(puzzle::Puzzle, &solve::Progress) -> solve::Game = solve::Game::resume;
    let _: fn(&solve::Game) -> &puzzle::Puzzle = solve::Game::puzzle;
    let _: fn(&solve::Game) -> &solve::Progress = solve::Game::progress;
    let _: fn(&solve::Game, puzzle::Pos) -> &str = solve::Game::shown;
    let _: fn(&solve::Game, usize) -> bool = solve::Game::is_filled;
    let _: fn(&solve::Game) -> (usize, usize) = solve::Game::filled;
    let _: fn(&solve::Game) -> solve::Status = solve::Game::status;
    let _: fn(&mut solve::Game, solve::Action) -> solve::Outcome = solve::Game::apply;
    has!(solve::Game: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug);
    let _ = |it: solve::Help| -> u32 { it.lookups };
    let _ = |it: solve::Help| -> u32 { it.checks };
    let _ = |it: solve::Help| -> u32 { it.reveals };
    has!(solve::Help: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Copy + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    let _ = |it: solve::Progress| -> u64 { it.seconds };
    let _ = |it: solve::Progress| -> solve::Help { it.help };
    let _: fn(&solve::Progress, puzzle::Pos) -> &solve::Square = solve::Progress::get;
    let _: fn(&mut solve::Progress, puzzle::Pos, solve::Square) = solve::Progress::set;
    fn progress_squares(
        it: &solve::Progress,
    ) -> impl Iterator<Item = (puzzle::Pos, &solve::Square)> {
        solve::Progress::squares(it)
    }
    has!(solve::Progress: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
    let _ = |it: solve::Square| -> String { it.text };
    let _ = |it: solve::Square| -> bool { it.pencil };
    let _ = |it: solve::Square| -> bool { it.wrong };
    let _ = |it: solve::Square| -> bool { it.was_wrong };
    let _ = |it: solve::Square| -> bool { it.revealed };
    has!(solve::Square: Send + Sync + UnwindSafe + RefUnwindSafe + Clone + Debug + Default + PartialEq + Eq + Serialize + DeserializeOwned);
}
