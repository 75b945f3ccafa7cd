// Pieces that several screens use.

import { button, dialog, el } from "../player/dom.js";
import { ask, Stopped, stop } from "./engine.js";

const MAX_FILE_BYTES = 64 << 20;

/** A message as a sentence. @param {unknown} message */
export function sentence(message) {
  const text = message instanceof Error ? message.message : String(message);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} title @param {import("../player/dom.js").Child[]} children */
export function popUp(title, ...children) {
  return dialog(document.body, title, "Close", ...children);
}

/** @param {string} title @param {unknown[]} messages */
export function tell(title, ...messages) {
  return popUp(title, ...messages.map((text) => el("p", { class: "text" }, sentence(text))));
}

/** @param {string} question @param {string} verb @param {() => void} act */
export function confirmThen(question, verb, act) {
  const agree = () => {
    box.close();
    act();
  };
  const keep = button("Keep it", () => box.close());
  const box = popUp(question, el("div", { class: "choices" }, keep, button(verb, agree)));
}

/** Does some work. If that takes long it can be stopped, and if it fails the cause is shown.
 * @template T @param {string} doing @param {string} failure @param {() => Promise<T>} work */
export async function attempt(doing, failure, work) {
  /** @type {HTMLDialogElement | undefined} */
  let box;
  const showing = setTimeout(() => {
    const bar = el("progress", { "aria-label": doing });
    const halt = button("Stop", () => box?.close());
    box = popUp(doing, bar, halt);
    box.addEventListener("close", stop);
  }, 500);
  try {
    return await work();
  } catch (cause) {
    if (!(cause instanceof Stopped)) tell(failure, cause);
    return undefined;
  } finally {
    clearTimeout(showing);
    box?.removeEventListener("close", stop);
    box?.close();
  }
}

/** What the engine offers, once it has started. No dialog waits for that, since it would take the
 * keys of someone who is already typing. */
export function whenStarted() {
  return ask("about", {}).catch((cause) => {
    if (!(cause instanceof Stopped)) tell("This page could not start", cause);
    return undefined;
  });
}

/** @param {string} text @param {HTMLElement} control */
export function labelled(text, control) {
  return el("label", { class: "field" }, el("span", {}, text), control);
}

/** @param {[string, string][]} options values and their names
 * @param {string} value @param {(value: string) => void} take */
export function select(options, value, take) {
  const items = options.map(([key, name]) => el("option", { value: key }, name));
  const control = el("select", {}, ...items);
  control.addEventListener("change", () => take(control.value));
  control.value = value;
  return control;
}

/** @param {string} text @param {boolean} checked @param {(checked: boolean) => void} take */
export function checkbox(text, checked, take) {
  const box = el("input", { type: "checkbox", checked });
  box.addEventListener("change", () => take(box.checked));
  return el("label", {}, box, text);
}

/** A button that asks for a file. @param {string} text @param {(file: File) => void} take */
export function fileButton(text, take) {
  const onchange = () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  };
  const input = el("input", { type: "file", hidden: true, onchange });
  const opener = button(text, () => input.click());
  return el("span", {}, opener, input);
}

/** @param {File} file */
export async function bytesOf(file) {
  if (file.size > MAX_FILE_BYTES) throw new Error("this file is too large");
  return new Uint8Array(await file.arrayBuffer());
}

/** @param {Uint8Array<ArrayBuffer>} bytes @param {string} title @param {string} ending */
export function saveFile(bytes, title, ending) {
  const name = title.replace(/[^\p{L}\p{M}\p{N}-]+/gu, " ").trim() || "Puzzle";
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  el("a", { href, download: [...name].slice(0, 60).join("") + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
