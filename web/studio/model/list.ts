// A teacher's list. Its rows are the one copy of its words: text and files are imported into them.

import type { Notice, Picture, ReadTerm, Settings } from "../protocol.ts";

export interface Row {
  id: string;
  answer: string;
  clue: string;
  /** Whether its clue was picked from the clue bank. */
  isBorrowed?: boolean;
  picture?: Picture;
  /** Whether it is to get no built-in picture. */
  declinesPicture?: boolean;
  /** The file that its list named as its picture, until that has been dropped on the page. */
  pictureFile?: string;
  /** What the reader said of its line. The first studio stored that as a sentence. */
  remarks?: (Notice | string)[];
}

/** This is a stored format. */
export interface List {
  id: string;
  title: string;
  rows: Row[];
  /** What is in the box above the table, and has not been added to it yet. */
  draft: string;
  /** Only what has been chosen. The engine has the defaults. */
  settings: Partial<Settings>;
  /** Whether it still has the example's words, which give way to the teacher's own. */
  isExample?: boolean;
  /** The text that the first studio kept beside the rows, if that said more than they do. */
  formerText?: string;
  /** When it was last changed, or 0 if it never was. */
  changed: number;
  /** When it was deleted. It can be restored for some weeks. */
  deleted?: number;
}

export function newId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(2));
  return [...parts].map((part) => part.toString(36)).join("-");
}

export function newRow(answer = "", clue = ""): Row {
  return { id: newId(), answer, clue };
}

export function rowOfTerm({ answer, clue, picture, pictureFile }: ReadTerm): Row {
  return {
    ...newRow(answer, clue),
    ...(picture && { picture }),
    ...(pictureFile && { pictureFile }),
  };
}

export function newList(settings: Partial<Settings>): List {
  return { id: newId(), title: "", rows: [], draft: "", settings, changed: 0 };
}

export function isBlankRow(row: Row): boolean {
  return !row.answer.trim() && !row.clue.trim() && !row.picture;
}

export function isBlankList(list: List): boolean {
  return !list.title && !list.draft && list.rows.every(isBlankRow);
}

export function countWords(list: List): number {
  return list.rows.filter((row) => !isBlankRow(row)).length;
}

/** What to call a list, which is nothing if it has neither a title nor a word. */
export function nameOf(list: List): string {
  return list.title || list.rows[0]?.answer || list.draft.trim().split("\n")[0];
}

/** Puts rows after the one with an id. They go at the end if there is no such row. */
export function withRowsAfter(rows: Row[], id: string | undefined, added: Row[]): Row[] {
  const place = rows.findIndex((row) => row.id === id) + 1 || rows.length;
  return [...rows.slice(0, place), ...added, ...rows.slice(place)];
}
