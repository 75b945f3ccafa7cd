// Playing a link, with neither the studio's views nor its library.

import { el, tool } from "../../player/dom.js";
import { startGame } from "../../player/start.js";
import { Stored } from "../../player/storage.js";
import { keepWhatWasUsed } from "./host.ts";
import { BadLink, gameOfLink } from "./link/game.ts";

async function play(root: HTMLElement, game: Game, signal: AbortSignal) {
  const back = tool("back", game.words.back, () => location.assign("#play"));
  // A game that is embedded in another page has nothing to go back to.
  const host = { buttons: window.top === window ? [back] : [], signal };
  await startGame(root, game, host);
  document.title = game.title;
}

/** The studio's sentences are fetched only now, since a link that works needs none of them. */
async function refusal(reason: string) {
  const { bestLanguage, loadLanguage, t } = await import("../messages/index.ts");
  const language = await loadLanguage(bestLanguage(undefined));
  return el(
    "main",
    { class: "starting" },
    el("h1", {}, t("failed.game")),
    el("p", { role: "alert" }, language === "en" ? reason : t("advice.link")),
    el("p", {}, el("a", { href: "#play" }, t("play.dailies"))),
  );
}

export async function playLink(root: HTMLElement, link: string, signal: AbortSignal) {
  try {
    const game = await gameOfLink(link);
    if (signal.aborted) return;
    await play(root, game, signal);
    // The studio lists these among the games that have been begun.
    const { id, title, kind } = game;
    new Stored(`shelf:${id}`, () => true).write({ id, title, kind, link, opened: Date.now() });
    keepWhatWasUsed();
  } catch (cause) {
    if (!(cause instanceof BadLink)) throw cause;
    const page = await refusal(cause.message);
    if (!signal.aborted) root.replaceChildren(page);
  }
}
