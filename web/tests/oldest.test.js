// The code is checked against the oldest browsers that it is said to work in, by MDN's data.
//
// esbuild lowers or refuses newer syntax. This looks for newer styles, globals and members. It knows
// a member only by its name, so it misses a new one that shares its name with an old one.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { TARGETS, TO_MAKE, TO_PLAY } from "../packing/oldest.js";
import { bundle } from "../packing/scripts.js";
import { exported, file, gameIn, LIST, open, ROOT } from "./common.js";
import { SITE, serve } from "./host.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** What the code uses only where it is there, or loses nothing without. */
const OPTIONAL = [
  ["Intl.Segmenter", "Segmenter"], // player/letters.js
  ["saveData"], // studio/loading/host.ts
  ["Symbol.dispose"], // wasm-bindgen
  ["Error.captureStackTrace", "captureStackTrace"], // fflate
  ["Uint8Array.fromHex", "fromHex", "toHex"], // @noble/hashes
  ["moveBefore"], // Preact
  ["cursor: pointer", "cursor: default", "cursor: zoom-in"], // A touch screen has no pointer.
  ["resize", "resize: vertical", "resize: none", "-webkit-tap-highlight-color"], // Nor a grip.
  ["forced-color-adjust", "forced-color-adjust: none"], // Safari forces no colours.
  ["overscroll-behavior", "overscroll-behavior: contain"], // The page behind may scroll too.
  ["align-content: start"], // It is new only outside a grid.
  ["size", "page", "break-after: avoid"], // The print dialog then chooses the paper and the breaks.
].flat();

function isIn(browser, oldestVersion, feature) {
  const order = (version) => {
    const [major, minor = 0] = version.replace("≤", "").split(".").map(Number);
    return 100 * major + minor;
  };
  const oldest = order(oldestVersion);
  return [feature.__compat.support[browser]].flat().some((support) => {
    const { version_added: added, version_removed: removed, flags, prefix } = support;
    const isPlain = !flags && !prefix && !support.alternative_name;
    return isPlain && added && order(added) <= oldest && !(removed && order(removed) <= oldest);
  });
}

/** Whether there are features of some name, and none of them is in all the oldest browsers. */
function areMissing(oldest, features) {
  const browsers = Object.entries({ ...oldest, edge: oldest.chrome, safari_ios: oldest.safari });
  const known = features.filter((feature) => feature?.__compat);
  const isInAll = (feature) => browsers.every(([name, version]) => isIn(name, version, feature));
  return known.length > 0 && !known.some(isInAll);
}

/** Every feature under some, by its name. */
function byName(parents, depth, found = new Map()) {
  for (const parent of parents) {
    for (const [name, feature] of Object.entries(parent).filter(([key]) => key !== "__compat")) {
      const plainName = name.replace("_static", "");
      found.set(plainName, [...(found.get(plainName) ?? []), feature]);
      if (depth > 1) byName([feature], depth - 1, found);
    }
  }
  return found;
}

const globals = { ...data.api, ...data.javascript.builtins };
const members = byName([...Object.values(globals), ...Object.values(data.webassembly.api)], 1);
const functions = byName([data.css.types], 3);

function namesIn(text, pattern) {
  return [...new Set([...text.matchAll(pattern)].map((found) => found[1]))];
}

function tooNewInScript(source, oldest) {
  const areTooNew = (...features) => areMissing(oldest, features);
  const script = transformSync(source, { minify: true }).code;
  const ownNames = new Set([
    ...namesIn(script, /[{,;}]\s*(?:async |get |set )?(\w+)[:(=,;}]/g),
    ...namesIn(script, /this\.(\w+)=/g),
    ...namesIn(script, /class (\w+)/g),
  ]);
  const isNewStatic = (path) => {
    const [owner, name] = path.split(".");
    return areTooNew(globals[owner]?.[name], globals[owner]?.[`${name}_static`]);
  };
  // A plain word, such as `level`, is far likelier to be the code's own than a browser's.
  const isTelling = (name) => /[A-Z]/.test(name) || name in globals.Array || name in globals.Set;
  const isNewMember = (name) =>
    isTelling(name) && !ownNames.has(name) && areTooNew(...(members.get(name) ?? []));
  const used = /(?<![.\w])(?:new (?=[A-Z])|(?=\w+[.(]))(\w{4,})/g;
  return [
    ...namesIn(script, used).filter((name) => !ownNames.has(name) && areTooNew(globals[name])),
    ...namesIn(script, /(?<![.\w])([A-Z]\w+\.\w+)/g).filter(isNewStatic),
    ...namesIn(script, /[^.]\.(\w+)/g).filter(isNewMember),
  ];
}

function tooNewInStyle(source, oldest) {
  const areTooNew = (...features) => areMissing(oldest, features);
  const style = transformSync(source, { loader: "css", minify: true }).code;
  const { properties, selectors, types } = data.css;
  const found = [];
  for (const [, name, value] of style.matchAll(/(?<=[{;])([\w-]+):([^;{}]+)(?=[;}])/g)) {
    const isPrefixed = style.includes(`-webkit-${name}:${value}`);
    if (!isPrefixed && areTooNew(properties[name])) found.push(name);
    for (const word of isPrefixed ? [] : namesIn(value, /(?<![\w-])([a-z][\w-]*)/g)) {
      if (areTooNew(properties[name]?.[word])) found.push(`${name}: ${word}`);
    }
    const isNewFunction = (called) => areTooNew(...(functions.get(called) ?? []));
    found.push(...namesIn(value, /([\w-]+)\(/g).filter(isNewFunction));
    found.push(...namesIn(value, /\d([a-z]+)\b/g).filter((unit) => areTooNew(types.length[unit])));
    // Safari took only the kind of line in this shorthand, and MDN lists that apart.
    if (name === "text-decoration" && value.includes(" ")) found.push(`${name}: ${value}`);
  }
  // A rule whose selector is tested first is used only where it is understood.
  const untested = style.replace(/@supports selector[^{]*\{[^{]*/g, "");
  const heads = namesIn(untested, /([^{};]+)\{/g).join(" ");
  found.push(...namesIn(heads, /:([a-z-]+)/g).filter((name) => areTooNew(selectors[name])));
  found.push(
    ...namesIn(heads, /@([a-z-]+)/g).filter((name) => areTooNew(data.css["at-rules"][name])),
  );
  if (heads.includes("&")) found.push("nesting");
  return found;
}

function partOf(page, tag) {
  return page.match(new RegExp(`<${tag}>(.*?)</${tag.split(" ")[0]}>`, "s"))[1];
}

function assertOldEnough(found) {
  assert.deepEqual(
    [...new Set(found)].filter((name) => !OPTIONAL.includes(name)),
    [],
  );
}

test("the check notices what is too new", () => {
  const script = "Object.groupBy(a, f); box.showPopover(); new Float16Array(a.toSorted());";
  assert.deepEqual(tooNewInScript(script, TO_MAKE), [
    "Float16Array",
    "Object.groupBy",
    "groupBy",
    "showPopover",
  ]);
  const style = "a:has(b){width:round(var(--w),1px);field-sizing:content;display:grid}";
  assert.deepEqual(tooNewInStyle(style, TO_MAKE).sort(), [
    "field-sizing",
    "field-sizing: content",
    "has",
    "round",
  ]);
});

test("the studio uses nothing that the oldest browsers lack", async () => {
  const folder = join(SITE, "parts");
  const names = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const scripts = names.map((name) => readFileSync(join(folder, name), "utf8"));
  scripts.push(readFileSync(join(SITE, "blanks-offline.js"), "utf8"));
  // The site has the worker only as a string.
  scripts.push(await bundle("loading/worker.ts", { external: ["engine"], format: "esm" }));
  const style = partOf(readFileSync(join(SITE, "blanks.html"), "utf8"), "style");
  assertOldEnough(scripts.flatMap((script) => tooNewInScript(script, TO_MAKE)));
  assertOldEnough(tooNewInStyle(style, TO_MAKE));
});

test("links and playable pages use nothing that their oldest browsers lack", async () => {
  assertOldEnough(tooNewInScript(await bundle("loading/pupil.ts", { format: "esm" }), TO_PLAY));
  for (const kind of ["crossword", "search", "hangman", "scramble", "match"]) {
    const path = exported("make", file("txt", LIST), "--kind", kind, "--hand-in");
    const page = readFileSync(path, "utf8");
    const script = partOf(page, 'script type="module"');
    // No bundler lowers these pages' syntax, so lowering it must change nothing.
    // esbuild would wrap \p{...} in case it names a new property, but these browsers have it.
    const supported = { "regexp-unicode-property-escapes": true };
    const lowered = transformSync(script, { target: TARGETS, supported });
    assert.ok(lowered.code === transformSync(script).code, `${kind} has syntax that is too new`);
    assertOldEnough(tooNewInScript(script, TO_PLAY));
    assertOldEnough(tooNewInStyle(gameIn(path).style, TO_PLAY));
  }
});

test("the manual states the same versions", () => {
  const manual = readFileSync(join(ROOT, "docs", "hosting.md"), "utf8");
  for (const name of Object.keys(TO_PLAY)) {
    assert.ok(manual.includes(`| ${TO_PLAY[name]} | ${TO_MAKE[name]} |`), name);
  }
});

test("an older browser is told so, and one with no WebAssembly is told that", async (t) => {
  const host = await serve(t);
  for (const [before, message] of [
    [() => delete window.structuredClone, /too old.*Firefox 98, Safari 15.4/],
    [() => delete window.DecompressionStream, /too old.*Firefox 115, Safari 16.4/],
    [() => delete Array.prototype.toSorted, /too old/],
    [() => delete window.WebAssembly, /WebAssembly turned off/],
  ]) {
    const page = await open(t, host.address, { before });
    assert.match(await page.getByRole("alert").textContent(), message);
  }
});
