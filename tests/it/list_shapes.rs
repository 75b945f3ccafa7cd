//! Lists of known terms, typed and exported in many shapes.

use blanks::words::{Expect, Lesson};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::common::*;

const TERMS: [(&str, &str); 12] = [
    ("glacier", "A slow river of ice"),
    ("delta", "Where a river fans out, near the sea"),
    ("coral reef", "Home of the clownfish"),
    ("Sahara", "The largest hot desert"),
    ("oasis", "Water in the desert: a welcome sight"),
    ("fjord", "Norway has many (and deep ones)"),
    ("ox-bow", "Lake cut off from a river"),
    ("équateur", "Latitude 0, in French"),
    ("magma", "Molten rock; lava below ground"),
    ("tundra", "Which biome has frozen soil?"),
    ("atoll", "A \"ring\" of islands"),
    ("monsoon", "Wind that brings rain - lots of it"),
];
const MARKS: [&str; 12] =
    ["", "", "", "{n}. ", "{n}) ", "({n}) ", "{n}.\t", "{a}. ", "{a}) ", "- ", "•\t", "\u{F0B7}\t"];
const SEPARATORS: [&str; 12] =
    ["\t", ",", ";", ", ", " | ", " - ", " – ", "—", ": ", " = ", " → ", "    "];
const HEADERS: [(&str, &str); 8] = [
    ("Word", "Clue"),
    ("Term", "Definition"),
    ("ANSWER", "HINT"),
    ("Key word", "What it means"),
    ("Begriff", "Erklärung"),
    ("Mot", "Définition"),
    ("French", "English"),
    ("Слово", "Перевод"),
];

/// A list's text, its title, and its terms.
fn shaped(random: &mut ChaCha8Rng) -> (String, &'static str, Vec<(&'static str, &'static str)>) {
    let mut terms = TERMS.to_vec();
    terms.shuffle(random);
    terms.truncate(random.random_range(4..=12));
    let separator = *SEPARATORS.choose(random).unwrap();
    let is_export = separator.len() == 1 && random.random();
    let mark = if is_export { "" } else { MARKS.choose(random).unwrap() };
    let header = HEADERS.choose(random).filter(|_| random.random_ratio(1, 3));
    let swapped =
        is_export && header.is_none_or(|header| header.0 != "French") && random.random_ratio(1, 4);
    let numbered = is_export && random.random_ratio(1, 4);
    let bold = if !is_export && random.random_ratio(1, 6) { "**" } else { "" };
    let row = |number: &str, answer: &str, clue: &str| {
        let quoted = |text: &str| match is_export && text.contains([',', ';', '"']) {
            true => format!("\"{}\"", text.replace('"', "\"\"")),
            false => text.to_owned(),
        };
        let mut fields = [answer, clue].map(quoted).to_vec();
        fields.rotate_left(swapped.into());
        fields.splice(..0, numbered.then(|| number.into()));
        fields.join(separator)
    };
    let title = *["", "", "Unit 4 vocabulary", "Landforms"].choose(random).unwrap();
    let mut lines = Vec::from_iter((!title.is_empty()).then(|| format!("{title}\n")));
    lines.extend(header.map(|(answer, clue)| row("No.", answer, clue)));
    for (at, (answer, clue)) in terms.iter().enumerate() {
        let (number, letter) = ((at + 1).to_string(), char::from(b'a' + at as u8).to_string());
        let mark = mark.replace("{n}", &number).replace("{a}", &letter);
        lines.push(mark + &row(&number, &format!("{bold}{answer}{bold}"), clue));
    }
    (lines.join(["\n", "\r\n", "\n\n"].choose(random).unwrap()), title, terms)
}

#[test]
fn every_shape_of_list_gives_its_terms() {
    let (mut random, mut wrong) = (ChaCha8Rng::seed_from_u64(2026), Vec::new());
    for _ in 0..1500 {
        let (text, title, terms) = shaped(&mut random);
        let expect = if random.random() { Expect::Clues } else { Expect::Words };
        let lesson = Lesson::read(text.as_bytes(), expect).unwrap_or_default();
        let read =
            lesson.terms.iter().map(|term| (&*term.answer, term.clue.as_deref().unwrap_or("")));
        if !read.eq(terms) || lesson.title != title {
            wrong.push(format!("{text:?}\n{expect:?} {:?} {:?}", lesson.reading, lesson.warnings));
        }
    }
    assert!(wrong.is_empty(), "{}:\n{}", wrong.len(), wrong[..wrong.len().min(8)].join("\n"));
}

/// The terms as `answer=clue|answer=clue`.
pub fn terms_of(lesson: &Lesson) -> String {
    let pair = |term: &blanks::words::Term| {
        [&term.answer].into_iter().chain(&term.clue).cloned().collect::<Vec<_>>().join("=")
    };
    lesson.terms.iter().map(pair).collect::<Vec<_>>().join("|")
}

#[test]
fn each_kind_of_typed_list_is_read() {
    let cases = [
        ("Italian,English\ncane,dog\ngatto,cat", "cane=dog|gatto=cat"),
        ("Country,Capital\nPeru,Lima\nChad,N'Djamena", "Peru=Lima|Chad=N'Djamena"),
        ("Column A,Column B\ncow,moo\nhen,cluck", "cow=moo|hen=cluck"),
        (
            "French,francés\nGerman,alemán\nEnglish,inglés",
            "French=francés|German=alemán|English=inglés",
        ),
        ("Word,Clue", "the list has no words"),
        ("Spelling 3\nName: ______\n\n1. owl\n2. hen\n\nBonus words:\n3. ewe", "owl|hen|ewe"),
        (
            "Across\n1. owl - Hoots\nDown\n2. hen - Clucks\n3. cow - Moos",
            "owl=Hoots|hen=Clucks|cow=Moos",
        ),
        (
            "Q: Who painted it?\nA: Monet\nQ: Largest ocean?\nA: Pacific",
            "Monet=Who painted it?|Pacific=Largest ocean?",
        ),
        ("to run - correr\nto go to bed - acostarse", "to run=correr|to go to bed=acostarse"),
        ("Owl. Hoots at night\nSea lion. Barks", "Owl=Hoots at night|Sea lion=Barks"),
        ("owl-Hoots at night\nsea lion-Barks", "owl=Hoots at night|sea lion=Barks"),
        ("Beast,Noise\ncow,moo\nhen,cluck\nowl,hoot", "cow=moo|hen=cluck|owl=hoot"),
        ("hot,cold\nquestion,answer\nup,down", "hot=cold|question=answer|up=down"),
        ("question,answer\nup,down\nin,out", "question=answer|up=down|in=out"),
        ("Solution,A mixture\nSolute,What dissolves", "Solution=A mixture|Solute=What dissolves"),
        ("i. owl - Hoots\nii. hen - Clucks\niii. cow - Moos", "owl=Hoots|hen=Clucks|cow=Moos"),
        ("E. coli,A germ\nT. rex,A dinosaur", "E. coli=A germ|T. rex=A dinosaur"),
        ("1 owl\n2 hen\n3 cow", "owl|hen|cow"),
        ("1. owl  3. cow\n2. hen  4. ewe", "owl|hen|cow|ewe"),
        ("1. owl\t3. cow\n2. hen\t4. ewe", "owl|hen|cow|ewe"),
        ("owl hen cow ewe pig", "owl|hen|cow|ewe|pig"),
        (
            "Week 2 words\nowl, hen, cow, ewe,\npig, rat, bee, ant",
            "owl|hen|cow|ewe|pig|rat|bee|ant",
        ),
        ("Who painted it? Monet\nWhere is Lima? Peru", "Monet=Who painted it?|Peru=Where is Lima?"),
        ("3 + 9 = 12\n5 x 5 = 25\n1/2 of 8 = 4", "12=3 + 9|25=5 x 5|4=1/2 of 8"),
        ("7x8=56\n9x9=81", "56=7x8|81=9x9"),
        ("1066,Battle of Hastings\n1215,Magna Carta", "1066=Battle of Hastings|1215=Magna Carta"),
        ("la mesa table\nel gato cat", "mesa=table|gato=cat"),
        ("der Baum tree\ndie Maus mouse", "Baum=tree|Maus=mouse"),
        ("owl,Hoots;sea lion,Barks;hen,Clucks", "owl=Hoots|sea lion=Barks|hen=Clucks"),
        (
            "owl\nA bird that hoots\nsea lion\nA seal with ears",
            "owl=A bird that hoots|sea lion=A seal with ears",
        ),
        ("| Beast | Noise |\n|---|---|\n| **Owl** | Hoot |\n| Hen | Cluck |", "Owl=Hoot|Hen=Cluck"),
        ("owl (a night bird)\nhen (it lays eggs)", "owl=a night bird|hen=it lays eggs"),
        (
            "owl - Hoots\nhen: Clucks\ncow = Moos\newe- Bleats",
            "owl=Hoots|hen=Clucks|cow=Moos|ewe=Bleats",
        ),
        ("owl\tnoun\tNight bird\nfly\tverb\tUse wings", "owl=Night bird|fly=Use wings"),
        (
            "owl,Night bird,hen,Egg layer\ncow,Milk giver,ewe,Mother sheep",
            "owl=Night bird|cow=Milk giver|hen=Egg layer|ewe=Mother sheep",
        ),
        (
            "#separator:Semicolon\n#html:true\n#deck column:1\nZoo;<b>owl</b>;\"Hoots<br>at&nbsp;night [sound:o.mp3]\"",
            "owl=Hoots at night",
        ),
        ("#separator:tab\nA {{c1::hen}} clucks\t\n", "hen=A ___ clucks"),
        (r#"{"title":"Farm","words":[{"hint":"Moos","word":"cow"}]}"#, "cow=Moos"),
        (r#"{"cow":"Moos","hen":"Clucks"}"#, "cow=Moos|hen=Clucks"),
        (
            "<kvtml><entries><entry><translation><text>cow</text><comment>Moos</comment></translation></entry></entries></kvtml>",
            "cow=Moos",
        ),
    ];
    let read = |text: &str| {
        Lesson::read(text.as_bytes(), Expect::Clues)
            .map_or_else(|error| error.to_string(), |lesson| terms_of(&lesson))
    };
    let wrong: Vec<_> = cases
        .into_iter()
        .map(|(text, terms)| (read(text), terms))
        .filter(|(read, terms)| read != terms)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn sayings_stay_whole_for_a_game() {
    let text = "Haste makes waste\nEasy come, easy go\nStill waters run deep\nAll that glitters is not gold";
    assert_eq!(
        terms_of(&Lesson::read(text.as_bytes(), Expect::Words).unwrap()),
        text.replace('\n', "|")
    );
}

#[test]
fn all_that_is_dropped_is_named() {
    let text = "Verbs\nName: ____\nWord,Clue,Example\nrojo/a (adj.),Red,Un coche rojo\nPart two:\nWord,Clue,Example\n(to) run,Correr,I run\n";
    let lesson = Lesson::read(text.as_bytes(), Expect::Clues).unwrap();
    assert_eq!(terms_of(&lesson), "rojo=Red|run=Correr");
    assert_has(
        &worded(&lesson.warnings).join("\n"),
        &[
            "line 2: left out 'Name: ____'",
            "column 3",
            "line 4: left '(adj.) /a'",
            "line 5: left out",
            "line 6: left out",
            "'(to)'",
        ],
    );
}

#[test]
fn check_prints_the_terms_and_flags_override_the_reading() {
    let sandbox = Sandbox::with("l", "Birds\nLatin,English,Call\nbubo,owl,hoot\ngallus,,cluck\n");
    let run = sandbox.run("make l --check -o none.pdf");
    assert_has(
        run.err.lines().next().unwrap(),
        &[
            "2 words",
            "answers in column 1, clues in column 2",
            "title 'Birds'",
            "header 'Latin, English, Call'",
        ],
    );
    assert!(run.ok() == "bubo\towl\ngallus\t\n" && !sandbox.path("none.pdf").exists());
    for columns in ["3,1", "C,a", "call,Latin"] {
        assert_eq!(
            sandbox.run(&format!("make l --check --columns {columns}")).ok(),
            "hoot\tbubo\ncluck\tgallus\n"
        );
    }
    assert_has(&sandbox.run("make l --check --no-header").ok(), &["Latin\tEnglish\n"]);
    assert_eq!(sandbox.feed("make - --check --header", "a,b\nowl,hoot\n").ok(), "owl\thoot\n");
    assert_eq!(
        sandbox.feed("make - --check --columns 1", "sea lion\nred deer\n").ok(),
        "sea lion\t\nred deer\t\n"
    );
    sandbox.run("make l --columns 7").fails(2, &["no column '7'"]);
    sandbox.run("make l --sheet 2").fails(2, &["no spreadsheet"]);
    let game = sandbox.feed("hangman --words l --columns 3 --length 4 --seed 1", "hoot\nn\n");
    assert_has(&game.ok(), &["The word was: hoot"]);
}
