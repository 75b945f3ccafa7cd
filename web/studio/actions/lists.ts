// Opening, changing and deleting lists. Every change to one goes through `edit`, and can be undone.

import { t } from "../messages/index.ts";
import { isBlankList, type List, newId, newList, newRow, type Row } from "../model/list.ts";
import { mergeLists } from "../model/merge.ts";
import { DAYS_IN_BIN, without } from "../model/records.ts";
import type { Settings } from "../protocol.ts";
import { PROGRESS, writeText } from "../storage/local.ts";
import { forgetOldRecord } from "../storage/migrate.ts";
import { saveBriefly } from "../storage/saving.ts";
import { type Change, getState, openList, putList, type State, update } from "../store.ts";

const MAX_UNDOS = 500;
const USES_LETTER_PAPER = /-(US|CA|MX|PH)$/;
/** Versions take the seeds that follow their list's, so another layout starts well past those. */
const SEED_STEP = 100;
const DAY_MS = 24 * 60 * 60 * 1000;

/** The lists that are not deleted and have something in them, the latest first. */
export function keptLists(state: State): List[] {
  const isKept = (list: List) => list.changed > 0 && !list.deleted && !isBlankList(list);
  return Object.values(state.lists)
    .filter(isKept)
    .sort((a, b) => b.changed - a.changed);
}

/** A new list takes nothing from the last but its paper, which goes with the printer. */
export function blankList(): List {
  const usualPaper = USES_LETTER_PAPER.test(navigator.language) ? "letter" : "a4";
  return newList({
    language: getState().language,
    paper: openList()?.settings.paper ?? usualPaper,
  });
}

function exampleList(): List {
  const lines = t("example.rows").split("\n");
  const rows = lines.map((line) => line.split("|")).map(([word, clue]) => newRow(word, clue));
  return { ...blankList(), title: t("example.title"), rows, isExample: true };
}

export function show(list: List) {
  if (list.id === getState().openListId) return;
  const making = { rowIds: [] };
  putList(list);
  update({ openListId: list.id, importing: undefined, making, preview: undefined });
  update({ toast: undefined });
}

/** Opens the latest list, unless one is open. The example only stands in for a slow database's. */
export function showSomeList() {
  const open = openList();
  const [latest] = keptLists(getState());
  const isStandIn = open?.isExample && open.changed === 0 && latest !== undefined;
  if (!open || open.deleted || isStandIn) show(latest ?? exampleList());
}

/** Does something that takes the open list off the screen, but not behind a failed save's back. */
export async function leaveList(goOn: () => void) {
  if (getState().isUnsaved) await saveBriefly();
  const isAtRisk = getState().isUnsaved && openList().changed > 0 && !isBlankList(openList());
  if (isAtRisk) update({ dialog: { name: "unsaved", goOn } });
  else goOn();
}

/** The teacher's own words take the place of the example's. A title that they typed stays. */
export function leaveExample() {
  const list = openList();
  if (!list.isExample) return;
  if (list.title === t("example.title")) show(newList(list.settings));
  else edit({ rows: [] });
}

export function historyOf(state: State) {
  return state.histories[state.openListId] ?? { past: [], future: [] };
}

function setHistory(past: Change[], future: Change[]) {
  const { histories, openListId } = getState();
  update({ histories: { ...histories, [openListId]: { past, future } }, toast: undefined });
}

/** Changes the open list. See `Change` for groups. */
export function edit(changes: Partial<List>, group?: string) {
  const before = openList();
  const isExample = before.isExample && !changes.rows;
  const after = { ...before, ...changes, isExample, changed: Date.now() };
  const { past } = historyOf(getState());
  const last = past.at(-1);
  // If another tab has changed the list meanwhile, a joined change would undo that tab's work too.
  if (group && last?.group === group && last.after === before) {
    setHistory([...past.slice(0, -1), { ...last, after }], []);
  } else {
    setHistory([...past.slice(1 - MAX_UNDOS), { before, after, group }], []);
  }
  putList(after);
}

/** Takes the open list from one side of a change to the other, and keeps whatever else is new. */
function cross(from: List, to: List) {
  putList({ ...mergeLists(from, openList(), to), changed: Date.now() });
}

export function undo() {
  const { past, future } = historyOf(getState());
  const change = past.at(-1);
  if (!change) return;
  cross(change.after, change.before);
  setHistory(past.slice(0, -1), [...future, change]);
}

export function redo() {
  const { past, future } = historyOf(getState());
  const change = future.at(-1);
  if (!change) return;
  cross(change.before, change.after);
  setHistory([...past, change], future.slice(0, -1));
}

export function choose(changes: Partial<Settings>, group?: string) {
  edit({ settings: { ...openList().settings, ...changes } }, group);
}

export function anotherLayout() {
  choose({ seed: (openList().settings.seed ?? 0) + SEED_STEP });
}

export function editRow(id: string, changes: Partial<Row>, group = newId()) {
  const changed = (row: Row) => (row.id === id ? { ...row, ...changes } : row);
  edit({ rows: openList().rows.map(changed) }, `${group} ${id}`);
}

export function typeAnswer(row: Row, answer: string) {
  // A clue that was picked for the old word is no clue for the new one.
  const clue = row.isBorrowed ? "" : row.clue;
  editRow(row.id, { answer, clue, isBorrowed: undefined, remarks: undefined }, "answer");
}

export function typeClue(row: Row, clue: string) {
  editRow(row.id, { clue, isBorrowed: undefined }, "clue");
}

/** Takes the next of the bank's clues. The first is in use while the row has none. */
export function anotherClue(row: Row, clues: string[]) {
  if (clues.length === 1) return update({ toast: { text: t("table.onlyClue") } });
  const clue = clues[(Math.max(clues.indexOf(row.clue), 0) + 1) % clues.length];
  editRow(row.id, { clue, isBorrowed: true }, "loan");
}

export function addRow(): Row {
  const row = newRow();
  edit({ rows: [...openList().rows, row] });
  return row;
}

export function removeRow(row: Row) {
  edit({ rows: openList().rows.filter(({ id }) => id !== row.id) });
  const name = row.answer || row.clue;
  if (name) update({ toast: { text: t("table.removed", { name }), undo } });
}

export function deleteList(list: List) {
  putList({ ...list, deleted: Date.now() });
  showSomeList();
}

export function restoreList(list: List) {
  putList({ ...list, deleted: undefined });
}

/** Removes a deleted list for good, with its layouts. Its results stay until they are deleted. */
export function destroyList({ id }: List) {
  const { lists, layouts, homework } = getState();
  const kept = Object.entries(homework).filter(([, it]) => it.listId !== id || it.lines.length > 0);
  update({ homework: Object.fromEntries(kept) });
  const others = Object.entries(layouts).filter(([, layout]) => layout.listId !== id);
  update({ lists: without(lists, id), layouts: Object.fromEntries(others) });
  forgetOldRecord(id);
}

/** Removes the lists and games that were deleted long ago. */
export function emptyBin() {
  const isDue = ({ deleted }: { deleted?: number }) =>
    deleted !== undefined && Date.now() - deleted > DAYS_IN_BIN * DAY_MS;
  for (const list of Object.values(getState().lists).filter(isDue)) destroyList(list);
  for (const { id } of Object.values(getState().games).filter(isDue)) {
    update({ games: without(getState().games, id) });
    writeText(PROGRESS + id, undefined);
    forgetOldRecord(id);
  }
}
