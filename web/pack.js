// Packs the studio's code and the built library, as one page and as a site.
// Usage: node pack.js [BINDINGS_FOLDER OUT_FOLDER]

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import zopfli from "@gfx/zopfli";
import subsetFont from "subset-font";
import { cutLibrary, startLibrary } from "./packing/library.js";
import { inWords, TO_MAKE, TO_PLAY } from "./packing/oldest.js";
import { writePage } from "./packing/page.js";
import { asCode, bundle, bundleFiles, bundleWorker } from "./packing/scripts.js";
import {
  ALPHABETS,
  COMMON_SIGNS,
  FACES,
  FONT_PART,
  FURTHER_FONTS,
} from "./studio/loading/faces.js";

const MAX_BYTES = 15_000_000;
const EVERY_CHARACTER = Array.from({ length: 0x10000 }, (_, code) =>
  String.fromCharCode(code),
).join("");
const ROOT = join(import.meta.dirname, "..");

const [bindings = join(ROOT, "target/engine/bound"), out = join(ROOT, "target/web")] =
  process.argv.slice(2);

/** @param {Uint8Array} bytes */
function compress(bytes) {
  // Less memory makes shorter blocks, each with its own codes, and that suits WebAssembly.
  return promisify(gzip)(bytes, { level: 9, memLevel: 6 });
}

/** Every teacher waits for the first parts, so it is worth some seconds to make them 6% smaller.
 * @param {string} name @param {Uint8Array} bytes */
function compressPart(name, bytes) {
  const isFirst = /^(core|ordinary|(regular|bold)-widths)$/.test(name);
  return isFirst
    ? zopfli.gzipAsync(bytes, { numiterations: 1, blocksplittingmax: 0 })
    : compress(bytes);
}

/** @param {string} folder @param {Iterable<[string, string | Uint8Array]>} files */
function writeFiles(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, name), content);
}

/** @param {boolean} IS_SITE */
function bundleBrowserCheck(IS_SITE) {
  const define = asCode({ IS_SITE, TO_PLAY: inWords(TO_PLAY), TO_MAKE: inWords(TO_MAKE) });
  return bundle("loading/browser-check.js", { target: "es5", define });
}

const module = readFileSync(join(bindings, "engine_bg.wasm"));
const catalogue = (await startLibrary(bindings, module)).ask("about", {});
const kinds = catalogue.kinds.map(({ options: _options, ...kind }) => kind);
const style = await bundle("studio.css");
const worker = await bundleWorker(bindings);
/** @type {[string, string | Uint8Array][]} */
const besideThePage = [
  ["blanks-offline.js", readFileSync(join(ROOT, "web/studio/loading/offline.js"))],
  ["NOTICES.txt", readFileSync(join(ROOT, "NOTICES.txt"))],
];

async function packOneFile() {
  const define = asCode({ WORKER: worker, KINDS: kinds, PARTS: null });
  const page = writePage({
    library: (await compress(module)).toString("base64"),
    style,
    browserCheck: await bundleBrowserCheck(false),
    script: await bundle("loading/entry.ts", { define }),
  });
  const size = Buffer.byteLength(page);
  if (size > MAX_BYTES) throw new Error(`the studio has ${size} bytes, and may have ${MAX_BYTES}`);
  writeFiles(out, [["blanks.html", page], ...besideThePage]);
  console.error(`${join(out, "blanks.html")}: ${(size / 1e6).toFixed(1)} MB`);
}

/** A face with only one alphabet. @param {Uint8Array} face @param {string} alphabet */
function withOnly(face, alphabet) {
  const letters = EVERY_CHARACTER.replace(new RegExp(`[^${alphabet}${COMMON_SIGNS}]`, "gu"), "");
  return subsetFont(Buffer.from(face), letters, { targetFormat: "woff2", noHinting: true });
}

/** The library reads TrueType, and the packages have only WOFF2.
 * @param {(typeof FURTHER_FONTS)[number]} font */
async function furtherFont({ family, name }) {
  const folder = join(ROOT, `web/node_modules/@fontsource/noto-sans-${family}/files`);
  const file = readFileSync(join(folder, `noto-sans-${family}-${name}-400-normal.woff2`));
  const font = await subsetFont(file, EVERY_CHARACTER, { targetFormat: "sfnt", noHinting: true });
  return { name: FONT_PART + name, ending: "bin", bytes: await compress(font) };
}

/** The library's parts, each face's alphabets and the further fonts, each by its name. */
async function dataParts() {
  const { parts, ask } = await cutLibrary(bindings, module);
  // They are compressed already, since a host may not do that. Named .gz, a host might undo it.
  const packed = [...parts].map(async ([name, bytes]) => {
    return { name, ending: "bin", bytes: await compressPart(name, bytes) };
  });
  const faces = FACES.flatMap(({ name }, face) => {
    const whole = ask("font", { face }).bytes;
    return Object.entries(ALPHABETS).map(async ([alphabet, letters]) => {
      return {
        name: `${name}-${alphabet}`,
        ending: "woff2",
        bytes: await withOnly(whole, letters),
      };
    });
  });
  return Promise.all([...packed, ...faces, ...FURTHER_FONTS.map(furtherFont)]);
}

async function packSite() {
  /** A file's name changes with its content, so no cache can mix two versions.
   * @type {Map<string, string | Uint8Array>} */
  const parts = new Map();
  /** @type {Record<string, string>} */
  const addresses = {};
  const embedded = await bundle("loading/embedded.ts", { define: asCode({ KINDS: kinds }) });
  const plainScript = { name: "embedded", ending: "js", bytes: embedded };
  for (const { name, ending, bytes } of [...(await dataParts()), plainScript]) {
    const file = `${name}-${createHash("sha256").update(bytes).digest("hex").slice(0, 8)}.${ending}`;
    parts.set(file, bytes);
    addresses[name] = `parts/${file}`;
  }
  const scripts = await bundleFiles("loading/entry.ts", {
    define: asCode({ WORKER: worker, KINDS: kinds, PARTS: addresses }),
    format: "esm",
    splitting: true,
    outdir: "parts",
    entryNames: "[name]-[hash]",
  });
  for (const { path, text } of scripts) parts.set(basename(path), text);
  const entry = `./parts/${[...parts.keys()].find((name) => name.startsWith("entry-"))}`;
  const script = `const fail = () => blanksBrowser.isUsable && blanksBrowser.tellUnloaded();
const plain = { src: "${addresses.embedded}", onerror: fail };
if (origin === "null") document.head.append(Object.assign(document.createElement("script"), plain));
else import("${entry}").catch(fail);`;
  const page = writePage({ style, browserCheck: await bundleBrowserCheck(true), script, parts });

  const site = join(out, "site");
  rmSync(site, { recursive: true, force: true });
  writeFiles(site, [["blanks.html", page], ["index.html", page], ...besideThePage]);
  writeFiles(join(site, "parts"), parts);
  console.error(`${site}: ${parts.size} parts`);
}

await Promise.all([packOneFile(), packSite()]);
