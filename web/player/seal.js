// Opening the game that `src/page/seal.rs` has sealed into a page.

/** Two codes that follow those of the bytes. The table's own come after them. */
const LZW_CLEAR = 256;
const LZW_END = 257;
const LZW_MAX_BITS = 12;

/** @param {string} sealed @returns {any} */
export function unseal(sealed) {
  const bytes = Uint8Array.from(expanded(atob(sealed)), (byte) => byte.charCodeAt(0));
  return lengthened(JSON.parse(new TextDecoder().decode(bytes)));
}

/** Undoes LZW as GIF has it. Both texts have a character for each byte. @param {string} packed */
function expanded(packed) {
  /** @type {string[]} */
  const table = [];
  let text = "";
  let last = "";
  let held = 0;
  let bits = 0;
  for (const byte of packed) {
    held |= byte.charCodeAt(0) << bits;
    bits += 8;
    const width = Math.min(32 - Math.clz32(LZW_END + 1 + table.length), LZW_MAX_BITS);
    if (bits < width) continue;
    const code = held & ((1 << width) - 1);
    held >>= width;
    bits -= width;
    if (code === LZW_CLEAR || code === LZW_END) {
      table.length = 0;
      last = "";
      continue;
    }
    // A code may name the very entry that it is about to add.
    const piece =
      code < LZW_CLEAR ? String.fromCharCode(code) : (table[code - LZW_END - 1] ?? last + last[0]);
    if (last) table.push(last + piece[0]);
    text += piece;
    last = piece;
  }
  return text;
}

/** Puts back what the page has left out to be small. @param {any} game */
function lengthened(game) {
  for (const [at, cell] of game.cells?.entries() ?? []) {
    if (typeof cell === "string") game.cells[at] = { answer: cell };
    if (cell === 0) game.cells[at] = { kind: "void" };
  }
  for (const [id, entry] of game.entries?.entries() ?? []) {
    if (typeof entry.clue === "string") entry.clue = [{ text: entry.clue }];
    if (typeof entry.cells === "string") {
      const [first, step, length] = entry.cells.split(" ").map(Number);
      entry.cells = Array.from({ length }, (_, at) => first + at * step);
    }
    const { direction, name, label } = game.entries[id - 1] ?? entry;
    const likeLast = { direction, name: name?.replace(label, () => entry.label) };
    game.entries[id] = { linked: [id], related: [], listed: id, ...likeLast, ...entry };
  }
  return game;
}
