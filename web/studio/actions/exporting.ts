// Everything that leaves the studio: files, printed pages and games to share.

import { ask } from "../loading/engine.ts";
import { withFonts } from "../loading/fonts.ts";
import { showTypeface } from "../loading/typeface.ts";
import { labelled, nameFor, t } from "../messages/index.ts";
import { wordLosses } from "../messages/losses.ts";
import { wordRemark } from "../messages/notices.ts";
import { isBlankRow, type List, nameOf } from "../model/list.ts";
import type { FileType, GameSource, Handout, Settings } from "../protocol.ts";
import { writeBackup } from "../storage/backup.ts";
import { spreadsheet } from "../storage/spreadsheet.ts";
import { getState, openList, prefer, update } from "../store.ts";
import { publish } from "./homework.ts";
import { addDraft } from "./importing.ts";
import { kindOf } from "./layouts.ts";
import { choose } from "./lists.ts";
import { handOut } from "./making.ts";
import { attempt, bytesOf, saveFile, type Task } from "./tasks.ts";

/** The left-out words that a download names. The table marks them all. */
const NAMED_WORDS = 8;
/** The widths of the columns of words and of clues, in a spreadsheet. */
const LIST_WIDTHS = [24, 80];

function finishing(): Task {
  return { doing: "busy.finishing", failed: t("failed.download"), advice: "advice.download" };
}

export function sourceOf({ sheets, title, settings }: Handout): GameSource {
  return { sheet: sheets[0], title, settings };
}

/** What to say if there are fewer versions than were asked for. */
export function missingVersions({ sheets, settings }: Omit<Handout, "title">): string | undefined {
  const { catalogue, making } = getState();
  const options = catalogue ? kindOf(settings, catalogue).options : [];
  const wanted = options.some(({ name }) => name === "versions") ? settings.versions : 1;
  if (sheets.length === 0 || sheets.length >= wanted) return undefined;
  return t(making.isCutShort ? "sheet.lateVersions" : "sheet.fewerVersions", {
    made: sheets.length,
    wanted,
  });
}

/** What tells a list's other kinds of sheet from its usual one, in the name of a file. */
function kindInName({ settings, chapters }: Handout): string {
  const { catalogue } = getState();
  if (!catalogue || chapters || settings.kind === catalogue.defaults.kind) return "";
  const { name, label } = kindOf(settings, catalogue);
  return ` - ${nameFor(`kind.${name}`, label)}`;
}

/** How many of the open list's words its sheet lacks, and why each of the first few is not there. */
function wordsLeftOut(): string[] {
  const { made, rowIds } = getState().making;
  const problems = made?.problems ?? [];
  if (problems.length === 0) return [];
  const reasons = problems.slice(0, NAMED_WORDS).map((notice) => {
    const row = openList().rows.find(({ id }) => id === rowIds[(notice.line ?? 0) - 1]);
    const name = row?.answer || row?.clue;
    return name ? labelled(name, wordRemark(notice)) : wordRemark(notice);
  });
  const unnamed = problems.length - reasons.length;
  if (unnamed > 0) reasons.push(t("import.more", { count: unnamed }));
  return [t("sheet.leftOut", { count: problems.length }), ...reasons];
}

/** Downloads the open list's sheets, or some that were handed out earlier. */
export async function download(file: FileType, earlier?: Handout) {
  const handout = earlier ?? (await attempt(finishing(), handOut));
  if (!handout) return;
  const write = async () => {
    if (file === "html") {
      const { bytes } = await publish("html", sourceOf(handout), getState().openListId);
      return { bytes, losses: [], missing: "" };
    }
    return withFonts(
      { own: getState().preferences.font, language: handout.settings.language },
      ({ sizes, bytes }) => ask("download", { handout, file, fontSizes: sizes }, bytes),
    );
  };
  const written = await attempt(finishing(), write);
  if (!written) return;
  const keep = () => {
    const ending = file === "key" ? ` - ${t("file.key")}.pdf` : `.${file}`;
    saveFile(written.bytes, handout.title, kindInName(handout) + ending);
    const lines = wordLosses(written.losses);
    const fewer = file === "pdf" && missingVersions(handout);
    if (fewer) lines.push(fewer);
    // On a phone, the warning above the preview may be out of sight.
    if (file === "pdf" && !earlier) lines.push(...wordsLeftOut());
    if (lines.length) update({ dialog: { name: "notes", title: t("download.note"), lines } });
  };
  const { missing } = written;
  const retry = () => download(file, handout);
  const printInstead = () => print(file === "key" ? file : "pdf", handout);
  if (missing) update({ dialog: { name: "font", missing, retry, printInstead, goOn: keep } });
  else keep();
}

/** Gives the pages to the browser, which prints once they are in the document. */
export async function print(file: "pdf" | "key", earlier?: Handout) {
  const printing = await attempt(finishing(), async () => {
    const handout = earlier ?? (await handOut());
    const { pages } = await withFonts(
      { own: getState().preferences.font, language: handout.settings.language },
      ({ sizes, bytes }) => ask("pages", { handout, file, fontSizes: sizes }, bytes),
    );
    await showTypeface(pages);
    return { pages, paper: handout.settings.paper };
  });
  update({ printing });
}

/** Keeps a font for the letters that ours lacks. It gives whether the file is one. */
export async function chooseFont(file: File): Promise<boolean> {
  const task: Task = { doing: "busy.reading", failed: t("failed.font"), advice: "advice.font" };
  const font = await attempt(task, async () => {
    const bytes = await bytesOf(file);
    await ask("check_font", {}, bytes);
    return bytes;
  });
  if (font) prefer({ font });
  return font !== undefined;
}

export async function shareList() {
  const handout = await attempt({ ...finishing(), failed: t("failed.game") }, handOut);
  if (!handout) return;
  openShare({ title: handout.title, source: sourceOf(handout), listId: getState().openListId });
}

/** A game that is being shared, and the list that it is of. */
export interface Shared {
  title: string;
  source: GameSource;
  listId?: string;
}

function withSettings(source: GameSource, changes: Partial<Settings>): GameSource {
  return "sheet" in source ? { ...source, settings: { ...source.settings, ...changes } } : source;
}

/** Any sheet of a list is shared as the list last was: as homework or not, and with the same help. */
export function openShare({ title, source, listId }: Shared) {
  const list = getState().lists[listId ?? ""];
  const { handIn = false, allowed = null } = list?.settings ?? {};
  const shared = list ? withSettings(source, { handIn, allowed }) : source;
  update({ dialog: { name: "share", title, source: shared, listId } });
}

/** Changes how the game that is being shared is played. */
export function shareWith({ title, source, listId }: Shared, changes: Partial<Settings>) {
  if (listId === getState().openListId) choose(changes);
  update({ dialog: { name: "share", title, source: withSettings(source, changes), listId } });
}

export async function downloadPage({ title, source, listId }: Shared) {
  const page = await attempt(finishing(), () => publish("html", source, listId));
  if (page) saveFile(page.bytes, title, ".html");
}

export async function downloadScorm({ title, source, listId }: Shared) {
  const written = await attempt(finishing(), () => publish("scorm", source, listId));
  if (written) saveFile(written.bytes, title, " - SCORM.zip");
}

export async function downloadSpreadsheet({ id }: List) {
  if (id === openList().id) await addDraft();
  const list = getState().lists[id];
  const words = list.rows.filter((row) => !isBlankRow(row));
  const rows = words.map(({ answer, clue }) => [answer, clue]);
  rows.unshift([t("table.word"), t("table.clue")]);
  saveFile(spreadsheet(list.title, rows, LIST_WIDTHS), nameOf(list), ".xlsx");
}

export function downloadBackup() {
  const day = new Date().toISOString().slice(0, 10);
  saveFile(writeBackup(), `blanks ${t("file.backup")} ${day}`, ".json");
  prefer({ backedUp: Date.now() });
}
