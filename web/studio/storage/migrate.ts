// Taking in the records that the first studio kept in `localStorage`.
//
// They are left there, since an old copy of the studio may still be in use. A pupil's link, which
// plays without the studio, notes its game there too. So this runs at every start.

import type { List, Row } from "../model/list.ts";
import { type GameRecord, isObject, type Layout } from "../model/records.ts";
import type { Settings } from "../protocol.ts";
import { getState, prefer, putList, update } from "../store.ts";
import { parse, readAll, writeText } from "./local.ts";

const LIST = "blanks:list:";
const GAME = "blanks:shelf:";

interface OldList {
  title: string;
  text: string;
  /** Whether the text had changed since the terms were read from it. */
  unread?: boolean;
  terms: { answer: string; clue: string; warning?: string }[];
  settings: Partial<Settings>;
  /** Its sheets are links, which the engine still reads as sheets. */
  made?: { sheets?: unknown } | null;
  changed?: number;
}

function isOldList(value: unknown): value is OldList {
  if (!isObject(value) || value.version !== 1) return false;
  if (!isObject(value.settings) || !Array.isArray(value.terms)) return false;
  const texts = value.terms.flatMap((term) => [term?.answer, term?.clue]);
  return [value.title, value.text, ...texts].every((text) => typeof text === "string");
}

function convertList(id: string, old: OldList): List {
  const { title, text, terms, settings } = old;
  const list = { id, title, settings, rows: [], draft: "", changed: old.changed || 1 };
  if (old.unread || terms.length === 0) return { ...list, draft: text };
  const rows = terms.map(({ answer, clue, warning }, at): Row => {
    // The ids are the same in every tab, so two tabs that start together make one list.
    return { id: `${id}-${at}`, answer, clue, remarks: warning ? [warning] : undefined };
  });
  const lines = terms.map(({ answer, clue }) => (clue ? `${answer} - ${clue}` : answer));
  return { ...list, rows, formerText: text.trim() === lines.join("\n") ? undefined : text };
}

/** Nothing says whether it was downloaded, so it is kept as if it had been. */
function convertLayout(list: List, old: OldList): Layout | undefined {
  const sheets = old.made?.sheets;
  if (!Array.isArray(sheets) || sheets.length === 0) return undefined;
  const { id, title, settings, changed } = list;
  return { id: `${id}:first`, listId: id, title, settings, sheets, handedOut: changed };
}

function migrateLists() {
  for (const [oldId, text] of readAll(LIST)) {
    const old = parse(text);
    const migrated = getState().preferences.migrated ?? {};
    if (!isOldList(old) || migrated[oldId] === (old.changed ?? 0)) continue;
    // One that an old studio has changed since it was taken in becomes a second list.
    const id = oldId in migrated ? `${oldId}-${old.changed}` : oldId;
    if (!getState().lists[id]) {
      const list = convertList(id, old);
      const layout = convertLayout(list, old);
      putList(list);
      if (layout) update({ layouts: { ...getState().layouts, [layout.id]: layout } });
    }
    prefer({ migrated: { ...migrated, [oldId]: old.changed ?? 0 } });
  }
}

function migrateGames() {
  for (const [id, text] of readAll(GAME)) {
    const old = parse(text);
    if (!isObject(old) || typeof old.link !== "string") continue;
    const opened = Number(old.opened) || 0;
    const { games } = getState();
    if (games[id] && games[id].opened >= opened) continue;
    const isRenamed = (game: GameRecord) => game.formerId === id && game.id !== id;
    if (Object.values(games).some(isRenamed)) continue;
    const kind = typeof old.kind === "string" ? old.kind : undefined;
    const source = { link: old.link };
    const game: GameRecord = { id, title: String(old.title), kind, source, opened };
    update({ games: { ...games, [id]: game } });
  }
}

export function migrate() {
  migrateLists();
  migrateGames();
}

/** Removes the old record of a list or a game that is gone for good, so that it cannot return. */
export function forgetOldRecord(id: string) {
  writeText(LIST + id, undefined);
  writeText(GAME + id, undefined);
}
