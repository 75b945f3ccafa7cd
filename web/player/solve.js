// One person's letters, by the rules of `src/solve/game.rs`.

import { Alphabet } from "./alphabet.js";
import { withoutAccents } from "./letters.js";
import { isRight } from "./spelling.js";

/** @typedef {[number, Square][]} Edit */

/** @param {Square} square */
function fingerprint({ text, pencil, wrong, was_wrong, revealed }) {
  return JSON.stringify([text, !pencil, !wrong, !was_wrong, !revealed]);
}

export class Solve {
  /** @param {GridGame} game */
  constructor(game) {
    this.game = game;
    this.alphabet = new Alphabet(game.alphabet);
    /** @type {Square[]} */
    this.squares = game.cells.map(() => ({ text: "" }));
    /** @type {Edit[]} */
    this.past = [];
    /** @type {Edit[]} */
    this.future = [];
    this.checks = 0;
    this.reveals = 0;
    this.open = [...game.cells.keys()].filter((cell) => !game.cells[cell].kind);
  }

  /** Takes on stored progress, and forgets the history. @param {Progress} progress */
  load(progress) {
    const stored = new Map(progress.squares);
    this.squares = this.game.cells.map((_, cell) => {
      const square = stored.get(cell);
      return square && this.isWritable(cell) ? square : { text: "" };
    });
    this.checks = progress.checks;
    this.reveals = progress.reveals;
    this.past = [];
    this.future = [];
  }

  /** @param {number} seconds @returns {Progress} */
  progress(seconds) {
    const squares = [...this.squares.entries()].filter(
      ([, square]) => square.text || square.was_wrong,
    );
    return { squares, seconds, checks: this.checks, reveals: this.reveals };
  }

  /** @param {number} cell */
  shown(cell) {
    return this.game.cells[cell].given ?? this.squares[cell].text;
  }

  /** @param {number} cell */
  isWritable(cell) {
    return !this.game.cells[cell].kind && this.game.cells[cell].given === undefined;
  }

  /** Whether a cell is empty, and is not meant to be. @param {number} cell */
  isWanting(cell) {
    return !this.shown(cell) && this.game.cells[cell].answer !== " ";
  }

  /** @param {number} cell */
  isWrong(cell) {
    const contents = this.game.cells[cell];
    const { text } = this.squares[cell];
    return (
      text !== "" &&
      contents.answer !== undefined &&
      !isRight(contents, text, this.game.rebusFree, this.alphabet)
    );
  }

  /** Whether a cell has just its answer, and no more. @param {number} cell */
  isRight(cell) {
    const contents = this.game.cells[cell];
    return (
      contents.answer !== undefined && isRight(contents, this.shown(cell), false, this.alphabet)
    );
  }

  /** Whether some letters are wrong, and each of those only in its accent. @param {number[]} cells */
  hasOnlyWrongAccents(cells) {
    const isNear = (/** @type {number} */ cell) =>
      withoutAccents(this.shown(cell)) === withoutAccents(this.game.cells[cell].answer ?? "");
    const wrong = cells.filter((cell) => this.isWrong(cell));
    return wrong.length > 0 && wrong.every(isNear);
  }

  /** The cells of an entry and of those linked with it. @param {number} entry */
  answerCells(entry) {
    return this.game.entries[entry].linked.flatMap((part) => this.game.entries[part].cells);
  }

  /** @param {number} entry */
  isAnswered(entry) {
    return !this.answerCells(entry).some((cell) => this.isWanting(cell));
  }

  status() {
    const { cells, lock } = this.game;
    if (this.open.some((cell) => this.isWanting(cell))) return "playing";
    if (lock !== null) return this.checksum() === lock ? "solved" : "mistaken";
    if (this.open.some((cell) => this.isWrong(cell))) return "mistaken";
    return this.open.every((cell) => cells[cell].answer !== undefined) ? "solved" : "unchecked";
  }

  /** Across Lite's sum of the letters, column by column. */
  checksum() {
    const { width } = this.game;
    let sum = 0;
    for (const cell of [...this.open].sort((a, b) => (a % width) - (b % width) || a - b)) {
      const [byte] = new TextEncoder().encode(this.shown(cell) || " ");
      sum = ((sum >> 1) + ((sum & 1) << 15) + byte) & 0xffff;
    }
    return sum;
  }

  /** @param {[number, string][]} texts @param {boolean} pencil @returns {number[]} what changed */
  write(texts, pencil) {
    /** @type {Edit} */
    const edit = [];
    for (const [cell, text] of texts) {
      const old = this.squares[cell];
      if (!this.isWritable(cell) || (old.revealed && !this.isWrong(cell))) continue;
      const wrong = old.wrong && old.text === text;
      const was_wrong = old.was_wrong || (old.wrong && !wrong);
      edit.push([cell, { text, pencil: pencil && text !== "", wrong, was_wrong }]);
    }
    return this.edit(edit);
  }

  clearAll() {
    return this.edit(this.open.map((cell) => [cell, { text: "" }]));
  }

  /** Whether some cells can be checked or revealed. @param {number[]} cells */
  knowsAny(cells) {
    return !cells.length || cells.some((cell) => this.game.cells[cell].answer !== undefined);
  }

  /** @param {number[]} cells @returns the wrong ones */
  check(cells) {
    if (!this.knowsAny(cells)) return [];
    const wrong = cells.filter((cell) => this.isWrong(cell));
    for (const cell of wrong) this.squares[cell] = { ...this.squares[cell], wrong: true };
    this.checks += 1;
    return wrong;
  }

  /** @param {number[]} cells */
  reveal(cells) {
    /** @type {Edit} */
    const edit = [];
    for (const cell of cells) {
      const { answer } = this.game.cells[cell];
      const old = this.squares[cell];
      if (answer === undefined || !(this.isWanting(cell) || this.isWrong(cell))) continue;
      const text = this.alphabet.capitals(answer);
      edit.push([cell, { text, revealed: text !== "", was_wrong: old.was_wrong || !!old.text }]);
    }
    this.reveals += edit.length;
    return this.edit(edit);
  }

  /** Makes a change as one step of the history. @param {Edit} edit */
  edit(edit) {
    const changes = edit.filter(
      ([cell, square]) => fingerprint(square) !== fingerprint(this.squares[cell]),
    );
    if (!changes.length) return [];
    this.future = [changes];
    return this.redo();
  }

  undo() {
    return this.applyLast(this.past, this.future);
  }

  redo() {
    return this.applyLast(this.future, this.past);
  }

  /** Applies the last edit of one history, and records the way back in the other.
   * @param {Edit[]} from @param {Edit[]} to */
  applyLast(from, to) {
    const edit = from.pop();
    if (!edit) return [];
    to.push(edit.map(([cell]) => [cell, this.squares[cell]]));
    for (const [cell, square] of edit) this.squares[cell] = square;
    return edit.map(([cell]) => cell);
  }
}
