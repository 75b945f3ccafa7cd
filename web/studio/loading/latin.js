// What the packer and the page must agree on about the typeface.

export const FAMILY = "DejaVu Sans Condensed";

/** The library's faces, in its order. */
export const FACES = [
  { name: "regular", weight: "normal", style: "normal" },
  { name: "bold", weight: "bold", style: "normal" },
  { name: "italic", weight: "normal", style: "italic" },
  { name: "bold-italic", weight: "bold", style: "italic" },
];

/** Europe's Latin letters and the usual punctuation, as the inside of a character class. */
export const LATIN = "\\u0020-\\u017F\\u0218-\\u021B\\u1E9E\\u2010-\\u2026\\u20AC";
