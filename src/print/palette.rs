//! The colours of each style.

use super::page::{BLACK, Colour, WHITE};
use crate::construct::sheet::Theme;
use crate::pictures::Art;

#[derive(Clone, Copy)]
pub struct Palette {
    /// For titles, headings and rules.
    pub accent: Colour,
    /// What lies behind a grid of loose words, so that no gap in it looks like a square.
    pub ground: Colour,
    /// For what is given, and for bands.
    pub tint: Colour,
    /// Whether the title stands on a band.
    pub has_band: bool,
    /// How round corners are, from 0 to 1.
    pub roundness: f32,
}

impl Palette {
    /// Line art is for a photocopier, which would turn any colour into a muddy grey.
    pub fn of(theme: Theme, art: Art) -> Self {
        let light = [0xEC; 3];
        let plain =
            Self { accent: BLACK, ground: light, tint: light, has_band: false, roundness: 1.0 };
        let coloured = |accent, tint| Self { accent, ground: tint, tint, has_band: true, ..plain };
        match theme {
            Theme::Plain => plain,
            Theme::Early if art == Art::Line => Self { ground: WHITE, ..plain },
            Theme::News => Self { ground: BLACK, roundness: 0.0, ..plain },
            Theme::Bright => coloured([0x0B, 0x55, 0xA8], [0xDA, 0xEC, 0xFC]),
            Theme::Early => coloured([0x1B, 0x5E, 0x3A], [0xFF, 0xF1, 0xC9]),
            Theme::Gift => {
                Self { has_band: false, ..coloured([0x86, 0x1C, 0x3C], [0xF8, 0xE8, 0xE4]) }
            }
        }
    }
}
