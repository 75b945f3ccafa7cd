// Taking in pupils' results, deleting them, and making a list of the words that they missed.

import { ask } from "../loading/engine.ts";
import { t } from "../messages/index.ts";
import { newId, newList, newRow } from "../model/list.ts";
import type { HomeworkRecord } from "../model/records.ts";
import type { Received } from "../protocol.ts";
import { getState, type State, update } from "../store.ts";
import { noteHomework, putHomework, rowsOfWords } from "./homework.ts";
import { blankList, leaveList, show } from "./lists.ts";
import { attempt, bytesOf, type Task } from "./tasks.ts";

/** The lines with one fault that are named. The others are counted. */
const NAMED_LINES = 12;
/** A homework with no title is called by this many of its words. */
const WORDS_IN_NAME = 3;

type Receipt = NonNullable<State["receipt"]>;
type Arrival = Received["results"][number] & { file: string };

/** From the latest. */
export function allHomework(state: State): HomeworkRecord[] {
  return Object.values(state.homework).sort((a, b) => b.sent - a.sent);
}

export function titleOf({ title, words }: HomeworkRecord): string {
  return title || `${words.slice(0, WORDS_IN_NAME).join(", ")}…`;
}

function whereAll(arrivals: Arrival[]): string {
  const where = ({ file, place, name, sound }: Arrival) => {
    const who = name && (sound ? name : t("results.perhaps", { name }));
    return [file, place && t("results.line", { line: place }), who].filter(Boolean).join(", ");
  };
  const named = arrivals.slice(0, NAMED_LINES).map(where);
  const others = arrivals.length - named.length;
  return [...named, ...(others > 0 ? [t("import.more", { count: others })] : [])].join(" · ");
}

/** Gives each result to its own homework, and shows the one that has gained the most. */
function fileResults(arrivals: Arrival[]): Receipt {
  const receipt: Receipt = [];
  let repeats = 0;
  let most = 0;
  for (const record of allHomework(getState())) {
    const theirs = arrivals.flatMap(({ sound }) => (sound?.[0] === record.id ? [sound[1]] : []));
    const lines = [...new Set([...record.lines, ...theirs])];
    const count = lines.length - record.lines.length;
    repeats += theirs.length - count;
    if (count === 0) continue;
    putHomework({ ...record, lines });
    receipt.push({ text: t("results.added", { title: titleOf(record), count }) });
    if (count > most) update({ openHomeworkId: record.id });
    most = Math.max(most, count);
  }
  if (repeats > 0) receipt.push({ text: t("results.repeats", { count: repeats }) });
  const faults = {
    "results.damaged": arrivals.filter(({ sound }) => !sound),
    "results.unknown": arrivals.filter(({ sound }) => sound && !getState().homework[sound[0]]),
  };
  for (const key of ["results.damaged", "results.unknown"] as const) {
    if (faults[key].length === 0) continue;
    receipt.push({ text: t(key, { where: whereAll(faults[key]) }), isProblem: true });
  }
  return receipt;
}

/** Reads pasted text, or files. A page or a link among them makes its homework known. */
export async function receive(sources: (File | string)[]) {
  const arrivals: Arrival[] = [];
  const receipt: Receipt = [];
  const readOne = async (source: File | string) => {
    const isText = typeof source === "string";
    const bytes = isText ? new TextEncoder().encode(source) : await bytesOf(source);
    const { results, homework } = await ask("results", {}, bytes);
    for (const result of results) arrivals.push({ ...result, file: isText ? "" : source.name });
    if (!homework && results.length === 0 && sources.length > 1 && !isText) {
      receipt.push({ text: `${source.name}: ${t("results.nothing")}`, isProblem: true });
    }
    if (!homework || (getState().homework[homework.id] && results.length > 0)) return;
    noteHomework(homework);
    update({ openHomeworkId: homework.id });
    const title = titleOf(getState().homework[homework.id]);
    receipt.push({ text: t("results.pageAdded", { title }) });
  };
  // One file that cannot be read does not keep the others out.
  for (const source of sources) {
    const name = typeof source === "string" ? "" : source.name;
    const task: Task = {
      doing: "busy.reading",
      failed: t("failed.file", { name }),
      advice: "advice.retry",
    };
    await attempt(task, () => readOne(source));
  }
  receipt.push(...fileResults(arrivals));
  if (receipt.length === 0) receipt.push({ text: t("results.nothing"), isProblem: true });
  update({ receipt });
}

export function deleteResults({ id }: HomeworkRecord, deleted: string[]) {
  const change = (changed: (lines: string[]) => string[]) => {
    const record = getState().homework[id];
    putHomework({ ...record, lines: changed(record.lines) });
    update({ receipt: undefined, toast: undefined });
  };
  const unwanted = new Set(deleted);
  change((lines) => lines.filter((line) => !unwanted.has(line)));
  const undo = () => change((lines) => [...new Set([...lines, ...deleted])]);
  update({ toast: { text: t("results.deleted", { count: deleted.length }), undo } });
}

/** Opens a new list of some of a homework's words, with their clues, pictures and settings. */
export function listMissed(record: HomeworkRecord, places: number[], pupil?: string) {
  const old = getState().lists[record.listId ?? ""];
  const oldRows = rowsOfWords(record, old);
  const rows = places.map((at) => {
    const row = oldRows[at];
    return row ? { ...row, id: newId() } : newRow(record.words[at], record.clues[at]);
  });
  const list = old ? newList(old.settings) : blankList();
  // A few words would not hold the whole list's hidden message. Even all of them are new homework.
  const [series] = crypto.getRandomValues(new Uint32Array(1));
  const settings = { ...list.settings, message: undefined, series };
  const title = t("results.listTitle", { title: pupil ?? titleOf(record) });
  leaveList(() => {
    show({ ...list, settings, title, rows, changed: Date.now() });
    location.hash = "make";
  });
}
