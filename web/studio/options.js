// The controls for the kind of sheet and how it looks.

import { el } from "../player/dom.js";
import { checkbox, labelled, select } from "./widgets.js";

/** @type {[SheetKind, string][]} */
const KINDS = [
  ["crossword", "Crossword"],
  ["search", "Word search"],
  ["fill-in", "Fill-in"],
  ["hangman", "Hangman"],
];

/** @type {[string, string][]} */
const DIRECTIONS = [
  ["easy", "Across and down"],
  ["medium", "Also diagonally"],
  ["hard", "Also backwards"],
];

/** @type {[string, string][]} */
const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
];

/** @param {Settings} settings @param {[string, string][]} languages
 * @param {(changes: Partial<Settings>) => void} change */
export function options(settings, languages, change) {
  const menu = (/** @type {keyof Settings} */ key, /** @type {[string, string][]} */ items) =>
    select(items, String(settings[key]), (value) =>
      change({ [key]: typeof settings[key] === "number" ? Number(value) : value }),
    );
  const numbers = (/** @type {keyof Settings} */ key, /** @type {number} */ first) =>
    menu(
      key,
      Array.from({ length: 26 }, (_, at) => [`${first + at}`, `${first + at}`]),
    );
  const flag = (/** @type {keyof Settings} */ key, /** @type {string} */ text) =>
    checkbox(text, Boolean(settings[key]), (checked) => change({ [key]: checked }));
  const instructions = el("input", { dir: "auto", value: settings.instructions });
  instructions.addEventListener("input", () => change({ instructions: instructions.value }));

  const [all, printed] = ["crossword search fill-in hangman", "crossword search fill-in"];
  /** Each control, with the kinds that it is for. @type {[string, HTMLElement][]} */
  const controls = [
    [all, labelled("Language", menu("language", languages))],
    [printed, labelled("Paper", menu("paper", PAPERS))],
    [printed, labelled("Versions", numbers("versions", 1))],
    ["search", labelled("Words run", menu("directions", DIRECTIONS))],
    ["crossword fill-in", labelled("Letters given", numbers("starters", 0))],
    [all, el("div", { class: "whole" }, labelled("Instructions", instructions))],
    ["crossword", flag("wordBank", "Word bank")],
    [printed, flag("large", "Large print")],
    [printed, flag("help", "Allow help on screen")],
    ["hangman", flag("snowman", "Snowman, not gallows")],
  ];
  const showThoseThatApply = () => {
    for (const [kinds, control] of controls) control.hidden = !kinds.includes(settings.kind);
  };
  showThoseThatApply();

  const radio = (/** @type {[SheetKind, string]} */ [kind, name]) => {
    const onchange = () => {
      change({ kind });
      showThoseThatApply();
    };
    const input = el("input", {
      type: "radio",
      name: "kind",
      checked: kind === settings.kind,
      onchange,
    });
    return el("label", {}, input, name);
  };
  const fields = el(
    "div",
    { class: "fields", id: "options", hidden: true },
    ...controls.map(([, control]) => control),
  );
  return [
    el("div", { class: "kinds", role: "radiogroup", "aria-label": "Kind" }, ...KINDS.map(radio)),
    fields,
  ];
}
