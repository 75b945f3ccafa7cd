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
/** The studio's downloads for each form that a kind can take, with the endings of their files. */
const FILES = { page: ["html"], print: ["pdf", "png"], "puzzle-file": ["ipuz", "puz"] };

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

for (const kind of ask("about", {}).kinds) {
  test(`the command line and the studio make the same ${kind.name}`, () => {
    for (const [language, text] of LISTS) {
      const settings = {
        ...{ instructions: "Use a pencil", kind: kind.name, language, seed: 7 },
        ...{ versions: 1, directions: "medium", starters: 0, paper: "a4", help: true },
        ...{ wordBank: false, large: false, snowman: false },
      };
      const { sheets, problems } = makeInStudio(text, settings);
      const handout = { title: "Week 1", sheets, settings };
      const rowsWithProblems = problems.map(({ line }) => line);
      assert.equal(rowsWithProblems.length > 0, text.includes("Again"));
      for (const what of kind.outputs.flatMap((output) => FILES[output])) {
        const path = file(what);
        const flags = ["--kind", kind.name, "--lang", language, "--seed", "7", "--title", "Week 1"];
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
