//! The kinds of sheet that have no grid, levels, and hidden messages.

use std::collections::HashSet;

use blanks::construct::sheet::{
    Exercise, Kind, Level, Made, Maker, Order, Sheet, Theme, WordToSpell,
};
use blanks::construct::word_search::Directions;
use blanks::words::Term;
use proptest::prelude::*;

use crate::common::{Sandbox, seeded, worded};

pub const WORDS: &str = "apple teacher window garden pencil river kitchen elephant bread doctor \
    umbrella chair orange bicycle school mountain library winter rabbit table";

/// Terms whose clues are all different, and have no word in them.
pub fn clued(words: &str) -> Vec<Term> {
    let term =
        |(at, word)| Term::new(word, Some(&format!("Riddle {}", char::from(b'a' + at as u8))));
    words.split_whitespace().enumerate().map(term).collect()
}

pub fn made(list: &[Term], kind: Kind, change: impl FnOnce(&mut Order)) -> Made {
    let mut order = Order::default();
    order.kind = kind;
    order.layout.quick = true;
    change(&mut order);
    Maker::make(list, order).unwrap()
}

fn spellings(sheet: &Sheet) -> &[WordToSpell] {
    let Some(Exercise::Spellings(words)) = sheet.exercise() else { panic!("{sheet:?}") };
    words
}

fn sorted(letters: &[String]) -> Vec<String> {
    let mut letters = letters.to_vec();
    letters.sort();
    letters
}

/// Whether another word has the same letters wherever this one's are on show.
fn could_be(word: &WordToSpell, other: &WordToSpell) -> bool {
    word.letters.len() == other.letters.len()
        && word.given.iter().all(|&at| word.letters[at] == other.letters[at])
}

proptest! {
    #![proptest_config(seeded(60))]

    // With so few letters, most words have anagrams and near neighbours in the list.
    #[test]
    fn a_scramble_is_no_listed_word_and_has_one_answer(
        words in prop::collection::btree_set("[elnp]{3,5}", 2..25), seed in 0..1000_u64,
    ) {
        let list = clued(&Vec::from_iter(words.clone()).join(" "));
        let made = made(&list, Kind::Scramble, |order| (order.layout.seed, order.partial) = (seed, true));
        let scrambled = made.sheets.first().map_or(&[][..], spellings);
        prop_assert_eq!(scrambled.len() + made.left_out.len(), words.len());
        for word in scrambled {
            prop_assert!(!words.contains(&word.scramble.concat()));
            prop_assert_eq!(sorted(&word.scramble), sorted(&word.letters));
            let fits = |other: &&WordToSpell| sorted(&other.letters) == sorted(&word.letters) && could_be(word, other);
            prop_assert_eq!(scrambled.iter().filter(fits).count(), 1);
        }
    }

    #[test]
    fn a_word_with_letters_missing_fits_only_itself(
        words in prop::collection::btree_set("[elnp]{3,5}", 2..25), seed in 0..1000_u64, level in 0..3_usize,
    ) {
        let list = clued(&Vec::from_iter(words.clone()).join(" "));
        let made = made(&list, Kind::Missing, |order| {
            (order.layout.seed, order.partial, order.levels) = (seed, true, vec![Level::ALL[level]]);
        });
        let patterns = made.sheets.first().map_or(&[][..], spellings);
        prop_assert_eq!(patterns.len() + made.left_out.len(), words.len());
        for word in patterns {
            prop_assert!(word.given.len() < word.letters.len());
            let fits = |other: &&String| {
                other.len() == word.letters.len() && word.given.iter().all(|&at| other[at..=at] == word.letters[at])
            };
            prop_assert_eq!(words.iter().filter(fits).count(), 1);
        }
    }
}

#[test]
fn no_scramble_is_rude() {
    let rude = ["shit", "arse", "anus", "crap", "slut", "twat", "tits"];
    for seed in 0..100 {
        let list = clued("this ears carp lust watt anus's");
        let made = made(&list, Kind::Scramble, |order| order.layout.seed = seed);
        for word in spellings(&made.sheets[0]) {
            assert!(!rude.iter().any(|rude| word.scramble.concat().contains(rude)), "{word:?}");
        }
    }
}

#[test]
fn a_word_with_no_other_order_is_named() {
    let made = made(&clued("otter a heron"), Kind::Scramble, |order| order.partial = true);
    assert_eq!(made.sheets[0].terms().len(), 2);
    assert!(worded(&made.left_out)[0].contains("'a'"));
}

#[test]
fn no_clue_stands_beside_its_own_word() {
    let made = made(&clued(WORDS), Kind::Match, |_| {});
    let Some(Exercise::Pairs(groups)) = made.sheets[0].exercise() else { panic!() };
    assert_eq!(Vec::from_iter(groups.iter().map(Vec::len)), [10, 10]);
    assert!(groups.concat().into_iter().enumerate().all(|(word, clue)| word != clue));
}

#[test]
fn bingo_cards_differ_and_share_the_words_fairly() {
    let made = made(&clued(WORDS), Kind::Bingo, |order| order.cards = Some(35));
    let Some(Exercise::Bingo { side: 4, cards }) = made.sheets[0].exercise() else { panic!() };
    let choices: HashSet<Vec<bool>> =
        cards.iter().map(|card| (0..20).map(|word| card.contains(&word)).collect()).collect();
    assert_eq!((cards.len(), choices.len()), (35, 35));
    assert!(choices.iter().all(|choice| choice.iter().filter(|&&has| has).count() == 16));
    for word in 0..20 {
        assert!((26..=30).contains(&choices.iter().filter(|choice| choice[word]).count()));
    }
    Sandbox::with("few.txt", "cat\ndog\nhen\n")
        .run("make few.txt --kind bingo")
        .fails(1, &["cards"]);
}

#[test]
fn each_level_gives_less_help_and_a_flag_still_wins() {
    let list = clued(WORDS);
    let shown = |sheet: &Sheet| spellings(sheet).iter().map(|word| word.given.len()).sum::<usize>();
    let all = made(&list, Kind::Missing, |order| order.levels = Level::ALL.into()).sheets;
    assert!(shown(&all[0]) > shown(&all[1]) && shown(&all[1]) > shown(&all[2]));
    assert_eq!(Vec::from_iter(all.iter().map(|it| it.extras().word_bank)), [true, false, false]);

    let easy = made(&list, Kind::Scramble, |order| {
        (order.levels, order.word_bank, order.starters) = (vec![Level::Easy], Some(false), Some(3));
    });
    assert_eq!((easy.sheets[0].extras().word_bank, shown(&easy.sheets[0])), (false, 3));
}

#[test]
fn the_easy_sheet_has_no_sign_of_its_own() {
    let signs = |seed| {
        let made = made(&clued(WORDS), Kind::Write, |order| {
            (order.levels, order.layout.seed) = (Level::ALL.into(), seed)
        });
        Vec::from_iter(made.sheets.iter().map(|sheet| sheet.extras().sign.unwrap()))
    };
    assert_eq!(HashSet::<char>::from_iter(signs(0)).len(), 3);
    assert_eq!(HashSet::<char>::from_iter((0..20).map(|seed| signs(seed)[0])).len(), 3);
}

#[test]
fn a_message_is_in_the_squares_that_it_names() {
    for kind in [Kind::Crossword, Kind::Search] {
        let made = made(&clued(WORDS), kind, |order| order.message = "Well done, Zed".into());
        let (sheet, puzzle) = (&made.sheets[0], made.sheets[0].puzzle().unwrap());
        let cells = puzzle.grid().cells();
        let message = &sheet.extras().message;
        let hidden: Vec<usize> = message.iter().filter_map(|square| square.cell).collect();
        let read: String = hidden.iter().map(|&at| cells[at].answer.clone().unwrap()).collect();
        assert_eq!(HashSet::<&usize>::from_iter(&hidden).len(), hidden.len());
        if kind == Kind::Crossword {
            assert_eq!(read, "WELLDONEED");
            assert!(worded(&made.notes).concat().contains('Z'));
        } else {
            assert_eq!(read, "WELLDONEZED");
            let width = puzzle.grid().width();
            let in_words: HashSet<usize> = puzzle
                .entries()
                .iter()
                .flat_map(|entry| &entry.cells)
                .map(|pos| pos.row * width + pos.col)
                .collect();
            let leftover = (0..cells.len()).filter(|at| !in_words.contains(at));
            assert_eq!(Vec::from_iter(leftover.take(hidden.len())), hidden);
        }
    }
}

#[test]
fn a_page_has_only_its_own_game_and_is_under_100_kb() {
    let sandbox =
        Sandbox::with("words.txt", WORDS.split_whitespace().collect::<Vec<_>>().join("\n"));
    for kind in
        ["crossword", "search", "fill-in", "scramble", "missing", "match", "bingo", "hangman"]
    {
        sandbox.run(&format!("make words.txt --kind {kind} --style early -o {kind}.html")).ok();
        let page = String::from_utf8(sandbox.read(&format!("{kind}.html"))).unwrap();
        assert!(page.len() < 100_000, "{kind}: {}", page.len());
        assert_eq!(page.contains("snowman"), kind == "hangman", "{kind}");
        assert!(!page.contains("startHomework"), "{kind}");
    }
    sandbox.run("make words.txt --kind cards -o cards.html").fails(2, &["only as a PDF"]);
}

#[test]
fn a_word_search_takes_any_message_and_stays_its_usual_size() {
    for message in
        ["Happy birthday", "the table by the river", "Reading every day helps you learn new words"]
    {
        for (count, most_cells) in [(6, 170), (20, 330)] {
            for seed in 0..4 {
                let made = made(&clued(WORDS)[..count], Kind::Search, |order| {
                    (order.message, order.layout.seed) = (message.into(), seed)
                });
                let cells = made.sheets[0].puzzle().unwrap().grid().cells().len();
                assert!(cells <= most_cells, "{message}, {count} words: {cells}");
            }
        }
    }
}

#[test]
fn another_list_or_level_is_dealt_in_another_order() {
    let pairs = |words| made(&clued(words), Kind::Match, |_| {}).sheets[0].exercise().cloned();
    assert_ne!(pairs("cat dog sun hat pig bus bed hen"), pairs("cow fox web map pen cup bag net"));
    let all = made(&clued(WORDS), Kind::Missing, |order| order.levels = Level::ALL.into()).sheets;
    assert!(all[0].terms() != all[1].terms() && all[1].terms() != all[2].terms());
}

#[test]
fn anagrams_are_told_apart_by_as_few_letters_as_can_be() {
    let made = made(&clued("angel angle well we'll"), Kind::Scramble, |_| {});
    let shown = |word: &WordToSpell| -> String {
        let place = |(at, letter): (usize, &String)| {
            if word.is_given(at) { letter.clone() } else { "_".into() }
        };
        word.letters.iter().enumerate().map(place).collect()
    };
    let all: Vec<String> = spellings(&made.sheets[0]).iter().map(shown).collect();
    assert_eq!(sorted(&all), ["__'__", "____", "___e_", "___l_"]);
}

#[test]
fn a_hebrew_message_keeps_its_final_letters() {
    let made = made(&clued("שלום לחם מים שמש"), Kind::Crossword, |order| {
        order.message = "שלום".into()
    });
    let message = &made.sheets[0].extras().message;
    assert_eq!(String::from_iter(message.iter().map(|it| it.text.as_str())), "שלום");
    assert!(message.iter().all(|square| square.cell.is_some()));
}

#[test]
fn a_scramble_is_a_common_word_only_if_it_has_no_other_order() {
    let common = ["act", "ate", "eat", "ten", "god", "pots", "tops", "spot", "post", "opts"];
    for seed in 0..30 {
        let made = made(&clued("cat tea net dog stop on"), Kind::Scramble, |order| {
            order.layout.seed = seed
        });
        let all = Vec::from_iter(spellings(&made.sheets[0]).iter().map(|it| it.scramble.concat()));
        assert!(all.iter().all(|scramble| !common.contains(&&**scramble)), "{all:?}");
        assert!(all.contains(&"no".into()), "{all:?}");
    }
}

#[test]
fn a_scramble_gives_its_article_and_keeps_each_words_letters_apart() {
    for (answer, article) in [
        ("la mesa", "la "),
        ("l'école", "l'"),
        ("de la crème glacée", "de la "),
        ("die Katze", "die "),
        ("ice cream", ""),
    ] {
        let made = made(&[Term::new(answer, Some("Clue"))], Kind::Scramble, |_| {});
        let word = &spellings(&made.sheets[0])[0];
        let given = (0..word.letters.len()).take_while(|&at| word.is_given(at)).count();
        assert_eq!([&word.letters, &word.scramble].map(|it| it[..given].concat()), [article; 2]);
        let parts = |letters: &[String]| Vec::from_iter(letters.split(|it| it == " ").map(sorted));
        assert_eq!(parts(&word.scramble), parts(&word.letters));
        assert_ne!(word.scramble, word.letters);
    }
}

#[test]
fn equal_numbers_never_share_a_bingo_card() {
    let made = made(&clued("2.5 2.50 5/2 1 2 3 4 5 6 7 8"), Kind::Bingo, |_| {});
    let terms = made.sheets[0].terms();
    let Some(Exercise::Bingo { side: 3, cards }) = made.sheets[0].exercise() else { panic!() };
    for card in cards {
        assert_eq!(card.iter().filter(|&&at| terms[at].answer.len() > 1).count(), 1);
    }
    assert_eq!(HashSet::<usize>::from_iter(cards.concat()).len(), terms.len());
}

#[test]
fn an_early_word_search_runs_across_and_down_unless_more_is_asked_for() {
    let has_diagonals = |theme, levels: &[Level], directions| {
        let made = made(&clued(WORDS), Kind::Search, |order| {
            (order.levels, order.directions) = (levels.into(), directions);
            order.suit_to(theme);
        });
        let mut entries = made.sheets[0].puzzle().unwrap().entries().iter();
        entries.any(|it| it.cells[0].row != it.cells[1].row && it.cells[0].col != it.cells[1].col)
    };
    assert!(!has_diagonals(Theme::Early, &[], None));
    assert!(has_diagonals(Theme::Early, &[Level::Medium], None));
    assert!(has_diagonals(Theme::Early, &[], Some(Directions::Medium)));
    assert!(has_diagonals(Theme::Plain, &[], None));
}
