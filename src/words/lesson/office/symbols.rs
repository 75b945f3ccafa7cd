//! Fonts that draw one character where the file holds another, as Symbol draws π for p.

use std::ops::RangeInclusive;

/// Where Windows puts the characters of such a font, in Unicode's private area.
const PRIVATE_CODES: RangeInclusive<u32> = 0xF020..=0xF0FF;
/// In the tables, a code for which no character is known.
const UNKNOWN: char = '\u{FFFD}';

/// Sixteen codes to a row, from 0x20.
const SYMBOL: [&str; 14] = [
    " !∀#∃%&∋()∗+,−./",
    "0123456789:;<=>?",
    "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟ",
    "ΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_",
    "‾αβχδεφγηιϕκλμνο",
    "πθρστυϖωξψζ{|}∼�",
    "����������������",
    "����������������",
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓",
    "°±″≥×∝∂•÷≠≡≈…|—↵",
    "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉",
    "∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓",
    "◊⟨®©™∑����������",
    "�⟩∫⌠�⌡����������",
];

/// Laid out as [`SYMBOL`] is. Arrows of every weight are plain arrows, which any font can print.
const WINGDINGS: [&str; 14] = [
    " ✏✂✁👓🔔📖🕯☎✆✉�📪📫📬📭",
    "📁📂📄���⌛⌨������✇✍",
    "�✌👌👍👎☜☞☝☟🖐☺😐☹💣☠⚐",
    "�✈☼💧❄�✞�✠✡☪☯�☸♈♉",
    "♊♋♌♍♎♏♐♑♒♓&&●❍■□",
    "□❑❒⬧⧫◆❖⬥⌧�⌘❀✿❝❞�",
    "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹",
    "❺❻❼❽❾❿��������·•",
    "▪○○○◉◎○▪◻�✦★✶✴✹✵",
    "�⌖⟡⌑�✪✰🕐🕑🕒🕓🕔🕕🕖🕗🕘",
    "🕙🕚🕛�������������",
    "�����⌫⌦�➢���➲��←",
    "→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦",
    "⇨⇧⇩⇔⇳����▭▫✗✓☒☑�",
];

/// The starts of the names of fonts that have only pictures, for which there is no table here.
const PICTURE_FONTS: [&str; 8] = [
    "wingdings",
    "webdings",
    "zapfdingbats",
    "zapf dingbats",
    "monotype sorts",
    "marlett",
    "mt extra",
    "bookshelf symbol",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Font {
    #[default]
    Ordinary,
    Symbol,
    Wingdings,
    OtherPictures,
}

impl Font {
    pub fn named(name: &str) -> Self {
        match name.trim_matches(['\'', '"', ' ']).to_ascii_lowercase().as_str() {
            "symbol" | "symbolmt" | "symbol mt" => Self::Symbol,
            "wingdings" => Self::Wingdings,
            name if PICTURE_FONTS.iter().any(|font| name.starts_with(font)) => Self::OtherPictures,
            _ => Self::Ordinary,
        }
    }

    /// The character that the font draws for one in the file, if that is known.
    pub fn shown(self, written: char) -> Option<char> {
        let code = match u32::from(written) {
            code if PRIVATE_CODES.contains(&code) => code & 0xFF,
            code @ 0x21..=0xFF if self != Self::Ordinary && !written.is_whitespace() => code,
            _ => return Some(written),
        };
        let table = match self {
            Self::Symbol => &SYMBOL,
            Self::Wingdings => &WINGDINGS,
            Self::Ordinary | Self::OtherPictures => return (code == 0x20).then_some(' '),
        };
        let at = code as usize - 0x20;
        table[at / 16].chars().nth(at % 16).filter(|&shown| shown != UNKNOWN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_has_sixteen_codes() {
        for row in SYMBOL.iter().chain(&WINGDINGS) {
            assert_eq!(row.chars().count(), 16, "{row}");
        }
    }
}
