// What the studio's tests do again and again.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildSync } from "esbuild";
import { file, open, press, ROOT } from "./common.js";

export const STUDIO = join(ROOT, "target", "web", "blanks.html");
export const CHROMEBOOK = { viewport: { width: 1366, height: 768 } };
/** The limit only ends a failing test. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);

/** Imports one of the studio's modules, which Node 20 cannot read as it is. */
export function studioModule(name) {
  const entryPoints = [join(ROOT, "web", "studio", name)];
  const [built] = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(built.contents).toString("base64")}`);
}

/** Waits until something is as expected. */
export async function becomes(read, expected) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(25)) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (cause) {
      if (Date.now() > end) throw cause;
    }
  }
}

/** Waits until the preview has some text, and has stopped improving. */
export async function settled(page, text) {
  await page.locator(".pages text").getByText(text).first().waitFor();
  await page.locator(".working").waitFor({ state: "hidden" });
}

export function box(page) {
  return page.locator(".import textarea");
}

export function cell(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

export function title(page) {
  return page.getByLabel("Title", { exact: true });
}

/** The texts in a column of the table, counted from 1. */
export function column(page, number) {
  const cells = page.locator(`.terms td:nth-child(${number}) textarea`);
  return cells.evaluateAll((fields) => fields.map((field) => field.value));
}

export function hasWords(page, words) {
  return becomes(() => column(page, 1), words);
}

export function paste(field, text) {
  return field.evaluate((target, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    target.focus();
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    if (target.dispatchEvent(event)) document.execCommand("insertText", false, pasted);
  }, text);
}

/** Types lines in the box, and adds them. */
export async function addLines(page, text) {
  await box(page).fill(text);
  await press(page, "Add to the list");
}

/** Opens the studio, and pastes a list that the reader is sure of over the example. */
export async function withList(t, text, options) {
  const page = await open(t, STUDIO, options);
  await paste(box(page), text);
  await page.locator(".outcome").waitFor();
  return page;
}

export async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

export async function chooseFile(page, button, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles(path);
}

export async function download(page, name) {
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const path = file(saved.suggestedFilename());
  await saved.saveAs(path);
  return path;
}

/** Downloads something from under More. */
export async function downloadMore(page, name) {
  await press(page, "More downloads");
  const path = await download(page, name);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  return path;
}

export function pdfText(path) {
  return execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" });
}

/** A list of made-up words with clues, which takes a while to lay out. */
export function longList(length) {
  const word = (n) => [...String((n + 9) * 7919 * 104729)].map((at) => "etaoinsrld"[at]).join("");
  return Array.from({ length }, (_, n) => `${word(n)} - Clue ${n} of many`).join("\n");
}
