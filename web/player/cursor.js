// The ways to move round a grid, by the rules of `src/play/cursor.rs`.

export class Routes {
  /** @param {GridGame} game */
  constructor(game) {
    this.game = game;
    this.order = game.lists.flatMap((list) => list.entries);
    /** The entries through each cell. @type {number[][]} */
    this.through = game.cells.map(() => []);
    for (const [id, entry] of game.entries.entries()) {
      for (const cell of new Set(entry.cells)) this.through[cell].push(id);
    }
  }

  /** The entry whose clue this one continues, or itself. @param {number | null} entry */
  head(entry) {
    return entry === null ? null : this.game.entries[entry].linked[0];
  }

  /** Every listed entry that has cells, going round from one and ending with it.
   * @param {number | null} from @param {boolean} forward */
  round(from, forward) {
    const order = forward ? this.order : [...this.order].reverse();
    const next = order.indexOf(from === null ? -1 : (this.game.entries[from].listed ?? -1)) + 1;
    const all = [...order.slice(next), ...order.slice(0, next)];
    return all.filter((id) => this.game.entries[id].cells.length);
  }

  /** The steps of an entry's whole answer. @param {number | null} entry @returns {Cursor[]} */
  path(entry) {
    const { entries } = this.game;
    const parts = entry === null ? [] : entries[entry].linked;
    return parts.flatMap((part) => entries[part].cells.map((cell) => ({ cell, entry: part })));
  }

  /** @param {Cursor} cursor */
  direction({ entry }) {
    return entry === null ? null : this.game.entries[entry].direction;
  }

  /** @param {number} cell @param {Direction | null} direction */
  along(cell, direction) {
    return this.through[cell].find((id) => this.game.entries[id].direction === direction);
  }

  /** Keeps the entry, or else the direction, where it can.
   * @param {Cursor} cursor @param {number} cell @returns {Cursor} */
  movedTo(cursor, cell) {
    if (!this.game.cells[cell] || this.game.cells[cell].kind) return cursor;
    const same = this.through[cell].find((id) => id === cursor.entry);
    const entry = same ?? this.along(cell, this.direction(cursor)) ?? this.through[cell][0];
    return { cell, entry: entry ?? null };
  }

  /** @param {Cursor} cursor @returns {Cursor} */
  turned({ cell, entry }) {
    const through = this.through[cell];
    return { cell, entry: through[through.indexOf(entry ?? -1) + 1] ?? through[0] ?? null };
  }

  /** The open cells beyond one in a straight line, over any blocks.
   * @param {number} from @param {Direction} direction @param {boolean} forward */
  ray(from, direction, forward) {
    const { width, cells } = this.game;
    const step = (forward ? 1 : -1) * (direction === "down" ? width : 1);
    const row = Math.floor(from / width);
    const found = [];
    for (let cell = from + step; cells[cell]; cell += step) {
      if (direction !== "down" && Math.floor(cell / width) !== row) break;
      if (!cells[cell].kind) found.push(cell);
    }
    return found;
  }

  /** Turns if the arrow is across the entry and another runs its way. Else moves.
   * @param {Cursor} cursor @param {Direction} direction @param {boolean} forward */
  afterArrow(cursor, direction, forward) {
    const crossing = this.along(cursor.cell, direction);
    if (this.direction(cursor) !== direction && crossing !== undefined) {
      return { cell: cursor.cell, entry: crossing };
    }
    const [cell] = this.ray(cursor.cell, direction, forward);
    if (cell === undefined) return cursor;
    const moved = this.movedTo(cursor, cell);
    if (this.direction(moved) === direction) return moved;
    return { cell, entry: this.along(cell, direction) ?? moved.entry };
  }

  /** The nearest parallel entry that an arrow points to.
   * @param {Cursor} cursor @param {Direction} direction @param {boolean} forward */
  entryTowards(cursor, direction, forward) {
    return this.ray(cursor.cell, direction, forward)
      .map((cell) => this.along(cell, this.direction(cursor)))
      .find((id) => id !== undefined && id !== cursor.entry);
  }
}
