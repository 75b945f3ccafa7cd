// The screens, and the addresses that lead to them.
//
// A game has its place in the browser's history from the moment that it is asked for. So Back
// leaves a game that is still being made just as it leaves one that is being played.

import { ask } from "../loading/engine.ts";
import { NotKept } from "../messages/failures.ts";
import { type MessageKey, t } from "../messages/index.ts";
import { wordNotice } from "../messages/notices.ts";
import type { DailySize, Playable } from "../protocol.ts";
import { migrate } from "../storage/migrate.ts";
import { getState, type Screen, update } from "../store.ts";
import { sourceOf } from "./exporting.ts";
import { forgetProgress, lettersInFile, type Origin, remember } from "./games.ts";
import { publish } from "./homework.ts";
import { finish } from "./making.ts";
import { bytesOf } from "./tasks.ts";

const WAITING = "#wait";
const NO_LETTERS: Progress = { squares: [], seconds: 0, checks: 0, reveals: 0 };

/** Waits for a game, and goes on to it unless the screen has been left meanwhile. */
async function waitFor(
  work: Promise<Playable>,
  advice: MessageKey,
  then: (game: Playable) => void,
) {
  const screen: Screen = { name: "waiting" };
  update({ screen, dialog: undefined });
  try {
    const playable = await work;
    if (getState().screen === screen) then(playable);
  } catch (cause) {
    if (getState().screen === screen)
      update({ screen: { name: "failed", failure: { cause, advice } } });
  }
}

/** A game with the letters from its file that the player chose to have, and no others. */
function startingFrom(game: Game, start: Progress | undefined): Game {
  if (!("start" in game) || (!start && lettersInFile(game) === 0)) return game;
  return { ...game, start: start ?? NO_LETTERS };
}

function play(playable: Playable, origin: Origin = {}) {
  remember(playable, origin);
  // A link stays in the address, since it can be copied from there.
  if (location.hash === WAITING || location.hash.startsWith("#game=")) {
    history.replaceState(history.state, "", `#game=${playable.game.id}`);
  }
  const game = startingFrom(playable.game, getState().games[playable.game.id].start);
  update({ screen: { name: "game", playable: { ...playable, game } } });
  const lines = playable.warnings.map(wordNotice);
  if (playable.lacksAnswers) lines.push(t("game.lacksAnswers"));
  if (lines.length > 0) update({ dialog: { name: "notes", title: t("game.note"), lines } });
}

function beginGame() {
  if (location.hash !== WAITING) history.pushState({ hasScreenBefore: true }, "", WAITING);
}

export function playList() {
  const listId = getState().openListId;
  const make = async () => publish("play", sourceOf(await finish()), listId);
  beginGame();
  waitFor(make(), "advice.sheet", (playable) => play(playable, { listId }));
}

/** The date is as in 2026-01-31. */
export function playDaily(size: DailySize, date: string) {
  const [year, month, day] = date.split("-").map(Number);
  const { language } = getState();
  beginGame();
  waitFor(ask("daily", { size, year, month, day, language }), "advice.retry", (playable) =>
    play(playable, { daily: { size, date } }),
  );
}

export function playCategory(name: string | null, title: string) {
  const seed = Math.floor(Math.random() * 2 ** 31);
  const { language } = getState();
  beginGame();
  waitFor(ask("category", { name, title, seed, language }), "advice.retry", play);
}

export function playFile(file: File) {
  const fileName = file.name;
  const open = async () => ask("open", { language: getState().language }, await bytesOf(file));
  beginGame();
  waitFor(open(), "advice.puzzle", (playable) => {
    if (lettersInFile(playable.game) === 0) play(playable, { fileName });
    else update({ screen: { name: "file-progress", playable, fileName } });
  });
}

export function playWithFileLetters(playable: Playable, fileName: string) {
  const { game } = playable;
  forgetProgress(game);
  play(playable, { fileName, start: "start" in game ? game.start : undefined });
}

export function playWithoutFileLetters(playable: Playable, fileName: string) {
  play(playable, { fileName });
}

async function keptGame(id: string): Promise<Playable> {
  const game = getState().games[id];
  if (!game) throw new NotKept();
  return ask("play", game.source);
}

/** Goes to the screen before this one, or to Play if the visit began here. */
export function goBack() {
  if (history.state?.hasScreenBefore) history.back();
  else location.hash = "play";
}

function route() {
  // Forward can lead to where a game was once being made.
  if (location.hash === WAITING) history.replaceState(history.state, "", "#play");
  getState().busy?.cancel();
  const [name, value = ""] = location.hash.split("=");
  if (name === "#p") waitFor(ask("follow", { link: value }), "advice.link", play);
  else if (name === "#game") waitFor(keptGame(value), "advice.retry", play);
  else {
    // A pupil's link may have been played in another tab.
    if (name === "#play") migrate();
    const tab = (["play", "results"] as const).find((known) => name === `#${known}`) ?? "make";
    update({ screen: { name: tab }, dialog: undefined, toast: undefined });
  }
}

export function startRouting() {
  history.replaceState(history.state ?? { hasScreenBefore: false }, "");
  addEventListener("hashchange", () => {
    history.replaceState(history.state ?? { hasScreenBefore: true }, "");
    route();
  });
  route();
}
