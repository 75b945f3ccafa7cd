// Taps and drags on a word search. One finger always drags, even where the grid scrolls. Two fingers
// scroll it, and so does a drag that reaches its edge.

/** A click this soon after a pointer has lifted belongs to that pointer. */
const CLICK_AFTER_LIFT = 500;
/** A drag within this many pixels of the board's edge scrolls it. */
const EDGE = 16;
/** The pixels that it scrolls by in a millisecond. */
const EDGE_SPEED = 0.25;

/** @typedef {{x: number, y: number}} Point */

/** @typedef {object} Hunter
 * @property {(cell: number) => void} tap
 * @property {(from: number, to: number) => void} stretch a drag has reached a square
 * @property {(from: number, to: number) => void} drop it has ended there
 * @property {() => void} cancel it has turned out to be no drag */

/** Which way to scroll along one axis. A drag that only runs along an edge must not.
 * @param {number} at @param {number} moved in squares @param {number} low @param {number} high */
function pushAgainstEdge(at, moved, low, high) {
  if (at > high - EDGE && moved > 1) return 1;
  return at < low + EDGE && moved < -1 ? -1 : 0;
}

export class Dragging {
  /** @param {import("./board.js").Board} board @param {Hunter} hunter */
  constructor(board, hunter) {
    this.board = board;
    this.hunter = hunter;
    /** Where each pointer that is down was last seen. @type {Map<number, Point>} */
    this.pointers = new Map();
    /** The square on which a lone pointer went down. @type {number | undefined} */
    this.start = undefined;
    /** The square that it has been dragged to. @type {number | undefined} */
    this.end = undefined;
    this.liftedAt = Number.NEGATIVE_INFINITY;
    const { grid } = board;
    grid.addEventListener("pointerdown", (event) => this.press(event));
    grid.addEventListener("pointermove", (event) => this.move(event));
    grid.addEventListener("pointerup", (event) => this.lift(event));
    grid.addEventListener("pointercancel", (event) => {
      this.pointers.delete(event.pointerId);
      this.abandon();
    });
    // A screen reader clicks without a pointer.
    grid.addEventListener("click", (event) => {
      const cell = board.cellOf(event.target);
      if (cell !== undefined && event.timeStamp - this.liftedAt > CLICK_AFTER_LIFT)
        hunter.tap(cell);
    });
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button) return;
    if (event.isPrimary) this.pointers.clear();
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    this.abandon();
    if (this.pointers.size === 1) this.start = this.board.cellOf(event.target);
    // A finger is captured anyway. A mouse that leaves the grid must still end its drag.
    if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  move({ pointerId, clientX, clientY }) {
    const before = this.pointers.get(pointerId);
    if (!before) return;
    const point = { x: clientX, y: clientY };
    this.pointers.set(pointerId, point);
    const fingers = this.pointers.size;
    if (fingers === 1) this.follow(point);
    else this.board.root.scrollBy((before.x - clientX) / fingers, (before.y - clientY) / fingers);
  }

  /** A tap counts here, since a browser may send no click for one that closely follows a swipe.
   * @param {PointerEvent} event */
  lift(event) {
    const { start, end, hunter } = this;
    this.pointers.delete(event.pointerId);
    this.liftedAt = event.timeStamp;
    this.start = undefined;
    this.end = undefined;
    if (start === undefined) return;
    if (end === undefined) hunter.tap(start);
    else hunter.drop(start, end);
  }

  abandon() {
    if (this.end !== undefined) this.hunter.cancel();
    this.start = undefined;
    this.end = undefined;
  }

  /** @param {Point} point */
  follow(point) {
    const { start } = this;
    if (start === undefined) return;
    const end = this.nearestInLine(start, point);
    if (end === (this.end ?? start)) return;
    if (this.end === undefined) this.scrollAtEdges(start, performance.now());
    this.end = end;
    this.hunter.stretch(start, end);
  }

  /** Goes on, a frame at a time, until the drag ends. @param {number} start @param {number} since */
  scrollAtEdges(start, since) {
    requestAnimationFrame((now) => {
      if (this.start !== start || this.end === undefined) return;
      const [point] = this.pointers.values();
      const moved = this.squaresFrom(start, point);
      const { left, right, top, bottom } = this.board.root.getBoundingClientRect();
      const step = Math.max(now - since, 0) * EDGE_SPEED;
      this.board.root.scrollBy(
        step * pushAgainstEdge(point.x, moved.x, left, right),
        step * pushAgainstEdge(point.y, moved.y, top, bottom),
      );
      this.follow(point);
      this.scrollAtEdges(start, now);
    });
  }

  /** How far a point is from the middle of a square, in squares.
   * @param {number} cell @param {Point} point */
  squaresFrom(cell, { x, y }) {
    const box = this.board.squares[cell].getBoundingClientRect();
    return { x: (x - box.left) / box.width - 0.5, y: (y - box.top) / box.height - 0.5 };
  }

  /** The square nearest a point on a straight line from another.
   * @param {number} start @param {Point} point */
  nearestInLine(start, point) {
    const { width, height } = this.board;
    const { x, y } = this.squaresFrom(start, point);
    const angle = (Math.round(Math.atan2(y, x) / (Math.PI / 4)) * Math.PI) / 4;
    const right = Math.round(Math.cos(angle));
    const down = Math.round(Math.sin(angle));
    const reach = Math.round((x * right + y * down) / (right * right + down * down));
    for (let steps = reach; steps > 0; steps--) {
      const column = (start % width) + steps * right;
      const row = Math.floor(start / width) + steps * down;
      if (column >= 0 && column < width && row >= 0 && row < height) return row * width + column;
    }
    return start;
  }
}
