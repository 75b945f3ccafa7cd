// Giving rows their pictures.

import { ask } from "../loading/engine.ts";
import { t } from "../messages/index.ts";
import type { Row } from "../model/list.ts";
import type { Picture } from "../protocol.ts";
import { getState, openList } from "../store.ts";
import { editRow } from "./lists.ts";
import { attempt, bytesOf, type Task } from "./tasks.ts";

export function isPictureFile({ type, name }: File): boolean {
  return type.startsWith("image/") || /\.(png|jpe?g|gif|webp|bmp|svg)$/i.test(name);
}

/** With no picture, the row is to have none, not even a built-in one. */
export function setPicture(rowId: string, picture: Picture | undefined) {
  const row = openList().rows.find(({ id }) => id === rowId);
  if (!row) return;
  // A picture takes the place of a borrowed clue, but not of the teacher's own.
  const clue = picture && row.isBorrowed ? { clue: "", isBorrowed: undefined } : {};
  const declinesPicture = picture ? undefined : true;
  editRow(rowId, { ...clue, picture, declinesPicture, pictureFile: undefined });
}

export function describePicture(row: Row, description: string) {
  if (row.picture) editRow(row.id, { picture: { ...row.picture, description } }, "description");
}

/** It gives whether the file is a picture. */
export async function takePicture(rowIds: string[], file: File): Promise<boolean> {
  const task: Task = {
    doing: "busy.reading",
    failed: t("picture.failed"),
    advice: "advice.picture",
  };
  const listId = getState().openListId;
  const read = await attempt(task, async () => ask("read_picture", {}, await bytesOf(file)));
  if (!read || listId !== getState().openListId) return false;
  for (const id of rowIds) setPicture(id, { content: read.content, description: read.description });
  return true;
}

function nameKey(text = "") {
  return text.normalize("NFC").toLowerCase().trim();
}

/** The rows that have named a file, and are waiting for it. */
export function rowsAwaiting({ name }: File): string[] {
  const isNamed = (row: Row) => nameKey(row.pictureFile?.split(/[\\/]/).at(-1)) === nameKey(name);
  return openList()
    .rows.filter(isNamed)
    .map(({ id }) => id);
}

/** Those, or else the rows whose word is its name. */
export function rowsForFile(file: File): string[] {
  const awaiting = rowsAwaiting(file);
  const stem = nameKey(file.name.replace(/\.\w+$/, ""));
  const namesakes = openList().rows.filter((row) => nameKey(row.answer) === stem);
  return awaiting.length ? awaiting : namesakes.map(({ id }) => id);
}
