// Cutting the built library into a core and parts.
//
// The library names its large data itself. Its code is cut by rehearsal: a copy that marks each
// function as it is entered makes some first sheets, and the functions that it ran are the core.
// Any other function becomes a trap that names its part. So a poor rehearsal costs a fetch, and
// never a wrong reply. `studio/loading/overlay.js` has the form of the parts.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  CODE_PARTS,
  CODE_SLICES,
  PATCH_HEADER_BYTES,
  SIGNAL_ADDRESS,
} from "../studio/loading/overlay.js";
import { dataInFile, functionBodies, storeByte, withPrologues } from "./module.js";
import { makeFirstSheets, share } from "./rehearsal.js";

/** @typedef {import("./module.js").Span} Span */

/** The memory starts with a megabyte of stack, which is used from the top down. */
const MARKS_ADDRESS = 16;
/** A function smaller than this is not worth cutting out. */
const MIN_CUT_BYTES = 16;
/** The symbols of the part that `blanks::parts::CODE_PAGES` describes. */
const CODE_PAGE_TABLES = /encoding_rs4data\d+(BIG5|CP949|GB|IBM|JIS|KSX)|chardetng4data/;

/** Where the linker put those. @param {string} bindings */
function codePages(bindings) {
  const map = readFileSync(join(bindings, "engine.map"), "utf8");
  // Each line has an address in memory, an offset in the file, a size, and a section.
  const sections = [
    ...map.matchAll(/^ *([\da-f]+) +[\da-f]+ +([\da-f]+) .*:\(\.rodata\.(.*)\)$/gm),
  ];
  const spans = sections
    .filter(([, , , symbol]) => CODE_PAGE_TABLES.test(symbol))
    .map(([, start, length]) => ({ start: parseInt(start, 16), length: parseInt(length, 16) }));
  return { name: "code-pages", spans };
}

/** Starts the library in this process. @param {string} bindings @param {Uint8Array} module */
export async function startLibrary(bindings, module) {
  const source = readFileSync(join(bindings, "engine.js"), "utf8");
  // Node takes a file for a script, and it runs a module only once however often it is imported.
  const unique = `${source}\n// ${Math.random()}`;
  const glue = await import(`data:text/javascript,${encodeURIComponent(unique)}`);
  /** @type {{memory: WebAssembly.Memory}} */
  const { memory } = glue.initSync({ module });
  Object.assign(globalThis, { requirePart() {} });
  glue.watch_parts();
  const engine = new glue.Engine();
  /** @type {import("./rehearsal.js").Ask} */
  const ask = (op, request, bytes = new Uint8Array()) => {
    const reply = JSON.parse(engine.ask(JSON.stringify({ op, ...request }), bytes));
    return { ...reply, bytes: engine.take_bytes() };
  };
  /** @type {() => {name: string, spans: Span[]}[]} */
  const listParts = () => JSON.parse(glue.list_parts());
  return { ask, listParts, memory };
}

/** @param {Uint8Array} module @param {Span[]} spans */
function patches(module, spans) {
  const patch = (/** @type {Span} */ { start, length }) => {
    const header = Buffer.alloc(PATCH_HEADER_BYTES);
    header.writeUInt32LE(start, 0);
    header.writeUInt32LE(length, 4);
    return [header, module.subarray(start, start + length)];
  };
  return Buffer.concat(spans.flatMap(patch));
}

/** @param {Uint8Array} core @param {Span} body @param {number} partNumber */
function makeTrap(core, { start, length }, partNumber) {
  // Zeros say that there are no local variables, and are the instruction `unreachable` too.
  core.fill(0, start, start + length - 1);
  core.set(storeByte(SIGNAL_ADDRESS, partNumber), start + 1);
}

/** Shares some functions out, with as many bytes in each slice. @param {Span[]} bodies */
function slices(bodies) {
  const total = bodies.reduce((sum, { length }) => sum + length, 0);
  /** @type {Span[][]} */
  const shared = CODE_SLICES.map(() => []);
  let before = 0;
  for (const body of bodies) {
    shared[Math.floor((before / total) * shared.length)].push(body);
    before += body.length;
  }
  return shared;
}

/** Gives the core and each part by its name, with a way to ask the whole library.
 * @param {string} bindings @param {Uint8Array} module */
export async function cutLibrary(bindings, module) {
  const marking = withPrologues(module, (index) => storeByte(MARKS_ADDRESS + index, 1));
  const { ask, listParts, memory } = await startLibrary(bindings, marking);
  const core = Uint8Array.from(module);
  /** @type {Map<string, Uint8Array>} */
  const parts = new Map([["core", core]]);

  const left = new Map(functionBodies(module).entries());
  const takeBodies = (/** @type {(index: number, body: Span) => boolean} */ isTaken) => {
    const taken = [...left].filter(([index, body]) => isTaken(index, body));
    for (const [index] of taken) left.delete(index);
    return taken.map(([, body]) => body);
  };
  const hasRun = (/** @type {number} */ index) =>
    new Uint8Array(memory.buffer)[MARKS_ADDRESS + index] === 1;
  const cutCode = (/** @type {number} */ place, /** @type {Span[]} */ bodies) => {
    parts.set(CODE_PARTS[place], patches(module, bodies));
    for (const body of bodies) makeTrap(core, body, place + 1);
  };

  const sheets = makeFirstSheets(ask);
  takeBodies((index, body) => hasRun(index) || body.length < MIN_CUT_BYTES);
  share(ask, sheets);
  cutCode(0, takeBodies(hasRun));
  for (const [at, slice] of slices([...left.values()]).entries()) cutCode(at + 1, slice);

  for (const { name, spans } of [...listParts(), codePages(bindings)]) {
    const inFile = spans.map((span) => dataInFile(module, span));
    parts.set(name, patches(module, inFile));
    for (const { start, length } of inFile) core.fill(0, start, start + length);
  }
  return { parts, ask };
}
