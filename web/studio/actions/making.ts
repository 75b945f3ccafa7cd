// Laying out the open list whenever its words or its settings change.

import { ask, Stopped } from "../loading/engine.ts";
import { type Row, rowOfTerm, withRowsAfter } from "../model/list.ts";
import type { Handout, Settings } from "../protocol.ts";
import { getState, type Making, openList, type State, update, watch } from "../store.ts";
import { addDraft, waitingReading } from "./importing.ts";
import {
  isSameSheets,
  keepHandedOut,
  keepLatest,
  layoutsOf,
  recipeOf,
  settingsOf,
  valuesThatChange,
} from "./layouts.ts";

/** The pause in typing after which the words are laid out again. */
const PAUSE_MS = 150;
/** A sheet that is improving is shown again no more often than this, so that it holds still. */
const SHOWING_MS = 400;
/** Drawing takes about a millisecond a row, and the search is to have most of the time. */
const SHOWING_MS_A_ROW = 10;
/** How long a download lets the search go on, which is enough for a class's list to finish. */
const GRACE_MS = 1500;
/** A list with more rows would not finish in that time, and is slow enough to print. */
const MOST_ROWS_FOR_GRACE = 200;
/** How long a download then waits for the remaining versions. */
const VERSIONS_MS = 2500;

interface Job {
  listId: string;
  /** Its words and its recipe, to tell whether another job would be the same. */
  signature: string;
  recipe: string;
  /** When it is to settle for the first grids that it finds. */
  hurryAt: number;
  /** When it is to do without the versions that it has not made. */
  endAt: number;
  ended: Promise<void>;
}

let job: Job | undefined;

/** The rows that the sheet is made of: the table's, and those that are about to be added to it. */
function rowsOfSheet(state: State): Row[] {
  const waiting = waitingReading(state)?.terms.map(rowOfTerm);
  return withRowsAfter(openList(state).rows, state.importing?.after, waiting ?? []);
}

function report(changes: Partial<Making>) {
  update({ making: { ...getState().making, ...changes } });
}

async function search(mine: Job, rows: Row[], settings: Settings, earlier: string[][]) {
  const isCurrent = () => job === mine && mine.listId === getState().openListId;
  await ask("start", { rows, settings, earlier });
  let showAt = 0;
  while (isCurrent()) {
    const { done, isWhole, progress } = await ask("step", { hurry: Date.now() >= mine.hurryAt });
    // One sheet always has a best grid so far. Each further one needs a step of its own, and only
    // further versions can be done without.
    const endAt = settings.versions > 1 ? mine.endAt : Infinity;
    const isOver = done || Date.now() >= (isWhole ? mine.hurryAt : endAt);
    const wantsShowing = Date.now() >= showAt && Date.now() < mine.hurryAt;
    if (!isCurrent() || !(isOver || wantsShowing)) continue;
    const made = await ask("best", {});
    if (!isCurrent()) return;
    showAt = Date.now() + Math.max(SHOWING_MS, SHOWING_MS_A_ROW * rows.length);
    // The same sheets stay the same value, so that they are not drawn again.
    const shown = getState().making.made?.sheets ?? [];
    const sheets = isSameSheets(shown, made.sheets) ? shown : made.sheets;
    const rowIds = rows.map((row) => row.id);
    report({ made: { ...made, sheets }, rowIds, progress: isOver ? undefined : progress });
    if (isOver) {
      if (!done) report({ isCutShort: true });
      if (sheets.length > 0) keepLatest(openList(), settings, sheets);
      return;
    }
  }
}

/** Starts again, whatever is under way. */
export function layOut(pause = 0) {
  const state = getState();
  const { catalogue } = state;
  if (!catalogue) return;
  const list = openList();
  const rows = rowsOfSheet(state);
  const recipe = recipeOf(list.settings, catalogue);
  const earlier = layoutsOf(state, list.id)
    .filter((layout) => recipeOf(layout.settings, catalogue) === recipe)
    .map((layout) => layout.sheets);
  // An untouched example's layout is not stored, but it too must outlive a corrected clue.
  const isSettled = job?.recipe === recipe && state.making.progress === undefined;
  if (isSettled && state.making.made) earlier.push(state.making.made.sheets);

  const work = async () => {
    await new Promise((resume) => setTimeout(resume, pause));
    try {
      if (job === mine) await search(mine, rows, settingsOf(list.settings, catalogue), earlier);
    } catch (cause) {
      if (job !== mine) return;
      // Some other work was stopped, and took the worker with it.
      if (cause instanceof Stopped) layOut();
      else update({ making: { rowIds: [], failure: { cause, advice: "advice.sheet" } } });
    }
  };
  const signature = signatureOf(list.id, recipe, rows);
  const mine: Job = {
    listId: list.id,
    signature,
    recipe,
    hurryAt: Infinity,
    endAt: Infinity,
    ended: work(),
  };
  if (job?.recipe !== recipe) report({ isCutShort: false });
  job = mine;
  report({ progress: 0, failure: undefined });
}

function signatureOf(listId: string, recipe: string, rows: Row[]): string {
  const inTable = new Set(openList().rows);
  const describe = (row: Row) => ({ ...row, id: inTable.has(row) && row.id, remarks: undefined });
  const { catalogue } = getState();
  const help = catalogue && valuesThatChange("sheet", openList().settings, catalogue);
  return JSON.stringify([listId, recipe, help, rows.map(describe)]);
}

function followList() {
  const state = getState();
  if (!state.catalogue || state.screen.name !== "make") return;
  const recipe = recipeOf(openList().settings, state.catalogue);
  if (job?.signature === signatureOf(state.openListId, recipe, rowsOfSheet(state))) return;
  const isTyping = job?.recipe === recipe && state.making.made?.sheets.length;
  layOut(isTyping ? PAUSE_MS : 0);
}

/** If another tab hands out this list's sheet, the key that is downloaded here must fit that. */
function followHandout() {
  const state = getState();
  const latest = layoutsOf(state, state.openListId)[0];
  if (!state.catalogue || job?.listId !== state.openListId || !latest?.handedOut) return;
  const isShown = isSameSheets(latest.sheets, state.making.made?.sheets ?? []);
  if (!isShown && recipeOf(latest.settings, state.catalogue) === job.recipe) layOut();
}

/** Settles for the best so far. */
export function hurry() {
  if (job) job.hurryAt = Date.now();
}

/** The open list's sheets, once they are final. */
export async function finish(): Promise<Handout> {
  await addDraft();
  followList();
  const graceEnds = Date.now() + (openList().rows.length > MOST_ROWS_FOR_GRACE ? 0 : GRACE_MS);
  for (let awaited: Job | undefined; awaited !== job; await awaited?.ended) {
    awaited = job;
    if (!job) break;
    job.hurryAt = Math.min(job.hurryAt, graceEnds);
    job.endAt = graceEnds + VERSIONS_MS;
  }
  const { making, catalogue } = getState();
  if (!catalogue || !making.made?.sheets.length) throw making.failure?.cause ?? new Stopped();
  const list = openList();
  const settings = settingsOf(list.settings, catalogue);
  return { title: list.title, sheets: making.made.sheets, settings };
}

/** The same, when they are about to leave the studio. */
export async function handOut(): Promise<Handout> {
  const handout = await finish();
  keepHandedOut(getState().openListId, handout);
  return handout;
}

/** Starts the engine, and asks what it offers. */
export async function loadCatalogue() {
  report({ failure: undefined });
  try {
    const { kinds, defaults } = await ask("about", {});
    update({ catalogue: { kinds, defaults } });
  } catch (cause) {
    if (cause instanceof Stopped) await loadCatalogue();
    else report({ failure: { cause, advice: "advice.sheet" } });
  }
}

export function startMaking() {
  watch((state) => {
    const { id, rows, settings } = openList(state);
    return [id, rows, settings, waitingReading(state), state.catalogue, state.screen];
  }, followList);
  watch((state) => [layoutsOf(state, state.openListId)[0]?.handedOut], followHandout);
}
