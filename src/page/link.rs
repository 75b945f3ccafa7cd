//! A page as text for an address. This is a stored format: its version, a dot, and then JSON,
//! compressed by zlib, in base 64 for URLs. zlib's checksum shows a cut or a change.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};

use super::content::{Content, Options};
use super::packed::Packed;
use crate::construct::sheet::{Kind, Sheet};
use crate::error::{Result, fail, fault};
use crate::format::MAX_FILE_BYTES;
use crate::limits::Field;
use crate::puzzle::is_default;
use crate::solve::Progress;
use crate::text::one_line;
use crate::words::Term;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Game {
    Sheet(Kind, Packed, Vec<String>),
    Hangman(String, Vec<(String, Option<String>)>),
}

#[derive(Serialize, Deserialize)]
struct Link {
    game: Game,
    lang: String,
    #[serde(default, skip_serializing_if = "is_default")]
    no_reveal: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    word_bank: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    instructions: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    misses: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    snowman: bool,
}

pub fn write(content: &Content, options: &Options) -> String {
    let game = match content {
        Content::Sheet(sheet, _) => {
            Game::Sheet(sheet.kind, Packed::of(&sheet.puzzle), sheet.words.clone())
        }
        Content::Hangman { title, terms } => Game::Hangman(
            title.clone(),
            terms.iter().map(|term| (term.answer.clone(), term.clue.clone())).collect(),
        ),
    };
    let Options { language, no_reveal, word_bank, instructions, misses, snowman } = options.clone();
    let link = Link {
        game,
        lang: language.code().into(),
        no_reveal,
        word_bank,
        instructions,
        misses,
        snowman,
    };
    let (json, mut bytes) =
        (serde_json::to_vec(&link).expect("its maps have text keys"), Vec::new());
    ZlibEncoder::new(&json[..], Compression::best())
        .read_to_end(&mut bytes)
        .expect("it is all in memory");
    format!("{VERSION}.{}", BASE64.encode(bytes))
}

pub fn read(text: &str) -> Result<(Content, Options)> {
    let damaged = || {
        fault!(
            Truncated,
            "this link has been cut short or changed; ask for it again, and copy all of it"
        )
    };
    // A link that ends a sentence often takes the full stop along.
    let text = text.trim_end_matches(['.', ',', ')', '>', '!', ' ']);
    let (version, body) = text.split_once('.').ok_or_else(damaged)?;
    match version.parse::<u32>() {
        Ok(VERSION) => {}
        Ok(2..) => fail!(
            Unsupported,
            "this link was made by a newer version of blanks, or has been changed"
        ),
        _ => return Err(damaged()),
    }
    let link: Link =
        inflate(body).and_then(|json| serde_json::from_slice(&json).ok()).ok_or_else(damaged)?;
    let Link { game, lang, no_reveal, word_bank, instructions, misses, snowman } = link;
    let content = match game {
        Game::Sheet(kind, packed, words) => {
            let words = words.iter().map(|word| one_line(word)).collect();
            let sheet = Sheet { words, ..Sheet::new(packed.unpack()?, kind) };
            Content::Sheet(sheet.into(), Progress::default())
        }
        Game::Hangman(title, terms) => {
            let terms = terms.iter().map(|(answer, clue)| Term::new(answer, clue.as_deref()));
            Content::hangman(&title, terms.collect())?
        }
    };
    content.check_lengths()?;
    Field::Long.check(instructions.as_deref().unwrap_or_default(), "the instruction")?;
    let language = lang.parse().unwrap_or_default();
    Ok((content, Options { language, no_reveal, word_bank, instructions, misses, snowman }))
}

/// The bytes, if they are whole and within the limit on a puzzle file.
fn inflate(body: &str) -> Option<Vec<u8>> {
    let (bytes, mut json) = (BASE64.decode(body).ok()?, Vec::new());
    let mut decoder = ZlibDecoder::new(&bytes[..]);
    decoder.by_ref().take(MAX_FILE_BYTES as u64).read_to_end(&mut json).ok()?;
    (decoder.total_in() == bytes.len() as u64).then_some(json)
}
