// The boxes of a phrase that is hidden in a grid.

import { el } from "./dom.js";

/** @param {import("./frame.js").Frame<any>} frame @param {GridGame} game */
export function messageBoxes(frame, { message, cells, mirrored }) {
  const words = [el("span")];
  const boxes = message.map(({ text, cell }) => {
    const box = el("span", { class: cell === undefined ? "given" : "open" });
    if (text === " ") words.push(el("span"));
    else words[words.length - 1].append(box);
    box.dataset.number = cells[cell ?? -1]?.mark ?? "";
    return box;
  });
  const attributes = { class: "message", role: "group", "aria-label": frame.say("message") };
  const root = el("div", { ...attributes, dir: mirrored ? "rtl" : "ltr" }, ...words);
  root.hidden = message.length === 0;
  frame.root.classList.toggle("has-message", !root.hidden);
  return {
    root,
    /** @param {(cell: number) => string} letterIn what is known of a square of the grid */
    draw(letterIn) {
      for (const [at, { text, cell }] of message.entries()) {
        boxes[at].textContent = frame.inCase(cell === undefined ? text : letterIn(cell));
      }
    },
    /** The whole phrase. */
    text: frame.inCase(message.map(({ text }) => text).join("")),
  };
}
