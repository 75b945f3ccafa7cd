// The box in which several letters are typed for one square.

import { el, isComposing } from "./dom.js";
import { graphemes } from "./letters.js";

export class Rebus {
  /** @param {string} label @param {(text: string) => void} write takes what was typed
   * @param {() => void} leave gives the keys back to the grid */
  constructor(label, write, leave) {
    this.write = write;
    this.leave = leave;
    this.before = "";
    this.field = el("input", {
      class: "rebus",
      hidden: true,
      maxlength: 100,
      autocomplete: "off",
      enterkeyhint: "done",
      "aria-label": label,
      onblur: () => this.close(),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.press(event),
    });
  }

  get isOpen() {
    return !this.field.hidden;
  }

  /** @param {string} text what the square holds */
  open(text) {
    const { field } = this;
    this.before = text;
    field.hidden = false;
    field.value = text;
    field.focus({ preventScroll: true });
    field.select();
  }

  /** However the box is left, what was typed in it is kept. */
  close() {
    const { field } = this;
    if (!this.isOpen) return;
    field.hidden = true;
    if (field.value !== this.before) this.write(field.value);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (isComposing(event) || !["Enter", "Escape", "Insert"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    this.field.hidden = true;
    this.leave();
    if (event.key !== "Escape") this.write(this.field.value);
  }

  /** Takes a letter from the player's own keyboard. @param {string} text */
  insert(text) {
    const { field } = this;
    field.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  }

  backspace() {
    const { field } = this;
    const start = field.selectionStart ?? 0;
    if (start === field.selectionEnd) {
      const last = graphemes(field.value.slice(0, start)).at(-1) ?? "";
      field.selectionStart = start - last.length;
    }
    this.insert("");
  }
}
