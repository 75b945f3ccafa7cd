// The controls for the kind of sheet and how it looks.

import { el } from "../player/dom.js";
import { checkbox, labelled, select } from "./widgets.js";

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

/** @param {Settings} settings @param {Pick<Requests["about"][1], "kinds" | "languages">} offered
 * @param {(changes: Partial<Settings>) => void} change */
export function options(settings, { kinds, languages }, change) {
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

  /** Each control, with the output or the setting that a kind must have for it to be shown.
   * @type {[string, HTMLElement][]} */
  const controls = [
    ["always", labelled("Language", menu("language", languages))],
    ["print", labelled("Paper", menu("paper", PAPERS))],
    ["versions", labelled("Versions", numbers("versions", 1))],
    ["directions", labelled("Words run", menu("directions", DIRECTIONS))],
    ["starters", labelled("Letters given", numbers("starters", 0))],
    ["always", el("div", { class: "whole" }, labelled("Instructions", instructions))],
    ["word-bank", flag("wordBank", "Word bank")],
    ["print", flag("large", "Large print")],
    ["help", flag("help", "Allow help on screen")],
    ["picture", flag("snowman", "Snowman, not gallows")],
  ];
  const showThoseThatApply = () => {
    const kind = kinds.find(({ name }) => name === settings.kind);
    /** @type {string[]} */
    const features = ["always", ...(kind?.outputs ?? []), ...(kind?.settings ?? [])];
    for (const [needed, control] of controls) control.hidden = !features.includes(needed);
  };
  showThoseThatApply();

  const radio = (/** @type {SheetKind} */ { name, label }) => {
    const onchange = () => {
      change({ kind: name });
      showThoseThatApply();
    };
    const input = el("input", {
      type: "radio",
      name: "kind",
      checked: name === settings.kind,
      onchange,
    });
    return el("label", {}, input, label);
  };
  const fields = el(
    "div",
    { class: "fields", id: "options", hidden: true },
    ...controls.map(([, control]) => control),
  );
  return [
    el("div", { class: "kinds", role: "radiogroup", "aria-label": "Kind" }, ...kinds.map(radio)),
    fields,
  ];
}
