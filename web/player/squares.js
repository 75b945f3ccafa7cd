// How a crossword's squares look, and what a screen reader says of each.

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** @param {import("./board.js").Board} board @param {Sitting} sitting
 * @param {import("./clues.js").Clues} clues */
export function drawSquares(board, sitting, clues) {
  const { game, solve, cursor, routes } = sitting;
  const { frame } = board;
  const inWord = new Set(routes.path(cursor.entry).map((step) => step.cell));
  const mentioned = game.entries[cursor.entry ?? -1]?.related ?? [];
  const related = new Set(mentioned.flatMap((id) => game.entries[id].cells));
  const isSolved = solve.status() === "solved";
  for (const index of solve.open) {
    const cell = game.cells[index];
    const square = solve.squares[index];
    const element = board.squares[index];
    const states = {
      given: cell.given !== undefined,
      pencil: square.pencil,
      wrong: square.wrong,
      revealed: square.revealed,
      related: related.has(index) && !inWord.has(index),
    };
    const looks = { ...states, word: inWord.has(index), cursor: index === cursor.cell };
    const { entry } = routes.movedTo(cursor, index);
    const classes = keysOf(looks).join(" ");
    const typed = solve.shown(index);
    // Accents need not be typed, but a solved grid shows how its words are spelt.
    const text =
      isSolved && cell.answer && solve.alphabet.isSame(typed, cell.answer) ? cell.answer : typed;
    const drawn = `${classes} ${entry} ${text}`;
    // Most squares are as they were, and writing to the page is slow.
    if (element.dataset.drawn === drawn) continue;
    element.dataset.drawn = drawn;
    element.className = classes;
    element.setAttribute("aria-selected", String(looks.cursor));
    board.write(index, text.trim());

    const { name, clue } = clues.of(entry);
    const cells = game.entries[entry ?? -1]?.cells ?? [index];
    const { circled, shade: shaded, barRight: bar_right, barBelow: bar_below } = cell;
    const marks = keysOf({ ...states, circled, shaded, bar_right, bar_below });
    const step = frame.say("step", cells.indexOf(index) + 1, cells.length);
    const letter = [text || frame.say("blank"), ...marks.map((key) => frame.say(key))];
    const picture = game.pictures[entry ?? -1];
    const described = picture ? `${picture.description || frame.say("picture")} ` : "";
    const about = `${name} ${described}${clue.map((span) => span.text).join("")}`.trim();
    const said = [letter.join(", "), about, `${step}, ${board.place(index)}`];
    element.setAttribute("aria-label", said.filter(Boolean).join(". "));
  }
}

/** @param {Record<string, unknown>} flags */
function keysOf(flags) {
  return Object.keys(flags).filter((key) => flags[key]);
}
