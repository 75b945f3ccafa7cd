// Joining two sets of changes to one list, or to the results of one homework.
//
// Saving joins this tab's changes to another tab's. Undoing joins the way back from one change to
// all that has happened since. Either way, a change that only one side made is never lost.

import type { List, Row } from "./list.ts";
import type { HomeworkRecord } from "./records.ts";

function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Each field as the side that changed it has it. It gives `mine` itself if that has them all. */
function mergeFields<T extends object>(base: T, mine: T, theirs: T): T {
  let merged = mine;
  for (const key of Object.keys({ ...mine, ...theirs }) as (keyof T)[]) {
    if (isSame(mine[key], base[key]) && !isSame(mine[key], theirs[key])) {
      merged = { ...merged, [key]: theirs[key] };
    }
  }
  return merged;
}

function byId(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

/** A row that one side removed stays if the other side has changed it. */
function mergeRows(base: Row[], mine: Row[], theirs: Row[]): Row[] {
  const baseRows = byId(base);
  const myRows = byId(mine);
  const theirRows = byId(theirs);
  const isNewOrChanged = (row: Row) => !isSame(row, baseRows.get(row.id));

  // Each row that only they have goes after the last row before it that I have too.
  const theirsAfter = new Map<string | undefined, Row[]>([[undefined, []]]);
  let lastShared: string | undefined;
  for (const row of theirs) {
    if (myRows.has(row.id)) {
      lastShared = row.id;
      theirsAfter.set(lastShared, []);
    } else if (isNewOrChanged(row)) {
      theirsAfter.get(lastShared)?.push(row);
    }
  }

  const merged = [...(theirsAfter.get(undefined) ?? [])];
  for (const row of mine) {
    const theirRow = theirRows.get(row.id);
    if (theirRow) merged.push(mergeFields(baseRows.get(row.id) ?? theirRow, row, theirRow));
    else if (isNewOrChanged(row)) merged.push(row);
    merged.push(...(theirsAfter.get(row.id) ?? []));
  }
  const isMine = merged.length === mine.length && merged.every((row, at) => row === mine[at]);
  return isMine ? mine : merged;
}

/** Two lists that both began as `base`, as one. Where both changed the same cell, `mine` wins. */
export function mergeLists(base: List, mine: List, theirs: List): List {
  if (isSame(base, theirs)) return mine;
  return {
    ...mergeFields(base, mine, theirs),
    rows: mergeRows(base.rows, mine.rows, theirs.rows),
    settings: mergeFields(base.settings, mine.settings, theirs.settings),
    changed: Math.max(mine.changed, theirs.changed),
  };
}

/** A result that either side has added is kept, and one that either has deleted is not. */
export function mergeHomework(
  base: HomeworkRecord | undefined,
  mine: HomeworkRecord,
  theirs: HomeworkRecord,
): HomeworkRecord {
  if (isSame(base, theirs)) return mine;
  const [before, my, their] = [base, mine, theirs].map((record) => new Set(record?.lines));
  const isKept = (line: string) => !before.has(line) || (my.has(line) && their.has(line));
  const lines = [...new Set([...my, ...their])].filter(isKept);
  return { ...(theirs.sent > mine.sent ? theirs : mine), lines };
}
