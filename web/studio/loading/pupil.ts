// Playing a link, with neither the studio's views nor its library.

import { Crossword } from "../../player/crossword.js";
import { el, tool } from "../../player/dom.js";
import { Hangman } from "../../player/hangman.js";
import { Search } from "../../player/search.js";
import { Stored } from "../../player/storage.js";
import { keepWhatWasUsed } from "./host.ts";
import { BadLink, gameOfLink } from "./link/game.ts";

function play(root: HTMLElement, game: Game, signal: AbortSignal) {
  const back = tool("back", game.words.back, () => location.assign("#play"));
  const host = { buttons: [back], signal };
  if (game.kind === "hangman") new Hangman(root, game, host);
  else if (game.kind === "search") new Search(root, game, host);
  else new Crossword(root, game, host);
  document.title = game.title;
}

function refuse(root: HTMLElement, reason: string) {
  const title = el("h1", {}, "This puzzle cannot be opened");
  const others = el("p", {}, el("a", { href: "#play" }, "Play something else"));
  const lines = [title, el("p", { role: "alert" }, reason), others];
  root.replaceChildren(el("main", { class: "starting" }, ...lines));
}

export async function playLink(root: HTMLElement, link: string, signal: AbortSignal) {
  try {
    const game = await gameOfLink(link);
    if (signal.aborted) return;
    play(root, game, signal);
    // The studio lists these among the games that have been begun.
    const { id, title, kind } = game;
    new Stored(`shelf:${id}`, () => true).write({ id, title, kind, link, opened: Date.now() });
    keepWhatWasUsed();
  } catch (cause) {
    if (!(cause instanceof BadLink)) throw cause;
    if (!signal.aborted) refuse(root, cause.message);
  }
}
