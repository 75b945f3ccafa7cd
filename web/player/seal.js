// Opening the game that `src/page/html.rs` has sealed into a page.

/** @param {string} sealed @returns {any} */
export function unseal(sealed) {
  // Each byte is masked by the top of a linear congruential generator's state.
  let state = 1;
  const bytes = Uint8Array.from(atob(sealed), (byte) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return byte.charCodeAt(0) ^ (state >>> 24);
  });
  return lengthened(JSON.parse(new TextDecoder().decode(bytes)));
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
