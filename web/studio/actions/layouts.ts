// Which sheets a list has had, and keeping them.

import { type List, newId } from "../model/list.ts";
import type { Layout } from "../model/records.ts";
import type { Catalogue, Change, Handout, Settings, SheetKind, SheetOption } from "../protocol.ts";
import { getState, putList, type State, update } from "../store.ts";

/** Every setting. A kind that the engine does not have gives way to the usual one. */
export function settingsOf(chosen: Partial<Settings>, { kinds, defaults }: Catalogue): Settings {
  const made = Object.entries(chosen).filter(([, value]) => value !== undefined);
  const kind = kinds.find(({ name }) => name === chosen.kind)?.name ?? defaults.kind;
  return { ...defaults, ...Object.fromEntries(made), kind };
}

export function kindOf(chosen: Partial<Settings>, catalogue: Catalogue): SheetKind {
  return catalogue.kinds.find(({ name }) => name === chosen.kind) ?? catalogue.kinds[0];
}

/** The settings that decide where the words go, as text to compare. */
export function recipeOf(chosen: Partial<Settings>, catalogue: Catalogue): string {
  const settings = settingsOf(chosen, catalogue);
  return JSON.stringify([
    settings.kind,
    settings.seed,
    valuesThatChange("grid", chosen, catalogue),
  ]);
}

/** An option's value. It is `null` only where that is left to a level. */
export function valueOfOption({ name, usual, early }: SheetOption, settings: Settings): unknown {
  const unchosen = settings.style === "early" ? (early ?? usual) : usual;
  return settings[name] ?? (settings.level === "none" ? unchosen : null);
}

export function valuesThatChange(what: Change, chosen: Partial<Settings>, catalogue: Catalogue) {
  const options = kindOf(chosen, catalogue).options.filter(({ changes }) => changes === what);
  return options.map((option) => valueOfOption(option, settingsOf(chosen, catalogue)));
}

/** A list's layouts. Those that were handed out come first, from the latest. */
export function layoutsOf(state: State, listId: string): Layout[] {
  return Object.values(state.layouts)
    .filter((layout) => layout.listId === listId)
    .sort((a, b) => (b.handedOut ?? 0) - (a.handedOut ?? 0));
}

export function isSameSheets(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((sheet, at) => sheet === b[at]);
}

function put(layout: Layout) {
  update({ layouts: { ...getState().layouts, [layout.id]: layout } });
}

/** Keeps a list's latest sheets of one kind, in place of the last. */
export function keepLatest(list: List, settings: Settings, sheets: string[]) {
  const id = `${list.id}:${settings.kind}`;
  const known = getState().layouts[id];
  const isKnown = known?.settings.seed === settings.seed && isSameSheets(known.sheets, sheets);
  if (list.changed > 0 && !isKnown)
    put({ id, listId: list.id, title: list.title, settings, sheets });
}

/** Keeps sheets that are leaving the studio, so that their key can always be had. */
export function keepHandedOut(listId: string, { title, settings, sheets }: Handout) {
  const list = getState().lists[listId];
  if (!list) return;
  if (list.changed === 0) putList({ ...list, changed: Date.now() });
  const isSame = (layout: Layout) => layout.handedOut && isSameSheets(layout.sheets, sheets);
  const id = layoutsOf(getState(), list.id).find(isSame)?.id ?? `${list.id}:${newId()}`;
  put({ id, listId: list.id, title, settings, sheets, handedOut: Date.now() });
}
