// A link's alphabet, by the rules of `src/language` and `src/hangman/keys.rs`.

import { alphabets } from "languages";
import { Alphabet } from "../../../player/alphabet.js";
import { baseLetter, gridCapitals, isLatin, plainLetter } from "../../../player/letters.js";
import { ENGLISH, hasLetter } from "./language.ts";
import type { Link } from "./unpack.ts";

const FIRST_LETTER_RANK = 0x80;
const FIRST_OTHER_RANK = 0x100;

/** A value of a language's, which is empty if it has none. */
function fact(code: string, key: string) {
  return alphabets[code][key] ?? "";
}

/** The language whose letters a link's words have. */
function languageOf({ alphabet }: Link) {
  const code = alphabet?.language ?? ENGLISH;
  return Object.hasOwn(alphabets, code) ? code : ENGLISH;
}

function lettersOf(code: string) {
  const letters = fact(code, "alphabet");
  return letters.includes(" ") ? letters.split(" ") : [...letters];
}

/** How many of some letters a language writes. Another form of one counts for less. */
function claim(code: string, letters: string[]) {
  const alphabet = fact(code, "alphabet");
  const others = fact(code, "accented") + fact(code, "same");
  const weight = (letter: string) => {
    const [small] = letter.toLowerCase();
    if (alphabet.includes(small)) return 2;
    return Number(others.includes(small) || alphabet.includes(baseLetter(small)));
  };
  return letters.reduce((sum, letter) => sum + weight(letter), 0);
}

/** The language that the letters of some text give away, or else English. */
function languageOfLetters(text: string) {
  const letters: string[] = text.match(/(?!\p{M})\p{Alphabetic}/gu) ?? [];
  const latin = letters.filter(isLatin);
  const others = letters.filter((letter) => !isLatin(letter));
  if (others.length > latin.length) {
    const codes = Object.keys(alphabets);
    const claims = codes.map((code) => claim(code, others));
    const most = Math.max(...claims);
    return most >= others.length ? codes[claims.indexOf(most)] : ENGLISH;
  }
  const has = (any: RegExp) => any.test(latin.join(""));
  // Romanian is often typed with the Turkish ş.
  return has(/[ıİğĞ]/) || (has(/[şŞ]/) && !has(/[ăţțâî]/)) ? "tr" : ENGLISH;
}

/** The groups of characters that count as one letter, in each script that some text has. */
function groupsOfForms(code: string, text: string) {
  let letters = [...new Set(text.toLowerCase())].filter((letter) => letter > "\x7F");
  return [code, ...Object.keys(alphabets)].flatMap((each) => {
    const same = fact(each, "same");
    const before = letters.length;
    letters = letters.filter((letter) => !same.includes(letter));
    return letters.length < before ? same.split(" ") : [];
  });
}

/** `answers` is all the answers as one text, and `pageLanguage` the code of the page's words. */
export function alphabetOf(link: Link, answers: string, pageLanguage: string) {
  const code = languageOf(link);
  const stated = code === ENGLISH ? [] : [code];
  const solvers = [...stated, pageLanguage, languageOfLetters(answers), ENGLISH];
  return new Alphabet({
    letters: lettersOf(code),
    optional: fact(code, "optional"),
    strict: link.alphabet?.accents === "strict",
    plain: link.alphabet?.accents === "plain" ? fact(code, "spelt_out") : null,
    ligatures: fact(code, "ligatures"),
    same: groupsOfForms(code, answers),
    keyboards: [...new Set(solvers.map((each) => fact(each, "keyboard")))].filter(Boolean),
  });
}

/** The letters of a word, with each digraph as one unless the language parts it there. */
function withDigraphs(capitals: string, link: Link, alphabet: Alphabet) {
  const exceptions = fact(languageOf(link), "parted").split(" ").filter(Boolean);
  const small = capitals.toLowerCase();
  const isParted = (at: number) =>
    exceptions.some((exception) => {
      const [left, right] = exception.split("|");
      return small.endsWith(left, at) && small.startsWith(right, at);
    });
  const letters: string[] = [];
  let at = 0;
  for (const letter of capitals) {
    const isOne = alphabet.isDigraph(`${letters.at(-1)}${letter}`) && !isParted(at);
    letters.push(isOne ? letters.pop() + letter : letter);
    at += letter.length;
  }
  return letters;
}

/** Text that puts words in alphabetical order. */
export function sortKey(word: string, link: Link, alphabet: Alphabet) {
  const { letters } = alphabet.facts;
  const rank = (letter: string) => {
    const small = [...letter].map((character) => alphabet.usualForm(character));
    const plain = plainLetter(small[0]);
    const place = letters.indexOf(letters.includes(small.join("")) ? small.join("") : plain);
    if (place >= 0) return FIRST_LETTER_RANK + place;
    return (/\d/.test(plain) ? 0 : FIRST_OTHER_RANK) + (plain.codePointAt(0) ?? 0);
  };
  // A Thai vowel that is written first is ordered after its consonant.
  const capitals = gridCapitals(alphabet.capitals(alphabet.withoutLigatures(word))).replace(
    /([เ-ไ])(.)/gu,
    "$2$1",
  );
  const all = withDigraphs(capitals, link, alphabet);
  const ranks = all.filter((letter) => /^[\p{Alphabetic}\p{N}]/u.test(letter)).map(rank);
  return String.fromCodePoint(...ranks);
}

/** The keys for some words in small letters: their whole alphabet, and any others that they need. */
export function hangmanKeys(words: string[], link: Link, alphabet: Alphabet) {
  const all = words.join("");
  const needed = new Set([...all].filter(hasLetter).map((letter) => alphabet.key(letter)));
  // The first links state no alphabet, so their words must give it away.
  const code = link.alphabet ? languageOf(link) : languageOfLetters(all);
  const accented = alphabet.facts.strict ? fact(code, "accented") : "";
  const single = lettersOf(code).filter((letter) => letter.length === 1);
  const offered = [...single, ...fact(code, "signs"), ...accented].map((it) => alphabet.key(it));
  const isInScript = (key: string) => [...needed].some((it) => isLatin(it) === isLatin(key));
  return [...new Set([...offered.filter(isInScript), ...[...needed].sort()])];
}
