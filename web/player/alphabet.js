// What counts as the same letter, by the rules of `src/language`.

import {
  baseLetter,
  capitals,
  graphemes,
  gridCapitals,
  plainLetter,
  visible,
  withSignsInOrder,
} from "./letters.js";

/** The viramas that tie a consonant to the next, so that both are in one square. */
const LINKERS = [0x94d, 0x9cd, 0xacd, 0xb4d, 0xc4d, 0xd4d, 0x1039, 0x17d2];

const ALWAYS_SPELT_OUT = "æ=ae œ=oe ß=ss þ=th";
/** The dot under a Hindi letter, which is as often left out as an accent is. */
const NUKTA = "\u093C";

/** The two letters for one, if it is among some such as `ä=ae`.
 * @param {string} pairs @param {string} letter */
function speltOut(pairs, letter) {
  return pairs
    .split(" ")
    .find((pair) => pair[0] === letter)
    ?.slice(2);
}

export class Alphabet {
  /** @param {AlphabetFacts} facts */
  constructor(facts) {
    this.facts = facts;
    this.hasDotlessI = facts.letters.includes("ı");
  }

  /** @param {string} letter */
  small(letter) {
    return letter === "I" && this.hasDotlessI ? "ı" : [...letter.toLowerCase()][0];
  }

  /** @param {string} text */
  capitals(text) {
    return capitals(this.hasDotlessI ? text.replaceAll("i", "İ") : text);
  }

  /** @param {string} text */
  withoutLigatures(text) {
    return [...text].map((it) => speltOut(this.facts.ligatures, this.small(it)) ?? it).join("");
  }

  /** What is typed, in capitals, and spelt as newspapers would if the grid is.
   * @param {string} text */
  typed(text) {
    const { plain } = this.facts;
    if (plain === null) return this.capitals(this.withoutLigatures(text));
    const plainly = (/** @type {string} */ typed) => {
      const letter = this.usualForm(typed);
      if (this.isExact(letter)) return letter;
      return (
        speltOut(`${plain} ${ALWAYS_SPELT_OUT}`, letter) ?? this.usualForm(plainLetter(letter))
      );
    };
    return this.capitals([...gridCapitals(this.capitals(text))].map(plainly).join(""));
  }

  /** The squares that one key fills: one, or two for a letter such as a newspaper's Ä.
   * @param {string} key */
  squaresOfKey(key) {
    return [...key].length > 1 ? [this.typed(key)] : this.squares(this.typed(key));
  }

  /** A small letter, in its usual form where it has several. @param {string} letter */
  usualForm(letter) {
    const small = this.small(letter);
    return this.facts.same.find((group) => group.includes(small))?.[0] ?? small;
  }

  /** Whether a small letter is a key of its own in Hangman. @param {string} letter */
  hasKey(letter) {
    return this.facts.strict || this.facts.letters.includes(letter);
  }

  /** Whether the letter without its marks will not do for it. @param {string} letter */
  isExact(letter) {
    return this.facts.strict || (this.hasKey(letter) && !this.facts.optional.includes(letter));
  }

  /** Whether typed text is an answer, letter by letter. @param {string} typed @param {string} answer */
  isSame(typed, answer) {
    if (typed === answer || this.spells(typed, answer)) return true;
    const [keys, letters] = [gridCapitals(this.capitals(typed)), answer].map(withSignsInOrder);
    const plainer = this.facts.strict ? letters : letters.replaceAll(NUKTA, "");
    return this.spells(keys, letters) || this.spells(keys, plainer);
  }

  /** @param {string} typed @param {string} answer */
  spells(typed, answer) {
    const forms = (/** @type {string} */ text) =>
      [...visible(text)].map((it) => this.usualForm(it));
    const keys = forms(typed);
    const isWritten = (/** @type {string} */ letter, /** @type {number} */ at) =>
      keys[at] === letter ||
      (!this.isExact(letter) &&
        [this.usualForm(baseLetter(letter)), plainLetter(letter)].includes(keys[at]));
    const letters = forms(answer);
    return keys.length === letters.length && letters.every(isWritten);
  }

  /** The small letter that a guess in Hangman is. @param {string} typed */
  key(typed) {
    const letter = this.usualForm(typed);
    return this.hasKey(letter) ? letter : this.usualForm(baseLetter(letter));
  }

  /** @param {string} key @param {string} hidden */
  reveals(key, hidden) {
    return key === this.key(hidden) || this.isSame(key, hidden);
  }

  /** @param {string} text */
  isDigraph(text) {
    return text.length > 1 && this.facts.letters.includes(text.toLowerCase());
  }

  /** Text cut into what would fill each square. @param {string} text */
  squares(text) {
    /** @type {string[]} */
    const squares = [];
    for (const piece of graphemes(text)) {
      squares.push(this.isDigraph(`${squares.at(-1)}${piece}`) ? squares.pop() + piece : piece);
    }
    return squares;
  }

  /** Whether a letter that is typed straight after another belongs in the same square.
   * @param {string} before @param {string} typed */
  continues(before, typed) {
    const isLinked = LINKERS.includes(visible(before).slice(-1).charCodeAt(0));
    return (isLinked && /^\p{L}/u.test(typed)) || (before !== "" && this.isDigraph(before + typed));
  }
}
