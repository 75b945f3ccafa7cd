//! Pictures for a table's rows: the built-in ones to choose from, and a teacher's own.

use blanks::pictures::{self, Art, Picture};
use serde::{Deserialize, Serialize};

use crate::refusal::Result;
use crate::settings::chosen_language;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PictureSearch {
    text: String,
    language: String,
    /// How many of the likeliest are wanted.
    count: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PictureOffers {
    offers: Vec<PictureOffer>,
    /// How many there are in all.
    total: usize,
    /// Whether the first has a word like the text.
    found: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PictureOffer {
    picture: Picture,
    word: &'static str,
    /// The address of its drawing.
    drawing: String,
}

pub fn search(PictureSearch { text, language, count }: PictureSearch) -> PictureOffers {
    let all = pictures::search(&text, chosen_language(&language).unwrap_or_default());
    let offer = |(picture, word): (Picture, _)| PictureOffer {
        drawing: picture.to_data_url(Art::Colour),
        picture,
        word,
    };
    let found = all.first().is_some_and(|(_, word)| pictures::is_like(&text, word));
    PictureOffers {
        found,
        total: all.len(),
        offers: all.into_iter().take(count).map(offer).collect(),
    }
}

/// Reads the image file that is in the bytes beside the request.
pub fn read(bytes: &[u8]) -> Result<Picture> {
    Ok(Picture::read(bytes)?)
}
