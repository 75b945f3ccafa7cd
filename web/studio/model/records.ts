// All that the studio keeps between visits. These are stored formats.

import type { DailySize, GameSource, Homework, Settings } from "../protocol.ts";
import type { List } from "./list.ts";

/** A list's finished sheets. A search can be stopped, so its seed would not give them again. */
export interface Layout {
  id: string;
  listId: string;
  title: string;
  settings: Partial<Settings>;
  /** Each version in the library's stored form. */
  sheets: string[];
  /** When it was last downloaded, printed or shared. Such a layout is never replaced. */
  handedOut?: number;
}

/** A game that has been opened. The player keeps its progress, under the same id. */
export interface GameRecord {
  id: string;
  /** What the first studio called it, so that its record there is not taken in again. */
  formerId?: string;
  title: string;
  source: GameSource;
  /** The name of its kind of sheet, which the first studio did not store. */
  kind?: string;
  /** Which daily it is. The date is as in 2026-01-31. */
  daily?: { size: DailySize; date: string };
  fileName?: string;
  /** The list whose sheet it is. */
  listId?: string;
  /** The letters that came in its file, if the player chose to have them. */
  start?: Progress;
  opened: number;
  deleted?: number;
}

/** A list that has been set as homework, with the results that have come in. */
export interface HomeworkRecord extends Homework {
  listId?: string;
  /** When it was last shared or played. */
  sent: number;
  /** Each result as the pupil's page wrote it. */
  lines: string[];
}

export interface Preferences {
  /** The studio's own language, if it is not to be the browser's. */
  language: string;
  /** Where links point when the studio is on a disk. It is empty if the teacher has no such place. */
  hostedAddress: string;
  backedUp: number;
  /** A font for the letters that ours lacks. */
  font: Uint8Array;
  /** The first studio's lists that have been taken in, each with the time of its last change. */
  migrated: Record<string, number>;
}

/** Each member is a store of the database, and holds its records by their keys. */
export interface Records {
  lists: Record<string, List>;
  layouts: Record<string, Layout>;
  games: Record<string, GameRecord>;
  homework: Record<string, HomeworkRecord>;
  preferences: Partial<Preferences>;
}

/** Lists come first, so that a full disk refuses them last. */
export const COLLECTIONS = ["lists", "homework", "layouts", "games", "preferences"] as const;
export type Collection = (typeof COLLECTIONS)[number];

/** How long a deleted list or game can be restored. */
export const DAYS_IN_BIN = 30;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function hasTexts(value: unknown, ...keys: string[]): value is Record<string, unknown> {
  return isObject(value) && keys.every((key) => typeof value[key] === "string");
}

export function isList(value: unknown): value is List {
  return (
    hasTexts(value, "id", "title", "draft") &&
    typeof value.changed === "number" &&
    isObject(value.settings) &&
    Array.isArray(value.rows) &&
    value.rows.every((row) => hasTexts(row, "id", "answer", "clue"))
  );
}

export function isLayout(value: unknown): value is Layout {
  return (
    hasTexts(value, "id", "listId", "title") &&
    isObject(value.settings) &&
    Array.isArray(value.sheets) &&
    value.sheets.every((sheet) => typeof sheet === "string")
  );
}

export function isGame(value: unknown): value is GameRecord {
  return (
    hasTexts(value, "id", "title") && typeof value.opened === "number" && isObject(value.source)
  );
}

export function isHomework(value: unknown): value is HomeworkRecord {
  const areTexts = (list: unknown) =>
    Array.isArray(list) && list.every((item) => typeof item === "string");
  return (
    hasTexts(value, "id", "title") &&
    typeof value.sent === "number" &&
    [value.words, value.clues, value.lines].every(areTexts)
  );
}

export function without<T>(records: Record<string, T>, key: string): Record<string, T> {
  const { [key]: _removed, ...rest } = records;
  return rest;
}
