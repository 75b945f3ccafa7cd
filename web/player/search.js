// Playing a word search: by dragging, by two taps, or by keyboard.

import { Board } from "./board.js";
import { el, svg, tool } from "./dom.js";
import { Frame } from "./frame.js";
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
    this.items = new Map(words.map((id) => [id, el("li", { dir: "auto" }, this.word(id))]));
    this.build();
    this.listenToPointer();
    this.board.grid.addEventListener("keydown", (event) => this.press(event));
    this.frame.load((saved) => this.restore(saved));
    this.draw();
    this.board.resize();
    this.save();
    this.board.squares[this.cursor].focus({ preventScroll: true });
  }

  build() {
    const { frame, board, game } = this;
    for (const [index, cell] of game.cells.entries()) board.write(index, cell.answer ?? "");
    board.sheet.prepend(this.rings);
    const restart = () => {
      this.timer.seconds = 0;
      this.restore({ found: [], hinted: [], seconds: 0 });
      this.save();
    };
    const openMenu = () => {
      const again = frame.choice("restart", () => frame.confirm("restart", restart));
      const choices = el("div", { class: "choices" }, frame.choice("print", print), again);
      frame.open(frame.say("menu"), choices, el("p", {}, frame.say("search_keys")));
    };
    frame.tools.append(
      this.timer.button,
      board.zoomButton,
      game.help ? tool("hint", frame.say("hint"), () => this.hint()) : "",
      tool("menu", frame.say("menu"), openMenu),
    );
    const lists = el(
      "div",
      { class: "lists", tabindex: 0, role: "region", "aria-label": frame.say("word_list") },
      game.notes && el("p", { class: "text note", dir: "auto" }, game.notes),
      el("section", { class: "bank" }, this.score, el("ul", {}, ...this.items.values())),
      el("p", { class: "note keys", id: "keys" }, frame.say("search_keys")),
    );
    board.grid.setAttribute("aria-describedby", "keys");
    frame.body.append(board.root, lists);
  }

  /** @param {number} id */
  word(id) {
    return this.game.entries[id].clue.map((span) => span.text).join("");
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

  listenToPointer() {
    const { grid } = this.board;
    /** Where the pointer went down, while it is down. @type {number | undefined} */
    let pressed;
    let isDragging = false;
    grid.addEventListener("pointerdown", (event) => {
      pressed = event.button ? undefined : this.board.cellOf(event.target);
      isDragging = false;
      // A finger is captured anyway. A mouse that leaves the grid must still end its drag.
      if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
    });
    grid.addEventListener("pointermove", (event) => {
      const end = pressed === undefined ? pressed : this.endOfDrag(pressed, event);
      if (pressed === undefined || end === undefined || (end === pressed && !isDragging)) return;
      isDragging = true;
      this.anchor = pressed;
      this.cursor = end;
      this.draw();
    });
    // A tap counts here, since a browser may send no click for one that closely follows a swipe.
    let releasedAt = Number.NEGATIVE_INFINITY;
    grid.addEventListener("pointerup", (event) => {
      if (pressed !== undefined) this.choose(isDragging ? this.cursor : pressed);
      pressed = undefined;
      releasedAt = event.timeStamp;
    });
    grid.addEventListener("pointercancel", () => {
      if (isDragging) this.anchor = null;
      pressed = undefined;
      this.draw();
    });
    // A screen reader clicks without a pointer.
    grid.addEventListener("click", (event) => {
      const cell = this.board.cellOf(event.target);
      if (cell !== undefined && event.timeStamp - releasedAt > 500) this.choose(cell);
    });
  }

  /** The square nearest a pointer on a straight line from another.
   * @param {number} start @param {PointerEvent} event */
  endOfDrag(start, { clientX, clientY }) {
    const { width, height, squares } = this.board;
    const box = squares[start].getBoundingClientRect();
    const x = (clientX - box.left) / box.width - 0.5;
    const y = (clientY - box.top) / box.height - 0.5;
    const angle = (Math.round(Math.atan2(y, x) / (Math.PI / 4)) * Math.PI) / 4;
    const [right, down] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
    const reach = Math.round((x * right + y * down) / (right * right + down * down));
    for (let steps = reach; steps > 0; steps--) {
      const [column, row] = [
        (start % width) + steps * right,
        Math.floor(start / width) + steps * down,
      ];
      if (column >= 0 && column < width && row >= 0 && row < height) return row * width + column;
    }
    return start;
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

  /** Takes a square as one end of a word. @param {number} cell */
  choose(cell) {
    const { frame, anchor } = this;
    if (this.isOver()) return;
    this.cursor = cell;
    this.anchor = anchor === null ? cell : null;
    frame.status.textContent = "";
    if (anchor !== null) this.judge([anchor, cell]);
    this.draw();
    this.save();
    if (this.isOver()) {
      frame.status.textContent = frame.celebrate(this.timer.seconds, { hints: this.hinted.size });
    }
  }

  /** Takes two ends as a word. The same square twice is a word of one letter, or a change of mind.
   * @param {Ends} ends */
  judge(ends) {
    const { frame } = this;
    const id = this.wordAt(ends);
    const isNew = id !== undefined && !this.found.has(id);
    if (isNew) this.found.set(id, ends);
    if (!isNew && ends[0] === ends[1]) return;
    frame.status.textContent =
      id === undefined ? frame.say("not_found") : `${this.word(id)}: ${frame.say("found")}`;
  }

  /** Chooses the first letter of a word that is still hidden. */
  hint() {
    const hidden = [...this.items.keys()].filter((id) => !this.found.has(id));
    const id = hidden.find((word) => !this.hinted.has(word)) ?? hidden[0];
    if (id === undefined) return;
    this.hinted.add(id);
    this.anchor = null;
    this.choose(this.game.entries[id].cells[0]);
    this.frame.status.textContent = `${this.word(id)}: ${this.board.place(this.cursor)}`;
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
      item.replaceChildren(this.word(id), this.found.has(id) ? mark : "");
      item.classList.toggle("done", this.found.has(id));
    }
    const score = frame.say("score", this.found.size, game.entries.length);
    this.score.textContent = `${frame.say("word_list")} · ${score}`;
    this.timer.update();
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
    this.frame.status.textContent = this.isOver() ? this.frame.say("solved") : "";
    this.draw();
  }
}
