// The studio: its screens, and the addresses that lead to them.

import { Crossword } from "../player/crossword.js";
import { button, el, tool } from "../player/dom.js";
import { Hangman } from "../player/hangman.js";
import { Search } from "../player/search.js";
import { about } from "./about.js";
import { ask } from "./engine.js";
import { lobby } from "./lobby.js";
import { Make } from "./make.js";
import { message } from "./notices.js";
import { allLists, exampleList, newList, storedGame } from "./records.js";
import { isHosted, share } from "./share.js";
import { attempt, bytesOf, sentence, tell } from "./widgets.js";

const PUZZLE_FILE = /\.(puz|ipuz|jpz|xd)$/i;
const NO_ANSWERS =
  "this puzzle's answers are locked or missing, so letters cannot be checked or revealed";

const root = /** @type {HTMLElement} */ (document.getElementById("studio"));
/** It lives on behind the other screens, so that a list is safe even where nothing is stored.
 * @type {Make | undefined} */
let make;
/** The games of this visit, for the same reason. @type {Map<string, Playable>} */
const opened = new Map();
let leaving = new AbortController();
let lastTab = "#play";

/** @type {import("./make.js").Studio} */
const studio = {
  openList,
  play,
  async openListFile(file) {
    await attempt("Reading the list", `${file.name} could not be read`, async () => {
      const bytes = await bytesOf(file);
      const list = newList(make?.list.settings);
      await ask("read", { ...list.settings, choices: {} }, bytes);
      openList({ ...list, title: file.name.replace(/\.\w+$/, "") }, bytes);
    });
  },
};

/** @param {List} [list] @param {Uint8Array} [file] */
function openList(list = allLists()[0] ?? exampleList(), file = undefined) {
  const old = make;
  old?.close();
  make = new Make(studio, list, file);
  old?.root.replaceWith(make.root);
  if (!list.text && !file) make.words.text.focus();
  return make;
}

/** @param {Playable} playable */
function remember(playable) {
  const { id, title } = playable.game;
  opened.set(id, playable);
  storedGame(id).write({ id, title, link: playable.link, opened: Date.now() });
}

/** @param {Playable} playable */
function play(playable) {
  opened.set(playable.game.id, playable);
  location.hash = `game=${playable.game.id}`;
}

/** @param {File} file */
async function openPuzzle(file) {
  const work = async () => ask("open", {}, await bytesOf(file));
  const playable = await attempt("Opening the puzzle", `${file.name} could not be opened`, work);
  if (playable) play(playable);
}

/** @param {string} tab @param {HTMLElement} screen */
function show(tab, screen) {
  const link = (/** @type {string} */ href, /** @type {string} */ name) =>
    el("a", { href, "aria-current": href === tab && "page" }, name);
  const tiles = [..."blanks"].map((letter) => el("span", {}, letter));
  const brand = el("div", { class: "brand", role: "img", "aria-label": "blanks" }, ...tiles);
  const promise = el("p", { class: "note" }, "No account. Nothing leaves this device.");
  const tabs = el("nav", {}, link("#make", "Make"), link("#play", "Play"));
  const aboutButton = button("About", about, { class: "about" });
  root.replaceChildren(el("header", {}, brand, tabs, promise, aboutButton), screen);
  document.title = tab === "#make" ? "Make a puzzle · blanks" : "Play · blanks";
  lastTab = tab;
}

/** @param {Playable} playable */
function showGame(playable) {
  const { game } = playable;
  remember(playable);
  const buttons = [tool("back", game.words.back, () => location.assign(lastTab))];
  const host = { buttons, signal: leaving.signal };
  if (game.kind === "hangman") new Hangman(root, game, host);
  else if (game.kind === "search") new Search(root, game, host);
  else new Crossword(root, game, host);
  root.querySelector(".heading")?.after(tool("share", "Share", () => share(playable)));
  document.title = game.title;
  const cautions = playable.warnings.splice(0).map(message);
  if (playable.lacksAnswers) cautions.push(NO_ANSWERS);
  playable.lacksAnswers = false;
  if (cautions.length) tell("Please note", ...cautions);
}

/** @param {string} kind `#p` for a link, or `#game` for one that is kept @param {string} name */
async function findGame(kind, name) {
  const link = kind === "#p" ? name : storedGame(name).read()?.link;
  const known = opened.get(name);
  if (known) return known;
  if (link !== undefined) return ask("follow", { link });
  throw new Error("this game is not kept on this device; to send one, use its Share button");
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  for (const box of document.querySelectorAll("dialog")) box.close();
  const [kind, name = ""] = location.hash.split("=");
  if (kind === "#play") show(kind, lobby(play, openPuzzle));
  else if (kind !== "#p" && kind !== "#game") show("#make", (make ?? openList()).root);
  else {
    try {
      const playable = await findGame(kind, name);
      if (!signal.aborted) showGame(playable);
    } catch (cause) {
      const lines = [
        el("h1", {}, "This puzzle cannot be opened"),
        el("p", { role: "alert" }, sentence(cause)),
      ];
      if (!signal.aborted) show("#play", el("main", { class: "lobby stack" }, ...lines));
    }
  }
}

addEventListener("hashchange", route);
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  if (make?.root.isConnected && !PUZZLE_FILE.test(file.name)) studio.openListFile(file);
  else openPuzzle(file);
});
route();
// A host that has only the one file serves the studio all the same, though not offline.
if (isHosted)
  navigator.serviceWorker
    ?.register("blanks-offline.js", { scope: location.pathname })
    .catch(() => {});
