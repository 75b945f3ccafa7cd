// Playing a crossword or a fill-in.

import { Board } from "./board.js";
import { Clues } from "./clues.js";
import { el, tool } from "./dom.js";
import { Frame } from "./frame.js";
import { openMenu, scopes } from "./menu.js";
import { Sitting } from "./sitting.js";
import { drawSquares } from "./squares.js";
import { Stored } from "./storage.js";
import { Timer } from "./timer.js";
import { Typing } from "./typing.js";

/** @typedef {Progress & {cursor: Cursor}} Saved */

/** @type {Record<string, [Direction, boolean]>} */
const ARROWS = {
  ArrowLeft: ["across", false],
  ArrowRight: ["across", true],
  ArrowUp: ["down", false],
  ArrowDown: ["down", true],
};

/** @param {any} saved */
function isSavedCrossword({ squares, seconds, checks, reveals, cursor }) {
  const isSquare = (/** @type {any} */ pair) => typeof pair[1].text === "string";
  return squares.every(isSquare) && [seconds, checks, reveals, cursor.cell].every(Number.isInteger);
}

export class Crossword {
  /** @param {HTMLElement} parent @param {GridGame} game @param {Host} host */
  constructor(parent, game, host) {
    this.game = game;
    /** @type {Frame<Saved>} */
    this.frame = new Frame(parent, game, host, isSavedCrossword);
    /** @type {Stored<Sitting["habits"]>} */
    this.habits = new Stored("habits", () => true);
    this.sitting = new Sitting(
      game,
      this.habits.read() ?? { skip_filled: false, next_clue: false },
    );
    this.status = this.sitting.solve.status();
    this.symbols = game.cells.flatMap((cell) => [cell.answer, ...(cell.accepts ?? [])]).join("");
    this.board = new Board(this.frame, game);
    this.clues = new Clues(this.frame, this.sitting, (move) => this.play(move));
    this.timer = new Timer(
      this.frame,
      () => this.status === "solved",
      () => this.save(),
    );
    this.typing = new Typing({
      type: (letter) => this.type(letter),
      backspace: () => this.sitting.backspace(),
      paste: (text) => {
        if (!this.sitting.paste(text)) this.tell("no_fit");
      },
      done: () => this.settle(),
    });
    this.rebus = el("input", { class: "rebus", hidden: true, maxlength: 100, autocomplete: "off" });
    this.pencil = tool("pencil", this.frame.say("pencil"), () =>
      this.play(() => this.togglePencil()),
    );
    this.build();
    this.listenToGrid();
    this.listenToKeys();
    this.listenToRebus();
    this.timer.seconds = game.start.seconds;
    this.frame.load((saved) => this.restore(saved));
    this.draw();
    this.board.resize();
    this.save();
    if (!matchMedia("(pointer: coarse)").matches) this.focus();
  }

  build() {
    const { frame, board, clues, sitting } = this;
    const { field } = this.typing;
    field.setAttribute("aria-label", frame.say("grid"));
    field.setAttribute("aria-controls", "grid");
    field.setAttribute("aria-describedby", "keys");
    // A phone's number pad may have no minus, no slash and the wrong decimal mark.
    if (/^\d+$/.test(this.symbols)) field.inputMode = "decimal";
    this.rebus.setAttribute("aria-label", frame.say("rebus"));
    board.overlay.append(field, this.rebus);
    const keys = el("p", { id: "keys", hidden: true }, frame.say("keys"));
    frame.body.append(clues.bar, board.root, clues.lists, keys);
    /** @type {("check" | "reveal")[]} */
    const help = this.game.help ? ["check", "reveal"] : [];
    frame.tools.append(
      this.timer.button,
      this.pencil,
      tool("undo", frame.say("undo"), () => this.play(() => sitting.undo())),
      board.zoomButton,
      ...help.map((key) =>
        tool(key, frame.say(key), () => frame.open(frame.say(key), scopes(key, this))),
      ),
      tool("menu", frame.say("menu"), () => openMenu(this)),
    );
  }

  listenToGrid() {
    const { board, sitting } = this;
    // The field keeps the focus, so that a phone's keyboard stays up.
    board.grid.addEventListener("mousedown", (event) => event.preventDefault());
    let isTouched = false;
    board.grid.addEventListener("click", (event) => {
      const cell = board.cellOf(event.target);
      // The first tap on the starting square only brings up the keyboard.
      const turns = cell === sitting.cursor.cell && (isTouched || sitting.solve.past.length > 0);
      isTouched = true;
      this.play(() => (turns ? sitting.turn() : sitting.goTo(cell)));
    });
  }

  listenToKeys() {
    const { frame } = this;
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (event.target === document.body && !frame.root.querySelector("dialog")) this.focus();
      else if (event.target !== this.typing.field) return;
      if (event.isComposing || event.altKey) return;
      const move = this.moveFor(event);
      if (!move) return;
      event.preventDefault();
      this.play(move);
    };
    document.addEventListener("keydown", onKey, { signal: frame.signal });
  }

  listenToRebus() {
    const { rebus, sitting } = this;
    rebus.addEventListener("blur", () => {
      rebus.hidden = true;
    });
    rebus.addEventListener("keydown", (event) => {
      if (event.isComposing || !["Enter", "Escape", "Insert"].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      this.play(() => {
        if (event.key === "Escape") return;
        if (rebus.value.trim()) sitting.type(rebus.value);
        else sitting.erase();
      });
    });
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
  moveFor({ key, shiftKey, ctrlKey, metaKey }) {
    const { sitting } = this;
    if (ctrlKey || metaKey) {
      const name = key.toLowerCase();
      if (name === "y" || (name === "z" && shiftKey)) return () => sitting.redo();
      return name === "z" ? () => sitting.undo() : undefined;
    }
    if (key in ARROWS) return () => sitting[shiftKey ? "leap" : "arrow"](...ARROWS[key]);
    return {
      Backspace: () => sitting.backspace(),
      Delete: () => sitting.erase(),
      Tab: () => sitting.nextClue(!shiftKey, true),
      Enter: () => sitting.nextClue(!shiftKey, true),
      PageDown: () => sitting.nextClue(true, false),
      PageUp: () => sitting.nextClue(false, false),
      Home: () => sitting.end(false),
      End: () => sitting.end(true),
      Escape: () => this.openRebus(),
      Insert: () => this.openRebus(),
      F2: () => openMenu(this),
    }[key];
  }

  /** @param {string} letter @returns the way to take it back */
  type(letter) {
    const takeBack = this.sitting.checkpoint();
    this.frame.status.textContent = "";
    if (/^\s$/.test(letter)) this.sitting.turn();
    else if (/^[\p{L}\p{N}]/u.test(letter) || this.symbols.includes(letter))
      this.sitting.type(letter);
    else if (letter === ".") this.togglePencil();
    return takeBack;
  }

  togglePencil() {
    this.sitting.pencil = !this.sitting.pencil;
  }

  openRebus() {
    const { rebus, sitting } = this;
    rebus.hidden = false;
    rebus.value = sitting.solve.squares[sitting.cursor.cell].text;
    rebus.focus({ preventScroll: true });
    rebus.select();
  }

  focus() {
    this.typing.field.focus({ preventScroll: true });
  }

  /** @param {string} key @param {number[]} values */
  tell(key, ...values) {
    this.frame.status.textContent = this.frame.say(key, ...values);
  }

  /** Makes a move that is not typing. @param {() => unknown} move */
  play(move) {
    this.typing.reset();
    this.focus();
    if (this.status !== "solved") this.frame.status.textContent = "";
    move();
    this.settle();
  }

  /** Shows and saves what has changed, and says so if the grid is full. */
  settle() {
    const before = this.status;
    const { solve } = this.sitting;
    this.draw();
    this.save();
    if (this.status === "solved" && before !== "solved") {
      const help = { checks: solve.checks, reveals: solve.reveals };
      this.frame.status.textContent = this.frame.celebrate(this.timer.seconds, help);
    } else if (this.status !== "playing" && !this.frame.status.textContent) this.tell(this.status);
  }

  draw() {
    const { board, sitting } = this;
    this.status = sitting.solve.status();
    this.timer.update();
    drawSquares(board, sitting, this.clues);
    this.clues.draw();
    const current = board.squares[sitting.cursor.cell];
    this.typing.field.setAttribute("aria-activedescendant", current.id);
    this.pencil.setAttribute("aria-pressed", String(sitting.pencil));
    board.show(current);
  }

  save() {
    const { solve, cursor } = this.sitting;
    const wanted = solve.open.filter((cell) => solve.isWritable(cell));
    const share = wanted.filter((cell) => !solve.isWanting(cell)).length / (wanted.length || 1);
    const state = { ...solve.progress(this.timer.seconds), cursor };
    // A full grid that is not solved must not count as done.
    this.frame.save(state, this.status === "solved" ? 1 : Math.min(share, 0.99));
  }

  /** @param {Saved} saved */
  restore(saved) {
    const { sitting } = this;
    const lettersOf = (/** @type {Progress} */ progress) =>
      JSON.stringify([progress.squares, progress.checks]);
    const isNews = lettersOf(saved) !== lettersOf(sitting.solve.progress(0));
    if (isNews) sitting.solve.load(saved);
    if (isNews || this.clues.shown === undefined) {
      const entry = this.game.entries[saved.cursor.entry ?? -1] ? saved.cursor.entry : null;
      sitting.moveTo({ cell: sitting.cursor.cell, entry });
      sitting.goTo(saved.cursor.cell);
    }
    this.timer.seconds = isNews ? saved.seconds : Math.max(saved.seconds, this.timer.seconds);
    this.draw();
    if (this.status !== "playing") this.tell(this.status);
  }
}
