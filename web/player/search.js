// Playing a word search: by dragging, by two taps, or by keyboard.

import { Board } from "./board.js";
import { el, svg, tool } from "./dom.js";
import { Dragging } from "./dragging.js";
import { Frame } from "./frame.js";
import { messageBoxes } from "./message.js";
import { Timer } from "./timer.js";

/** The two ends of a line of squares. @typedef {[number, number]} Ends */
/** `elsewhere` has the id and the ends of each word that was found away from its own place.
 * @typedef {{found: number[], elsewhere?: [number, Ends][], hinted: number[], seconds: number}} Hunt */

/** @param {any} saved */
function isSavedHunt({ found, elsewhere = [], hinted, seconds }) {
  return [...found, ...elsewhere.flat(2), ...hinted, seconds].every(Number.isInteger);
}

/** @param {Ends} one @param {Ends} other */
function areSameEnds(one, other) {
  return one.every((end) => other.includes(end)) && other.every((end) => one.includes(end));
}

export class Search {
  /** @param {HTMLElement} parent @param {GridGame} game @param {Host} host */
  constructor(parent, game, host) {
    this.game = game;
    /** @type {Frame<Hunt>} */
    this.frame = new Frame(parent, game, host, isSavedHunt);
    this.frame.report = () => this.report();
    /** Where each word was found. @type {Map<number, Ends>} */
    this.found = new Map();
    /** @type {Set<number>} */
    this.hinted = new Set();
    this.cursor = game.mirrored ? game.width - 1 : 0;
    /** The end of a word that has been chosen first. @type {number | null} */
    this.anchor = null;
    this.board = new Board(this.frame, game);
    this.timer = new Timer(
      this.frame,
      () => this.isOver(),
      () => this.save(),
    );
    const viewBox = `0 0 ${this.board.width} ${this.board.height}`;
    this.rings = svg("svg", { class: "rings", viewBox, "aria-hidden": "true" });
    this.score = el("h2");
    const words = game.lists.flatMap((list) => list.entries);
    this.items = new Map(words.map((id) => [id, el("li", { dir: "auto" })]));
    this.message = messageBoxes(this.frame, game);
    this.build();
    this.listenToPointers();
    this.board.grid.addEventListener("keydown", (event) => this.press(event));
    this.frame.load((saved) => this.restore(saved));
    this.draw();
    this.board.resize();
    this.save();
    this.frame.focusAtStart(this.board.squares[this.cursor]);
  }

  build() {
    const { frame, board, game } = this;
    for (const [index, cell] of game.cells.entries()) board.write(index, cell.answer ?? "");
    board.sheet.prepend(this.rings);
    frame.root.classList.add("with-bank");
    const restart = () => {
      this.timer.seconds = 0;
      this.restore({ found: [], hinted: [], seconds: 0 });
      this.save();
    };
    const openMenu = () => {
      const again = frame.startAgain(restart);
      const choices = el("div", { class: "choices" }, frame.choice("print", print), again);
      frame.open(frame.say("menu"), choices, el("p", {}, frame.say("search_keys")));
    };
    frame.tools.append(
      this.timer.button,
      board.zoomButton,
      game.help.reveal ? tool("hint", frame.say("hint"), () => this.hint()) : "",
      tool("menu", frame.say("menu"), openMenu),
    );
    const lists = el(
      "div",
      { class: "lists", tabindex: 0, role: "region", "aria-label": frame.say("word_list") },
      el("p", { class: "note two-fingers" }, frame.say("two_fingers")),
      game.notes && el("p", { class: "text note", dir: "auto" }, game.notes),
      this.message.root,
      el("section", { class: "bank" }, this.score, el("ul", {}, ...this.items.values())),
      ...game.banks.map(({ heading, words }) =>
        el(
          "section",
          { class: "bank" },
          el("h2", {}, heading),
          el("ul", {}, ...words.map(({ text }) => el("li", { dir: "auto" }, text))),
        ),
      ),
      el("p", { class: "note keys", id: "keys" }, frame.say("search_keys")),
    );
    board.grid.setAttribute("aria-describedby", "keys");
    frame.body.append(board.root, lists);
  }

  /** @param {number} id */
  word(id) {
    return this.game.entries[id].clue.map((span) => span.text).join("");
  }

  /** What is listed for a word that has not been found. @param {number} id */
  prompt(id) {
    return this.game.prompts[id] ?? this.word(id);
  }

  /** The ends of a word's own place. @param {number} id @returns {Ends} */
  home(id) {
    const { cells } = this.game.entries[id];
    return [cells[0], cells[cells.length - 1]];
  }

  /** The squares from one to another, or none if they are not in a line. @param {Ends} ends */
  line([from, to]) {
    const { width } = this.game;
    const right = (to % width) - (from % width);
    const down = Math.floor(to / width) - Math.floor(from / width);
    if (right && down && Math.abs(right) !== Math.abs(down)) return [];
    const step = Math.sign(down) * width + Math.sign(right);
    const length = Math.max(Math.abs(right), Math.abs(down)) + 1;
    return Array.from({ length }, (_, at) => from + at * step);
  }

  /** The word that is found by choosing two ends, if any. It counts wherever it is spelt, and from
   * either end, but the same squares give WAS and SAW only when they are chosen both ways.
   * @param {Ends} ends */
  wordAt(ends) {
    const { cells, entries } = this.game;
    const spell = (/** @type {number[]} */ line) => line.map((at) => cells[at].answer).join(" ");
    const [forwards, backwards] = [spell(this.line(ends)), spell(this.line(ends).reverse())];
    const spelt = (/** @type {string} */ text) => (/** @type {number} */ id) =>
      spell(entries[id].cells) === text;
    const hidden = [...entries.keys()].filter((id) => !this.found.has(id));
    const atHome = hidden.filter((id) => areSameEnds(this.home(id), ends));
    const ringed = [...this.found].filter(([, at]) => areSameEnds(at, ends)).map(([id]) => id);
    return (
      atHome.find(spelt(forwards)) ??
      ringed.find(spelt(forwards)) ??
      hidden.find(spelt(forwards)) ??
      atHome[0] ??
      ringed[0] ??
      hidden.find(spelt(backwards))
    );
  }

  isOver() {
    return this.found.size === this.game.entries.length;
  }

  listenToPointers() {
    const stretch = (/** @type {number | null} */ from, /** @type {number} */ to) => {
      this.anchor = this.isOver() ? null : from;
      this.cursor = to;
      this.draw();
    };
    new Dragging(this.board, {
      tap: (cell) => this.choose(cell),
      stretch,
      drop: (from, to) => this.attempt([from, to], null),
      cancel: () => stretch(null, this.cursor),
    });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { width, height } = this.board;
    const [column, row] = [this.cursor % width, Math.floor(this.cursor / width)];
    const target = {
      ArrowLeft: [Math.max(column - 1, 0), row],
      ArrowRight: [Math.min(column + 1, width - 1), row],
      ArrowUp: [column, Math.max(row - 1, 0)],
      ArrowDown: [column, Math.min(row + 1, height - 1)],
      Home: [0, row],
      End: [width - 1, row],
    }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target) this.cursor = target[1] * width + target[0];
    else if (event.key === "Escape") this.anchor = null;
    else if (event.key === "Enter" || event.key === " ") this.choose(this.cursor);
    else return;
    event.preventDefault();
    this.draw();
    if (!this.isOver() || target) this.board.squares[this.cursor].focus({ preventScroll: true });
    this.board.show(this.board.squares[this.cursor]);
  }

  /** Takes a square as one end of a word. If it ends none, it starts the next try, so that a stray
   * tap cannot put the later ones out of step. @param {number} cell */
  choose(cell) {
    if (this.anchor === null) this.attempt(null, cell);
    else this.attempt([this.anchor, cell], cell);
  }

  /** @param {Ends | null} ends those to try as a word
   * @param {number | null} anchor the square to leave chosen, unless they are a new word */
  attempt(ends, anchor) {
    const { frame, board } = this;
    if (this.isOver()) return;
    this.cursor = anchor ?? this.cursor;
    board.current = board.squares[this.cursor];
    frame.status.textContent = "";
    this.anchor = ends && this.judge(ends) ? null : anchor;
    this.draw();
    this.save();
    if (this.isOver()) frame.celebrate(this.message.text);
  }

  /** Takes two ends as a word. The same square twice may be a word of one letter.
   * @param {Ends} ends @returns whether it is a new one */
  judge(ends) {
    const { frame } = this;
    const id = this.wordAt(ends);
    const isNew = id !== undefined && !this.found.has(id);
    if (isNew) this.found.set(id, ends);
    if (isNew || this.line(ends).length > 1) {
      frame.status.textContent =
        id === undefined ? frame.say("not_found") : `${this.word(id)}: ${frame.say("found")}`;
    }
    return isNew;
  }

  /** Chooses the first letter of a word that is still hidden. */
  hint() {
    const hidden = [...this.items.keys()].filter((id) => !this.found.has(id));
    const id = hidden.find((word) => !this.hinted.has(word)) ?? hidden[0];
    if (id === undefined) return;
    this.hinted.add(id);
    this.anchor = null;
    this.choose(this.game.entries[id].cells[0]);
    const place = `${this.prompt(id)}: ${this.board.place(this.cursor)}`;
    this.frame.status.replaceChildren(this.frame.picture(id), place);
    this.board.squares[this.cursor].focus({ preventScroll: true });
    this.board.show(this.board.squares[this.cursor]);
  }

  /** An outline round two squares and those between. @param {number} from @param {number} to */
  ring(from, to) {
    const { width } = this.board;
    const [x, y] = [(from % width) + 0.5, Math.floor(from / width) + 0.5];
    const [right, down] = [(to % width) + 0.5 - x, Math.floor(to / width) + 0.5 - y];
    const transform = `translate(${x} ${y}) rotate(${(Math.atan2(down, right) * 180) / Math.PI})`;
    const length = Math.hypot(right, down) + 0.8;
    return svg("rect", { x: -0.4, y: -0.4, width: length, height: 0.8, rx: 0.4, transform });
  }

  draw() {
    const { frame, board, game, anchor } = this;
    const found = [...this.found.values()];
    this.rings.replaceChildren(...found.map((ends) => this.ring(...ends)));
    if (anchor !== null) {
      this.rings.append(svg("g", { class: "trying" }, this.ring(anchor, this.cursor)));
    }
    const inWords = new Set(found.flatMap((ends) => this.line(ends)));
    for (const [index, square] of board.squares.entries()) {
      const states = [
        inWords.has(index) && frame.say("found"),
        index === anchor && frame.say("chosen"),
      ];
      const said = [game.cells[index].answer, ...states, board.place(index)];
      square.setAttribute("aria-label", said.filter(Boolean).join(", "));
      square.setAttribute("aria-selected", String(index === anchor));
      square.tabIndex = index === this.cursor ? 0 : -1;
    }
    for (const [id, item] of this.items) {
      const mark = el("span", { class: "unseen" }, `, ${frame.say("found")}`);
      const isFound = this.found.has(id);
      // A drag draws many times over, and a picture that is made again would flicker.
      if (item.firstChild && item.classList.contains("done") === isFound) continue;
      item.replaceChildren(
        frame.picture(id),
        isFound ? this.word(id) : this.prompt(id),
        isFound ? mark : "",
      );
      item.classList.toggle("done", isFound);
    }
    this.message.draw((cell) => (this.isOver() && game.cells[cell].answer) || "");
    const score = frame.say("score", this.found.size, game.entries.length);
    this.score.textContent = `${frame.say("word_list")} · ${score}`;
    this.timer.update();
  }

  /** @returns {GameReport} */
  report() {
    const word = (/** @type {number} */ id) => {
      const isFound = this.found.has(id);
      return { isFull: isFound, isRight: isFound, wasRevealed: this.hinted.has(id) };
    };
    const counts = { seconds: this.timer.seconds, hints: this.hinted.size };
    return { words: [...this.game.entries.keys()].map(word), counts };
  }

  save() {
    const state = {
      found: [...this.found.keys()],
      elsewhere: [...this.found].filter(([id, ends]) => !areSameEnds(ends, this.home(id))),
      hinted: [...this.hinted],
      seconds: this.timer.seconds,
    };
    this.frame.save(state, this.found.size / this.game.entries.length);
  }

  /** @param {Hunt} saved */
  restore({ found, elsewhere = [], hinted, seconds }) {
    const { cells, entries } = this.game;
    const places = new Map(elsewhere.filter(([, ends]) => ends.every((end) => cells[end])));
    const ids = found.filter((id) => entries[id]);
    this.found = new Map(ids.map((id) => [id, places.get(id) ?? this.home(id)]));
    this.hinted = new Set(hinted);
    this.timer.seconds = Math.max(seconds, this.timer.seconds);
    this.frame.status.textContent = this.isOver() ? this.frame.verdict() : "";
    this.draw();
  }
}
