// The answers that are on show beside a grid, by the rules of `src/construct/sheet`.

import type { Alphabet } from "../../../player/alphabet.js";
import { baseLetter, gridCapitals } from "../../../player/letters.js";
import { hasLetter, type Phrases } from "./language.ts";
import { check, linkedEntries, listedEntries, type Puzzle } from "./puzzle.ts";

export interface Word {
  /** As it was typed. */
  text: string;
  /** As the grid spells it. */
  letters: string;
  squares: number;
}

const NOT_LETTER_OR_DIGIT = /[^\p{Alphabetic}\p{N}]/gu;

function withoutAccents(word: string) {
  return [...gridCapitals(word).replace(NOT_LETTER_OR_DIGIT, "")].map(baseLetter).join("");
}

/** The answer of some linked entries, if every square of it is known. */
function wholeAnswer({ cells, entries }: Puzzle, parts: number[]): Word | undefined {
  const squares: string[] = [];
  for (const { direction, cells: path } of parts.map((part) => entries[part])) {
    const spelt = path.map((at) => {
      const { answer, alternatives, down = -1 } = cells[at];
      return ((direction === "down" && alternatives?.[down]) || answer)?.trim();
    });
    if (spelt.includes(undefined) || !spelt.join("")) return undefined;
    for (const square of spelt) squares.push(square ?? "");
  }
  return { text: squares.join(""), letters: squares.join(""), squares: squares.length };
}

/** A typed word that differs from its letters only in its case is a sign. */
function expand(typed: string, letters: string) {
  const small = letters.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  if (typed === "") return small;
  return typed === "^" ? letters.slice(0, 1) + small.slice(1) : typed;
}

/** Writes "la règle" as "règle (la)" if the grid has only the noun. */
function withArticleLast(text: string, letters: string, spell: (text: string) => string) {
  const gaps = [...text.matchAll(/[ '’]/g)].map(({ index }) => index + 1);
  const start = gaps.find((at) => spell(text.slice(at)) === letters);
  if (start === undefined || spell(text) === letters) return text;
  return `${text.slice(start).trim()} (${text.slice(0, start).trim()})`;
}

/** The words of a link that has one for each entry, in order. */
export function tiedWords(puzzle: Puzzle, typed: string[], alphabet: Alphabet): Word[] {
  const spell = (text: string) =>
    gridCapitals(alphabet.typed(text)).replace(NOT_LETTER_OR_DIGIT, "");
  check(typed.length === puzzle.entries.length, "the words do not match the grid");
  return linkedEntries(puzzle).flatMap((parts, id) => {
    const word = wholeAnswer(puzzle, parts);
    if (!word) return [];
    return { ...word, text: withArticleLast(expand(typed[id], word.letters), word.letters, spell) };
  });
}

/** The grid's answers, spelt as any typed words that match them are. */
export function matchedWords(puzzle: Puzzle, typed: string[]): Word[] {
  const linked = linkedEntries(puzzle);
  const heads = listedEntries(puzzle).filter((id) => linked[id][0] === id);
  const words = heads.flatMap((id) => wholeAnswer(puzzle, linked[id]) ?? []);
  const letters = (word: string) =>
    hasLetter(word) ? gridCapitals(word).replace(NOT_LETTER_OR_DIGIT, "") : gridCapitals(word);
  const keys = (text: string) => ({ text, close: letters(text), loose: withoutAccents(text) });
  const unused = typed.map(keys);
  for (const word of words) {
    if (!unused.length) break;
    // Côté and cote differ only in their accents, so the closer match comes first.
    const wanted = keys(word.text);
    let at = unused.findIndex(({ close }) => close === wanted.close);
    if (at < 0) at = unused.findIndex(({ loose }) => loose === wanted.loose);
    if (at < 0) continue;
    word.text = unused[at].text;
    unused[at] = unused[unused.length - 1];
    unused.pop();
  }
  return words;
}

/** What a number comes to, as `src/construct/answer/numbers.rs` has it. `thousands` is their mark. */
function sizeOf(number: string, thousands: string) {
  const parted = number.replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`);
  const grouped = new RegExp(`^\\D*[1-9]\\d{0,2}([ '’${thousands}]\\d{3})+(?![\\d/⁄])`);
  const plain = parted
    .replace(grouped, (digits) => digits.replace(/(\d)\D/g, "$1"))
    .replace("⁄", "/");
  const [, before = "", written, after] = plain.match(/^(\D*?)([.,]?\d(?:.*\d)?)(\D*)$/) ?? [];
  const [, whole = "0", top, bottom] = written?.match(/^(?:(\d+) +)?(\d+)\/(\d+)$/) ?? [];
  const size = top
    ? Number(whole) + Number(top) / Number(bottom)
    : Number(written?.replace(",", "."));
  if (!Number.isFinite(size)) return -Number.MAX_VALUE;
  return (/[-−]/.test(before) ? -size : size) / (after.trim() === "%" ? 100 : 1);
}

/** In alphabetical order, with the numbers last and in order of size. */
export function inOrder(words: Word[], sortKey: (word: string) => string, thousands: string) {
  const hasDecimalComma = ({ text }: Word) =>
    /^-?\d+,\d+$/.test(text) && !/^-?[1-9]\d{0,2},\d{3}$/.test(text);
  const mark = thousands === "," && words.some(hasDecimalComma) ? "" : thousands;
  const keysOf = ({ text }: Word) =>
    hasLetter(text)
      ? [0, 0, 0, sortKey(text)]
      : [1, sizeOf(text, mark), new TextEncoder().encode(text).length, sortKey(text)];
  const keyed = words.map((word) => ({ word, keys: keysOf(word) }));
  keyed.sort((a, b) => {
    const at = a.keys.findIndex((key, place) => key !== b.keys[place]);
    return at < 0 ? 0 : a.keys[at] > b.keys[at] ? 1 : -1;
  });
  return keyed.map(({ word }) => word);
}

/** The key of what a grid's lengths are counted in, by all that it holds. */
export function unitOf(answers: string) {
  if (hasLetter(answers)) return "letters";
  return /^\p{N}*$/u.test(answers) ? "digits" : "squares";
}

export function bank(heading: string, words: Word[]) {
  return { heading, words: words.map(({ text, letters }) => ({ text, letters })) };
}

/** A fill-in's words, with a list for each length. */
export function banksByLength(words: Word[], { sheet }: Phrases) {
  const unit = unitOf(words.map((word) => word.letters).join(""));
  const one = unit === "letters" ? "one_letter" : "one_digit";
  const lengths = [...new Set(words.map((word) => word.squares))].sort((a, b) => a - b);
  return lengths.map((length) => {
    const heading = sheet[length === 1 ? one : unit].replace("{}", String(length));
    const group = words.filter((word) => word.squares === length);
    return bank(heading, group);
  });
}
