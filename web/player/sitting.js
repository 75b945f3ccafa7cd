// A solver's moves, by the rules of `src/play/sitting.rs`.

import { Routes } from "./cursor.js";
import { isSign } from "./letters.js";
import { Solve } from "./solve.js";
import { letterCount, spread } from "./spelling.js";

export class Sitting {
  /** @param {GridGame} game @param {{skip_filled: boolean, next_clue: boolean}} habits */
  constructor(game, habits) {
    this.game = game;
    this.habits = habits;
    this.solve = new Solve(game);
    this.routes = new Routes(game);
    this.pencil = false;
    /** The cell that the last move wrote in, if that was typing. @type {number | null} */
    this.justTyped = null;
    /** @type {Cursor} */
    this.cursor = { cell: this.solve.open[0] ?? 0, entry: null };
    this.solve.load(game.start);
    this.nextClue(true, true);
    this.goTo(this.cursor.cell);
  }

  isSolved() {
    return this.solve.status() === "solved";
  }

  /** @returns {() => void} a way back to now, for text that a keyboard takes back */
  checkpoint() {
    const { cursor, solve, justTyped } = this;
    const depth = solve.past.length;
    return () => {
      while (solve.past.length > depth) solve.applyLast(solve.past, []);
      this.moveTo(cursor);
      this.justTyped = justTyped;
    };
  }

  /** @param {Cursor | undefined} cursor */
  moveTo(cursor) {
    this.cursor = cursor ?? this.cursor;
    this.justTyped = null;
  }

  /** @param {number | undefined} cell */
  goTo(cell) {
    this.moveTo(this.routes.movedTo(this.cursor, cell ?? this.cursor.cell));
  }

  turn() {
    this.moveTo(this.routes.turned(this.cursor));
  }

  /** @param {Direction} direction @param {boolean} forward */
  arrow(direction, forward) {
    this.moveTo(this.routes.afterArrow(this.cursor, direction, forward));
  }

  /** @param {Direction} direction @param {boolean} forward */
  leap(direction, forward) {
    const entry = this.routes.entryTowards(this.cursor, direction, forward);
    if (entry === undefined) this.nextClue(forward, false);
    else this.arrive(entry);
  }

  /** @param {boolean} last */
  end(last) {
    this.goTo(this.game.entries[this.cursor.entry ?? -1]?.cells.at(last ? -1 : 0));
  }

  /** @param {number | undefined} entry */
  arrive(entry) {
    const path = this.routes.path(entry ?? null);
    const inEntry = path.filter((step) => step.entry === entry);
    const empty = [...inEntry, ...path].find((step) => this.solve.isWanting(step.cell));
    this.moveTo(this.habits.skip_filled && empty ? empty : inEntry[0]);
  }

  /** @param {boolean} forward @param {boolean} unfilled whether to pass over full answers */
  nextClue(forward, unfilled) {
    const round = this.routes.round(this.cursor.entry, forward);
    const here = this.routes.head(this.cursor.entry);
    const open = round.filter(
      (id) => unfilled && this.routes.head(id) === id && !this.solve.isAnswered(id),
    );
    this.arrive(open.find((id) => id !== here) ?? open[0] ?? round[0]);
  }

  /** The cursor's answer, cut into the squares before it and the rest. */
  splitPath() {
    const { cell, entry } = this.cursor;
    const path = this.routes.path(entry);
    const at = path.findIndex((step) => step.cell === cell && step.entry === entry);
    const cut = Math.max(at, 0);
    return { before: path.slice(0, cut), rest: path.slice(cut) };
  }

  /** Writes a letter or a rebus, and moves on. @param {string} text */
  type(text) {
    const squares =
      this.squareContinuedBy(text) === undefined ? this.solve.alphabet.squaresOfKey(text) : [text];
    for (const square of squares) this.typeSquare(square);
  }

  /** @param {string} text */
  typeSquare(text) {
    if (this.isSolved()) return;
    const continued = this.squareContinuedBy(text);
    const cell = continued ?? this.cursor.cell;
    const { entry } = this.cursor;
    const wasFull = entry === null || this.solve.isAnswered(entry);
    const whole = continued === undefined ? text : this.solve.shown(cell) + text;
    this.solve.write([[cell, this.solve.alphabet.typed(whole)]], this.pencil);
    if (continued === undefined) this.moveOn(wasFull);
    this.justTyped = cell;
  }

  /** The cell that some text belongs in, if it is not a letter by itself: a vowel sign, the rest of
   * a conjunct, or the second half of a digraph. @param {string} text */
  squareContinuedBy(text) {
    const { solve } = this;
    const typed = this.justTyped === null ? [] : [this.justTyped];
    if (isSign(text)) {
      const before = this.splitPath()
        .before.slice(-1)
        .map((step) => step.cell);
      return [...typed, ...before, this.cursor.cell].find((cell) => solve.shown(cell));
    }
    return typed.find(
      (cell) => solve.alphabet.continues(solve.shown(cell), text) && !solve.isRight(cell),
    );
  }

  /** @param {boolean} wasFull whether the answer was, so that there is nothing to skip to */
  moveOn(wasFull) {
    const { before, rest } = this.splitPath();
    const after = rest.slice(1);
    const empty = [...after, ...before].find((step) => this.solve.isWanting(step.cell));
    const next = this.habits.skip_filled && !wasFull ? empty : after[0];
    if (next) this.moveTo(next);
    else if (this.habits.next_clue && !this.isSolved()) this.nextClue(true, true);
  }

  /** Writes an answer, or a part of one. @param {string} text @returns whether it fits */
  paste(text) {
    const { entry } = this.cursor;
    this.justTyped = null;
    if (this.isSolved()) return true;
    if (entry === null) return false;
    const rest = this.splitPath().rest.map((step) => step.cell);
    const count = letterCount(text, this.solve.alphabet);
    const places = [this.solve.answerCells(entry), this.game.entries[entry].cells];
    if (count > 0 && count <= rest.length) places.push(rest.slice(0, count));
    for (const cells of places) {
      const contents = cells.map((cell) => this.game.cells[cell]);
      const pieces = spread(text, contents, this.solve.alphabet);
      if (!pieces) continue;
      this.solve.write(
        cells.map((cell, at) => [cell, pieces[at]]),
        this.pencil,
      );
      if (this.habits.next_clue && this.solve.isAnswered(entry)) this.nextClue(true, true);
      return true;
    }
    return false;
  }

  erase() {
    this.justTyped = null;
    return this.isSolved() ? [] : this.solve.write([[this.cursor.cell, ""]], false);
  }

  backspace() {
    if (this.isSolved()) return;
    const previous = this.splitPath().before.at(-1);
    if (this.solve.squares[this.cursor.cell].text) {
      // A slip in an answer's last square is typed again in place.
      const stays = this.justTyped === this.cursor.cell;
      const erased = this.erase();
      if (!stays) this.moveTo(previous);
      if (erased.length || previous) return;
    }
    const round = this.routes.round(this.routes.head(this.cursor.entry), false);
    const earlier = round.find((id) => this.routes.head(id) === id) ?? null;
    this.moveTo(previous ?? this.routes.path(earlier).at(-1));
    this.erase();
  }

  /** The cells that a scope gives the solver to fill. @param {Scope} scope */
  cellsOf(scope) {
    const { cell, entry } = this.cursor;
    const near = scope === "word" && entry !== null ? this.solve.answerCells(entry) : [cell];
    const cells = new Set(scope === "everything" ? this.solve.open : near);
    this.justTyped = null;
    return [...cells].filter((index) => this.solve.isWritable(index));
  }

  /** @param {Scope} scope */
  check(scope) {
    return this.solve.check(this.cellsOf(scope));
  }

  /** @param {Scope} scope */
  reveal(scope) {
    return this.solve.reveal(this.cellsOf(scope));
  }

  /** @param {Scope} scope */
  clear(scope) {
    /** @type {[number, string][]} */
    const emptied = this.cellsOf(scope).map((cell) => [cell, ""]);
    if (scope === "everything") this.solve.clearAll();
    else this.solve.write(emptied, false);
  }

  undo() {
    this.goTo(this.solve.undo()[0]);
  }

  redo() {
    this.goTo(this.solve.redo()[0]);
  }
}
