//! Pictures that stand for words: the built-in drawings of emoji, and people's own images.
//!
//! ```
//! use blanks::pictures::Picture;
//!
//! assert!(Picture::of_emoji("🐱").is_some());
//! assert!(Picture::of_emoji("cat").is_none());
//! ```

pub(crate) mod drawings;
#[cfg(feature = "images")]
mod files;
pub(crate) mod names;

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
#[cfg(feature = "images")]
pub use files::MAX_PICTURE_BYTES;
pub use names::{is_like, search};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::built_in::Part;
use crate::error::{Result, fail};
use crate::limits::Field;

/// The most emoji that stand side by side as one picture. More are left as text.
const MAX_EMOJI: usize = 3;
/// An image that has been scaled down has far fewer characters than this, and shorter sides.
const MAX_STORED_BYTES: usize = 1 << 20;
const MAX_STORED_SIDE: u32 = 2000;

/// How the built-in pictures are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Art {
    /// In flat colours.
    #[default]
    Colour,
    /// In black lines, for a photocopier.
    Line,
}

/// What a document does to an image, in this order.
#[derive(Clone, Copy, Debug, Default)]
#[cfg(feature = "images")]
pub(crate) struct Framing {
    /// The shares that are cut off its left, top, right and bottom.
    pub crop: [f32; 4],
    pub is_mirrored: bool,
    pub is_upside_down: bool,
    /// Clockwise, from 0 to 3.
    pub quarter_turns: u8,
}

/// A picture, and what a screen reader says in its place. Its serde form is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Picture {
    /// What is shown.
    pub content: PictureContent,
    /// It never has the answer in it, and may be empty.
    pub description: String,
}

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PictureContent {
    /// A few emoji, each of which has a built-in drawing.
    Emoji(String),
    /// An image that has been scaled down, and has no metadata.
    Image {
        /// The file, in base 64.
        jpeg: Arc<str>,
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
    },
}

impl Picture {
    /// The picture of a text that is up to three emoji, and nothing else.
    pub fn of_emoji(text: &str) -> Option<Self> {
        let emoji: Vec<&str> =
            text.graphemes(true).filter(|it| *it != " ").take(MAX_EMOJI + 1).collect();
        let is_picture =
            (1..=MAX_EMOJI).contains(&emoji.len()) && emoji.iter().all(|it| drawings::exists(it));
        let content = PictureContent::Emoji(emoji.concat());
        is_picture.then(|| Self { content, description: String::new() })
    }

    /// Parts the emoji that a clue starts or ends with from its words, if it has no others.
    pub(crate) fn part_from(clue: &str) -> Option<(Self, &str)> {
        let is_word = |&(_, piece): &(usize, &str)| piece != " " && !drawings::exists(piece);
        let mut words = clue.grapheme_indices(true).filter(is_word);
        let Some(first) = words.next() else { return Some((Self::of_emoji(clue)?, "")) };
        let (last_start, last) = words.next_back().unwrap_or(first);
        let (before, rest) = clue.split_at(first.0);
        let (text, after) = rest.split_at(last_start + last.len() - first.0);
        let is_plain =
            text.contains(char::is_alphabetic) && !text.graphemes(true).any(drawings::exists);
        let emoji = match (before.trim(), after.trim()) {
            (emoji, "") | ("", emoji) if is_plain => emoji,
            _ => return None,
        };
        Some((Self::of_emoji(emoji)?, text))
    }

    /// Its emoji, unless it is an image.
    pub fn emoji(&self) -> Option<&str> {
        match &self.content {
            PictureContent::Emoji(emoji) => Some(emoji),
            PictureContent::Image { .. } => None,
        }
    }

    /// What stands for it where there can only be text.
    pub fn as_text(&self) -> String {
        match (self.emoji(), self.description.as_str()) {
            (Some(emoji), _) => emoji.into(),
            (None, "") => "[picture]".into(),
            (None, description) => format!("[{description}]"),
        }
    }

    /// Its width over its height.
    pub fn aspect(&self) -> f32 {
        match &self.content {
            PictureContent::Emoji(emoji) => emoji.graphemes(true).count() as f32,
            PictureContent::Image { width, height, .. } => *width as f32 / *height as f32,
        }
    }

    /// The picture as a file of its own, which an `img` element can show.
    pub fn to_data_url(&self, art: Art) -> String {
        match &self.content {
            PictureContent::Emoji(emoji) => {
                let svg = drawings::to_svg(emoji, art);
                format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg))
            }
            PictureContent::Image { jpeg, .. } => format!("data:image/jpeg;base64,{jpeg}"),
        }
    }

    /// Refuses a picture from a link or from storage that this library would not have made.
    pub(crate) fn check(&self) -> Result<()> {
        let is_sound = match &self.content {
            PictureContent::Emoji(emoji) => {
                (1..=MAX_EMOJI).contains(&emoji.graphemes(true).count())
            }
            PictureContent::Image { jpeg, width, height } => {
                let is_base_64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
                jpeg.len() <= MAX_STORED_BYTES
                    && jpeg.bytes().all(is_base_64)
                    && [width, height].iter().all(|side| (1..=MAX_STORED_SIDE).contains(side))
            }
        };
        if !is_sound {
            fail!(Malformed, "a picture is damaged");
        }
        Field::Short.check(&self.description, "a picture's description")
    }
}

pub(crate) fn parts() -> impl Iterator<Item = Part> {
    drawings::parts().into_iter().chain(names::parts())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn emoji_at_one_end_of_a_clue_are_its_picture() {
        let parted = |clue| {
            Picture::part_from(clue).map(|(picture, text)| format!("{}|{text}", picture.as_text()))
        };
        assert_eq!(parted("🐱").unwrap(), "🐱|");
        assert_eq!(parted("🌧️ 🏹").unwrap(), "🌧️🏹|");
        assert_eq!(parted("👍🏽 Well done").unwrap(), "👍🏽|Well done");
        assert_eq!(parted("It purrs. 🐱").unwrap(), "🐱|It purrs.");
        for clue in
            ["It purrs", "I ❤️ you", "🍎🍎 + 🍎", "🍎🍎🍎🍎🍎", "🐱 or 🐶", "3", "a → b", "✖ 3"]
        {
            assert_eq!(parted(clue), None, "{clue}");
        }
    }
}
