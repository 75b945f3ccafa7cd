// Making a book of several lists.

import { ask } from "../loading/engine.ts";
import { labelled, t } from "../messages/index.ts";
import { wordRemark } from "../messages/notices.ts";
import { type List, nameOf } from "../model/list.ts";
import type { Handout } from "../protocol.ts";
import { getState, openList, update } from "../store.ts";
import { download } from "./exporting.ts";
import { settingsOf } from "./layouts.ts";
import { finish } from "./making.ts";
import { attempt, type Task } from "./tasks.ts";

/** Makes each list's sheets as the open list's are made, and downloads them as one PDF. */
export async function downloadBook(title: string, lists: List[]) {
  const { catalogue } = getState();
  if (!catalogue) return;
  const settings = settingsOf(openList().settings, catalogue);
  const book: Required<Handout> = { title, settings, sheets: [], chapters: [] };
  const lines: string[] = [];
  const task: Task = {
    doing: "busy.finishing",
    failed: t("failed.download"),
    advice: "advice.sheet",
  };
  const made = await attempt(task, async () => {
    // The engine lays out one list at a time, so the open one's search must have ended.
    await finish().catch(() => {});
    for (const [at, list] of lists.entries()) {
      const { busy } = getState();
      if (busy)
        update({
          busy: { ...busy, title: t("book.progress", { number: at + 1, count: lists.length }) },
        });
      // A message that was the same in every chapter would be no secret after the first.
      const own = { ...settings, message: list.settings.message ?? "" };
      await ask("start", { rows: list.rows, settings: own, earlier: [], isForBook: true });
      while (!(await ask("step", { hurry: false })).done);
      const { sheets, problems } = await ask("best", {});
      book.sheets.push(...sheets);
      book.chapters.push([nameOf(list), sheets.length]);
      for (const notice of problems) {
        const word = list.rows[(notice.line ?? 0) - 1]?.answer;
        lines.push(labelled([nameOf(list), word].filter(Boolean).join(" · "), wordRemark(notice)));
      }
    }
    return book;
  });
  if (!made) return;
  await download("pdf", book);
  if (lines.length && !getState().dialog)
    update({ dialog: { name: "notes", title: t("download.note"), lines } });
}
