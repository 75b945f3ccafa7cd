//! The player and one game in a single file.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use html_escape::encode_text;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::compression::compress;
use super::seal::seal;
use crate::Language;
use crate::built_in::{Part, announce};
use crate::homework::Homework;

macro_rules! player {
    ($($name:literal),*) => { &[$(include_str!(concat!("../../web/player/", $name))),*] };
}

// Each module comes after those that it imports.
static COMMON: &[&str] =
    player!("seal.js", "letters.js", "alphabet.js", "dom.js", "storage.js", "frame.js");
static GRID: &[&str] = player!("timer.js", "board.js", "message.js");
static CROSSWORD: &[&str] = player!(
    "spelling.js",
    "solve.js",
    "cursor.js",
    "sitting.js",
    "typing.js",
    "clues.js",
    "squares.js",
    "help.js",
    "menu.js",
    "keys.js",
    "rebus.js",
    "layouts.js",
    "keyboard.js",
    "entry.js",
    "marks.js",
    "crossword.js"
);
static SEARCH: &[&str] = player!("dragging.js", "search.js");
static HANGMAN: &[&str] =
    player!("timer.js", "shuffle.js", "guesses.js", "picture.js", "hangman.js");
static SPELLING: &[&str] = player!("timer.js", "typing.js", "tiles.js", "spell.js");
static MATCHING: &[&str] = player!("timer.js", "matching.js");
static CALLER: &[&str] = player!("shuffle.js", "caller.js");
static HOMEWORK: &[&str] = player!("result.js", "tally.js", "homework.js");
static PLATFORM: &[&str] = player!("suspend.js", "scorm.js");
static HOMEWORK_STYLE: &[&str] = player!("homework.css");
static CROSSWORD_STYLE: &[&str] =
    player!("base.css", "frame.css", "board.css", "crossword.css", "phone.css");
static SEARCH_STYLE: &[&str] = player!("base.css", "frame.css", "board.css", "search.css");
static HANGMAN_STYLE: &[&str] = player!("base.css", "frame.css", "hangman.css");
static SPELLING_STYLE: &[&str] = player!("base.css", "frame.css", "spell.css");
static MATCHING_STYLE: &[&str] = player!("base.css", "frame.css", "matching.css");
static CALLER_STYLE: &[&str] = player!("base.css", "frame.css", "caller.css");
/// The typeface for young readers, as WOFF2 in base 64.
static EARLY_TYPEFACE: &str = include_str!("../../data/fonts/early-woff2.txt");

const PART: &str = "player";
/// The attribute that says which homework a page is. Its value is a stored format: the JSON of a
/// [`Homework`], compressed as a link's is.
pub const HOMEWORK_ATTRIBUTE: &str = "data-homework";

/// What a page is for.
pub enum Role {
    Game,
    Homework(Homework),
    /// Homework that reports to a learning platform, if it finds one.
    OnPlatform(Homework),
}

impl Role {
    /// The modules and the styles that it adds to a game's.
    fn additions(&self) -> (Vec<&'static str>, &'static [&'static str]) {
        match self {
            Self::Game => (Vec::new(), &[]),
            Self::Homework(_) => (HOMEWORK.into(), HOMEWORK_STYLE),
            Self::OnPlatform(_) => ([HOMEWORK, PLATFORM].concat(), HOMEWORK_STYLE),
        }
    }

    /// The script that starts a class of game in `root`.
    fn start(&self, class: &str) -> String {
        match self {
            Self::Game => format!("new {class}(root, game, host)"),
            Self::Homework(_) => format!("startHomework(root, game, host, {class})"),
            Self::OnPlatform(_) => format!("startOnPlatform(root, game, host, {class})"),
        }
    }

    fn attribute(&self) -> String {
        let (Self::Homework(homework) | Self::OnPlatform(homework)) = self else {
            return String::new();
        };
        let json = serde_json::to_vec(homework).expect("it has only text");
        format!(r#" {HOMEWORK_ATTRIBUTE}="{}""#, compress(&json))
    }
}

/// The player's text, which only a page needs.
pub fn part() -> Part {
    announce(PART);
    let scripts =
        [COMMON, GRID, CROSSWORD, SEARCH, HANGMAN, SPELLING, MATCHING, CALLER, HOMEWORK, PLATFORM];
    let styles = [
        CROSSWORD_STYLE,
        SEARCH_STYLE,
        HANGMAN_STYLE,
        SPELLING_STYLE,
        MATCHING_STYLE,
        CALLER_STYLE,
        HOMEWORK_STYLE,
    ];
    let texts = scripts.into_iter().chain(styles).flatten().chain([&EARLY_TYPEFACE]);
    let mut spans: Vec<&[u8]> = texts.map(|text| text.as_bytes()).collect();
    // A file that several games have is in the program once.
    spans.sort_by_key(|span| span.as_ptr());
    spans.dedup_by_key(|span| span.as_ptr());
    Part { name: PART, spans }
}

pub fn write(mut game: Value, language: Language, role: &Role) -> String {
    announce(PART);
    let (class, modules, styles) = match game["kind"].as_str() {
        Some("hangman") => ("Hangman", [COMMON, HANGMAN].concat(), HANGMAN_STYLE),
        Some("search") => ("Search", [COMMON, GRID, SEARCH].concat(), SEARCH_STYLE),
        Some("spelling") => ("Spell", [COMMON, SPELLING].concat(), SPELLING_STYLE),
        Some("match") => ("Matching", [COMMON, MATCHING].concat(), MATCHING_STYLE),
        Some("bingo") => ("Caller", [COMMON, CALLER].concat(), CALLER_STYLE),
        _ => ("Crossword", [COMMON, GRID, CROSSWORD].concat(), CROSSWORD_STYLE),
    };
    let (more_modules, more_styles) = role.additions();
    let code = as_one_module(&[modules, more_modules].concat());
    // A browser that is too old starts no game, so the paragraph that says what is needed stays.
    let script = format!(
        r#"{}
if (window.HTMLDialogElement && [].at) {{
const root = document.getElementById("game");
const game = unseal(root.dataset.sealed);
document.head.append(el("style", {{}}, game.style));
const host = {{ signal: new AbortController().signal }};
{};
}}
"#,
        minifier::js::minify(&code).expect("the player is valid JavaScript"),
        role.start(class)
    );
    // The phrases of the other games are left out with their code.
    if let Some(phrases) = game["words"].as_object_mut() {
        phrases.retain(|key, _| script.contains(key));
    }
    // The style is sealed with the game, which makes it a third smaller.
    let style = as_one_line(&[styles, more_styles].concat());
    let mut style_hashes = format!("'{}'", hash(&style));
    game["style"] = style.into();
    let (mut typeface, mut fonts) = (String::new(), "");
    if game["early"] == true {
        let rule = format!(
            "@font-face{{font-family:Blanks Early;src:url(data:font/woff2;base64,{EARLY_TYPEFACE})}}"
        );
        style_hashes += &format!(" '{}'", hash(&rule));
        typeface = format!("<style>{rule}</style>");
        fonts = " font-src data:;";
    }
    let script_hash = hash(&script);
    let code = language.code();
    let no_script = language.phrase("no_script");
    let title = encode_text(game["title"].as_str().unwrap_or_default()).into_owned();
    let sealed = seal(game);
    let homework = role.attribute();
    format!(
        r#"<!doctype html>
<html lang="{code}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '{script_hash}'; style-src {style_hashes}; img-src data:;{fonts} base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>{title}</title>
<link rel="icon" href="data:,">
{typeface}<div id="game" data-sealed="{sealed}"{homework}><p>{no_script}</p></div>
<script type="module">{script}</script>
</html>
"#
    )
}

/// Modules without their imports and exports. So the player's modules share a scope.
fn as_one_module(modules: &[&str]) -> String {
    let lines = modules.iter().flat_map(|module| module.split_inclusive('\n'));
    let mut is_importing = false;
    let code = lines.filter(|line| {
        let is_import = is_importing || line.starts_with("import ");
        is_importing = is_import && !line.contains(';');
        !is_import
    });
    code.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect()
}

/// Styles without their comments and their spare spaces. `minifier` would take the spaces out of
/// their sums too.
fn as_one_line(styles: &[&str]) -> String {
    let lines = styles.iter().flat_map(|style| style.lines()).map(str::trim);
    let rules = lines.filter(|line| !(line.starts_with("/*") && line.ends_with("*/")));
    let spaced = rules.collect::<Vec<_>>().join(" ");
    let spare = [(": ", ":"), ("; ", ";"), (", ", ","), (" { ", "{"), (";}", "}"), ("} ", "}")];
    spare.iter().fold(spaced, |style, (long, short)| style.replace(long, short))
}

fn hash(text: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(text)))
}
