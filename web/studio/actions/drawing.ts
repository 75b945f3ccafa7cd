// Drawing the open list's sheet and its key, as they will print.

import { ask, Stopped } from "../loading/engine.ts";
import { withFonts } from "../loading/fonts.ts";
import { showTypeface } from "../loading/typeface.ts";
import type { Handout, Preview } from "../protocol.ts";
import { getState, openList, update, watch } from "../store.ts";
import { kindOf, settingsOf } from "./layouts.ts";

/** The versions that the preview shows. A long list has only its first, which is slow enough. */
const SHOWN_VERSIONS = 3;
/** A pack has a sheet of each of its kinds shown. */
const SHOWN_OF_PACK = 5;
const LONG_LIST = 200;

let isDrawing = false;
let isStale = false;

/** `meanwhile` is given a drawing to go on with, if a font must first be fetched. */
export async function drawHandout(
  handout: Handout,
  versions: number,
  meanwhile?: (preview: Preview) => void,
): Promise<Preview> {
  const preview = await withFonts(
    { own: getState().preferences.font, language: handout.settings.language },
    ({ sizes, bytes }) => ask("preview", { handout, versions, fontSizes: sizes }, bytes),
    meanwhile,
  );
  await showTypeface(preview.versions.flatMap(({ pages, key }) => [...pages, key]));
  return preview;
}

async function drawOnce() {
  const { catalogue, making, openListId } = getState();
  const { title, settings, rows } = openList();
  const sheets = making.made?.sheets ?? [];
  if (!catalogue || !sheets.length || !kindOf(settings, catalogue).outputs.includes("print")) {
    update({ preview: undefined });
    return;
  }
  const handout = { title, sheets, settings: settingsOf(settings, catalogue) };
  const show = (preview: Preview) => getState().openListId === openListId && update({ preview });
  const isPack = kindOf(settings, catalogue).options.some(({ name }) => name === "pack");
  const usual = isPack ? Math.max(SHOWN_OF_PACK, handout.settings.pack.length) : SHOWN_VERSIONS;
  const versions = rows.length > LONG_LIST ? 1 : usual;
  try {
    show(await drawHandout(handout, versions, (rough) => show({ ...rough, missing: "" })));
  } catch (cause) {
    // Just after a change of kind, the sheets are still of the last one, which may not print.
    if (cause instanceof Stopped) isStale = true;
    else if (!isStale && getState().making.progress === undefined) {
      update({ making: { ...getState().making, failure: { cause, advice: "advice.sheet" } } });
    }
  }
}

/** One drawing is made at a time, so that quick typing does not queue up work. */
export async function draw() {
  isStale = true;
  if (isDrawing) return;
  isDrawing = true;
  while (isStale) {
    // A download that was waiting for these sheets gets to the engine first.
    await new Promise((resume) => setTimeout(resume));
    isStale = false;
    await drawOnce();
  }
  isDrawing = false;
}

export function startDrawing() {
  watch((state) => {
    const { title, settings } = openList(state);
    const { made, progress } = state.making;
    // A drawing that failed while the layout was under way is tried again when that ends.
    const isOverdue = progress === undefined && !state.preview;
    return [title, settings, made?.sheets, state.preferences.font, isOverdue];
  }, draw);
}
