// The Play screen: today's crosswords, Hangman, a file, and the games in progress.

import { button, el, svg } from "../player/dom.js";
import { ask } from "./engine.js";
import { allGames, storedGame, storedProgress } from "./records.js";
import { attempt, confirmThen, fileButton, whenStarted } from "./widgets.js";

/** Each size with its name, its side, and the black squares of its little picture. */
const SIZES = /** @type {const} */ ([
  ["mini", "Mini", 5, "#.. ... ..#"],
  ["midi", "Midi", 9, "#... .... .... ...#"],
  ["quick", "Quick", 13, "..... .#.#. ..... .#.#. ....."],
  ["full", "Full", 15, "...#... ...#... ....... ##...## ....... ...#... ...#..."],
]);

/** @param {string} pattern */
function thumbnail(pattern) {
  const rows = pattern.split(" ");
  const square = (/** @type {string} */ kind, /** @type {number} */ x, /** @type {number} */ y) =>
    svg("rect", { x, y, width: 1, height: 1, class: kind === "#" && "dark" });
  const squares = rows.flatMap((row, y) => [...row].map((kind, x) => square(kind, x, y)));
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, ...squares);
}

/** @param {OpenedGame} game */
function inProgress({ id, title }) {
  const percent = storedProgress(id).read()?.percent ?? 0;
  const state = percent === 100 ? "✓ Finished" : `${percent}% done`;
  const opener = el(
    "a",
    { class: "entry", href: `#game=${id}` },
    el("b", { dir: "auto" }, title),
    state,
  );
  const remove = () => {
    storedGame(id).remove();
    storedProgress(id).remove();
    row.remove();
  };
  const question = () => confirmThen(`Remove “${title}” and its progress?`, "Remove", remove);
  const row = el("li", {}, opener, button("Remove", question, { "aria-label": `Remove ${title}` }));
  return row;
}

/** @param {(playable: Playable) => void} play @param {(file: File) => void} openFile */
export function lobby(play, openFile) {
  const start = async (/** @type {() => Promise<Playable>} */ make) => {
    const playable = await attempt("Making your game", "The game could not be made", make);
    if (playable) play(playable);
  };
  const daily = (/** @type {typeof SIZES[number]} */ [size, name, side, pattern]) => {
    const make = () => {
      const now = new Date();
      return ask("daily", { size, date: [now.getFullYear(), now.getMonth() + 1, now.getDate()] });
    };
    const card = button("", () => start(make), { class: "card" });
    card.append(thumbnail(pattern), el("b", {}, name), ` ${side} × ${side}`);
    return card;
  };
  const category = (/** @type {string | null} */ name) =>
    button(name ?? "Any word", () =>
      start(() => ask("category", { name, seed: Math.floor(Math.random() * 2 ** 31) })),
    );
  const categories = el("div", { class: "chips" }, category(null));
  whenStarted().then((about) => categories.append(...(about?.categories ?? []).map(category)));
  const section = (/** @type {string} */ title, /** @type {HTMLElement[]} */ ...parts) =>
    el("section", { class: "stack" }, el("h2", {}, title), ...parts);
  const games = allGames().map(inProgress);
  const hint = "Drop a .puz, .ipuz, .jpz or .xd file on this page.";
  return el(
    "main",
    { class: "lobby" },
    el("h1", { class: "unseen" }, "Play"),
    section("Today's crosswords", el("div", { class: "cards" }, ...SIZES.map(daily))),
    games.length > 0 && section("Your games", el("ul", { class: "entries" }, ...games)),
    section("Hangman", categories),
    section(
      "A puzzle of your own",
      el("div", { class: "drop" }, hint, fileButton("Open a puzzle", openFile)),
    ),
  );
}
