// The whole library in this process, to make links with and to compare replies with.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startLibrary } from "../packing/library.js";
import { BINDINGS } from "./host.js";

export const { ask } = await startLibrary(BINDINGS, readFileSync(join(BINDINGS, "engine_bg.wasm")));

const { defaults } = ask("about", {});

export function settingsWith(changes) {
  return { ...defaults, ...changes };
}

/** The rows of lines of `word - clue`. */
export function rowsOf(list) {
  const row = ([answer, clue = ""]) => ({ answer, clue });
  return list.split("\n").map((line) => row(line.split(" - ")));
}

/** The link to the first sheet that is found for a list. */
export function linkTo(list, changes = {}, title = "Week 3") {
  const settings = settingsWith(changes);
  ask("start", { rows: rowsOf(list), settings, earlier: [] });
  while (!ask("step", { hurry: true }).done);
  return ask("link", { sheet: ask("best", {}).sheets[0], title, settings }).link;
}

/** The frozen samples of a version: each one's name for progress, some text in it, and its link. */
export function frozenLinks(version) {
  const path = join(import.meta.dirname, "..", "..", "tests", "fixtures", `links-v${version}.tsv`);
  const sample = ([id, text, link]) => ({ id, text, link });
  const lines = readFileSync(path, "utf8").trim().split("\n");
  return lines.map((line) => sample(line.split("\t")));
}
