// One file of everything, and its way back in. This is a stored format.

import { isBlankList, type List } from "../model/list.ts";
import { mergeHomework } from "../model/merge.ts";
import { isGame, isHomework, isLayout, isList, isObject } from "../model/records.ts";
import { getState, type State, update } from "../store.ts";
import { PROGRESS, parse, readAll, readText, writeText } from "./local.ts";

const FORMAT = "blanks-backup";
const VERSION = 1;

/** The file is a backup, but is damaged or is from a later studio. */
export class UnreadableBackup extends Error {}

function isWork(list: List): boolean {
  return !list.isExample && !list.deleted && !isBlankList(list);
}

export function needsBackup({ lists, preferences }: State): boolean {
  const since = preferences.backedUp ?? 0;
  return Object.values(lists).some((list) => isWork(list) && list.changed > since);
}

export function writeBackup(): string {
  const { lists, layouts, games, homework } = getState();
  const kept = Object.values(lists).filter((list) => list.changed > 0 && !list.deleted);
  const keptIds = new Set(kept.map((list) => list.id));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    lists: kept,
    layouts: Object.values(layouts).filter((layout) => keptIds.has(layout.listId)),
    games: Object.values(games).filter((game) => !game.deleted),
    homework: Object.values(homework),
    progress: Object.fromEntries(readAll(PROGRESS)),
  });
}

/** Whether a file starts as a backup does. */
export function isBackup(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, 100)).includes(`"${FORMAT}"`);
}

function allOf<T>(values: unknown, isValid: (value: unknown) => value is T): T[] {
  if (!Array.isArray(values) || !values.every(isValid)) throw new UnreadableBackup();
  return values;
}

function contentOf({ title, draft, rows }: List): string {
  return JSON.stringify([title, draft, rows.map(({ answer, clue }) => [answer, clue])]);
}

/**
 * Adds what a backup has, and replaces nothing: a list that has other words here comes in as a
 * second list. It gives the ids of the backup's lists.
 */
export function restoreBackup(bytes: Uint8Array): string[] {
  const backup = parse(new TextDecoder().decode(bytes));
  if (!isObject(backup) || backup.version !== VERSION) throw new UnreadableBackup();
  const theirLists = allOf(backup.lists, isList);
  const theirLayouts = allOf(backup.layouts, isLayout);
  const theirGames = allOf(backup.games, isGame);
  const theirHomework = allOf(backup.homework ?? [], isHomework);

  const lists = { ...getState().lists };
  const newIds = new Map<string, string>();
  for (const list of theirLists) {
    const differs = lists[list.id] && contentOf(lists[list.id]) !== contentOf(list);
    const id = differs ? `${list.id}-${list.changed}` : list.id;
    lists[id] = { ...(lists[id] ?? list), id, deleted: undefined };
    newIds.set(list.id, id);
  }
  const layouts = { ...getState().layouts };
  for (const layout of theirLayouts) {
    const listId = newIds.get(layout.listId) ?? layout.listId;
    const id = layout.id.replace(layout.listId, listId);
    layouts[id] ??= { ...layout, id, listId };
  }
  const games = { ...getState().games };
  for (const game of theirGames) {
    if (!games[game.id] || games[game.id].deleted) games[game.id] = game;
  }
  const homework = { ...getState().homework };
  for (const record of theirHomework) {
    const theirs = { ...record, listId: newIds.get(record.listId ?? "") ?? record.listId };
    homework[record.id] = mergeHomework(undefined, homework[record.id] ?? theirs, theirs);
  }
  for (const [id, text] of Object.entries(isObject(backup.progress) ? backup.progress : {})) {
    if (typeof text === "string" && !readText(PROGRESS + id)) writeText(PROGRESS + id, text);
  }
  update({ lists, layouts, games, homework });
  return [...newIds.values()];
}
