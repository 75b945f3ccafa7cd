// Letters and their accents, by the rules of `src/text/mod.rs`.

const BASES = new Map([..."ςئؤ"].map((letter, at) => [letter, "σيو"[at]]));
const PLAIN = new Map([..."ñßøœæłđı"].map((letter, at) => [letter, "nsooaldi"[at]]));

/** @param {string} text */
export function graphemes(text) {
  if (!Intl.Segmenter) return text.match(/\P{M}\p{M}*/gu) ?? [];
  return [...new Intl.Segmenter().segment(text)].map((piece) => piece.segment);
}

/** Text as a square holds it. No letter becomes two. @param {string} text */
export function capitals(text) {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const capital = (/** @type {string} */ letter) => {
    const upper = letter === "ß" ? "ẞ" : letter.toUpperCase();
    return [...upper].length === 1 ? upper : letter;
  };
  return [...line.normalize("NFC")].map(capital).join("");
}

/** The small letter without its accent. @param {string} letter */
export function baseLetter(letter) {
  const [lower] = letter.toLowerCase();
  if (BASES.has(lower)) return BASES.get(lower) ?? lower;
  const hasAccents = lower <= "\u052F" || (lower >= "\u1E00" && lower <= "\u1FFF");
  return hasAccents && !"ñй".includes(lower) ? lower.normalize("NFD")[0] : lower;
}

/** The small letter that a keyboard without this one would type for it. @param {string} letter */
export function plainLetter(letter) {
  const base = baseLetter(letter);
  return PLAIN.get(base) ?? base;
}

/** @param {string} letter */
export function isLatin(letter) {
  return letter < "\u0370" || (letter >= "\u1E00" && letter <= "\u1EFF");
}

/** Text without the characters that only guide how it is joined. @param {string} text */
export function visible(text) {
  return text.replace(/[\u00AD\u200B-\u200F\u2060]|[\uFE00-\uFE0F]/g, "");
}

/** Whether text starts with a sign that needs a letter before it. @param {string} text */
export function isSign(text) {
  return /^[\p{M}\u0E33\u0EB3]/u.test(text);
}

/** Text with the signs on each letter in one order, since Thai ones may be typed in any.
 * @param {string} text */
export function withSignsInOrder(text) {
  return text.replace(/[\p{M}\u0E33\u0EB3]+/gu, (signs) => [...signs].sort().join(""));
}

/** @param {string} text */
export function isLetter(text) {
  return /^\p{Alphabetic}/u.test(text);
}

/** The text without Cyrillic stress marks, Hebrew and Arabic vowel points, and Arabic's stretcher.
 * @param {string} text */
export function withoutReadingMarks(text) {
  return text.replace(/((?!\p{M})[\u0400-\u06FF])\p{M}+/gu, "$1").replaceAll("\u0640", "");
}

/** Without Hebrew's final forms, each of which is just before its ordinary one in Unicode.
 * @param {string} text */
function withoutFinals(text) {
  return text.replace(/[ךםןףץ]/g, (final) => String.fromCharCode(final.charCodeAt(0) + 1));
}

/** Text in capitals, as an English grid holds it. @param {string} text */
export function gridCapitals(text) {
  return capitals(
    withoutReadingMarks(capitals(withoutFinals(text))).replace(/[\u0370-\u03FF]/g, baseLetter),
  );
}

/** In small letters too. @param {string} text */
export function withoutAccents(text) {
  return [...text].map(plainLetter).join("");
}
