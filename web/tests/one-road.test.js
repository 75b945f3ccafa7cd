// The same lists through the command line and through the studio's engine give the same files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { blanks, file, LIST, ROOT } from "./common.js";

const BOUND = join(ROOT, "target", "engine", "bound");
const bindings = readFileSync(join(BOUND, "engine.js"), "base64");
const { initSync, Engine } = await import(`data:text/javascript;base64,${bindings}`);
initSync({ module: readFileSync(join(BOUND, "engine_bg.wasm")) });
const engine = new Engine();

/** Each list has its language. The second has a row with each thing that can be wrong with one. */
const LISTS = [
  ["en", LIST],
  ["en", `${LIST}\nhoney\nOtter - Again\nzyxxa\n144 - A gross\nC++ - A language\nQ - A letter`],
  ["he", "שלום - ברכה\nלחם - אוכל\nמים - משקה\nשמש - כוכב"],
];
/** A dense grid is of English words, and takes seconds for each list. */
const NEWSPAPER_LISTS = [["en", "otter - Swimmer\nheron - Wader"]];
/** The studio's downloads for each form that a kind can take, with the endings of their files. */
const FILES = {
  page: ["html"],
  print: ["pdf"],
  key: [],
  homework: [],
  image: ["png"],
  "puzzle-file": ["ipuz", "puz"],
};

function ask(op, request, bytes = new Uint8Array()) {
  const reply = JSON.parse(engine.ask(JSON.stringify({ op, ...request }), bytes));
  return { ...reply, bytes: Buffer.from(engine.take_bytes()) };
}

function makeInStudio(text, settings) {
  const { terms } = ask("read", { ...settings, choices: {} }, Buffer.from(text));
  ask("start", { rows: terms, settings, earlier: [] });
  while (!ask("step", { hurry: false }).done);
  return ask("best", {});
}

const { kinds, defaults } = ask("about", {});

for (const kind of kinds) {
  test(`the command line and the studio make the same ${kind.name}`, () => {
    for (const [language, text] of kind.name === "newspaper" ? NEWSPAPER_LISTS : LISTS) {
      const chosen = { instructions: "Use a pencil", kind: kind.name, language, seed: 7 };
      const settings = {
        ...defaults,
        ...chosen,
        cards: kind.name === "bingo" ? 6 : defaults.cards,
      };
      const { sheets, problems, notes } = makeInStudio(text, settings);
      const handout = { title: "Week 1", sheets, settings };
      const rowsWithProblems = problems.map(({ line }) => line);
      if (text.includes("Again")) assert.ok([...problems, ...notes].some(({ line }) => line === 7));
      else assert.deepEqual(problems, []);
      for (const what of kind.outputs.flatMap((output) => FILES[output])) {
        const path = file(what);
        const flags = ["--lang", language, "--seed", "7", "--title", "Week 1"];
        flags.push(...(kind.name === "pack" ? ["--pack"] : ["--kind", kind.name]));
        if (kind.name === "bingo") flags.push("--cards", "6");
        if (what !== "png") flags.push("--instructions", settings.instructions);
        const run = blanks(
          "make",
          file("txt", text),
          ...flags,
          "--partial",
          "--islands",
          "-o",
          path,
        );
        for (const row of rowsWithProblems) assert.match(run.stderr, new RegExp(`line ${row}: '`));
        const download = () => ask("download", { handout, file: what });
        // A .puz cannot number a crossword's answer of one letter.
        if (what === "puz" && kind.name === "crossword" && text.includes("C++")) {
          assert.equal(run.status, 2);
          assert.match(run.stderr, /cannot hold the entry/);
          assert.throws(download, /cannot hold the entry/);
          continue;
        }
        assert.equal(run.status, 0, run.stderr);
        const { bytes } = download();
        assert.ok(bytes.equals(readFileSync(path)), `the ${what} of ${text} differs`);
      }
    }
  });
}
