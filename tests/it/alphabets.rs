//! A square holds a letter of the puzzle's language: in teachers' sheets, and as they are solved.

use std::time::Duration;

use blanks::construct::sheet::{Kind, Maker, Order, Sheet};
use blanks::construct::{Articles, Spelling};
use blanks::hangman::Guess;
use blanks::page::Page;
use blanks::play::{Habits, HangmanRules, Move, Rounds, Sitting};
use blanks::puzzle::Puzzle;
use blanks::solve::{Game, Status};
use blanks::words::{Expect, Lesson, Term};
use blanks::{Accents, Alphabet};

use crate::common::{HURRY, Sandbox, assert_has};

fn spelling(code: &str, accents: Accents) -> Spelling {
    let mut spelling = Spelling::of(code.parse().ok());
    spelling.accents = accents;
    spelling
}

fn terms(words: &str) -> Vec<Term> {
    words.split(',').map(|word| Term::new(word, Some("clue"))).collect()
}

fn sheet(words: &str, spelling: Spelling) -> Sheet {
    let mut order = Order::default();
    order.layout.spelling = spelling;
    order.layout.islands = true;
    Maker::make(&terms(words), order).unwrap().sheets.remove(0)
}

fn puzzle(words: &str, code: &str, accents: Accents) -> Puzzle {
    sheet(words, spelling(code, accents)).puzzle().unwrap().clone()
}

/// Each entry's squares, in order of their spelling.
fn squares(puzzle: &Puzzle) -> Vec<String> {
    let answer = |&pos| puzzle.grid()[pos].answer.clone().unwrap();
    let entries = puzzle.entries().iter();
    let mut all: Vec<String> =
        entries.map(|entry| Vec::from_iter(entry.cells.iter().map(answer)).join(" ")).collect();
    all.sort();
    all
}

/// The game after some keys have been pressed, one character at a time.
fn typed(puzzle: &Puzzle, keys: &str) -> Game {
    let mut sitting = Sitting::new(Game::new(puzzle.clone()), Habits::default(), Duration::ZERO);
    for key in keys.chars() {
        sitting.play(Move::Type(key.into()), Duration::ZERO);
    }
    sitting.game().clone()
}

#[test]
fn each_language_has_its_own_squares() {
    use Accents::*;
    for (words, code, accents, expected) in [
        ("konijn,bij", "nl", Optional, &["B IJ", "K O N IJ N"][..]),
        ("llaeth,mochyn", "cy", Optional, &["LL A E TH", "M O CH Y N"]),
        ("ball,church,three", "cy", Optional, &["B A L L", "C H U R C H", "T H R E E"]),
        ("Käse", "de", Optional, &["K Ä S E"]),
        ("Käse,süß", "de", Plain, &["K A E S E", "S U E S S"]),
        ("می\u{200C}روم", "", Optional, &["م ی ر و م"]),
        ("きって,つくえ", "", Optional, &["き つ て", "つ く え"]),
        ("きって,ケーキ", "", Optional, &["キ ツ テ", "ケ ー キ"]),
        ("ёж", "es", Optional, &["Ё Ж"]),
    ] {
        assert_eq!(squares(&puzzle(words, code, accents)), expected);
    }
}

#[test]
fn a_word_is_typed_key_by_key() {
    use Accents::*;
    use Status::*;
    for (word, code, accents, keys, status) in [
        ("año", "", Optional, "ano", Solved),
        ("año", "es", Optional, "ano", Mistaken),
        ("año", "es", Optional, "año", Solved),
        ("café", "es", Optional, "cafe", Solved),
        ("café", "es", Strict, "cafe", Mistaken),
        ("café", "es", Strict, "cafe\u{301}", Solved),
        ("ılık iyi", "tr", Optional, "ılıkiyi", Solved),
        ("mynydd", "cy", Optional, "mynyd", Mistaken),
        ("mynydd", "cy", Optional, "mynydd", Solved),
        ("ail law", "cy", Optional, "aillaw", Solved),
        ("ijsbeer", "nl", Optional, "ijsbeer", Solved),
        ("माता", "", Optional, "माता", Solved),
        ("विद्यालय", "", Optional, "विद्यालय", Solved),
        ("น้ำตก", "", Optional, "น้ำตก", Solved),
        ("コーヒー", "", Optional, "こーひー", Solved),
        ("がっこう", "", Optional, "がっこう", Solved),
        ("أسد", "", Optional, "أسد", Solved),
    ] {
        assert_eq!(typed(&puzzle(word, code, accents), keys).status(), status, "{word} {keys}");
    }
}

#[test]
fn a_near_miss_is_told_from_a_wrong_letter() {
    let puzzle = puzzle("été", "fr", Accents::Strict);
    let is_near = |keys| typed(&puzzle, keys).has_only_wrong_accents(puzzle.grid().open());
    assert_eq!(["ete", "ètè", "eta", "été"].map(is_near), [true, true, false, false]);
}

#[test]
fn articles_are_counted_or_stand_beside_the_clue() {
    let clues = |articles| {
        let mut spelling = Spelling::default();
        spelling.articles = articles;
        let sheet = sheet("l’élève,la règle,le livre,la livre,lait", spelling);
        let puzzle = sheet.puzzle().unwrap();
        let line = |id: usize| {
            let clue = puzzle.entries()[id].clue.as_ref().unwrap().plain();
            format!("{} {clue}", puzzle.answer(id).unwrap())
        };
        (0..5).map(line).collect::<Vec<_>>().join("; ") + ";"
    };
    assert_has(&clues(Articles::Keep), &["LÉLÈVE clue (1'5);", "LARÈGLE clue (2,5);"]);
    assert_has(
        &clues(Articles::Drop),
        &["ÉLÈVE clue (l’…);", "RÈGLE clue (la …);", "LIVRE clue (le …);", "LAIT clue;"],
    );
}

#[test]
fn the_alphabet_goes_wherever_a_sheet_does() {
    let wanted = Alphabet::new("nl".parse().unwrap(), Accents::Strict);
    for kind in [Kind::Crossword, Kind::Hangman] {
        let mut order = Order::default();
        order.kind = kind;
        order.layout.spelling = spelling("nl", Accents::Strict);
        let sheet = Maker::make(&terms("konijn,bij"), order).unwrap().sheets.remove(0);
        assert_eq!(Sheet::from_stored(&sheet.to_stored()).unwrap().alphabet(), wanted);
        let page = Page::of_sheet(sheet, Default::default());
        let linked = Page::from_link(&page.to_link()).unwrap();
        assert_eq!((linked.sheet().alphabet(), linked.to_json()), (wanted, page.to_json()));
    }
    let sandbox = Sandbox::with("list.txt", "konijn - langoor\nbij - maakt honing");
    sandbox.run("make list.txt --lang nl --accents strict -o out.ipuz").ok();
    assert_eq!(sandbox.puzzle("out.ipuz").alphabet(), wanted);
}

#[test]
fn hangman_has_a_key_for_each_letter_and_forgives_the_wrong_keyboard() {
    let rounds = |word: &str| Rounds::new(HangmanRules::default(), terms(word), 0);
    let mut russian = rounds("ёлка");
    assert_eq!(String::from_iter(russian.alphabet()), "абвгдеёжзийклмнопрстуфхцчшщъыьэюя");
    let guesses = ['k', 'Ё'].map(|letter| russian.guess(letter));
    assert_eq!(guesses, [Guess::Ignored, Guess::Hit]);
    assert!(russian.board().shows('ё') && !russian.board().shows('е'));

    let mut turkish = rounds("Işık çiz");
    let guesses = ['c', 'ç', 'ı', 'İ'].map(|letter| turkish.guess(letter));
    assert_eq!(guesses, [Guess::Miss, Guess::Hit, Guess::Hit, Guess::Hit]);
    assert_eq!(turkish.board().to_string(), "ı _ ı _   ç i _");

    assert_has(&String::from_iter(rounds("शिक्षक").alphabet()), &["अआइ", "कखग", "ािी"]);
}

#[test]
fn a_word_may_be_typed_with_the_marks_that_its_grid_leaves_out() {
    for (word, code, accents) in [
        ("Käse", "de", Accents::Plain),
        ("étés", "fr", Accents::Plain),
        ("cœur", "fr", Accents::Plain),
        ("ёлка", "ru", Accents::Plain),
        ("οδός", "el", Accents::Strict),
        ("كِتَاب", "ar", Accents::Optional),
    ] {
        let puzzle = puzzle(word, code, accents);
        assert_eq!(typed(&puzzle, word).status(), Status::Solved, "{word}");
        let mut game = Game::new(puzzle);
        game.apply(blanks::solve::Action::Enter { entry: 0, text: word.into() });
        assert_eq!(game.status(), Status::Solved, "{word} as a whole");
    }
}

#[test]
fn each_scripts_numbering_and_titles_are_no_part_of_the_words() {
    for (text, title, words) in [
        ("一、学校：上课的地方\n二、学生：读书的人\n三、老师：教书的人", "", "学校 学生 老师"),
        ("（九）学校\n（十）学生\n（十一）老师", "", "学校 学生 老师"),
        (
            "가. 학교: 공부하는 곳\n나. 학생: 배우는 사람\n다. 교실: 수업하는 방",
            "",
            "학교 학생 교실",
        ),
        (
            "سبق ۳: اسکول\n۱۔ کتاب: ہم اسے پڑھتے ہیں۔\n۲۔ استاد: ہمیں پڑھاتا ہے۔",
            "سبق ۳: اسکول",
            "کتاب استاد",
        ),
        (
            "درس سوم: مدرسه\n۱. کتاب: آن را می خوانیم\n۲. معلم: درس می دهد\n۳. میز: روی آن می نویسیم",
            "درس سوم: مدرسه",
            "کتاب معلم میز",
        ),
    ] {
        let lesson = Lesson::read(text.as_bytes(), Expect::Clues).unwrap();
        let answers = Vec::from_iter(lesson.terms.iter().map(|term| &*term.answer)).join(" ");
        assert_eq!((&*answers, &*lesson.title), (words, title));
    }
}

#[test]
fn dropped_articles_follow_their_nouns_in_a_list_and_are_hints_in_hangman() {
    let list = terms("du pain,de l’eau,de la confiture,le lait");
    let made = |kind| {
        let mut order = Order::default();
        order.kind = kind;
        order.layout.spelling = spelling("fr", Accents::Optional);
        order.layout.spelling.articles = Articles::Drop;
        Maker::make(&list, order).unwrap().sheets.remove(0)
    };
    let search = made(Kind::Search).to_puzzle(None, Default::default()).unwrap();
    assert_eq!(search.meta().notes, "confiture (de la), eau (de l’), lait (le), pain (du)");
    let first = made(Kind::Hangman).terms()[0].clone();
    assert_eq!((&*first.answer, first.clue.as_deref()), ("pain", Some("clue (du …)")));
}

#[test]
fn the_ukrainian_apostrophe_is_shown_in_hangman() {
    let mut game = blanks::hangman::Game::new("імʼя", 6);
    for letter in "імя".chars() {
        game.guess(letter);
    }
    assert_eq!(game.board().state(), blanks::hangman::State::Won);
}

#[test]
fn hangman_in_lines_keeps_the_two_turkish_letters_i_apart() {
    let sandbox = Sandbox::with("tr.txt", "ışık\n");
    let played = sandbox.feed("hangman --words tr.txt --lang tr --spoken", "i\nı\nŞ\nk\nn\n").ok();
    assert_has(&played, &["Missed: İ.", "You won!"]);
}

#[test]
fn french_hangman_parts_a_ligature_and_can_leave_out_the_article() {
    let sandbox = Sandbox::with("fr.txt", "le cœur - Il bat\n");
    let command = "hangman --words fr.txt --lang fr --articles drop --spoken";
    let played = sandbox.feed(command, "œ\nc\no\ne\nu\nr\nn\n").ok();
    assert_has(&played, &["5 letters", "You won!", "Il bat (le …)"]);
    assert!(!played.contains("Missed"), "{played}");
}

#[test]
fn a_hindi_sign_on_the_board_has_a_circle_to_stand_on() {
    let played =
        Sandbox::with("hi.txt", "क्षमा\n").feed("hangman --words hi.txt --lang hi --seed 1", "क\n");
    assert_has(&played.out, &["क ◌् _ _ _"]);
}

#[test]
fn a_choice_of_articles_stands_beside_the_clue() {
    let list = "le/la collègue - colleague\nun / une élève - pupil\nder/die Angestellte, -n - clerk\n\
        EL/LA JUEZ - judge\nel/la amigo/a - friend\n";
    let sandbox = Sandbox::with("list.txt", list);
    assert_eq!(
        sandbox.run("make list.txt --check").ok(),
        "le/la collègue\tcolleague\nun/une élève\tpupil\nder/die Angestellte\tclerk\n\
        EL/LA JUEZ\tjudge\nel amigo\tfriend\n"
    );
    for flags in ["--articles drop", "--articles keep", "--kind scramble", "--kind missing"] {
        let preview = sandbox.run(&format!("make list.txt --islands {HURRY} {flags}")).ok();
        let clues = [
            "colleague (le/la …)\n",
            "pupil (un/une …)\n",
            "clerk (der/die …)\n",
            "judge (EL/LA …)\n",
        ];
        assert_has(&preview, &clues);
        assert_eq!(preview.matches('/').count(), clues.len(), "{preview}");
    }
    assert_has(&sandbox.run("make list.txt --kind search").ok(), &["collègue (le/la)"]);
}

#[test]
fn an_accented_letter_is_not_taken_as_english_in_silence() {
    let sandbox = Sandbox::with("grid.txt", ".ñ.\n.#.\n...\n");
    for command in ["fill grid.txt", "lint grid.txt", "find *ñ*"] {
        assert_has(&sandbox.run(command).err, &["taken as English", "--lang"]);
        let chosen = sandbox.run(&format!("{command} --lang en"));
        assert!(!chosen.err.contains("taken as English"), "{command}");
    }
}
