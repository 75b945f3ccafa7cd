// A grid on the page: its squares, their size, and zooming.

import { el, tool } from "./dom.js";

// These are sides of a square, in pixels.
const SMALLEST = 12;
const SMALLEST_ZOOMED = 40;
const LARGEST = 104;
/** A grid scrolls up and down rather than shrink below this. */
const SMALLEST_BY_HEIGHT = 18;
/** The same under a phone's keyboard, where little of the grid would show anyway. */
const SMALLEST_UNDER_KEYBOARD = 30;
/** The room that a grid has on paper, and the largest side of a square there. */
const PRINTED = { width: 665, height: 453, side: 52 };

/** The pixels that are left free round a grid. */
const GRID_MARGIN = 6;
const ZOOM = 1.6;
/** The brightness, out of 2550, above which a shaded square takes a black letter. */
const LIGHT_SHADE = 1180;

/** @param {Cell} cell @param {number} index */
function makeSquare(cell, index) {
  const square = el("div", { role: "gridcell", id: `cell-${index}`, "data-cell": index });
  const part = (/** @type {string} */ kind, text = "") =>
    square.append(
      el("span", { class: kind, "aria-hidden": "true", "data-text": text || undefined }),
    );
  part("letter");
  if (cell.circled) part("circle");
  if (cell.label) part("label", cell.label);
  if (cell.mark) part("mark", cell.mark);
  if (cell.barRight) part("bar right");
  if (cell.barBelow) part("bar below");
  if (cell.shade) {
    const [red, green, blue] = cell.shade;
    const brightness = 3 * red + 6 * green + blue;
    square.style.setProperty("--square", `rgb(${red} ${green} ${blue})`);
    square.style.setProperty("--letter", brightness > LIGHT_SHADE ? "#000" : "#fff");
    square.dataset.shaded = "";
  }
  square.className = cell.kind ?? "";
  return square;
}

/** The rectangle that is left when empty margins are cut off. @param {GridGame} game */
function drawnPart({ cells, width }) {
  let top = cells.length;
  let left = width;
  let bottom = 0;
  let right = 0;
  for (const [index, { kind }] of cells.entries()) {
    if (kind === "void") continue;
    const row = Math.floor(index / width);
    const column = index % width;
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, column);
    right = Math.max(right, column);
  }
  return { top, left, rows: bottom + 1 - top, columns: right + 1 - left };
}

export class Board {
  /** @param {import("./frame.js").Frame<any>} frame @param {GridGame} game */
  constructor(frame, game) {
    this.frame = frame;
    this.width = game.width;
    this.height = game.cells.length / game.width;
    this.drawn = drawnPart(game);
    this.isZoomed = false;
    this.squares = game.cells.map(makeSquare);
    this.current = this.squares[game.cells.findIndex((cell) => !cell.kind)] ?? this.squares[0];
    const attributes = { role: "grid", id: "grid", "aria-label": frame.say("grid") };
    this.grid = el("div", attributes);
    const { top, left, rows, columns } = this.drawn;
    for (let row = top; row < top + rows; row++) {
      const start = row * game.width + left;
      this.grid.append(el("div", { role: "row" }, ...this.squares.slice(start, start + columns)));
    }
    for (const [index, { kind }] of game.cells.entries()) {
      if (kind) this.squares[index].setAttribute("aria-label", frame.say("block"));
    }
    this.sheet = el("div", { class: game.mirrored ? "sheet mirrored" : "sheet" }, this.grid);
    /** Holds what stands on the current square. */
    this.overlay = el("div");
    this.sheet.append(this.overlay);
    this.root = el("div", { class: "board", dir: "ltr" }, this.sheet);
    frame.root.style.setProperty("--columns", String(columns));
    frame.root.style.setProperty("--rows", String(rows));
    // The lines between printed squares are even only if the side is a whole number of pixels.
    const printed = Math.min(PRINTED.width / columns, PRINTED.height / rows, PRINTED.side);
    this.sheet.style.setProperty("--printed-side", `${Math.floor(printed)}px`);
    frame.body.classList.add("with-grid");
    this.zoomButton = tool("zoom", frame.say("zoom"), () => {
      this.isZoomed = !this.isZoomed;
      this.resize();
    });
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.resize()));
    observer.observe(this.root);
    frame.signal.addEventListener("abort", () => observer.disconnect());
  }

  resize() {
    const { offsetWidth, offsetHeight } = this.root;
    if (!offsetWidth) return;
    const byWidth = (offsetWidth - GRID_MARGIN) / this.drawn.columns;
    const byHeight = (offsetHeight - GRID_MARGIN) / this.drawn.rows;
    const least = this.frame.isLow ? SMALLEST_UNDER_KEYBOARD : SMALLEST_BY_HEIGHT;
    const fitted = Math.min(byWidth, Math.max(byHeight, least), LARGEST);
    const side = this.isZoomed
      ? Math.max(ZOOM * fitted, SMALLEST_ZOOMED)
      : Math.max(fitted, SMALLEST);
    this.sheet.style.setProperty("--side", `${Math.floor(side)}px`);
    this.zoomButton.setAttribute("aria-pressed", String(this.isZoomed));
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.root;
    this.root.classList.toggle("scrolls", scrollWidth > clientWidth || scrollHeight > clientHeight);
    this.show(this.current);
  }

  /** Scrolls a square into view, with a neighbour each side. @param {HTMLDivElement} square */
  show(square) {
    this.current = square;
    const cell = Number(square.dataset.cell);
    const { top, left } = this.drawn;
    this.overlay.style.setProperty("--column", String((cell % this.width) - left));
    this.overlay.style.setProperty("--row", String(Math.floor(cell / this.width) - top));
    const inner = square.getBoundingClientRect();
    const outer = this.root.getBoundingClientRect();
    const margin = Math.min(inner.width, Math.max(0, (outer.height - inner.height) / 2));
    const beyond = (/** @type {number} */ before, /** @type {number} */ after) =>
      Math.min(before - margin, 0) || Math.max(after + margin, 0);
    this.root.scrollLeft += beyond(inner.left - outer.left, inner.right - outer.right);
    this.root.scrollTop += beyond(inner.top - outer.top, inner.bottom - outer.bottom);
  }

  /** @param {number} cell @param {string} text */
  write(cell, text) {
    const letter = /** @type {HTMLElement} */ (this.squares[cell].firstElementChild);
    const shown = this.frame.game.lowerCase ? this.frame.inCase(text) : text;
    if (letter.textContent === shown) return;
    letter.textContent = shown;
    letter.style.setProperty("--length", String([...text.replace(/\p{M}/gu, "")].length || 1));
  }

  /** Such as "row 2, column 5". @param {number} cell */
  place(cell) {
    return this.frame.say("place", Math.floor(cell / this.width) + 1, (cell % this.width) + 1);
  }

  /** @param {EventTarget | null} target @returns the index of the square that it is in */
  cellOf(target) {
    const square = target instanceof Element && target.closest("[data-cell]");
    return square ? Number(square.getAttribute("data-cell")) : undefined;
  }
}
