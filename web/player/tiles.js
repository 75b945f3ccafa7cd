// The keys that a word is spelt with: its scrambled letters, or those that could be missing.

import { isLetter } from "./letters.js";

/** An alphabet with more letters than this would not fit, so each word has a few keys of its own. */
const MOST_KEYS = 48;
const KEYS_FOR_ONE_WORD = 12;

/** @param {WordToSpell} word */
export function openPlaces({ letters, given }) {
  return [...letters.keys()].filter((at) => !given.includes(at));
}

/** The letters that may be missing from a word, which do not tell which are.
 * @param {WordToSpell[]} words @param {number} at @param {import("./alphabet.js").Alphabet} alphabet */
export function keysFor(words, at, alphabet) {
  const small = (/** @type {string} */ text) => [...text].map((it) => alphabet.small(it)).join("");
  const missing = (/** @type {WordToSpell} */ word) =>
    openPlaces(word).map((place) => small(word.letters[place]));
  const needed = [...new Set(words.flatMap(missing))];
  const { letters } = alphabet.facts;
  const isInAlphabet = 2 * needed.filter((it) => letters.includes(it)).length > needed.length;
  const all = new Set([...(isInAlphabet ? letters : []), ...needed.sort()]);
  if (all.size <= MOST_KEYS) return [...all];
  const fromHere = [...words.slice(at), ...words.slice(0, at)].flatMap(missing);
  const count = Math.max(KEYS_FOR_ONE_WORD, missing(words[at]).length);
  return [...new Set(fromHere)].slice(0, count).sort();
}

/** A scramble's tiles, each with whether it has been used.
 * @param {string[]} scramble @param {string[]} written @param {import("./alphabet.js").Alphabet} alphabet */
export function tilesOf(scramble, written, alphabet) {
  const tiles = scramble.map((text) => ({ text, isUsed: false }));
  for (const letter of written.filter(Boolean).map((text) => alphabet.capitals(text))) {
    const free = tiles.filter(({ isUsed }) => !isUsed);
    const tile =
      free.find(({ text }) => alphabet.capitals(text) === letter) ??
      free.find(({ text }) => alphabet.isSame(letter, alphabet.capitals(text)));
    if (tile) tile.isUsed = true;
  }
  return tiles.filter(({ text }) => isLetter(text) || /^\p{N}/u.test(text));
}
