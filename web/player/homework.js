// Any game as homework: asking for the pupil's name, and handing in.
//
// Each name has its own progress, and no name is ever offered. So a second pupil on one device
// starts afresh and sees nothing of the first, who can still go on later.

import { button, el, isComposing } from "./dom.js";
import { keyOfName, MAX_NAME_LENGTH } from "./result.js";
import { Stored } from "./storage.js";
import { Tally } from "./tally.js";

/** @typedef {{frame: import("./frame.js").Frame<any>, save(): void}} Playing */
/** @typedef {new (parent: HTMLElement, game: any, host: Host) => Playing} GameClass */

/** A learning platform, which knows the pupil, keeps the progress and takes the result.
 * @typedef {object} Platform
 * @property {string} name
 * @property {boolean} isLooking whether this visit counts for nothing, and so cannot be handed in
 * @property {(isValid: (saved: any) => boolean, tally: Tally) => import("./storage.js").ProgressStore} store
 * @property {(tally: Tally) => boolean} handIn whether it took the result */

/** @param {string} typed */
function tidyName(typed) {
  const name = typed.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ");
  return name.trim().slice(0, MAX_NAME_LENGTH);
}

/** @param {HTMLElement} parent @param {Game} game @param {Host} host @param {GameClass} Player
 * @param {Platform} [platform] */
export function startHomework(parent, game, host, Player, platform) {
  /** Each pupil's progress that storage refused, which lasts while the page is open. */
  const unsaved = new Map();
  const begin = (/** @type {string} */ name) => {
    const sitting = new AbortController();
    host.signal.addEventListener("abort", () => sitting.abort());
    const nextPupil = () => {
      sitting.abort();
      askName(parent, game, host, begin);
    };
    const tally = new Tally(/** @type {Marking} */ (game.marking));
    const handIn = () => {
      player.save();
      const line = tally.handIn(name);
      player.save();
      const { frame } = player;
      const { marks, outOf } = tally.standing();
      const delivery = platform?.handIn(tally)
        ? [el("p", {}, frame.say("handed_in"))]
        : waysToSend(frame, name, line);
      frame.open(
        frame.say("hand_in"),
        el("h3", { dir: "auto" }, name),
        // Handing in must not serve as a Check that nobody counts.
        frame.isJudged() && el("p", {}, frame.say("own_words", marks, outOf)),
        ...delivery,
        !platform && frame.choice("next_pupil", nextPupil),
      );
    };
    const store = (/** @type {(saved: any) => boolean} */ isValid) =>
      platform?.store(isValid, tally) ??
      new Stored(`homework:${game.id}:${keyOfName(name)}`, isValid, unsaved);
    const homework = { store, tally, handIn: platform?.isLooking ? undefined : handIn };
    const player = new Player(parent, game, { ...host, signal: sitting.signal, homework });
    const opener = button(game.words.hand_in, handIn, { class: "primary hand-in" });
    if (homework.handIn) player.frame.tools.before(opener);
  };
  if (platform) begin(tidyName(platform.name));
  else askName(parent, game, host, begin);
}

/** It is no form, since a sandboxed frame refuses those.
 * @param {HTMLElement} parent @param {Game} game @param {Host} host
 * @param {(name: string) => void} begin */
function askName(parent, game, host, begin) {
  const { words } = game;
  const submit = () => {
    const name = tidyName(field.value);
    if (/[\p{L}\p{N}]/u.test(name)) return begin(name);
    field.value = "";
    field.reportValidity();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    // The game that starts now would take the same key.
    event.preventDefault();
    event.stopPropagation();
    submit();
  };
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false", dir: "auto" };
  const field = el("input", { ...plain, required: true, maxlength: MAX_NAME_LENGTH, onkeydown });
  parent.replaceChildren(
    el(
      "main",
      { class: "welcome", lang: game.language, dir: game.leftward ? "rtl" : "ltr" },
      el("div", {}, ...(host.buttons ?? [])),
      el("h1", { dir: "auto" }, game.title),
      el("label", {}, words.your_name, field),
      button(words.begin, submit, { class: "primary" }),
      el("p", { class: "note" }, words.same_name),
    ),
  );
  if (window.top === window) field.focus();
}

/** The line, with buttons to copy it, share it and save it.
 * @param {import("./frame.js").Frame<any>} frame @param {string} name @param {string} line */
function waysToSend(frame, name, line) {
  const attributes = { class: "result-line", readonly: true, rows: 4, dir: "ltr" };
  const field = el("textarea", { ...attributes, "aria-label": frame.say("your_result") }, line);
  const said = el("p", { class: "note", role: "status" });
  const title = `${name} - ${frame.game.title}`;
  // The newer clipboard is withheld from a frame, and from a page that is not secure.
  const copy = () => {
    field.select();
    if (document.execCommand("copy")) said.textContent = frame.say("line_copied");
  };
  const share = () =>
    navigator.share({ title, text: line }).catch((cause) => cause.name === "AbortError" || copy());
  const save = () => {
    const href = URL.createObjectURL(new Blob([`${line}\n`], { type: "text/plain" }));
    el("a", { href, download: `${title}.txt` }).click();
  };
  return [
    el("p", {}, frame.say("send_line")),
    field,
    el(
      "div",
      { class: "choices" },
      button(frame.say("copy_line"), copy, { class: "primary", autofocus: true }),
      "share" in navigator && button(frame.say("share_line"), share),
      button(frame.say("save_line"), save),
    ),
    said,
  ];
}
