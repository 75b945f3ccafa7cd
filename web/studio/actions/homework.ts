// Noting the homework that leaves the studio, so that its results are known when they come back.

import { ask } from "../loading/engine.ts";
import type { List, Row } from "../model/list.ts";
import type { HomeworkRecord } from "../model/records.ts";
import type { GameSource, Homework } from "../protocol.ts";
import { getState, update } from "../store.ts";
import { kindOf } from "./layouts.ts";

export function putHomework(record: HomeworkRecord) {
  update({ homework: { ...getState().homework, [record.id]: record } });
}

/** The row of each word. A sheet may have a word in other capitals, or without its article, and only
 * their clues tell two sums apart. */
export function rowsOfWords({ words, clues }: Homework, list?: List): (Row | undefined)[] {
  const plain = (text: string) => text.toLowerCase().replace(/\s+/g, " ").trim();
  const tests = [
    (row: Row, at: number) =>
      plain(row.answer) === plain(words[at]) && clues[at].startsWith(row.clue),
    (row: Row, at: number) => plain(row.answer) === plain(words[at]),
    (row: Row, at: number) => plain(row.answer).endsWith(plain(words[at])),
  ];
  const unused = new Set(list?.rows);
  const rows: (Row | undefined)[] = words.map(() => undefined);
  for (const isItsRow of tests) {
    for (const at of words.keys()) {
      rows[at] ??= [...unused].find((row) => isItsRow(row, at));
      unused.delete(rows[at] as Row);
    }
  }
  return rows;
}

/** Keeps a homework, with any results that it has already, and any clues that this sheet lacks. */
export function noteHomework(homework: Homework, listId?: string) {
  const known = getState().homework[homework.id];
  const { id, title, words } = homework;
  const clues = homework.clues.map((clue, at) => clue || (known?.clues[at] ?? ""));
  const lines = known?.lines ?? [];
  putHomework({
    id,
    title,
    words,
    clues,
    listId: listId ?? known?.listId,
    sent: Date.now(),
    lines,
  });
}

function isHomework(source: GameSource): boolean {
  const { catalogue } = getState();
  if (!catalogue || !("sheet" in source) || !source.settings.handIn) return false;
  return kindOf(source.settings, catalogue).outputs.includes("homework");
}

/** Makes a game into something that a pupil can play, and notes any homework that it is. A package
 * always is homework. */
export async function publish<Form extends "play" | "link" | "html" | "scorm">(
  form: Form,
  source: GameSource,
  listId?: string,
) {
  if (form === "scorm" || isHomework(source)) noteHomework(await ask("homework", source), listId);
  return ask(form, source);
}
