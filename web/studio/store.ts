// The studio's one store. Views draw its state, actions replace that, and whatever must follow
// from a change (saving, reading, laying out, drawing) subscribes to it.

import type { MessageKey } from "./messages/index.ts";
import type { List, Row } from "./model/list.ts";
import type { Preferences, Records } from "./model/records.ts";
import type {
  Catalogue,
  Choices,
  GameSource,
  Made,
  Playable,
  Preview,
  ReadList,
} from "./protocol.ts";

/** What was thrown, and what a person can do if it is a refusal of the library's. */
export interface Failure {
  cause: unknown;
  advice: MessageKey;
}

/** Some text or a file on its way into the open list's table. */
export interface Import {
  /** It is empty if there is a file. */
  text: string;
  file?: { name: string; bytes: Uint8Array };
  choices: Choices;
  language: string;
  /** The row after which its words go, unless they go at the end. */
  after?: string;
  read?: ReadList;
  failure?: Failure;
  /** A workbook's sheets, where the chosen one cannot be read. */
  tabs?: string[];
  /** What it has put in the list, which another reading of it would replace. */
  added?: { rows: Row[]; title?: string };
}

/** The open list's sheets, as far as they have been made. */
export interface Making {
  /** The id of the row on each line that `made` mentions. */
  rowIds: string[];
  made?: Made;
  /** From 0 to 1. There is none once the work has ended. */
  progress?: number;
  /** Whether the work was ended early, which may have cost some versions. */
  isCutShort?: boolean;
  failure?: Failure;
}

/** One change to a list, which can be undone. */
export interface Change {
  before: List;
  after: List;
  /** Changes of one group that follow each other, such as the keys of a word, are undone as one. */
  group?: string;
}

export type Screen =
  | { name: "make" }
  | { name: "play" }
  | { name: "results" }
  | { name: "waiting" }
  | { name: "failed"; failure: Failure }
  | { name: "file-progress"; playable: Playable; fileName: string }
  | { name: "game"; playable: Playable };

export type Dialog =
  | { name: "about" | "lists" | "downloads" }
  | { name: "book"; listIds?: string[] }
  | { name: "picture"; rowId: string }
  | { name: "share"; title: string; source: GameSource; listId?: string }
  | { name: "page"; svg: string }
  | { name: "notes"; title: string; lines: string[] }
  | { name: "failed"; title: string; failure: Failure }
  | { name: "font"; missing: string; retry: () => void; printInstead: () => void; goOn: () => void }
  | { name: "unsaved"; goOn: () => void };

export interface State extends Records {
  /** The language whose messages are loaded. */
  language: string;
  screen: Screen;
  dialog?: Dialog;
  /** Work that is taking a while, which covers any dialog. */
  busy?: { title: string; cancel: () => void };
  /** A short note on what has just been done. */
  toast?: { text: string; undo?: () => void };
  /** Whether some change is only in this tab's memory, because the browser refused it. */
  isUnsaved: boolean;

  /** What the engine offers, once it has started. */
  catalogue?: Catalogue;
  openListId: string;
  /** This tab's changes, by the id of their list. */
  histories: Record<string, { past: Change[]; future: Change[] }>;
  importing?: Import;
  making: Making;
  preview?: Preview;
  /** The homework whose results are on show, if it is not the latest. */
  openHomeworkId?: string;
  /** What became of the results that were last pasted or dropped. */
  receipt?: { text: string; isProblem?: boolean }[];
  /** The pages that the browser's printing is to show, as SVG. */
  printing?: { pages: string[]; paper: string };
}

let state: State = {
  lists: {},
  layouts: {},
  games: {},
  homework: {},
  preferences: {},
  language: "en",
  screen: { name: "waiting" },
  isUnsaved: false,
  openListId: "",
  histories: {},
  making: { rowIds: [] },
};
const subscribers = new Set<() => void>();
let isAnnouncing = false;

export function getState(): State {
  return state;
}

/** Subscribers are told once the action that is running has made all of its changes. */
export function update(changes: Partial<State>) {
  state = { ...state, ...changes };
  if (isAnnouncing) return;
  isAnnouncing = true;
  queueMicrotask(() => {
    isAnnouncing = false;
    for (const subscriber of subscribers) subscriber();
  });
}

export function subscribe(subscriber: () => void): () => void {
  subscribers.add(subscriber);
  return () => subscribers.delete(subscriber);
}

/** Calls `react` now, and whenever any of some values of the state has been replaced. */
export function watch(select: (state: State) => unknown[], react: () => void) {
  let seen: unknown[] | undefined;
  const check = () => {
    const values = select(state);
    if (seen?.every((value, at) => value === values[at])) return;
    seen = values;
    react();
  };
  subscribe(check);
  check();
}

export function openList(from: State = state): List {
  return from.lists[from.openListId];
}

export function putList(list: List) {
  update({ lists: { ...state.lists, [list.id]: list } });
}

export function prefer(changes: Partial<Preferences>) {
  update({ preferences: { ...state.preferences, ...changes } });
}
