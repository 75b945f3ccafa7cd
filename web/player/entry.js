// The view of one entry at a time: its squares, large, and the clue that crosses the cursor.

import { button, el, markup, tool } from "./dom.js";

/** The most squares in a row, on a narrow screen and on a wide one. */
const MOST_SQUARES = { narrow: 8, wide: 15 };

/** The length of each word of an answer, if its clue ends with those. Otherwise it is one word.
 * @param {Span[]} clue @param {number} length */
function wordLengths(clue, length) {
  const stated = /\(([\d,\- ]+)\)$/.exec(clue.at(-1)?.text ?? "")?.[1] ?? "";
  const lengths = stated.split(/\D+/).map(Number);
  return lengths.reduce((sum, word) => sum + word) === length ? lengths : [length];
}

/** The squares in each row, when some are shared evenly among as few rows as will hold them.
 * @param {number} squares @param {number} most */
function evenRow(squares, most) {
  return Math.ceil(squares / Math.ceil(squares / most));
}

export class EntryView {
  /** @param {import("./board.js").Board} board @param {import("./clues.js").Clues} clues
   * @param {(move: () => unknown) => void} play @param {() => void} toggle */
  constructor(board, clues, play, toggle) {
    const { frame, sitting } = clues;
    this.board = board;
    this.clues = clues;
    this.isShown = false;
    this.button = tool("squares", frame.say("one_entry"), toggle);
    this.row = el("div", { role: "row", dir: sitting.game.mirrored ? "rtl" : "ltr" });
    const label = frame.say("one_entry");
    this.grid = el("div", { role: "grid", id: "entry", "aria-label": label }, this.row);
    this.crossing = button("", () => play(() => sitting.turn()), { class: "crossing-clue" });
    this.crossing.addEventListener("mousedown", (event) => event.preventDefault());
    this.sheet = el("div", { class: "sheet" }, this.grid);
    this.root = el("div", { class: "entry-view" }, this.sheet, this.crossing);
  }

  /** @param {"grid" | "entry"} view */
  show(view) {
    const { board } = this;
    this.isShown = view === "entry";
    this.root.hidden = !this.isShown;
    board.zoomButton.disabled = this.isShown;
    board.frame.root.dataset.view = view;
    this.button.setAttribute("aria-pressed", String(this.isShown));
    // The fields that take the typing cannot have the focus in a view that is hidden.
    (this.isShown ? this.sheet : board.sheet).append(board.overlay);
    if (!this.isShown) this.row.replaceChildren();
  }

  /** Copies the entry's squares from the board. @returns the one that the cursor is on */
  draw() {
    const { cursor, routes } = this.clues.sitting;
    const path = routes.path(cursor.entry).map((step) => step.cell);
    const cells = path.length ? path : [cursor.cell];
    const copies = cells.map((cell, at) => {
      const copy = /** @type {HTMLElement} */ (this.board.squares[cell].cloneNode(true));
      copy.id = `entry-${at}`;
      return copy;
    });
    // A phrase goes on to the next row between its words.
    const lengths = wordLengths(this.clues.of(cursor.entry).clue, cells.length);
    const rest = [...copies];
    const words = lengths.map((length) => el("div", { class: "run" }, ...rest.splice(0, length)));
    this.row.replaceChildren(...words);
    for (const [screen, most] of Object.entries(MOST_SQUARES)) {
      const rows = [cells.length, ...lengths].map((length) => evenRow(length, most));
      this.sheet.style.setProperty(`--${screen}`, String(Math.max(...rows)));
    }

    const { entry } = routes.turned(cursor);
    const { name, clue } = this.clues.of(entry);
    this.crossing.hidden = entry === cursor.entry;
    this.crossing.replaceChildren(
      el("b", {}, name),
      " ",
      this.board.frame.picture(entry),
      " ",
      markup(clue),
    );

    const current = copies[cells.indexOf(cursor.cell)];
    const inner = current.getBoundingClientRect();
    const outer = this.root.getBoundingClientRect();
    this.root.scrollTop +=
      Math.min(inner.top - outer.top, 0) || Math.max(inner.bottom - outer.bottom, 0);
    return current;
  }
}
