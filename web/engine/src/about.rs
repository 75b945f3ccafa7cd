//! What there is to choose from. The studio knows no kind of sheet, and no option, by its name.

use blanks::Language;
use blanks::construct::sheet::{
    Clues, Kind, MAX_BINGO_CARDS, MAX_MESSAGE_CHARACTERS, MAX_VERSIONS, Output, Setting,
    SheetActivity, Squares,
};
use blanks::words::bank;
use serde::Serialize;
use serde_json::{Value, json};

use crate::settings::{PACK, Settings};

/// The most letters that the menu offers to give away.
const MAX_STARTERS: usize = 25;
/// The most that the field for instructions takes.
const MAX_INSTRUCTION_CHARACTERS: usize = 5_000;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Catalogue {
    kinds: Vec<SheetKind>,
    /// What a list has until its teacher chooses otherwise.
    defaults: Settings,
}

/// A row of the library's table of kinds.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct SheetKind {
    name: &'static str,
    /// In English, for a kind that the studio has no word for.
    label: &'static str,
    clues: Clues,
    squares: Option<Squares>,
    outputs: Vec<Output>,
    options: Vec<SheetOption>,
    /// The help that its page can offer, as `Settings::allowed` names it.
    help: Vec<&'static str>,
    /// The game that plays it.
    #[cfg_attr(feature = "typescript", ts(type = r#"Game["kind"]"#))]
    player: &'static str,
    /// The keys of the phrases that are its title and its instruction in a page.
    title_key: &'static str,
    instruction_key: Option<&'static str>,
}

/// One of the settings, as something to choose.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct SheetOption {
    #[cfg_attr(feature = "typescript", ts(type = "keyof Settings"))]
    name: &'static str,
    control: Control,
    changes: Change,
    /// If a level can set it, what it is with none.
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    usual: Option<Value>,
    /// The same in the early style, if that differs.
    early: Option<&'static str>,
}

/// What a change to an option calls for.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Change {
    /// New grids.
    Grid,
    /// The same grids, with other clues or help.
    Sheet,
    /// Only another drawing.
    Looks,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
enum Control {
    Flag,
    Text {
        most: usize,
    },
    Number {
        least: usize,
        most: usize,
    },
    /// Each value with its name, which the studio may have a translation of.
    Menu {
        items: Vec<(&'static str, &'static str)>,
    },
    /// The same, where any number may be chosen.
    Ticks {
        items: Vec<(&'static str, &'static str)>,
    },
}

/// The options that some kinds have between them, in the order in which they are shown. Several
/// kinds are those of a pack.
fn options(kinds: &[&SheetActivity]) -> Vec<SheetOption> {
    use Change::{Grid, Looks, Sheet};

    let option =
        |name, changes, control| SheetOption { name, control, changes, usual: None, early: None };
    let help = |name, changes, control, usual| SheetOption {
        usual: Some(usual),
        ..option(name, changes, control)
    };
    let takes = |setting| kinds.iter().any(|kind| kind.takes(setting));
    let can_be = |output| kinds.iter().any(|kind| kind.can_be(output));
    let menu = |items: &[_]| Control::Menu { items: items.to_vec() };
    let is_pack = kinds.len() > 1;
    let is_printed = can_be(Output::Print);
    let activities =
        Control::Ticks { items: kinds.iter().map(|kind| (kind.name, kind.label)).collect() };
    let languages: Vec<_> = Language::all().map(|each| (each.code(), each.name())).collect();
    let papers = [("a4", "A4"), ("letter", "US Letter")];
    let levels = [
        ("none", "Usual"),
        ("easy", "Easy"),
        ("medium", "Medium"),
        ("hard", "Hard"),
        ("all", "All three"),
    ];
    let levels = &levels[..levels.len() - usize::from(!is_printed)];
    let pictures = [("none", "None"), ("colour", "In colour"), ("line", "Line art")];
    let styles = [
        ("plain", "Plain"),
        ("early", "Early years"),
        ("bright", "Bright"),
        ("news", "Newspaper"),
        ("gift", "Gift"),
    ];
    let styles = if is_printed { &styles[..] } else { &styles[..2] };
    let cases =
        [("usual", "As the style has them"), ("upper", "Capitals"), ("lower", "Small letters")];
    let directions =
        [("easy", "Across and down"), ("medium", "Also diagonally"), ("hard", "Also backwards")];
    let directions = SheetOption {
        early: Some("easy"),
        ..help("directions", Grid, menu(&directions), json!("medium"))
    };
    let accents = [
        ("optional", "May be left out"),
        ("strict", "Must be right"),
        ("plain", "Not in the grid"),
    ];
    let articles = [("keep", "In the grid"), ("drop", "Beside the clue")];
    let blanks = [("name", "Name"), ("date", "Date"), ("class", "Class"), ("score", "Score")];
    let versions = Control::Number { least: 1, most: MAX_VERSIONS };
    let starters = Control::Number { least: 0, most: MAX_STARTERS };
    let cards = Control::Number { least: 1, most: MAX_BINGO_CARDS };
    let has_clues = !is_pack && kinds[0].usually_has_clues();
    let table = [
        (is_pack, option("pack", Grid, activities)),
        (takes(Setting::Lattice), option("lattice", Grid, Control::Flag)),
        (takes(Setting::Shade), option("shade", Sheet, Control::Flag)),
        (true, option("level", Grid, menu(levels))),
        (true, option("style", Looks, menu(styles))),
        (takes(Setting::Pictures), option("pictures", Sheet, menu(&pictures))),
        (true, option("case", Looks, menu(&cases))),
        (takes(Setting::Cards), option("cards", Grid, cards)),
        (takes(Setting::Versions), option("versions", Grid, versions)),
        (takes(Setting::Starters), help("starters", Grid, starters, json!(0))),
        (takes(Setting::Directions), directions),
        (takes(Setting::Clues), help("clues", Sheet, Control::Flag, json!(has_clues))),
        (takes(Setting::WordBank), help("wordBank", Sheet, Control::Flag, json!(false))),
        (takes(Setting::Lengths), help("lengths", Sheet, Control::Flag, json!(false))),
        (is_printed, option("large", Looks, Control::Flag)),
        (can_be(Output::Key), option("withKey", Looks, Control::Flag)),
        (takes(Setting::Gallows), option("snowman", Looks, Control::Flag)),
        (
            takes(Setting::Message),
            option("message", Grid, Control::Text { most: MAX_MESSAGE_CHARACTERS }),
        ),
        (true, option("instructions", Looks, Control::Text { most: MAX_INSTRUCTION_CHARACTERS })),
        (is_printed, option("nameLine", Looks, Control::Ticks { items: blanks.into() })),
        (true, option("language", Grid, menu(&languages))),
        (is_printed, option("paper", Looks, menu(&papers))),
        (takes(Setting::Accents), option("accents", Grid, menu(&accents))),
        (takes(Setting::Articles), option("articles", Grid, menu(&articles))),
    ];
    table.into_iter().filter(|(applies, _)| *applies).map(|(_, option)| option).collect()
}

fn help_of(kind: &SheetActivity) -> Vec<&'static str> {
    let all = [("check", Setting::Check), ("reveal", Setting::Reveal)];
    all.into_iter().filter(|&(_, setting)| kind.takes(setting)).map(|(name, _)| name).collect()
}

pub fn catalogue() -> Catalogue {
    let describe = |activity: &SheetActivity| SheetKind {
        name: activity.name,
        label: activity.label,
        clues: activity.clues,
        squares: activity.squares(),
        outputs: activity.outputs.to_vec(),
        options: options(&[activity]),
        help: help_of(activity),
        player: activity.player,
        title_key: activity.title_key,
        instruction_key: activity.page_instruction_key,
    };
    let activities = Kind::ALL.iter().map(|kind| kind.activity());
    // A newspaper's grid is mostly of other words than the list's, and is no part of a week's work.
    let suits_a_pack =
        |kind: &&SheetActivity| kind.can_be(Output::Print) && !kind.takes(Setting::Shade);
    let printed: Vec<_> = activities.clone().filter(suits_a_pack).collect();
    let pack = SheetKind {
        name: PACK,
        label: "Pack for a week",
        clues: Clues::Optional,
        squares: None,
        outputs: vec![Output::Print, Output::Key],
        options: options(&printed),
        help: Vec::new(),
        player: "",
        title_key: "",
        instruction_key: None,
    };
    Catalogue {
        kinds: activities.map(describe).chain([pack]).collect(),
        defaults: Settings::default(),
    }
}

/// The categories of Hangman's built-in words.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Categories {
    names: Vec<&'static str>,
}

pub fn categories() -> Categories {
    Categories { names: bank::categories() }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Licenses {
    text: &'static str,
}

pub fn licenses() -> Licenses {
    Licenses { text: blanks::parts::licenses() }
}
