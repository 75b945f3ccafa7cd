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

/** The rows that named a file, or else those whose word is its name. */
export function rowsForFile({ name }: File): string[] {
  const key = (text = "") => text.normalize("NFC").toLowerCase().trim();
  const { rows } = openList();
  const named = rows.filter((row) => key(row.pictureFile?.split(/[\\/]/).at(-1)) === key(name));
  const stem = key(name.replace(/\.\w+$/, ""));
  return (named.length ? named : rows.filter((row) => key(row.answer) === stem)).map(
    ({ id }) => id,
  );
}
