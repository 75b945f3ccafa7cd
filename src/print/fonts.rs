//! The typefaces, and measuring text in them. The built-in one is DejaVu Sans Condensed.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use rustybuzz::{Direction, Face, GlyphBuffer, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::typefaces::{self, EARLY};
use crate::error::{Result, fail, fault};
use crate::language::is_invisible;
use crate::pictures::{Art, drawings};
use crate::puzzle::Style;

pub const REGULAR: usize = 0;
pub const BOLD: usize = 1;
/// The number of built-in faces, and so the index of the first extra one.
const BUILT_IN: usize = typefaces::COUNT;

/// What stands for a face in a run of emoji, which are drawn as pictures.
pub const EMOJI: usize = usize::MAX;
/// The width of an emoji, at size 1.
pub const EMOJI_WIDTH: f32 = 1.2;
/// The width of the sign that stands in for a letter that no font has, at size 1.
const STAND_IN_WIDTH: f32 = 0.92;

/// A TrueType or OpenType font.
#[derive(Clone)]
pub struct Font {
    pub(super) bytes: Arc<Vec<u8>>,
    pub(super) index: u32,
}

impl Font {
    /// `index` is its place in a collection, and otherwise 0.
    pub fn new(bytes: Vec<u8>, index: u32) -> Result<Self> {
        if outlined(&bytes, index).is_none() {
            fail!(Unsupported, "this is not a TrueType or OpenType font with outlines");
        }
        Ok(Self { bytes: bytes.into(), index })
    }

    /// Those of some characters that the font in a file can draw.
    pub fn coverage(bytes: &[u8], index: u32, characters: &[char]) -> Vec<char> {
        let face = outlined(bytes, index);
        let has = |&c: &char| face.as_ref().is_some_and(|face| draws(face, c));
        characters.iter().copied().filter(has).collect()
    }
}

/// Whether a face has a character. Some fonts list letters that they have left blank.
fn draws(face: &rustybuzz::ttf_parser::Face, character: char) -> bool {
    let may_be_blank = character.is_ascii() || !character.is_alphabetic();
    face.glyph_index(character)
        .is_some_and(|glyph| may_be_blank || face.glyph_bounding_box(glyph).is_some())
}

fn outlined(bytes: &[u8], index: u32) -> Option<rustybuzz::ttf_parser::Face<'_>> {
    let face = rustybuzz::ttf_parser::Face::parse(bytes, index).ok()?;
    let tables = face.tables();
    (tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some()).then_some(face)
}

impl fmt::Debug for Font {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Font({} bytes)", self.bytes.len())
    }
}

pub fn face_of(style: Style) -> usize {
    usize::from(style.bold) + 2 * usize::from(style.italic)
}

/// A built-in face without its italics. The upright faces come first.
fn upright(face: usize) -> usize {
    face % 2
}

/// Which way text runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Rightward,
    Leftward,
}

/// A part of a line that runs one way.
pub struct Stretch {
    pub bytes: Range<usize>,
    pub flow: Flow,
}

/// Text that one face sets in one direction.
#[derive(Clone, Debug)]
pub struct Run {
    pub face: usize,
    pub flow: Flow,
    /// What our fonts draw, with a stand-in for any letter that they lack.
    pub text: String,
    /// The letters themselves, for a viewer that has fonts of its own.
    pub written: String,
}

impl Run {
    pub fn has_stand_ins(&self) -> bool {
        self.text != self.written
    }
}

pub struct Fonts<'a> {
    /// Each is read when it is first used.
    built_in: [OnceCell<Face<'static>>; BUILT_IN],
    /// The fonts whose faces are numbered after the built-in ones.
    extra: Vec<(&'a Font, Face<'a>)>,
    /// Whether the first of those is preferred to the built-in ones.
    has_preferred: bool,
    /// Whether the typeface for young readers comes before the usual one.
    pub is_early: bool,
    /// How emoji are drawn.
    pub art: Art,
    /// Widths at size 1. Fitting a page measures the same words again and again.
    widths: RefCell<HashMap<(usize, String), f32>>,
    missing: RefCell<BTreeSet<char>>,
}

impl<'a> Fonts<'a> {
    pub fn new(preferred: Option<&'a Font>, fallbacks: &'a [Font]) -> Result<Self> {
        let mut extra = Vec::new();
        for font in preferred.into_iter().chain(fallbacks) {
            let face = Face::from_slice(&font.bytes, font.index);
            extra.push((font, face.ok_or_else(|| fault!(Malformed, "a font is damaged"))?));
        }
        Ok(Self {
            built_in: Default::default(),
            extra,
            has_preferred: preferred.is_some(),
            is_early: false,
            art: Art::default(),
            widths: RefCell::default(),
            missing: RefCell::default(),
        })
    }

    /// A face to measure text in.
    fn face(&self, face: usize) -> &Face<'a> {
        if face >= BUILT_IN {
            return &self.extra[face - BUILT_IN].1;
        }
        self.built_in[face].get_or_init(|| {
            let file = typefaces::for_measuring(face);
            Face::from_slice(file, 0).expect("the built-in faces are whole")
        })
    }

    /// A face to take outlines from.
    pub fn face_to_draw(&self, face: usize) -> &Face<'a> {
        if face < BUILT_IN {
            typefaces::typeface(face);
        }
        self.face(face)
    }

    /// A face's font, unless it is a built-in one.
    pub fn extra(&self, face: usize) -> Option<&'a Font> {
        self.extra.get(face.checked_sub(BUILT_IN)?).map(|&(font, _)| font)
    }

    pub fn missing(&self) -> Vec<char> {
        self.missing.borrow().iter().copied().collect()
    }

    /// The first face that has all of some text.
    fn face_with(&self, text: &str, wanted: usize) -> Option<usize> {
        // A built-in face has no blank letters, and its outlines may not have been fetched yet.
        let has_character = |face: usize, c: char| match face {
            ..BUILT_IN => self.face(face).glyph_index(c).is_some(),
            _ => draws(self.face(face), c),
        };
        let has = |&face: &usize| visible(text).all(|c| has_character(face, c));
        let preferred = self.has_preferred.then_some(BUILT_IN);
        let early = self.is_early.then_some(EARLY + upright(wanted));
        let built_in = early.into_iter().chain([wanted, upright(wanted), REGULAR]);
        let extra = BUILT_IN..BUILT_IN + self.extra.len();
        // A font that was brought for Urdu's own letters sets the rest of its words too.
        let is_arabic = text.starts_with(|c: char| c.script() == Script::Arabic);
        let for_script = extra.clone().filter(|_| is_arabic);
        preferred.into_iter().chain(for_script).chain(built_in).chain(extra).find(has)
    }

    /// Text of one direction, cut where the face must change, from left to right. A word is in one
    /// face if any has all of it, since joined letters come apart where the face changes. What no
    /// face has is noted, and gets a stand-in.
    pub fn runs(&self, text: &str, face: usize, flow: Flow) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        let mut add = |face: usize, drawn: &str, written: &str| match runs.last_mut() {
            Some(run) if run.face == face => {
                run.text += drawn;
                run.written += written;
            }
            _ => runs.push(Run { face, flow, text: drawn.into(), written: written.into() }),
        };
        for word in text.split_word_bounds() {
            let found = self.face_with(word, face);
            if (found.is_none() || drawings::is_plainly_emoji(word)) && drawings::exists(word) {
                add(EMOJI, word, word);
                continue;
            } else if let Some(face) = found {
                add(face, word, word);
                continue;
            }
            for letter in word.graphemes(true) {
                if let Some(face) = self.face_with(letter, face) {
                    add(face, letter, letter);
                } else {
                    self.missing.borrow_mut().extend(visible(letter));
                    add(upright(face), "\u{FFFD}", letter);
                }
            }
        }
        if flow == Flow::Leftward {
            runs.reverse();
        }
        runs
    }

    pub fn shape(&self, run: &Run) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&run.text);
        buffer.set_direction(match run.flow {
            Flow::Rightward => Direction::LeftToRight,
            Flow::Leftward => Direction::RightToLeft,
        });
        rustybuzz::shape(self.face(run.face), &[], buffer)
    }

    pub fn run_width(&self, run: &Run, size: f32) -> f32 {
        if run.face == EMOJI {
            return size * EMOJI_WIDTH * run.text.graphemes(true).count() as f32;
        }
        let advance: f32 =
            self.shape(run).glyph_positions().iter().map(|glyph| glyph.x_advance as f32).sum();
        size * (advance / self.face(run.face).units_per_em() as f32 + stand_in_excess(run))
    }

    pub fn width(&self, text: &str, face: usize, size: f32) -> f32 {
        let measure = || {
            let runs = stretches(text, Flow::Rightward)
                .into_iter()
                .flat_map(|Stretch { bytes, flow }| self.runs(&text[bytes], face, flow));
            runs.map(|run| self.run_width(&run, 1.0)).sum()
        };
        size * *self.widths.borrow_mut().entry((face, text.to_owned())).or_insert_with(measure)
    }
}

/// How much wider than their stand-ins a run's letters will be in a viewer's own fonts, at size 1.
fn stand_in_excess(run: &Run) -> f32 {
    if !run.has_stand_ins() {
        return 0.0;
    }
    let usual_width = |letter: &str| match letter.chars().next().map(|c| c.script()) {
        Some(Script::Thai | Script::Lao | Script::Arabic) => 0.6,
        Some(
            Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul | Script::Common,
        ) => 1.0,
        _ => STAND_IN_WIDTH,
    };
    let pairs = run.text.graphemes(true).zip(run.written.graphemes(true));
    let stood_for = pairs.filter(|(drawn, written)| drawn != written);
    stood_for.map(|(_, letter)| usual_width(letter) - STAND_IN_WIDTH).sum()
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_invisible(c))
}

/// A line's stretches from left to right. On a page that runs leftward, a line with any such
/// stretch starts at the right.
pub fn stretches(line: &str, page: Flow) -> Vec<Stretch> {
    if line.is_empty() || !ParagraphBidiInfo::new(line, None).has_rtl() {
        return vec![Stretch { bytes: 0..line.len(), flow: Flow::Rightward }];
    }
    let base = (page == Flow::Leftward || crate::text::is_right_to_left(line)).then(Level::rtl);
    let (levels, runs) = ParagraphBidiInfo::new(line, base).visual_runs(0..line.len());
    let stretch = |bytes: Range<usize>| {
        let flow = if levels[bytes.start].is_rtl() { Flow::Leftward } else { Flow::Rightward };
        Stretch { bytes, flow }
    };
    runs.into_iter().map(stretch).collect()
}
