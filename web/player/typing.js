// Letters from any keyboard.
//
// Android's keyboards, dead keys and input methods send no usable `keydown`. They edit a text field,
// and may replace what they are composing. So each letter that appears in the field is played at
// once, with a way to take it back if it then disappears.

import { el } from "./dom.js";
import { graphemes } from "./letters.js";

/** Stays in the field, so that Backspace has something to delete. */
const ANCHOR = "\u200B";

/** @typedef {object} Typist
 * @property {(letter: string) => (() => void)} type returns the way to take it back
 * @property {() => void} backspace
 * @property {(text: string) => void} paste
 * @property {() => void} done called after each batch of those */

export class Typing {
  /** @param {Typist} typist */
  constructor(typist) {
    this.typist = typist;
    this.isComposing = false;
    /** @type {{letter: string, takeBack: () => void}[]} */
    this.played = [];
    this.field = el("input", {
      class: "typing",
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "next",
      oninput: () => this.read(),
      onfocus: () => this.reset(),
      oncompositionstart: () => {
        this.isComposing = true;
      },
      oncompositionend: () => {
        this.isComposing = false;
        this.read();
      },
      onpaste: (/** @type {ClipboardEvent} */ event) => {
        event.preventDefault();
        this.reset();
        typist.paste(event.clipboardData?.getData("text") ?? "");
        typist.done();
      },
    });
  }

  /** Ends any composing, so that what has been played stays. */
  reset() {
    this.played = [];
    this.isComposing = false;
    if (this.field.value !== ANCHOR) this.field.value = ANCHOR;
    if (document.activeElement === this.field) this.field.setSelectionRange(1, 1);
  }

  read() {
    const { value } = this.field;
    const letters = graphemes(value.replaceAll(ANCHOR, ""));
    const differs = this.played.findIndex(({ letter }, at) => letter !== letters[at]);
    if (differs >= 0) {
      for (const { takeBack } of this.played.splice(differs).reverse()) takeBack();
    }
    if (value === "") this.typist.backspace();
    for (const letter of letters.slice(this.played.length)) {
      this.played.push({ letter, takeBack: this.typist.type(letter) });
    }
    if (!this.isComposing || value === "") this.reset();
    this.typist.done();
  }
}
