// A file that has been chosen, or dropped on the page: a list, a puzzle, results or a backup.

import { labelled, t } from "../messages/index.ts";
import { isBackup, restoreBackup, UnreadableBackup } from "../storage/backup.ts";
import { getState, openList, update } from "../store.ts";
import { importFile } from "./importing.ts";
import { keptLists, show } from "./lists.ts";
import { isPictureFile, rowsForFile, takePicture } from "./pictures.ts";
import { receive } from "./results.ts";
import { playFile } from "./routes.ts";
import { attempt, bytesOf, type Task } from "./tasks.ts";

const PUZZLE_FILE = /\.(puz|ipuz|jpz|xd)$/i;

function reading({ name }: File, advice: Task["advice"]): Task {
  return { doing: "busy.reading", failed: t("failed.file", { name }), advice };
}

export function restoreFile(file: File) {
  return attempt(reading(file, "advice.backup"), async () => {
    const bytes = await bytesOf(file);
    if (!isBackup(bytes)) throw new UnreadableBackup();
    const count = restoreBackup(bytes).length;
    const results = Object.values(getState().homework).flatMap((record) => record.lines).length;
    const lines = results > 0 ? [labelled(t("tab.results"), results)] : [];
    const latest = keptLists(getState())[0];
    if (latest && openList().changed === 0) show(latest);
    update({ dialog: { name: "notes", title: t("backup.restored", { count }), lines } });
  });
}

async function isBackupFile(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 100)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return isBackup(new Uint8Array(start));
}

async function openFile(file: File) {
  if (await isBackupFile(file)) await restoreFile(file);
  else if (getState().screen.name !== "make" || PUZZLE_FILE.test(file.name)) playFile(file);
  else {
    const work = async () => importFile(file.name, await bytesOf(file));
    await attempt(reading(file, "advice.list"), work);
  }
}

/** A list may come with its pictures, and pictures may come after their list. */
export async function openFiles(files: File[]) {
  const isOnResults = getState().screen.name === "results";
  if (isOnResults && !(await isBackupFile(files[0]))) return receive(files);
  const other = files.find((file) => !isPictureFile(file));
  if (other) await openFile(other);
  const pictures = getState().screen.name === "make" ? files.filter(isPictureFile) : [];
  const wanted = pictures.filter((file) => rowsForFile(file).length > 0);
  for (const file of wanted) await takePicture(rowsForFile(file), file);
  if (other || wanted.length > 0) return;
  if (pictures.length === 0) return openFile(files[0]);
  update({ dialog: { name: "notes", title: t("picture.failed"), lines: [t("picture.how")] } });
}

export function acceptDrops() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    // A row takes a picture that is dropped on it.
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    openFiles(files);
  });
}
