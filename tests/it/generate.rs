use std::collections::{HashMap, HashSet};

use blanks::construct::{Size, generate};
use blanks::puzzle::Direction;
use blanks::words::{Mark, bank};

use crate::common::*;

#[test]
fn generated_puzzles_keep_their_promises() {
    for (size, side, seeds) in
        [(Size::Mini, 5, 40), (Size::Midi, 9, 15), (Size::Quick, 13, 15), (Size::Full, 15, 4)]
    {
        let mut patterns = HashSet::new();
        for seed in 0..seeds {
            let puzzle = generate(size, seed);
            let (grid, words) = (rows(&puzzle), words_in(&rows(&puzzle)));
            let blocks: Vec<bool> = grid.concat().chars().map(|c| c == '#').collect();
            assert!(
                grid.len() == side
                    && blocks.len() == side * side
                    && blocks.iter().eq(blocks.iter().rev())
                    && is_connected(&grid)
            );
            assert!(
                words.len() <= 78
                    && words.iter().all(|word| word.len() >= 3)
                    && words.iter().any(|word| word.len() >= side.min(9))
            );
            for (id, entry) in puzzle.entries().iter().enumerate() {
                let (answer, clue) =
                    (puzzle.answer(id).unwrap(), entry.clue.as_ref().unwrap().plain());
                let checked =
                    entry.cells.iter().filter(|&&pos| puzzle.entries_at(pos).len() == 2).count();
                assert!(if size == Size::Quick {
                    checked.abs_diff(answer.len() / 2) <= 1
                } else {
                    checked == answer.len()
                });
                let is_themed =
                    size == Size::Full && answer.len() >= 9 && entry.direction == Direction::Across;
                assert!(is_themed || bank::clues(&answer).contains(&clue.as_str()));
                assert_eq!(
                    words
                        .iter()
                        .filter(|&word| ["", "S", "ED", "ING"]
                            .iter()
                            .any(|end| *word == format!("{answer}{end}")))
                        .count(),
                    1
                );
                assert!(
                    !words.iter().any(|word| word.len() >= 5
                        && *word != answer
                        && clue.to_uppercase().contains(word)),
                    "{clue}"
                );
            }
            assert_eq!(puzzle.meta().title.is_empty(), size != Size::Full);
            patterns.insert(blocks);
        }
        assert!(patterns.len() >= 4.max(seeds as usize / 6), "{size:?}");
    }
}

#[test]
fn no_answer_is_marked_or_in_more_than_eight_of_a_hundred_minis() {
    for first in [0, 20_261_201] {
        let mut uses: HashMap<String, usize> = HashMap::new();
        (first..first + 100)
            .flat_map(|seed| words_in(&rows(&generate(Size::Mini, seed))))
            .for_each(|word| *uses.entry(word).or_default() += 1);
        assert_eq!(uses.keys().find(|word| Mark::of(&word.to_lowercase()).is_some()), None);
        let most = uses.into_iter().max_by_key(|(_, count)| *count).unwrap();
        assert!(most.1 <= 8, "{most:?}");
    }
}

#[test]
fn a_seed_or_a_date_names_one_puzzle() {
    let sandbox = Sandbox::new();
    for (name, args) in
        [("a", "--seed 5"), ("b", "mini --seed 5"), ("c", "--seed 6"), ("d", "--daily")]
    {
        sandbox.run(&format!("new {args} -o {name}.puz")).ok();
    }
    assert!(
        sandbox.read("a.puz") == sandbox.read("b.puz")
            && rows(&sandbox.puzzle("a.puz")) != rows(&sandbox.puzzle("c.puz"))
    );
    let daily = sandbox.puzzle("d.puz");
    let date: String = daily.meta().title.matches(char::is_numeric).collect();
    assert_eq!(rows(&daily), rows(&generate(Size::Mini, date.parse().unwrap())));
}
