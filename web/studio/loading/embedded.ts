// Playing a link in a sandboxed frame. Such a frame is of no site, so a browser refuses it the
// studio's modules unless their host says otherwise. This is packed whole, as a plain script.

import { el } from "../../player/dom.js";
import { startGame } from "../../player/start.js";
import { BadLink, gameOfLink } from "./link/game.ts";

const root = document.getElementById("studio") as HTMLElement;

async function play() {
  try {
    const game = await gameOfLink(location.hash.replace("#p=", ""));
    await startGame(root, game, { signal: new AbortController().signal });
  } catch (cause) {
    if (!(cause instanceof BadLink)) throw cause;
    root.replaceChildren(el("p", { class: "starting", role: "alert" }, cause.message));
  }
}

if (blanksBrowser.isUsable) play();
