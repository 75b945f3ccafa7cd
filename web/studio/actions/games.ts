// The games that have been opened, and their progress.

import { savedGame } from "../../player/storage.js";
import { type GameRecord, isObject, without } from "../model/records.ts";
import type { Playable } from "../protocol.ts";
import { PROGRESS, parse, readText } from "../storage/local.ts";
import { forgetOldRecord } from "../storage/migrate.ts";
import { getState, update } from "../store.ts";
import { openShare } from "./exporting.ts";
import { keepHandedOut } from "./layouts.ts";

/** What a game's row says about where it came from. */
export type Origin = Pick<GameRecord, "daily" | "fileName" | "listId" | "start">;

function put(game: GameRecord) {
  update({ games: { ...getState().games, [game.id]: game } });
}

export function remember({ game, source, kind }: Playable, origin: Origin) {
  const { id, formerId, title } = game;
  const { games } = getState();
  const known = games[id] ?? games[formerId];
  if (formerId !== id) {
    update({ games: without(games, formerId) });
    forgetOldRecord(formerId);
  }
  restoreGame({ ...known, id, formerId, title, source, kind, ...origin, opened: Date.now() });
}

/** A sheet that was only being tried out is kept with its list once it is shared. */
export function shareGame({ game: { id, title }, source }: Playable) {
  const listId = getState().games[id]?.listId;
  if (listId && "sheet" in source) {
    const settings = { ...source.settings, versions: 1 };
    keepHandedOut(listId, { title: source.title, sheets: [source.sheet], settings });
  }
  openShare({ title, source, listId });
}

export function isBegun(id: string): boolean {
  return Boolean(readText(PROGRESS + id));
}

export function percentDone(id: string): number {
  const progress = parse(readText(PROGRESS + id));
  return (isObject(progress) && Number(progress.percent)) || 0;
}

/** How many letters came in a game's file, besides those that are given. */
export function lettersInFile(game: Game): number {
  if (!("start" in game)) return 0;
  return game.start.squares.filter(([cell, { text }]) => text && !game.cells[cell].given).length;
}

export function hasProgress(game: Game): boolean {
  return savedGame(game).read() !== undefined;
}

export function forgetProgress(game: Game) {
  savedGame(game).remove();
}

/** Its progress stays until the bin is emptied, so opening the same game again loses no letter. */
export function removeGame(game: GameRecord) {
  put({ ...game, deleted: Date.now() });
}

export function restoreGame(game: GameRecord) {
  put({ ...game, deleted: undefined });
}
