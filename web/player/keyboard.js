// The player's own keyboard. It takes far less of a phone's screen than the system's does, and has
// the puzzle's letters whatever language the phone is set to.

import { button, el, tool } from "./dom.js";
import { accentKeys, keyRows } from "./layouts.js";

/** A click this soon after a finger has lifted belongs to that finger. */
const CLICK_MILLISECONDS = 500;

/** @typedef {"own" | "system" | "none"} KeyboardChoice */

/** @typedef {object} KeyboardUser
 * @property {(letter: string) => void} type
 * @property {() => void} backspace
 * @property {(choice: KeyboardChoice) => void} choose */

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

export class Keyboard {
  /** @param {import("./frame.js").Frame<any>} frame @param {GridGame} game
   * @param {HTMLInputElement[]} fields those that would call up the system's keyboard
   * @param {KeyboardUser} user */
  constructor(frame, game, fields, user) {
    this.frame = frame;
    this.fields = fields;
    /** @type {KeyboardChoice} */
    this.choice = "none";
    const rows = keyRows(game);
    /** What the Keyboard button calls up. @type {KeyboardChoice} */
    this.usual = rows.length ? "own" : "system";
    // A phone's number pad may have no minus, no slash and the wrong decimal mark.
    this.isNumeric = rows.length > 0 && /^\d+$/.test(rows.flat().join(""));
    this.button = tool("keyboard", frame.say("keyboard"), () =>
      user.choose(this.choice === this.usual ? "none" : this.usual),
    );
    /** @type {Map<Element | null, () => void>} */
    this.actions = new Map();
    const lines = rows.map((row) => el("div", {}, ...row.map((text) => this.key(text, user))));
    const erase = tool("erase", frame.say("erase"), () => {});
    this.actions.set(erase, user.backspace);
    // This one waits for its click, since only then will a phone show its keyboard.
    const system = tool("globe", frame.say("system_keyboard"), () => user.choose("system"));
    lines.at(-1)?.prepend(system);
    lines.at(-1)?.append(erase);
    const label = frame.say("keyboard");
    this.root = el("div", { class: "keypad", role: "group", "aria-label": label }, ...lines);
    this.root.dir = "ltr";
    const widest = Math.max(...lines.map((line) => line.childElementCount), 1);
    this.root.style.setProperty("--keys", String(widest));
    // Whoever can press Tab has a keyboard already.
    for (const key of this.root.querySelectorAll("button")) key.tabIndex = -1;
    this.listen(this.root);
    const accents = accentKeys(game).map((text) => this.key(text, user));
    this.accents = el("div", { class: "accents", role: "group", "aria-label": label }, ...accents);
    this.listen(this.accents);
  }

  /** @param {string} text @param {KeyboardUser} user */
  key(text, user) {
    const key = button(this.frame.inCase(text), () => {});
    this.actions.set(key, () => user.type(text));
    return key;
  }

  /** A key acts as it goes down, since two thumbs that overlap make no click.
   * @param {HTMLElement} root */
  listen(root) {
    const press = (/** @type {Event} */ { target }) =>
      target instanceof Element && this.actions.get(target.closest("button"))?.();
    let liftedAt = Number.NEGATIVE_INFINITY;
    root.addEventListener("pointerdown", (event) => event.button || press(event));
    root.addEventListener("pointerup", (event) => {
      liftedAt = event.timeStamp;
    });
    // A screen reader clicks without a pointer.
    root.addEventListener("click", (event) => {
      if (event.timeStamp - liftedAt > CLICK_MILLISECONDS) press(event);
    });
    root.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {KeyboardChoice} choice */
  show(choice) {
    this.choice = choice;
    this.root.hidden = choice !== "own";
    const isFillIn = this.frame.game.kind === "fill-in";
    this.accents.hidden = choice === "own" || isFillIn || !this.accents.firstChild;
    this.frame.root.dataset.keyboard = choice;
    this.button.setAttribute("aria-pressed", String(choice === this.usual));
    const isSystemWanted = choice === "system" || (choice === "none" && !isTouchScreen());
    const systemMode = this.isNumeric ? "decimal" : "text";
    for (const field of this.fields) field.inputMode = isSystemWanted ? systemMode : "none";
  }
}
