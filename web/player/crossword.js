// Playing a crossword or a fill-in.

import { Board } from "./board.js";
import { Clues } from "./clues.js";
import { el, tool } from "./dom.js";
import { EntryView } from "./entry.js";
import { Frame } from "./frame.js";
import { openHelp } from "./help.js";
import { isTouchScreen, Keyboard } from "./keyboard.js";
import { listenToKeys } from "./keys.js";
import { visible } from "./letters.js";
import { reportEntries, revealEntries } from "./marks.js";
import { offeredHelp, openMenu, scopes } from "./menu.js";
import { Rebus } from "./rebus.js";
import { Sitting } from "./sitting.js";
import { drawSquares } from "./squares.js";
import { Stored } from "./storage.js";
import { Timer } from "./timer.js";
import { Typing } from "./typing.js";

/** `asked` has the entries that Reveal was used on.
 * @typedef {Progress & {cursor: Cursor, asked?: number[]}} Saved */
/** @typedef {import("./keyboard.js").KeyboardChoice} KeyboardChoice */

/** The pixels that a line of the clues needs. */
const ONE_LINE = 30;

/** @param {any} saved */
function isSavedCrossword({ squares, seconds, checks, reveals, cursor, asked = [] }) {
  const isSquare = (/** @type {any} */ pair) => typeof pair[1].text === "string";
  return (
    squares.every(isSquare) &&
    [seconds, checks, reveals, cursor.cell, ...asked].every(Number.isInteger)
  );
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
    this.frame.report = () => this.report();
    this.frame.isJudged = () => this.status === "solved";
    /** @type {Set<number>} */
    this.asked = new Set();
    this.status = this.sitting.solve.status();
    this.symbols = game.cells.flatMap((cell) => [cell.answer, ...(cell.accepts ?? [])]).join("");
    /** Whether the last thing done was to type a letter, with more of its answer to come. */
    this.isMidAnswer = false;
    /** What the solver last chose, in any game.
     * @type {Stored<{keyboard?: KeyboardChoice, view?: "grid" | "entry"}>} */
    this.preferences = new Stored("view", () => true);
    const play = (/** @type {() => unknown} */ move) => this.play(move);
    this.board = new Board(this.frame, game);
    this.clues = new Clues(this.frame, this.sitting, play);
    this.entryView = new EntryView(this.board, this.clues, play, () => this.toggleView());
    this.timer = new Timer(
      this.frame,
      () => this.status === "solved",
      () => this.save(),
    );
    this.typing = new Typing({
      type: (letter) => this.type(letter),
      backspace: () => play(() => this.sitting.backspace()),
      paste: (text) => play(() => this.clues.paste(text)),
      done: () => this.settle(),
    });
    const write = (/** @type {string} */ text) => this.writeRebus(text);
    this.rebus = new Rebus(this.frame.say("rebus"), write, () => this.focus());
    this.keyboard = this.makeKeyboard();
    this.pencil = tool("pencil", this.frame.say("pencil"), () => play(() => this.togglePencil()));
    this.undo = tool("undo", this.frame.say("undo"), () => play(() => this.sitting.undo()));
    this.build();
    this.applyPreferences();
    this.listenToGrid();
    listenToKeys(this, this.typing.field);
    this.timer.seconds = game.start.seconds;
    this.frame.load((saved) => this.restore(saved));
    this.draw();
    this.board.resize();
    this.save();
    // The system's keyboard would cover the puzzle before it had been seen.
    if (!isTouchScreen()) this.frame.focusAtStart(this.typing.field);
  }

  makeKeyboard() {
    const { rebus, sitting } = this;
    return new Keyboard(this.frame, this.game, [this.typing.field, rebus.field], {
      type: (text) => (rebus.isOpen ? rebus.insert(text) : this.play(() => sitting.type(text))),
      backspace: () => (rebus.isOpen ? rebus.backspace() : this.play(() => sitting.backspace())),
      choose: (choice) => this.chooseKeyboard(choice),
    });
  }

  build() {
    const { frame, board, clues, entryView, keyboard } = this;
    const { field } = this.typing;
    field.setAttribute("aria-label", frame.say("grid"));
    field.setAttribute("aria-controls", "grid entry");
    field.setAttribute("aria-describedby", "keys");
    board.overlay.append(field, this.rebus.field);
    const keys = el("p", { id: "keys", hidden: true }, frame.say("keys"));
    frame.body.append(clues.bar, board.root, entryView.root, clues.lists, keys);
    frame.body.append(frame.status, keyboard.root);
    clues.bar.append(keyboard.accents);
    const { lists } = clues;
    const hideIfCramped = () => lists.classList.toggle("cramped", lists.offsetHeight < ONE_LINE);
    new ResizeObserver(hideIfCramped).observe(lists);
    frame.tools.append(
      this.timer.button,
      this.pencil,
      this.undo,
      board.zoomButton,
      entryView.button,
      keyboard.button,
      ...offeredHelp(this.game).map((key) =>
        tool(key, frame.say(key), () => frame.open(frame.say(key), scopes(key, this))),
      ),
      tool("help", frame.say("help"), () => openHelp(frame)),
      tool("menu", frame.say("menu"), () => openMenu(this)),
    );
  }

  applyPreferences() {
    const { keyboard, view } = this.preferences.read() ?? {};
    this.entryView.show(view === "entry" ? view : "grid");
    // A fill-in's words are tapped into place, and they need the room.
    if (!isTouchScreen() || this.game.kind === "fill-in") this.keyboard.show("none");
    else this.keyboard.show(keyboard === "system" ? keyboard : this.keyboard.usual);
  }

  /** @param {KeyboardChoice} keyboard */
  chooseKeyboard(keyboard) {
    const hasChoice = this.keyboard.usual === "own";
    if (hasChoice) this.preferences.write({ ...this.preferences.read(), keyboard });
    this.keyboard.show(keyboard);
    // A phone changes its keyboard only as a field takes the focus.
    this.typing.field.blur();
    this.focus();
  }

  toggleView() {
    const view = this.entryView.isShown ? "grid" : "entry";
    this.preferences.write({ ...this.preferences.read(), view });
    this.rebus.close();
    this.entryView.show(view);
    this.play(() => this.board.resize());
  }

  listenToGrid() {
    const { board, sitting } = this;
    let isTouched = false;
    const onClick = (/** @type {Event} */ event) => {
      const cell = board.cellOf(event.target);
      // The first tap on the starting square only says where to begin.
      const isUnderWay = isTouched || sitting.solve.past.length > 0;
      const turns = cell === sitting.cursor.cell && isUnderWay && !this.entryView.isShown;
      isTouched = true;
      this.play(() => (turns ? sitting.turn() : sitting.goTo(cell)));
    };
    for (const grid of [board.grid, this.entryView.grid]) {
      // The field keeps the focus, so that a phone's keyboard stays up.
      grid.addEventListener("mousedown", (event) => event.preventDefault());
      grid.addEventListener("click", onClick);
    }
  }

  /** @param {string} letter @returns the way to take it back */
  type(letter) {
    const { sitting, isMidAnswer } = this;
    const { cursor } = sitting;
    const takeBack = sitting.checkpoint();
    this.frame.status.textContent = "";
    if (/^\s$/.test(letter)) {
      // The space between a phrase's words has no square. A second one turns the cursor.
      if (!isMidAnswer) sitting.turn();
      this.isMidAnswer = false;
    } else if (
      // Unicode calls the Ukrainian apostrophe a letter.
      /^(?!ʼ)[\p{L}\p{N}\p{M}]/u.test(letter) ||
      (visible(letter) && this.symbols.includes(letter))
    ) {
      const isContinued = sitting.squareContinuedBy(letter) !== undefined;
      sitting.type(letter);
      if (!isContinued) this.isMidAnswer = sitting.cursor !== cursor;
    } else if (letter === ".") this.togglePencil();
    else if ("?؟？".includes(letter)) openHelp(this.frame);
    return () => {
      takeBack();
      this.isMidAnswer = isMidAnswer;
    };
  }

  togglePencil() {
    this.sitting.pencil = !this.sitting.pencil;
  }

  /** @param {Scope} scope */
  reveal(scope) {
    for (const entry of revealEntries(this.sitting, scope)) this.asked.add(entry);
  }

  restart() {
    this.sitting.solve.load({ squares: [], seconds: 0, checks: 0, reveals: 0 });
    this.asked.clear();
    this.timer.seconds = 0;
  }

  /** @returns {GameReport} */
  report() {
    const { solve } = this.sitting;
    const counts = { seconds: this.timer.seconds, checks: solve.checks, reveals: solve.reveals };
    return { words: reportEntries(solve, this.asked), counts };
  }

  openRebus() {
    const { solve, cursor } = this.sitting;
    this.rebus.open(solve.squares[cursor.cell].text);
  }

  /** @param {string} text */
  writeRebus(text) {
    if (text.trim()) this.sitting.type(text);
    else this.sitting.erase();
    this.settle();
  }

  focus() {
    this.typing.field.focus({ preventScroll: true });
  }

  /** @param {string} key @param {number[]} values */
  tell(key, ...values) {
    this.frame.status.textContent = this.frame.say(key, ...values);
  }

  /** Says what is to be said of a full grid. */
  tellVerdict() {
    const { solve } = this.sitting;
    if (this.status === "solved") this.frame.status.textContent = this.frame.verdict();
    else this.tell(solve.hasOnlyWrongAccents(solve.open) ? "only_accent" : this.status);
  }

  /** Says what a check found. The view of one entry goes to where it can show that.
   * @param {number[]} cells */
  tellWrong(cells) {
    const isInSight = this.clues.answerCells().some((cell) => cells.includes(cell));
    if (this.entryView.isShown && !isInSight) this.sitting.goTo(cells[0]);
    if (this.sitting.solve.hasOnlyWrongAccents(cells)) this.tell("only_accent");
    else this.tell(cells.length ? "errors" : "no_errors", cells.length);
  }

  /** Makes a move that is not typing. @param {() => unknown} move */
  play(move) {
    this.rebus.close();
    this.typing.reset();
    this.isMidAnswer = false;
    if (!this.frame.root.querySelector("dialog[open]")) this.focus();
    if (this.status !== "solved") this.frame.status.textContent = "";
    move();
    this.settle();
  }

  /** Shows and saves what has changed, and says so if the grid is full. */
  settle() {
    const before = this.status;
    this.draw();
    this.save();
    if (this.status === "solved" && before !== "solved") {
      this.frame.celebrate(this.clues.message.text);
    } else if (this.status !== "playing" && !this.frame.status.textContent) this.tellVerdict();
  }

  draw() {
    const { board, sitting } = this;
    const wasSolved = this.status === "solved";
    this.status = sitting.solve.status();
    if (wasSolved && this.status !== "solved") this.frame.status.textContent = "";
    this.timer.update();
    drawSquares(board, sitting, this.clues);
    this.clues.draw();
    board.show(board.squares[sitting.cursor.cell]);
    const current = this.entryView.isShown ? this.entryView.draw() : board.current;
    this.typing.field.setAttribute("aria-activedescendant", current.id);
    this.pencil.setAttribute("aria-pressed", String(sitting.pencil));
    this.undo.disabled = sitting.solve.past.length === 0;
  }

  save() {
    const { solve, cursor } = this.sitting;
    const wanted = solve.open.filter((cell) => solve.isWritable(cell));
    const share = wanted.filter((cell) => !solve.isWanting(cell)).length / (wanted.length || 1);
    const state = { ...solve.progress(this.timer.seconds), cursor, asked: [...this.asked] };
    // A full grid that is not solved must not count as done.
    this.frame.save(state, this.status === "solved" ? 1 : Math.min(share, 0.99));
  }

  /** @param {Saved} saved */
  restore(saved) {
    const { sitting } = this;
    const lettersOf = (/** @type {Progress} */ progress) =>
      JSON.stringify([progress.squares, progress.checks, progress.reveals]);
    const isNews = lettersOf(saved) !== lettersOf(sitting.solve.progress(0));
    if (isNews) sitting.solve.load(saved);
    this.asked = new Set(saved.asked);
    if (isNews || this.clues.shown === undefined) {
      const entry = this.game.entries[saved.cursor.entry ?? -1] ? saved.cursor.entry : null;
      sitting.moveTo({ cell: sitting.cursor.cell, entry });
      sitting.goTo(saved.cursor.cell);
    }
    this.timer.seconds = isNews ? saved.seconds : Math.max(saved.seconds, this.timer.seconds);
    if (isNews) this.frame.status.textContent = "";
    this.draw();
    if (this.status !== "playing") this.tellVerdict();
  }
}
