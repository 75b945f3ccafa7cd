//! Games to play in the studio, and to share.

use blanks::ErrorKind;
use blanks::construct::sheet::{self, HangmanWords, Kind, Sheet};
use blanks::construct::{self, Size};
use blanks::page::Page;
use blanks::play::HangmanRules;
use blanks::solve::Progress;
use qrcode::{Color, EcLevel, QrCode};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::notices::Notice;
use crate::refusal::{Refusal, Result};
use crate::request::{Exchange, Nothing};
use crate::settings::{Settings, kept_sheet};

/// The words in a match on the everyday words.
const MATCH: usize = 20;

/// What a game is made from. The studio stores it.
#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum GameSource {
    /// A sheet in its stored form, and a title to give it.
    Sheet { sheet: String, title: String, settings: Box<Settings> },
    /// A game that came as a link is kept as it came.
    Link { link: String },
}

impl GameSource {
    fn of(sheet: &Sheet, settings: Settings) -> Self {
        Self::Sheet {
            sheet: sheet.to_stored(),
            title: sheet.title().into(),
            settings: settings.into(),
        }
    }

    pub fn page(&self) -> Result<Page> {
        match self {
            Self::Sheet { sheet, title, settings } => {
                settings.page_of(kept_sheet(sheet)?.titled(title)?)
            }
            Self::Link { link } => Ok(Page::from_link(link)?),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Playable {
    /// As `web/player/types.d.ts` describes it.
    #[cfg_attr(feature = "typescript", ts(type = "Game"))]
    game: Value,
    source: GameSource,
    /// The name of its kind of sheet.
    kind: &'static str,
    warnings: Vec<Notice>,
    /// Whether it is from a file whose solution is locked or missing.
    lacks_answers: bool,
}

fn playable(source: GameSource, progress: Progress) -> Result<Playable> {
    let page = source.page()?.with_progress(progress);
    Ok(Playable {
        game: serde_json::from_str(&page.to_json())?,
        source,
        kind: page.sheet().kind().activity().name,
        warnings: Vec::new(),
        lacks_answers: false,
    })
}

pub fn play(source: GameSource) -> Result<Playable> {
    playable(source, Progress::default())
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Link {
    link: String,
}

pub fn follow(Link { link }: Link) -> Result<Playable> {
    play(GameSource::Link { link })
}

pub fn link(source: GameSource) -> Result<Link> {
    Ok(Link { link: source.page()?.to_link() })
}

pub fn html(source: GameSource, bytes: &mut Exchange) -> Result<Nothing> {
    bytes.to_send = source.page()?.to_html().into_bytes();
    Ok(Nothing {})
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum DailySize {
    Mini,
    Midi,
    Quick,
    Full,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DailyRequest {
    size: DailySize,
    year: u16,
    month: u8,
    day: u8,
    /// That of the game's buttons.
    language: String,
}

pub fn daily(request: DailyRequest) -> Result<Playable> {
    let DailyRequest { size, year, month, day, language } = request;
    let size = match size {
        DailySize::Mini => Size::Mini,
        DailySize::Midi => Size::Midi,
        DailySize::Quick => Size::Quick,
        DailySize::Full => Size::Full,
    };
    let sheet = Sheet::new(construct::daily(size, year, month, day)?, Kind::Crossword);
    play(GameSource::of(&sheet, Settings::in_language(language)))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CategoryRequest {
    /// With none, the words are everyday ones.
    name: Option<String>,
    title: String,
    seed: u32,
    /// That of the game's buttons.
    language: String,
}

pub fn category(request: CategoryRequest) -> Result<Playable> {
    let CategoryRequest { name, title, seed, language } = request;
    let mut rules = HangmanRules::default();
    rules.category = name;
    let made = sheet::hangman(HangmanWords::BuiltIn { count: MATCH, seed }, &rules, &title)?;
    let no_words = || Refusal::new(ErrorKind::Empty, "there are no words");
    play(GameSource::of(made.sheets.first().ok_or_else(no_words)?, Settings::in_language(language)))
}

/// The file is in the bytes beside it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OpenRequest {
    /// That of the game's buttons.
    language: String,
}

/// The game of a puzzle file, which starts from any progress that the file has.
pub fn open(OpenRequest { language }: OpenRequest, bytes: &[u8]) -> Result<Playable> {
    let opened = blanks::format::read(bytes)?;
    let lacks_answers = !opened.puzzle.has_solution();
    let source = GameSource::of(
        &Sheet::new(opened.puzzle, Kind::Crossword),
        Settings::in_language(language),
    );
    let warnings = Notice::all(&opened.warnings);
    Ok(Playable { warnings, lacks_answers, ..playable(source, opened.progress)? })
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct QrPicture {
    /// In squares.
    side: usize,
    /// An SVG path of the dark squares.
    path: String,
}

pub fn qr_code(Link { link }: Link) -> Result<QrPicture> {
    // A screen is not smudged, so the least correction gives the largest squares at no cost.
    let code = QrCode::with_error_correction_level(link, EcLevel::L)
        .map_err(|cause| Refusal::new(ErrorKind::Limit, cause))?;
    let side = code.width();
    let colours = code.to_colors().into_iter().enumerate();
    let dark = colours.filter(|&(_, colour)| colour == Color::Dark);
    let path = dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % side, at / side)).collect();
    Ok(QrPicture { side, path })
}
