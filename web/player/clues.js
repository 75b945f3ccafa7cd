// What stands round a crossword's grid: the current clue, the clue lists and any list of words.

import { button, el, markup, tool } from "./dom.js";
import { messageBoxes } from "./message.js";
import { spread } from "./spelling.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

export class Clues {
  /** @param {import("./frame.js").Frame<any>} frame @param {Sitting} sitting
   * @param {(move: () => unknown) => void} play */
  constructor(frame, sitting, play) {
    const { game } = sitting;
    this.frame = frame;
    this.sitting = sitting;
    /** @type {number | null | undefined} */
    this.shown = undefined;
    this.text = el("div", { class: "current", tabindex: 0 });
    this.text.addEventListener("click", () => play(() => sitting.turn()));
    this.bar = el(
      "div",
      { class: "cluebar" },
      tool("back", frame.say("previous"), () => play(() => sitting.nextClue(false, false))),
      this.text,
      tool("next", frame.say("next"), () => play(() => sitting.nextClue(true, false))),
    );
    /** @type {Map<number, HTMLElement>} */
    this.items = new Map();
    const item = (/** @type {number} */ id) => {
      const { label, clue } = game.entries[id];
      const element = button("", () => play(() => sitting.arrive(id)), { tabindex: -1 });
      element.append(el("b", {}, label || "•"), frame.picture(id), markup(clue));
      this.items.set(id, element);
      return element;
    };
    /** @type {{letters: string, element: HTMLElement}[]} */
    this.words = [];
    const word = (/** @type {{text: string, letters: string}} */ { text, letters }) => {
      const element = button(text, () => play(() => this.place(letters)), { dir: "auto" });
      element.addEventListener("mousedown", (event) => event.preventDefault());
      this.words.push({ letters, element });
      return element;
    };
    const lists = game.kind === "fill-in" ? [] : game.lists;
    const note = (/** @type {string} */ text) =>
      text && el("p", { class: "text note", dir: "auto" }, text);
    this.message = messageBoxes(frame, game);
    this.lists = el(
      "div",
      { class: "lists", tabindex: 0, role: "region", "aria-label": frame.say("clues") },
      note(game.notes),
      this.message.root,
      ...lists.map((list) => section("list", list.heading, list.entries.map(item))),
      ...game.banks.map((bank) => section("bank", bank.heading, bank.words.map(word))),
      note(game.copyright),
    );
    this.lists.classList.toggle("with-clues", lists.length > 0);
    this.lists.classList.toggle("side-by-side", lists.length > 1);
    frame.root.classList.toggle("with-bank", game.banks.length > 0);
  }

  /** Writes a listed word as the cursor's whole answer. @param {string} letters */
  place(letters) {
    const { frame, sitting } = this;
    if (!this.fits(letters)) {
      frame.status.textContent = frame.say("no_fit");
      return;
    }
    const crossing = this.answerCells()
      .flatMap((cell) => sitting.routes.through[cell])
      .filter((id) => id !== sitting.cursor.entry && sitting.solve.isAnswered(id));
    const spell = () => crossing.map((id) => this.written(id)).join();
    const before = spell();
    this.paste(letters);
    if (spell() !== before) frame.status.textContent = frame.say("spoilt");
  }

  /** The letters that an entry's whole answer has in the grid. @param {number} id */
  written(id) {
    const { solve } = this.sitting;
    return solve.answerCells(id).reduce((text, cell) => text + solve.shown(cell), "");
  }

  /** The squares of the cursor's whole answer. */
  answerCells() {
    const { routes, cursor } = this.sitting;
    return routes.path(cursor.entry).map((step) => step.cell);
  }

  /** Whether a listed word is as long as the cursor's answer. @param {string} letters */
  fits(letters) {
    const { cells } = this.sitting.game;
    const spelt = this.answerCells().map((cell) => cells[cell].answer ?? "");
    return [...spelt.join("")].length === [...letters].length;
  }

  /** Writes a word, unless the letters that cannot be changed would make another of it.
   * @param {string} text */
  paste(text) {
    const { frame, sitting } = this;
    const { game, solve } = sitting;
    const cells = this.answerCells();
    const contents = cells.map((cell) => game.cells[cell]);
    const clashes = (/** @type {string} */ piece, /** @type {number} */ at) => {
      const isFixed = !solve.isWritable(cells[at]) || solve.squares[cells[at]].revealed;
      return isFixed && !solve.alphabet.isSame(piece, solve.shown(cells[at]));
    };
    if (spread(text, contents, solve.alphabet)?.some(clashes))
      frame.status.textContent = frame.say("clash");
    else if (!sitting.paste(text)) frame.status.textContent = frame.say("no_fit");
  }

  /** An entry's name and clue, or in a fill-in its length. @param {number | null} id */
  of(id) {
    const { game } = this.sitting;
    if (id === null) return { name: "", clue: [] };
    const { name, cells, listed, linked } = game.entries[id];
    if (game.kind === "fill-in")
      return { name, clue: [{ text: this.frame.say("letters", cells.length) }] };
    return { name, clue: game.entries[linked.length > 1 ? linked[0] : (listed ?? id)].clue };
  }

  draw() {
    const { game, solve, cursor, routes } = this.sitting;
    const entry = game.entries[cursor.entry ?? -1];
    const crossing = routes.through[cursor.cell].map((id) => game.entries[id].listed);
    for (const [id, element] of this.items) {
      element.setAttribute("aria-current", String(id === entry?.listed));
      element.classList.toggle("crossing", crossing.includes(id));
      element.classList.toggle("related", entry?.related.includes(id) ?? false);
      element.classList.toggle("done", game.entries[id].cells.length > 0 && solve.isAnswered(id));
    }
    this.crossOffWords();
    this.message.draw((cell) => solve.shown(cell));
    if (this.shown === cursor.entry) return;
    this.shown = cursor.entry;
    const { name, clue } = this.of(cursor.entry);
    this.text.replaceChildren(
      el("span", {}, el("b", {}, name), " ", this.frame.picture(cursor.entry), " ", markup(clue)),
    );
    for (const id of [...crossing, entry?.listed]) bringIntoView(this.items.get(id ?? -1));
    if (game.kind === "fill-in") this.showFittingWords();
  }

  /** Scrolls to a fill-in's words of the cursor's length, with as many in view as there can be. */
  showFittingWords() {
    const section = this.words
      .find(({ letters }) => this.fits(letters))
      ?.element.closest("section");
    if (!section) return;
    const inner = section.getBoundingClientRect();
    const outer = this.lists.getBoundingClientRect();
    this.lists.scrollTop += Math.min(
      inner.top - outer.top,
      Math.max(inner.bottom - outer.bottom, 0),
    );
  }

  crossOffWords() {
    if (!this.words.length) return;
    const { game, solve } = this.sitting;
    const heads = [...game.entries.keys()].filter((id) => game.entries[id].linked[0] === id);
    const written = heads.filter((id) => solve.isAnswered(id)).map((id) => this.written(id));
    for (const { letters, element } of this.words) {
      const at = written.findIndex((text) => solve.alphabet.isSame(text, letters));
      if (at >= 0) written.splice(at, 1);
      element.classList.toggle("done", at >= 0);
      element.setAttribute("aria-description", at >= 0 ? this.frame.say("filled") : "");
    }
  }
}

/** @param {string} kind @param {string} heading @param {HTMLElement[]} items */
function section(kind, heading, items) {
  const list = el("ul", { tabindex: kind === "list" && 0, "aria-label": heading });
  for (const item of items) list.append(el("li", {}, item));
  return el("section", { class: kind }, el("h2", { dir: "auto" }, heading), list);
}

/** Scrolls only the list that an item is in, never the page. @param {HTMLElement | undefined} item */
function bringIntoView(item) {
  if (!item) return;
  for (const list of [item.closest("ul"), item.closest(".lists")]) {
    if (!list) continue;
    const inner = item.getBoundingClientRect();
    const outer = list.getBoundingClientRect();
    if (inner.top < outer.top || inner.bottom > outer.bottom) {
      // It goes a third of the way down, since the clues after it matter more.
      list.scrollTop += inner.top - outer.top - Math.max(0, outer.height - inner.height) / 3;
    }
  }
}
