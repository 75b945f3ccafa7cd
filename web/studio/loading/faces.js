// What the packer and the page must agree on about the typeface.

const USUAL = "DejaVu Sans Condensed";
export const EARLY = "Blanks Early";

/** The library's faces, in its order. */
export const FACES = [
  { family: USUAL, name: "regular", weight: "normal", style: "normal" },
  { family: USUAL, name: "bold", weight: "bold", style: "normal" },
  { family: USUAL, name: "italic", weight: "normal", style: "italic" },
  { family: USUAL, name: "bold-italic", weight: "bold", style: "italic" },
  { family: EARLY, name: "early", weight: "normal", style: "normal" },
  { family: EARLY, name: "early-bold", weight: "bold", style: "normal" },
];

/** The digits and the punctuation that every small file of a face has, as the inside of a character class. */
export const COMMON_SIGNS =
  "\\u0020-\\u003F\\u005F\\u00A0\\u00AB\\u00B7\\u00BB\\u2010-\\u201E\\u2026";

/** The letters that a face has a small file for, in the same form. The Latin one has the rarer signs too. */
export const ALPHABETS = {
  latin: "\\u0020-\\u017F\\u0218-\\u021B\\u1E9E\\u2010-\\u2026\\u20AC",
  greek: "\\u0384-\\u03CE",
  cyrillic: "\\u0400-\\u045F\\u0490\\u0491\\u2116",
  hebrew: "\\u0591-\\u05F4",
  arabic: "\\u060C-\\u06D5\\uFE70-\\uFEFC",
};

/** What the name of a site's part starts with if it is one of the further fonts. */
export const FONT_PART = "font-";

const EAST_ASIAN = "\\p{scx=Han}\\u3000-\\u303F\\uFF00-\\uFFEF";
const SCRIPTS_WITH_A_FONT =
  `Arabic Bengali Devanagari Ethiopic Gujarati Gurmukhi Kannada Khmer Malayalam
  Myanmar Oriya Sinhala Tamil Telugu Thai`.split(/\s+/);

/** The Noto Sans fonts that a site has for the letters that the typeface lacks, in the order that
 * they are tried. Each has its family's and its file's names in Fontsource, and the letters that call
 * for it. Japan and Taiwan draw some characters in their own ways, so a `language`'s font comes first.
 * @type {{family: string, name: string, letters: string, language?: string}[]} */
export const FURTHER_FONTS = [
  ...SCRIPTS_WITH_A_FONT.map((script) => {
    const name = script.toLowerCase();
    return { family: name, name, letters: `\\p{sc=${script}}` };
  }),
  { family: "kr", name: "korean", letters: "\\p{sc=Hangul}" },
  { family: "jp", name: "japanese", letters: "\\p{sc=Hiragana}\\p{sc=Katakana}", language: "ja" },
  { family: "sc", name: "chinese-simplified", letters: EAST_ASIAN },
  {
    family: "tc",
    name: "chinese-traditional",
    letters: `${EAST_ASIAN}\\p{sc=Bopomofo}`,
    language: "zh-Hant",
  },
];
