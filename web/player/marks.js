// How the words of a crossword or a fill-in stand.

/**
 * A word has been revealed if that was asked of it. One that only crosses such a word is still the
 * solver's own, unless most of its letters were shown.
 * @param {import("./solve.js").Solve} solve @param {Set<number>} asked the entries that Reveal was used on
 * @returns {WordReport[]}
 */
export function reportEntries(solve, asked) {
  return solve.game.entries.map((_, entry) => {
    const cells = solve.answerCells(entry).filter((cell) => solve.isWritable(cell));
    const shown = cells.filter((cell) => solve.squares[cell].revealed);
    const isFull = solve.isAnswered(entry);
    return {
      isFull,
      isRight: isFull && !cells.some((cell) => solve.isWrong(cell)),
      wasRevealed: asked.has(entry) || 2 * shown.length > cells.length,
    };
  });
}

/** Reveals, and gives the entries that this was asked of and that it changed.
 * @param {import("./sitting.js").Sitting} sitting @param {Scope} scope */
export function revealEntries(sitting, scope) {
  const { solve, game, cursor } = sitting;
  const changed = new Set(sitting.reveal(scope));
  const inScope =
    scope === "everything"
      ? [...game.entries.keys()]
      : (game.entries[cursor.entry ?? -1]?.linked ?? []);
  return inScope.filter((entry) => solve.answerCells(entry).some((cell) => changed.has(cell)));
}
