// Asking a teacher which way a list is to be read, where the reader cannot tell.

import { el } from "../player/dom.js";
import { count, sentence } from "./widgets.js";

/** @param {Term} term */
function sampleRow({ answer, clue }) {
  return el("span", {}, el("b", { dir: "auto" }, answer), clue && " — ", el("bdi", {}, clue));
}

/** Each reading as a button that shows its first words.
 * @param {Question} question @param {(choices: Choices) => void} choose */
export function askWhichReading({ doubt, readings }, choose) {
  const offer = (/** @type {Question["readings"][number]} */ reading) => {
    const clues = reading.terms.some(({ clue }) => clue) ? "with clues" : "with no clues";
    const summary = el("span", { class: "note" }, `${count(reading.count, "word")} ${clues}`);
    const button = el("button", { type: "button" }, summary, ...reading.terms.map(sampleRow));
    button.addEventListener("click", () => choose(reading.choices));
    return button;
  };
  const ask = readings.length > 1 ? "Which did you mean?" : "If this is right, press it.";
  return el(
    "div",
    { class: "question", role: "group", "aria-label": "How to read your list" },
    el("p", { role: "alert" }, `${sentence(doubt.text)} ${ask}`),
    ...readings.map(offer),
  );
}
