// A game's progress as the 4,096 characters of ASCII that a SCORM 1.2 platform keeps. This is a
// stored format: the progress as JSON, with its two long lists written as runs of digits.

export const MAX_SUSPEND_LENGTH = 4096;
const SUSPEND_VERSION = 1;
const LIST_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const SQUARE_FLAGS = /** @type {const} */ (["pencil", "wrong", "was_wrong", "revealed"]);

/** The different texts of a list, and then for each of its items the place of its text. That is one
 * digit, or two if there are many. @typedef {[string[], string]} PackedList */

/** @param {string[]} texts @returns {PackedList} */
function packList(texts) {
  const base = LIST_DIGITS.length;
  const different = [...new Set(texts)];
  const digits = (/** @type {number} */ place) =>
    (different.length > base ? LIST_DIGITS[Math.floor(place / base)] : "") +
    LIST_DIGITS[place % base];
  return [different, texts.map((text) => digits(different.indexOf(text))).join("")];
}

/** @param {PackedList} packed */
function unpackList([different, digits]) {
  const base = LIST_DIGITS.length;
  const groups = digits.match(different.length > base ? /../g : /./g) ?? [];
  const place = (/** @type {string} */ group) =>
    [...group].reduce((sum, digit) => sum * base + LIST_DIGITS.indexOf(digit), 0);
  return groups.map((group) => different[place(group)]);
}

/** @param {GridGame} game */
function openCells({ cells }) {
  return [...cells.keys()].filter((cell) => !cells[cell].kind);
}

/** A square is a hexadecimal digit for its flags, and then its text. @param {Square} [square] */
function squareAsText(square) {
  if (!square) return "";
  const flags = SQUARE_FLAGS.reduce((sum, flag, bit) => sum + (square[flag] ? 1 << bit : 0), 0);
  return flags.toString(16) + square.text;
}

/** @param {string} text @returns {Square} */
function squareOfText(text) {
  const flags = SQUARE_FLAGS.filter((_, bit) => parseInt(text[0], 16) & (1 << bit));
  return { text: text.slice(1), ...Object.fromEntries(flags.map((flag) => [flag, true])) };
}

/** @param {Game} game @param {any} progress */
export function suspend(game, progress) {
  const state = { ...progress, version: SUSPEND_VERSION, id: game.id };
  if (state.squares && "cells" in game) {
    const squares = new Map(state.squares);
    state.squares = packList(openCells(game).map((cell) => squareAsText(squares.get(cell))));
  }
  if (state.attempts) {
    // Each word's squares are followed by its wrong tries and the places of its hints.
    const texts = (/** @type {import("./spell.js").Attempt} */ { written, mistakes, hinted }) => [
      ...written,
      [mistakes, ...hinted].join(" "),
    ];
    state.attempts = packList(state.attempts.flatMap(texts));
  }
  const escaped = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(state).replace(/[^ -~]/g, escaped);
}

/** The progress, unless a teacher has since put another game in this one's place. It throws if the
 * text is damaged. @param {Game} game @param {string} text */
export function resume(game, text) {
  const { version, id, ...state } = JSON.parse(text);
  if (version !== SUSPEND_VERSION || id !== game.id) return undefined;
  if (state.squares && "cells" in game) {
    const cells = openCells(game);
    const pair = (/** @type {string} */ square, /** @type {number} */ at) =>
      square ? [[cells[at], squareOfText(square)]] : [];
    state.squares = unpackList(state.squares).flatMap(pair);
  }
  if (game.kind === "spelling") {
    const texts = unpackList(state.attempts);
    state.attempts = game.exercise.spellings.map(({ letters }) => {
      const written = texts.splice(0, letters.length);
      const [mistakes, ...hinted] = String(texts.shift()).split(" ").map(Number);
      return { written, hinted, mistakes };
    });
  }
  return state;
}
