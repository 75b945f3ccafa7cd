// Keeping the store's records in IndexedDB, and in step with other tabs.
//
// A record is saved when the store's copy is no longer the one that was last read or written. A
// list or a homework is merged with the database's inside the transaction, so no tab writes over
// another's work.

import { type IDBPDatabase, openDB } from "idb";
import type { List } from "../model/list.ts";
import { mergeHomework, mergeLists } from "../model/merge.ts";
import {
  COLLECTIONS,
  type Collection,
  isGame,
  isHomework,
  isLayout,
  isList,
} from "../model/records.ts";
import { getState, update, watch } from "../store.ts";
import { leaveRescue, takeRescues, withdrawRescues } from "./rescue.ts";

/** A later studio that changes a stored format raises this, and converts the records.
 * Version 1 had no store for homework. */
const DATABASE_VERSION = 2;
/** A browser may never answer, so nothing waits for it longer than this. */
const PATIENCE_MS = 5000;

type Table = Record<string, unknown>;

const IS_VALID: Record<Collection, (value: unknown) => boolean> = {
  lists: isList,
  homework: isHomework,
  layouts: isLayout,
  games: isGame,
  preferences: () => true,
};

/** Each record as the database last had it. */
const saved: Record<Collection, Table> = {
  lists: {},
  homework: {},
  layouts: {},
  games: {},
  preferences: {},
};
/** The collections that another tab may have changed. */
const stale = new Set<Collection>(COLLECTIONS);
const otherTabs = "BroadcastChannel" in globalThis ? new BroadcastChannel("blanks") : undefined;

let database: IDBPDatabase | undefined;
let running: Promise<void> | undefined;
let hasAskedToPersist = false;

async function connect(): Promise<IDBPDatabase> {
  const forget = () => {
    database?.close();
    database = undefined;
  };
  const upgrade = (older: IDBPDatabase) => {
    const lacking = COLLECTIONS.filter((name) => !older.objectStoreNames.contains(name));
    for (const name of lacking) older.createObjectStore(name);
  };
  const events = { upgrade, blocking: forget, terminated: forget };
  database ??= await openDB("blanks", DATABASE_VERSION, events);
  return database;
}

function current(collection: Collection): Table {
  return getState()[collection];
}

function unsavedKeys(collection: Collection): string[] {
  const records = current(collection);
  // The example, and a new list, are kept only once they have been changed.
  const isUntouched = (key: string) =>
    collection === "lists" && getState().lists[key]?.changed === 0;
  const keys = Object.keys({ ...saved[collection], ...records });
  return keys.filter((key) => records[key] !== saved[collection][key] && !isUntouched(key));
}

function hasUnsaved(): boolean {
  return COLLECTIONS.some((collection) => unsavedKeys(collection).length > 0);
}

/** Only lists and results are worked on in two tabs at once. Of any other record, the later change wins. */
function merge(collection: Collection, base: unknown, mine: unknown, theirs: unknown): unknown {
  if (mine === base) return theirs;
  if (isHomework(mine) && isHomework(theirs)) {
    return mergeHomework(isHomework(base) ? base : undefined, mine, theirs);
  }
  if (collection !== "lists" || !isList(mine) || !isList(theirs)) return mine;
  if (isList(base)) return mergeLists(base, mine, theirs);
  // It was taken in from an older studio or a backup before the database had been read.
  return theirs.changed > mine.changed ? theirs : mine;
}

/** Takes records from the database into the store, with any changes made there since `before`. */
function take(collection: Collection, before: Table, records: Table) {
  const next = { ...current(collection) };
  for (const [key, record] of Object.entries(records)) {
    saved[collection][key] = record;
    next[key] = merge(collection, before[key], next[key], record);
    if (next[key] === undefined) delete next[key];
  }
  update({ [collection]: next });
}

async function write(collection: Collection, keys: string[]) {
  const transaction = (await connect()).transaction(collection, "readwrite");
  const { store } = transaction;
  const mine = current(collection);
  const written: Table = {};
  const writeOne = async (key: string) => {
    const isMerged = collection === "lists" || collection === "homework";
    const theirs = isMerged ? await store.get(key) : undefined;
    const usable = IS_VALID[collection](theirs) ? theirs : undefined;
    written[key] = merge(collection, saved[collection][key], mine[key], usable);
    await (written[key] === undefined ? store.delete(key) : store.put(written[key], key));
  };
  await Promise.all([...keys.map(writeOne), transaction.done]);
  take(collection, mine, written);
  otherTabs?.postMessage(collection);
}

/** A record that cannot be read is left where it is. */
async function read(collection: Collection) {
  const { store } = (await connect()).transaction(collection);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const before = { ...saved[collection] };
  const records: Table = Object.fromEntries(Object.keys(before).map((key) => [key, undefined]));
  for (const [at, value] of values.entries()) {
    const key = String(keys[at]);
    if (!IS_VALID[collection](value)) continue;
    if (isSameRecord(value, before[key])) delete records[key];
    else records[key] = value;
  }
  take(collection, before, records);
}

function isSameRecord(a: unknown, b: unknown): boolean {
  // A font is too long to compare, and two of the same length are as good as the same.
  if (a instanceof Uint8Array) return b instanceof Uint8Array && a.length === b.length;
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Tries each collection, though another has failed. It gives whether all went well. */
async function synchroniseOnce(): Promise<boolean> {
  let isSound = true;
  for (const collection of COLLECTIONS) {
    try {
      const keys = unsavedKeys(collection);
      if (keys.length > 0) await write(collection, keys);
      if (stale.delete(collection)) await read(collection);
    } catch {
      isSound = false;
      stale.add(collection);
      if (!database) break;
    }
  }
  return isSound;
}

function reportUnsaved() {
  if (getState().isUnsaved !== hasUnsaved()) update({ isUnsaved: hasUnsaved() });
}

async function synchronise() {
  const watchdog = setInterval(reportUnsaved, PATIENCE_MS);
  let isSound = true;
  while (isSound && (hasUnsaved() || stale.size > 0)) isSound = await synchroniseOnce();
  if (!isSound) {
    // A connection that the browser has dropped would refuse every later attempt.
    database?.close();
    database = undefined;
  }
  if (isSound) withdrawRescues();
  clearInterval(watchdog);
  reportUnsaved();
  askToPersist();
}

/** Saves what has changed. It settles when that is done, or has failed and the store says so. */
export function save(): Promise<void> {
  running ??= synchronise().finally(() => {
    running = undefined;
    // A change made in the moment since the last round would otherwise wait for the next change.
    if (!getState().isUnsaved && hasUnsaved()) save();
  });
  return running;
}

/** Saves, but does not wait long for that. */
export function saveBriefly(): Promise<unknown> {
  return Promise.race([save(), new Promise((resume) => setTimeout(resume, PATIENCE_MS))]);
}

/** Firefox asks the user, so this waits until there is work to keep. */
function askToPersist() {
  const hasWork = Object.values(saved.lists).some((list) => isList(list) && !list.isExample);
  if (hasAskedToPersist || !hasWork) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

function leaveRescues() {
  for (const id of unsavedKeys("lists")) {
    leaveRescue(saved.lists[id] as List | undefined, getState().lists[id]);
  }
}

function refresh(...collections: Collection[]) {
  for (const collection of collections) stale.add(collection);
  save();
}

/** Loads the records, and from then on saves each change. */
export async function startSaving() {
  await saveBriefly();
  takeRescues(save);
  watch((state) => COLLECTIONS.map((collection) => state[collection]), save);
  otherTabs?.addEventListener("message", ({ data }) => COLLECTIONS.includes(data) && refresh(data));
  // Pages on a disk cannot always send each other messages, and a tab that was asleep missed them.
  addEventListener("focus", () => refresh(...COLLECTIONS));
  addEventListener("storage", () => takeRescues(save));
  addEventListener("beforeunload", (event) => {
    leaveRescues();
    const atRisk = [...unsavedKeys("lists"), ...unsavedKeys("homework")];
    if (!getState().isUnsaved || atRisk.length === 0) return;
    event.preventDefault();
    event.returnValue = true;
  });
  // A phone closes a tab that is out of sight without any further warning.
  document.addEventListener("visibilitychange", () => document.hidden && leaveRescues());
  addEventListener("pagehide", leaveRescues);
}
