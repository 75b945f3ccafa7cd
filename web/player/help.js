// How to play a crossword or a fill-in, by touch and by keys.

import { el } from "./dom.js";

/** Each row has the keys, and the phrase that says what they do. A phrase such as `{space}` is the
 * name that a key has in the page's language. */
const KEY_ROWS = [
  ["← ↑ → ↓", "move"],
  ["{space}", "turn"],
  ["Tab / {enter}", "next"],
  ["Shift+Tab", "previous"],
  ["⌫", "erase"],
  ["Esc", "rebus"],
  [".", "pencil"],
  ["Ctrl+Z", "undo"],
  ["Ctrl+Y", "redo"],
  ["Ctrl+{enter}", "menu"],
  ["?", "help"],
  ["Esc → Tab", "leave"],
];

/** @param {import("./frame.js").Frame<any>} frame */
export function openHelp(frame) {
  const control = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : frame.say("control");
  const row = (/** @type {string[]} */ [keys, phrase]) => {
    const named = keys.replace("Ctrl", control).replace(/\{(\w+)\}/, (_, key) => frame.say(key));
    return el("tr", {}, el("th", {}, el("kbd", {}, named)), el("td", {}, frame.say(phrase)));
  };
  frame.open(
    frame.say("help"),
    el("p", {}, frame.say("touch")),
    frame.game.kind === "fill-in" && el("p", {}, frame.say("touch_word")),
    el("table", { class: "help-keys" }, ...KEY_ROWS.map(row)),
  );
}
