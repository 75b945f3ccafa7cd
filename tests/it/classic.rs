//! The two assignments.

use crate::common::*;

const PROMPT: &str = "Please choose the number of a word to guess or x to exit -> ";

fn trimmed(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).collect()
}

fn pets() -> Sandbox {
    Sandbox::with("clues.txt", fixture("pets.txt"))
}

#[test]
fn hangman_keeps_to_the_dialogue() {
    let run = Sandbox::with("w", "yes\n").feed("hangman --words w", "oops 5\na E ab e\n? a s y z");
    let state = |score, word, missed| {
        format!(
            "Score: {score}\n{word}\nAlready proposed characters:\n{missed}\nPlease enter a letter (a-z): "
        )
    };
    let expected = [
        "Please input seed: ".repeat(2),
        state(0, "_ _ _", ""),
        state(1, "_ _ _", "a").repeat(3),
        state(1, "_ e _", "a").repeat(3),
        state(1, "_ e s", "a"),
        "The word was: yes\nYou won!\n".into(),
    ];
    assert_has(&run.err, &["whole number"]);
    assert_eq!(trimmed(&run.ok()), trimmed(&expected.concat()));
}

#[test]
fn hangman_is_lost_on_the_tenth_miss_and_stops_at_the_end_of_input() {
    let sandbox = Sandbox::with("w", "yes\n");
    let out = sandbox.feed("hangman --words w --seed 1", "k j i h g f d c b a").ok();
    assert!(out.ends_with(
        "b c d f g h i j k \nPlease enter a letter (a-z): The word was: yes\nYou lost!\n"
    ));
    assert!(sandbox.feed("hangman --words w --seed 1", "a").ok().ends_with("(a-z): "));
    assert!(!sandbox.path("home").exists());
}

#[test]
fn the_seed_picks_the_courses_word() {
    // MT19937's first output for seed 5489 is 3499211612, which is 15196 in 15 bits.
    let word = |n: usize| {
        (0..4)
            .map(|place| char::from(b'a' + (n / 26_usize.pow(place) % 26) as u8))
            .collect::<String>()
    };
    for (count, index) in [(1000, 196), (40_000, 3_499_211_612 % 40_000)] {
        let sandbox = Sandbox::with("w", (0..count).map(|n| word(n) + "\n").collect::<String>());
        for seed in ["5489", "4294972785", "-4294961807"] {
            let out = sandbox
                .feed(
                    "hangman --words w",
                    format!("{seed} z y x w v u t s r q p o n m l k j i h g f e d c b a"),
                )
                .ok();
            assert_has(&out, &[&format!("The word was: {}", word(index))]);
        }
    }
}

#[test]
fn a_c_header_gives_the_literals_of_its_words_array() {
    let header = "#include \"rand.h\"\n// \"no\"\nconst char *words[] = {\n  \"one\", /* \"nor\" */ \"two\",\n  \"one\"};\nconst char *x = \"not\";";
    let lesson =
        blanks::words::Lesson::read(header.as_bytes(), blanks::words::Expect::Words).unwrap();
    assert_eq!(
        lesson.terms.iter().map(|term| &term.answer).collect::<Vec<_>>(),
        ["one", "two", "one"]
    );
}

#[test]
fn stage_one_shows_the_solved_board() {
    let out = pets().run("crossword --solution").ok();
    let top = "About to read from input file...\n   0 1 2 3 4 5 6 7 8 91011\na  * c a m e l * * * * * *\nb  * r * o * * * * * * * *\n";
    let clues = "l  * * * * * * * * * * * *\nACROSS:\n  Row Col Clue\n0. a   1  Desert mount\n3. c   1  Night hunter\nDOWN:\n  Row Col Clue\n1. a   1  Black bird";
    assert!(out.starts_with(top), "{out}");
    assert_has(&out, &[clues]);
}

#[test]
fn stage_two_plays_to_the_end() {
    let sandbox = pets();
    let out = sandbox
        .feed("crossword", "9\n\n1\nCRAB\n\n1\nCrow\n1\ncrow\n0\ncamel\n2\nmole\n3\nowl\n\n")
        .ok();
    let wrong = format!(
        "{PROMPT}Please enter your guess: Sorry, 'crab' is not correct. Press enter to continue..."
    );
    assert_has(
        &out,
        &[
            "a  *           * * * * * *\n",
            "There is no word number '9'",
            &wrong,
            "a  * c         * * * * * *\n",
        ],
    );
    assert!(out.trim_end().ends_with("Good Job, you guessed them all! Press enter to continue..."));
    assert!(!out.contains('\x1b') && !sandbox.path("home").exists());
    assert!(sandbox.feed("crossword", "x\n1\n").ok().ends_with(PROMPT));
}

#[test]
fn a_word_that_its_crossings_complete_needs_no_guess() {
    let sandbox = Sandbox::with("clues.txt", "at a0 a x\nno b0 a x\nan a0 d x\nto a1 d x\n");
    assert_has(&sandbox.feed("crossword", "0\nat\n1\nno\n").ok(), &["Good Job"]);
}

#[test]
fn stage_three_uses_only_the_letters_on_show() {
    let sandbox = pets();
    sandbox.write("w", "oak;10\nowl;20\nemu;90\ncrow\n");
    let run = sandbox.feed("crossword --words w", "c\n3\n\n1\ncrow\nc\n3\n\n");
    assert_eq!(run.err.matches("Enter c").count(), 1);
    assert_has(
        &run.ok(),
        &[
            "Enter the word position -> Possible words are:\nemu\nowl\noak\nPress",
            "Possible words are:\nowl\noak\nPress",
        ],
    );
}

#[test]
fn the_board_grows() {
    let out = Sandbox::with("c", "extraordinarily n10 a Very").run("crossword c --solution").ok();
    assert_has(
        &out,
        &["2324\n", "n  * * * * * * * * * * e x t r a o r d i n a r i l y\n", "0. n  10  Very"],
    );
}

#[test]
fn clue_files_as_people_type_them_are_read_alike() {
    let clean = String::from_utf8(fixture("pets.txt")).unwrap();
    let expected = pets().run("crossword --solution").ok();
    let unpadded: String = clean
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n")
        .collect();
    let tabbed: String = unpadded.lines().map(|line| line.replacen(' ', "\t", 3) + "\n").collect();
    let upper: String =
        clean.lines().map(|line| line[..17].to_uppercase() + &line[17..] + "\n").collect();
    let texts = [
        unpadded,
        tabbed,
        upper,
        clean.replace('\n', "\r\n\r\n"),
        format!("\u{FEFF}{clean}"),
        format!("Week 5: a menagerie\n\n{clean}"),
    ];
    let legacy = encoding_rs::WINDOWS_1252.encode(&clean).0.into_owned();
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16(&clean), legacy]) {
        assert_eq!(Sandbox::with("clues.txt", bytes).run("crossword --solution").ok(), expected);
    }
}

#[test]
fn faults_in_a_clue_file_name_their_lines() {
    let run = |text| Sandbox::with("clues.txt", text).run("crossword");
    run("cat a1 a Pet\n\ndog a1 d Pet").fails(2, &["clues.txt", "line 3", "line 1", "clash"]);
    run("cat 11 a Pet\ndog b1 a Pet").fails(2, &["line 1", "bad position '11'"]);
    run("cat a1 x Pet").fails(2, &["line 1", "bad direction 'x'"]);
    run("cat a1 a Pet\ndog").fails(2, &["line 2", "position is missing"]);
    run("cat a99999 a Pet").fails(2, &["line 1", "limit"]);
}

#[test]
fn with_no_clue_file_a_new_mini_is_played() {
    assert_has(
        &Sandbox::new().run("crossword").ok(),
        &["Mini crossword", "   0 1 2 3 4\n", PROMPT],
    );
}

#[test]
fn every_command_has_examples_and_a_place_in_the_manual() {
    let sandbox = Sandbox::new();
    let (manual, completions) = (sandbox.run("man").ok(), sandbox.run("completions bash").ok());
    for command in
        "crossword new hangman guess find fill make print info convert completions man".split(' ')
    {
        assert_has(&sandbox.run(&format!("{command} --help")).ok(), &["Examples:"]);
        assert_has(&manual, &[&format!("BLANKS {}", command.to_uppercase())]);
        assert_has(&completions, &[&format!("blanks,{command})")]);
    }
    assert_has(&sandbox.run("").ok(), &["Usage: blanks", "Play Hangman"]);
    assert_has(&sandbox.run("--version").ok(), &[env!("CARGO_PKG_VERSION")]);
}
