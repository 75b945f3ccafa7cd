// Bundling the studio's scripts and styles.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { TARGETS } from "./oldest.js";

const WEB = join(import.meta.dirname, "..");

/** Each language's `key = text` lines, from a file in `data`. @param {string} name */
function readSections(name) {
  const sections = readFileSync(join(WEB, "..", "data", name), "utf8").split("\n[");
  const read = (/** @type {string} */ section) => {
    const lines = [...section.matchAll(/^(\S+) = (.*)$/gm)].map(([, key, text]) => [key, text]);
    return [section.split("]")[0], Object.fromEntries(lines)];
  };
  return Object.fromEntries(sections.slice(1).map(read));
}

/** The keys of `data/languages.txt` that a link may need of any language. */
const LETTER_FACTS = [
  "alphabet",
  "accented",
  "optional",
  "same",
  "signs",
  "parted",
  "spelt_out",
  "ligatures",
  "keyboard",
  "thousands",
];

/** Makes the module `languages`, which loads only the phrases that a link needs.
 * @type {import("esbuild").Plugin} */
const languages = {
  name: "languages",
  setup(bundler) {
    const sheets = readSections("languages.txt");
    const pages = readSections("page.txt");
    const codes = Object.keys(sheets);
    const facts = (/** @type {string} */ code) =>
      Object.fromEntries(LETTER_FACTS.map((key) => [key, sheets[code][key]]));
    const alphabets = Object.fromEntries(codes.map((code) => [code, facts(code)]));
    const loaders = codes.map((code) => `"${code}": () => import("languages/${code}")`);
    bundler.onResolve({ filter: /^languages(\/|$)/ }, ({ path }) => ({ path, namespace: "data" }));
    bundler.onLoad({ filter: /./, namespace: "data" }, ({ path }) => {
      const [, code] = path.split("/");
      if (!code)
        return { contents: `${exporting({ alphabets })} export const loaders = {${loaders}};` };
      return { contents: exporting({ code, sheet: sheets[code], page: pages[code] }) };
    });
  },
};

/** @param {Record<string, unknown>} values */
function exporting(values) {
  const lines = Object.entries(asCode(values)).map(
    ([name, code]) => `export const ${name} = ${code};`,
  );
  return lines.join("\n");
}

/** @param {Record<string, unknown>} values */
export function asCode(values) {
  const pairs = Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]);
  return Object.fromEntries(pairs);
}

/** Gives the files that are made.
 * @param {string} entry a path in `web/studio` @param {import("esbuild").BuildOptions} options */
export async function bundleFiles(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(WEB, "studio", entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    target: TARGETS,
    plugins: [languages],
    ...options,
    write: false,
  });
  return outputFiles;
}

/** @param {string} entry @param {import("esbuild").BuildOptions} options */
export async function bundle(entry, options = {}) {
  return (await bundleFiles(entry, options))[0].text;
}

/** @param {string} bindings the folder that wasm-bindgen wrote */
export function bundleWorker(bindings) {
  const alias = { engine: resolve(bindings, "engine.js") };
  return bundle("loading/worker.ts", { alias, define: { "import.meta.url": '""' } });
}
