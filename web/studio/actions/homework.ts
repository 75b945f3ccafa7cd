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

/** The row of each word. A sheet may have a word in other capitals, or without its article. */
export function rowsOfWords(words: string[], list: List | undefined): (Row | undefined)[] {
  const plain = (text: string) => text.toLowerCase().replace(/\s+/g, " ").trim();
  const unused = new Set(list?.rows);
  const take = (isWanted: (answer: string) => boolean) => {
    const row = [...unused].find(({ answer }) => isWanted(plain(answer)));
    if (row) unused.delete(row);
    return row;
  };
  const exact = words.map((word) => take((answer) => answer === plain(word)));
  return words.map((word, at) => exact[at] ?? take((answer) => answer.endsWith(plain(word))));
}

/** Keeps a homework, with any results that it has already. */
export function noteHomework(homework: Homework, listId?: string) {
  const known = getState().homework[homework.id];
  const { id, title, words } = homework;
  const rows = rowsOfWords(words, getState().lists[listId ?? ""]);
  const clues = rows.map((row, at) => row?.clue ?? known?.clues[at] ?? "");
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

export async function keepHomework(source: GameSource, listId?: string) {
  noteHomework(await ask("homework", source), listId);
}

export async function keepIfHomework(source: GameSource, listId?: string) {
  const { catalogue } = getState();
  if (!catalogue || !("sheet" in source) || !source.settings.handIn) return;
  if (kindOf(source.settings, catalogue).outputs.includes("homework")) {
    await keepHomework(source, listId);
  }
}
