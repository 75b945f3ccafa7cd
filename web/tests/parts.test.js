// On a host the library arrives in parts. No reply may depend on which of them have arrived.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { asCode, bundle, bundleWorker } from "../packing/scripts.js";
import { fixture, LIST, open, ROOT } from "./common.js";
import { BINDINGS, SITE, serve } from "./host.js";
import { ask as askWhole, rowsOf, settingsWith } from "./library.js";

const files = readdirSync(join(SITE, "parts")).filter((name) => /^(?!font-).*\.bin$/.test(name));
const PARTS = Object.fromEntries(files.map((name) => [nameOf(name), `parts/${name}`]));
const define = asCode({ WORKER: await bundleWorker(BINDINGS), PARTS });
const engine = await bundle("loading/engine.ts", { define, globalName: "engine" });

function nameOf(file) {
  return file.replace(/^parts\/|-\w+\.bin$/g, "");
}

/** Opens a page that has only the studio's way to its worker, and gives a way to ask through it. */
async function openEngine(t) {
  const host = await serve(t);
  const blank = `<meta charset="utf-8"><script>${engine}</script>`;
  host.answer = (name, bytes) => (name === "index.html" ? blank : bytes);
  const page = await open(t, host.address, { serviceWorkers: "block" });
  const askInPage = async ([op, request, given]) => {
    const { bytes, ...reply } = await window.engine.ask(op, request, Uint8Array.from(given));
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return { ...reply, hash: btoa(String.fromCharCode(...hash)) };
  };
  const ask = (op, request, bytes = []) => page.evaluate(askInPage, [op, request, [...bytes]]);
  const askBoth = async (op, request, given) => {
    const { bytes, ...expected } = askWhole(op, request, given);
    const hash = createHash("sha256").update(bytes).digest("base64");
    assert.deepEqual(await ask(op, request, given), { ...expected, hash });
    return expected;
  };
  const fetched = () => host.served.map(({ name }) => nameOf(name));
  return { host, page, ask, askBoth, fetched };
}

async function make(askBoth, list, changes) {
  const settings = settingsWith(changes);
  await askBoth("start", { rows: rowsOf(list), settings, earlier: [] });
  while (!(await askBoth("step", { hurry: true })).done);
  return { title: "Week 3", sheets: (await askBoth("best", {})).sheets, settings };
}

test("each part is fetched by the request that needs it, and the reply is the same", async (t) => {
  const { askBoth, fetched } = await openEngine(t);
  const needing = async (parts, work) => {
    assert.deepEqual(
      parts.filter((part) => fetched().includes(part)),
      [],
    );
    const result = await work();
    assert.deepEqual(
      parts.filter((part) => !fetched().includes(part)),
      [],
    );
    return result;
  };
  const handout = await make(askBoth, LIST, { instructions: "שָׁלוֹם كِتَاب ήλιος q̣̇" });
  await askBoth("preview", { handout, versions: 1 });
  await needing(["rude", "code-for-sharing"], () => make(askBoth, LIST, { kind: "search" }));
  await needing(["children", "clues", "categories"], () =>
    make(askBoth, "otter\ntrout\nstoat", {}),
  );
  const japanese = readFileSync(fixture("shift-jis.csv"));
  const read = () => askBoth("read", { choices: {}, language: "en" }, japanese);
  assert.match(JSON.stringify(await needing(["code-pages"], read)), /学校/);
  await needing(["dictionary"], () => make(askBoth, "pain\nchapeau\nmaison\nvoiture\nchien", {}));
  await needing(["regular-outlines", "bold-outlines"], () =>
    askBoth("download", { handout, file: "pdf" }),
  );
  await askBoth("download", { handout, file: "png" });
  const unspaced = { thai: "แมวชอบจับหนู", lao: "ພາສາລາວ", khmer: "ភាសាខ្មែរ", burmese: "မြန်မာဘာသာ" };
  for (const [name, instructions] of Object.entries(unspaced)) {
    const sheet = { ...handout, settings: { ...handout.settings, instructions } };
    await needing([`${name}dict`], () => askBoth("preview", { handout: sheet, versions: 1 }));
  }
  const styled = readFileSync(fixture("features.ipuz"));
  const { source } = await askBoth("open", { language: "en" }, styled);
  const slanted = { ...handout, sheets: [source.sheet] };
  await needing(["italic-widths"], () => askBoth("preview", { handout: slanted, versions: 1 }));
  await needing(["italic-outlines"], () => askBoth("download", { handout: slanted, file: "pdf" }));
  await needing(["bold-italic-outlines"], () => askBoth("font", { face: 3 }));
  const early = { kind: "match", style: "early", pictures: "colour" };
  await needing(
    ["picture-words", "picture-descriptions", "pictures-colour", "early-outlines"],
    async () =>
      askBoth("download", { handout: await make(askBoth, "cat\ndog\nhen", early), file: "pdf" }),
  );
  await needing(["pictures-line"], async () => {
    const inLine = await make(askBoth, "cat\ndog\nhen", { ...early, pictures: "line" });
    await askBoth("preview", { handout: inLine, versions: 1 });
  });
  await needing(["player"], () => askBoth("html", source));
  await needing(["link-phrases"], () => askBoth("link", source));
  await needing(["licenses"], () => askBoth("licenses", {}));
  const [name] = (await askBoth("categories", {})).names;
  const match = { title: "Hangman", seed: 1, language: "en" };
  await askBoth("category", { ...match, name });
  await needing(["everyday"], () => askBoth("category", { ...match, name: null }));
  const day = { year: 2027, month: 1, day: 1, language: "en" };
  for (const size of ["mini", "midi", "quick", "full"]) {
    await needing([size], () => askBoth("daily", { size, ...day }));
  }
  await needing(["answers"], () => askBoth("daily", { size: "mini", ...day, year: 2040 }));
  // The next test has the phrases.
  const others = (parts) => parts.filter((part) => part in PARTS && part !== "phrases").sort();
  assert.deepEqual(others(fetched()), others(Object.keys(PARTS)));
});

test("a list is not read without the bank, where only that knows its phrases", async (t) => {
  const { askBoth, fetched } = await openEngine(t);
  const phrases = Buffer.from("polar bear\narctic fox\nice cream\nsea lion\nsnowy owl");
  const { terms } = await askBoth("read", { choices: {}, language: "en" }, phrases);
  assert.equal(terms[0].answer, "polar bear");
  assert.ok(fetched().includes("phrases") || fetched().includes("clues"));
});

test("a search goes on from where it was, when a part arrives in the middle of it", async (t) => {
  const { askBoth } = await openEngine(t);
  const rows = rowsOf(readFileSync(fixture("forty-words.txt"), "utf8").trim());
  await askBoth("start", { rows, settings: settingsWith({}), earlier: [] });
  for (const interruption of ["licenses", "font"]) {
    await askBoth("step", { hurry: false });
    await askBoth(interruption, { face: 0 });
    await askBoth("best", {});
  }
});

test("a part that cannot be had is an error, and is tried for again", async (t) => {
  const { host, page, ask, askBoth } = await openEngine(t);
  await askBoth("about", {});
  const cutShort = (bytes) => bytes.subarray(0, -9);
  for (const answer of [() => null, () => undefined, () => "<p>Down for maintenance", cutShort]) {
    host.answer = (_name, bytes) => answer(bytes);
    await assert.rejects(ask("licenses", {}), /could not be fetched/);
  }
  host.answer = (_name, bytes) => bytes;
  const stopWhileFetching = () => {
    const unwatch = window.engine.watchFetching(() => {
      unwatch();
      window.engine.stop();
    });
    return window.engine
      .ask("licenses", {})
      .catch((cause) => cause instanceof window.engine.Stopped);
  };
  assert.equal(await page.evaluate(stopWhileFetching), true);
  await askBoth("licenses", {});
});

test("the engine reads no data that has not been announced", () => {
  const folder = join(ROOT, "web", "engine", "src");
  for (const name of readdirSync(folder)) {
    assert.doesNotMatch(readFileSync(join(folder, name), "utf8"), /dejavu|blanks::LICENSES/, name);
  }
});
