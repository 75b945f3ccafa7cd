// What the browser tests share. They need `cargo build --bins --example replay` and `web/build`.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { launch } from "../browser.js";
import { unseal } from "../player/seal.js";

export const ROOT = join(import.meta.dirname, "..", "..");
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LIST =
  "otter - River swimmer\nheron - Wading bird\nstoat - Weasel's cousin\ntrout - Speckled fish\nsea horse - Upright fish";

export const scratch = mkdtempSync(join(tmpdir(), "blanks-"));
let files = 0;
let launched;

after(async () => {
  await (await launched)?.close();
  rmSync(scratch, { recursive: true });
});

export function fixture(name) {
  return join(import.meta.dirname, "fixtures", name);
}

export function file(ending, content) {
  const path = join(scratch, `${files++}.${ending}`);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

export function blanks(...args) {
  const env = { ...process.env, BLANKS_HOME: scratch };
  return spawnSync(join(ROOT, "target/debug/blanks"), args, { encoding: "utf8", env });
}

/** Runs a command that writes a page, and gives its path. */
export function exported(...args) {
  const path = file("html");
  const { status, stderr } = blanks(...args, "-o", path);
  assert.equal(status, 0, stderr);
  return path;
}

export function gameIn(path) {
  return unseal(readFileSync(path, "utf8").match(/data-sealed="([^"]*)"/)[1]);
}

/** A page of the same game with some of its data changed, as a link may have it. */
export function altered(path, change) {
  const source = readFileSync(path, "utf8");
  const [, sealed] = source.match(/data-sealed="([^"]*)"/);
  const game = gameIn(path);
  change(game);
  // In LZW, any byte may stand for itself in nine bits, after the code that clears the table.
  const codes = [...Buffer.from(JSON.stringify(game))].flatMap((byte) => [256, byte]);
  const reversed = (bits) => [...bits].reverse().join("");
  const bits = codes.map((code) => reversed(code.toString(2).padStart(9, "0"))).join("");
  const bytes = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(reversed(byte), 2));
  return file("html", source.replace(sealed, Buffer.from(bytes).toString("base64")));
}

export function replay(scripts) {
  const options = { input: JSON.stringify(scripts), maxBuffer: 1 << 30 };
  return JSON.parse(execFileSync(join(ROOT, "target/debug/examples/replay"), options));
}

/** The public puzzles that open, where `../shared` is present. */
export function publicPuzzles() {
  const folder = join(ROOT, "..", "shared", "puzzles");
  if (!existsSync(folder)) return [];
  const lines = readFileSync(join(folder, "expected.jsonl"), "utf8").trim().split("\n");
  const paths = lines.map((line) => join(folder, JSON.parse(line).path));
  return paths.filter((path) => blanks("info", path).status === 0);
}

/** Opens a file or an address in a fresh profile. The test fails on any error in the page. */
export async function open(t, where, { before, ...options } = {}) {
  launched ??= launch();
  const context = await (await launched).newContext({ locale: "en-GB", ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (line) => line.text().includes("Security Policy") && faults.push(line.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(/^(\w+:\/\/|about:)/.test(where) ? where : pathToFileURL(where).href);
  return page;
}

export function refuseStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("refused", "SecurityError");
    },
  });
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).last().click();
}

export function square(page, index) {
  return page.locator(`#cell-${index}`);
}

/** The grid's letters, with a dot for each square that has none. */
export async function letters(page) {
  const texts = await page.locator(".letter").allTextContents();
  return texts.map((text) => text || ".").join("");
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  const found = serious.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  assert.deepEqual(found, []);
}

export async function assertNoSidewaysScroll(page) {
  const { width } = page.viewportSize();
  const widths = () =>
    [document.documentElement, document.querySelector("main")].map((box) => box.scrollWidth);
  assert.ok((await page.evaluate(widths)).every((drawn) => drawn <= width));
}
