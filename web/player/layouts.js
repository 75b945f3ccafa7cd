// Which keys a puzzle needs, in the order in which its solvers' own keyboards have them.

import { capitals, graphemes, isLetter } from "./letters.js";
import { isSame } from "./spelling.js";

/** The rows of each language. One that is not here has the English rows.
 * @type {Record<string, string>} */
const LAYOUTS = {
  en: "QWERTYUIOP ASDFGHJKL ZXCVBNM",
  es: "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM",
  fr: "AZERTYUIOP QSDFGHJKLM WXCVBN",
  de: "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNM",
  pl: "ĄĆĘŁŃÓŚŹŻ QWERTYUIOP ASDFGHJKL ZXCVBNM",
  tr: "QWERTYUIOPĞÜ ASDFGHJKLŞİ ZXCVBNMÖÇ",
  ru: "ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ",
  el: "ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ",
  ar: "ضصثقفغعهخحج شسيبلاتنمكة ءظطذدزروى",
  he: "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",
};
const DIGITS = [..."1234567890"];
const KEYS_IN_A_ROW = 10;
/** More rows than this would leave no room for the grid. */
const MOST_ROWS = 5;

/** The rows of keys that can write every answer, or none if there would be too many.
 * @param {GridGame} game @returns {string[][]} */
export function keyRows({ cells, language }) {
  const open = cells.filter((cell) => !cell.kind && cell.given === undefined);
  const needed = [...new Set(open.flatMap((cell) => graphemes(capitals(cell.answer ?? ""))))];
  const letters = needed.filter(isLetter);
  const isAllSigns = needed.length > 0 && letters.length === 0;
  const alphabet = isAllSigns ? [] : layoutFor(letters, language);
  const digits = needed.some((text) => DIGITS.includes(text)) ? DIGITS : [];
  const keys = [...alphabet.flat(), ...digits];
  // The others are sorted, since their order in the grid would give answers away.
  const others = needed.filter((text) => text !== " " && !canWrite(keys, text)).sort();
  const rows = [...inRows([...digits, ...others], alphabet.length ? 1 : 2), ...alphabet];
  return rows.length > MOST_ROWS ? [] : rows;
}

/** @param {string[]} keys @param {string} text */
function canWrite(keys, text) {
  return keys.some((key) => isSame(key, text));
}

/** The rows that write the most of some letters, if that is at least half. A page's language need
 * not be that of its answers, so it only settles a tie.
 * @param {string[]} letters @param {string} language */
function layoutFor(letters, language) {
  const layouts = [LAYOUTS[language] ?? LAYOUTS.en, ...Object.values(LAYOUTS)];
  const count = (/** @type {string} */ layout) =>
    letters.filter((letter) => canWrite([...layout], letter)).length;
  const counts = layouts.map(count);
  const most = Math.max(...counts);
  if (2 * most < letters.length) return [];
  return layouts[counts.indexOf(most)].split(" ").map((row) => [...row]);
}

/** Shares keys out evenly. @param {string[]} keys @param {number} fewestRows */
function inRows(keys, fewestRows) {
  const count = Math.max(Math.ceil(keys.length / KEYS_IN_A_ROW), fewestRows);
  const length = Math.ceil(keys.length / count);
  const rows = [];
  for (let at = 0; at < keys.length; at += length) rows.push(keys.slice(at, at + length));
  return rows;
}
