// A crossword's menus.

import { el } from "./dom.js";
import { openHelp } from "./help.js";

/** @typedef {object} Player what the menus need of the crossword that they are for
 * @property {GridGame} game
 * @property {import("./frame.js").Frame<any>} frame
 * @property {import("./sitting.js").Sitting} sitting
 * @property {import("./timer.js").Timer} timer
 * @property {import("./storage.js").Stored<any>} habits
 * @property {(move: () => unknown) => void} play
 * @property {(cells: number[]) => void} tellWrong
 * @property {(scope: Scope) => void} reveal
 * @property {() => void} restart
 * @property {() => void} openRebus
 * @property {() => void} togglePencil */

/** @param {Game} game */
export function offeredHelp({ help }) {
  return /** @type {const} */ (["check", "reveal"]).filter((name) => help[name]);
}

/** Buttons for a letter, a word and everything. @param {"check" | "reveal" | "clear"} action
 * @param {Player} player */
export function scopes(action, player) {
  const { frame, sitting } = player;
  const act = (/** @type {Scope} */ scope) =>
    player.play(() => {
      if (action === "check") player.tellWrong(sitting.check(scope));
      else if (action === "reveal") player.reveal(scope);
      else sitting.clear(scope);
    });
  const everything = () =>
    action === "check" ? act("everything") : frame.confirm(action, () => act("everything"));
  return el(
    "div",
    { class: "choices", role: "group", "aria-label": frame.say(action) },
    frame.choice("letter", () => act("letter")),
    frame.choice("word", () => act("word")),
    frame.choice("everything", everything),
  );
}

/** @param {Player} player */
export function openMenu(player) {
  const { frame, sitting } = player;
  /** @type {("check" | "reveal" | "clear")[]} */
  const actions = [...offeredHelp(player.game), "clear"];
  const habit = (/** @type {keyof typeof sitting.habits} */ key) => {
    const onchange = () => {
      sitting.habits[key] = !sitting.habits[key];
      player.habits.write(sitting.habits);
    };
    const box = el("input", { type: "checkbox", checked: sitting.habits[key], onchange });
    return el("label", { class: "tick" }, box, frame.say(key));
  };
  const restart = () => player.restart();
  frame.open(
    frame.say("menu"),
    ...actions.flatMap((key) => [el("h3", {}, frame.say(key)), scopes(key, player)]),
    el("hr"),
    el(
      "div",
      { class: "choices" },
      frame.choice("rebus", () => player.openRebus()),
      frame.choice("pencil", () => player.play(() => player.togglePencil())),
      frame.choice("undo", () => player.play(() => sitting.undo())),
      frame.choice("redo", () => player.play(() => sitting.redo())),
      frame.choice("pause", () => player.timer.pause()),
      frame.choice("print", () => print()),
      frame.choice("help", () => openHelp(frame)),
      frame.startAgain(() => player.play(restart)),
    ),
    habit("skip_filled"),
    habit("next_clue"),
  );
}
