// Bringing text and files into the table.
//
// What is typed stays in the box, with a preview, until it is added. A paste or a file is added at
// once if the reader is sure of it. Until its rows are edited, it can be read in another way.

import { ask } from "../loading/engine.ts";
import {
  isBlankList,
  isBlankRow,
  newId,
  newList,
  newRow,
  type Row,
  rowOfTerm,
  withRowsAfter,
} from "../model/list.ts";
import type { Choices, ReadList } from "../protocol.ts";
import { getState, type Import, openList, putList, type State, update, watch } from "../store.ts";
import { blankList, edit, leaveExample, leaveList, show } from "./lists.ts";

/** The pause in typing after which the box is read. */
const PAUSE_MS = 120;
/** Text that starts with as many of the same characters is still the list that choices were for. */
const SAME_START = 8;

/** What is being read. A reading that is no longer this has been overtaken, and is dropped. */
let inHand: { listId: string; text: string } | undefined;
let reading: Promise<void> = Promise.resolve();

function languageOfList(): string {
  return openList().settings.language ?? "";
}

/** A reading that needs no question asked. */
export function sureReading(importing: Import | undefined): ReadList | undefined {
  return importing?.read?.question ? undefined : importing?.read;
}

/** The reading of what is in the box, which the sheet shows although it is not in the table yet. */
export function waitingReading({ importing }: State): ReadList | undefined {
  return importing?.added ? undefined : sureReading(importing);
}

/** Whether another reading can replace an import's rows without losing an edit. */
export function canReadAgain(state: State): boolean {
  const rows = new Set(openList(state).rows);
  return state.importing?.added?.rows.every((row) => rows.has(row)) ?? true;
}

async function withReading(importing: Import): Promise<Import> {
  const { file, text, choices, language } = importing;
  const bytes = file?.bytes ?? new TextEncoder().encode(text);
  const unread = { ...importing, read: undefined, failure: undefined, tabs: undefined };
  try {
    return { ...unread, read: await ask("read", { choices, language }, bytes) };
  } catch (cause) {
    // A workbook's other sheets may be readable, though this one is not.
    const tabs = file && (await ask("tabs", {}, bytes).catch(() => undefined))?.names;
    return { ...unread, tabs, failure: { cause, advice: file ? "advice.list" : "advice.text" } };
  }
}

/** Reads an import and shows how it was read, and then does something if it is still the latest. */
function read(importing: Import, then: () => void, pause = 0) {
  const mine = { listId: getState().openListId, text: importing.text };
  const isLatest = () => inHand === mine && mine.listId === getState().openListId;
  inHand = mine;
  const work = async () => {
    await new Promise((resume) => setTimeout(resume, pause));
    const result = isLatest() && (await withReading(importing));
    if (!result || !isLatest()) return;
    inHand = undefined;
    update({ importing: result });
    then();
  };
  reading = work();
}

/** A typed line that cannot be a term becomes a row with no word, so that it can be mended. */
function rowsOf({ text }: Import, { terms, rejected, warnings }: ReadList): Row[] {
  const unclaimed = new Set(warnings);
  const numbered = terms.map((term) => {
    const { line } = term;
    const remarks = [...unclaimed].filter((notice) => notice.line === line);
    for (const notice of remarks) unclaimed.delete(notice);
    return { line, row: { ...rowOfTerm(term), ...(remarks.length > 0 && { remarks }) } };
  });
  const lines = text.split(/\r\n?|\n/);
  for (const line of new Set(rejected.map((notice) => notice.line ?? 0))) {
    const typed = lines[line - 1]?.trim();
    if (typed) numbered.push({ line, row: newRow("", typed) });
  }
  // Lists that stand side by side are not in the order of their lines, and must stay so.
  const isInOrder = terms.every((term, at) => at === 0 || terms[at - 1].line <= term.line);
  if (isInOrder) numbered.sort((a, b) => a.line - b.line);
  return numbered.map(({ row }) => row);
}

/** Puts a sure reading in the table, in place of any earlier reading of the same import. */
function add(group?: string) {
  const { importing } = getState();
  const sure = sureReading(importing);
  if (!importing || !sure) return;
  const list = openList();
  const rows = rowsOf(importing, sure);
  const earlier = new Set(importing.added?.rows);
  const withNew = withRowsAfter(list.rows, importing.added?.rows[0].id ?? importing.after, rows);
  // A paste into an empty row fills that row.
  const isReplaced = (row: Row) =>
    earlier.has(row) || (row.id === importing.after && isBlankRow(row));

  // A title that the teacher typed is never replaced.
  const hasOwnTitle = list.title !== "" && list.title !== importing.added?.title;
  const fileTitle = importing.file?.name.replace(/\.\w+$/, "") ?? "";
  const title = hasOwnTitle ? undefined : sure.title || fileTitle;
  // The box may have been typed in again since this was read from it.
  const draft = list.draft === importing.text ? "" : list.draft;
  const kept = withNew.filter((row) => !isReplaced(row));
  edit({ rows: kept, title: title ?? list.title, draft }, group);
  update({ importing: { ...importing, added: { rows, title } } });
}

/** Adds what is in the box, once it has been read, unless there is a question about it. */
export async function addDraft() {
  for (let awaited: unknown; awaited !== reading; await awaited) awaited = reading;
  if (waitingReading(getState())) add();
}

export function typeDraft(draft: string) {
  leaveExample();
  edit({ draft }, "draft");
}

/** Puts pasted lines in the box, and on into the table unless something was waiting there. */
export function pasteLines(text: string, after?: string) {
  const waiting = openList().draft.trimEnd();
  if (waiting) {
    edit({ draft: `${waiting}\n${text}` });
    return;
  }
  // Passing through the box is no step of its own to undo.
  const group = newId();
  edit({ draft: text }, group);
  read({ text, choices: {}, language: languageOfList(), after }, () => add(group));
}

/** Lines that are pasted beside words with no clues are those words' clues. */
export function pasteInClue(row: Row, text: string) {
  const { rows } = openList();
  const clues = text.trim().split(/\r\n?|\n/);
  const first = rows.findIndex(({ id }) => id === row.id);
  const beside = rows.slice(first, first + clues.length);
  const wantsClue = ({ answer, clue }: Row) => answer !== "" && clue === "";
  if (text.includes("\t") || beside.length < clues.length || !beside.every(wantsClue)) {
    pasteLines(text, row.id);
    return;
  }
  const clued = beside.map((each, at) => ({ ...each, clue: clues[at].trim() }));
  edit({ rows: [...rows.slice(0, first), ...clued, ...rows.slice(first + clues.length)] });
}

/** Reads the import again, with some of the reader's choices made for it. */
export function readAgain(choices: Choices) {
  const { importing } = getState();
  if (!importing || !canReadAgain(getState())) return;
  const isTyped = !importing.file && !importing.added;
  const addUnlessTyped = () => !isTyped && canReadAgain(getState()) && add();
  read({ ...importing, choices, language: languageOfList() }, addUnlessTyped);
}

export function answerQuestion(choices: Choices) {
  const { importing } = getState();
  if (importing) read({ ...importing, choices }, () => canReadAgain(getState()) && add());
}

/** A file becomes a list of its own. It throws if there is nothing in the file to offer. */
export async function importFile(name: string, bytes: Uint8Array) {
  const isReused = isBlankList(openList());
  const list = isReused ? openList() : blankList();
  const language = list.settings.language ?? "";
  const importing = await withReading({ text: "", file: { name, bytes }, choices: {}, language });
  const hasOtherTabs = (importing.tabs?.length ?? 0) > 1;
  if (importing.failure && !hasOtherTabs) throw importing.failure.cause;
  await leaveList(() => {
    show(list);
    update({ importing });
    add();
  });
}

/** Makes a list of each other sheet of the workbook that is being read, for a book. It gives the
 * names of those that have no words, or that could be read in two ways. */
export async function importOtherSheets(): Promise<{ listIds: string[]; unread: string[] }> {
  const { importing } = getState();
  const reading = importing?.read?.reading;
  const unread: string[] = [];
  const listIds: string[] = [];
  if (!importing || !reading) return { listIds, unread };
  const { id, settings } = openList();
  for (const sheet of reading.sheets) {
    if (sheet === reading.sheet && importing.added) {
      listIds.push(id);
      continue;
    }
    const other = await withReading({ ...importing, choices: { sheet } });
    const sure = sureReading(other);
    if (!sure) unread.push(sheet);
    else {
      const rows = rowsOf(other, sure);
      const list = { ...newList(settings), title: sure.title || sheet, rows, changed: Date.now() };
      putList(list);
      listIds.push(list.id);
    }
  }
  dismissImport();
  return { listIds, unread };
}

export function dismissImport() {
  update({ importing: undefined });
}

/** The box can also be changed by Undo, by another tab, and by opening a list. */
function followDraft() {
  const { importing } = getState();
  const text = openList().draft;
  if (inHand?.text === text && inHand.listId === getState().openListId) return;
  if (!text.trim()) {
    inHand = undefined;
    if (importing && !importing.added && !importing.file) dismissImport();
    return;
  }
  const earlier = importing?.added ? undefined : importing;
  const isSameList = earlier?.text.slice(0, SAME_START) === text.slice(0, SAME_START);
  const choices = isSameList ? earlier.choices : {};
  const after = isSameList ? earlier.after : undefined;
  read({ text, choices, language: languageOfList(), after }, () => {}, PAUSE_MS);
}

/** The language can change what a file's bytes stand for. */
function followLanguage() {
  const { importing } = getState();
  if (importing?.file && importing.language !== languageOfList()) readAgain(importing.choices);
}

/** Typed text is stored as it waits, but a file that has a question open is only in this page. */
function guardWaitingFile(event: BeforeUnloadEvent) {
  const { importing } = getState();
  if (!importing?.file || !importing.read?.question || importing.added) return;
  event.preventDefault();
  event.returnValue = true;
}

export function startImporting() {
  addEventListener("beforeunload", guardWaitingFile);
  watch((state) => [state.openListId, openList(state).draft], followDraft);
  watch((state) => [openList(state).settings.language], followLanguage);
}
