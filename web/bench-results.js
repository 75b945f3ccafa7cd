// Measures reading a mailbox of 1,000 results, in the studio and in a terminal, beside grep.
// Usage, after `cargo build --profile dist` and `web/build`: node web/bench-results.js LIST

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "./browser.js";
import { writeResult } from "./player/result.js";
import { unseal } from "./player/seal.js";
import { BLANKS, median, RUNS, STUDIO, timeOf } from "./timing.js";

const RESULTS = 1000;

const folder = mkdtempSync(join(tmpdir(), "blanks-"));
const [sent, inbox] = ["page.html", "inbox.txt"].map((name) => join(folder, name));
execFileSync(BLANKS, ["make", process.argv[2], "--hand-in", "-o", sent], { stdio: "ignore" });
const sealed = readFileSync(sent, "utf8").split('data-sealed="')[1].split('"')[0];
/** @type {Marking} */
const { label, places } = unseal(sealed).marking;

/** A mail of about a kilobyte, with its result wrapped and quoted. @param {number} pupil */
function mail(pupil) {
  const outcomes = places.map((_, word) => 1 + ((pupil * word) % 5));
  const line = writeResult(label, { name: `Pupil ${pupil}`, when: pupil, counts: {}, outcomes });
  return `${"Header: of a kind that mails have\n".repeat(30)}\n${line.replace(/.{1,60}/g, "> $&\n")}`;
}

/** Runs in the page: the time from pasting until the table has been drawn. @param {string} text */
async function paste(text) {
  const start = performance.now();
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  document.querySelector("textarea")?.dispatchEvent(event);
  while (!document.querySelector(".marks")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

const mailbox = Array.from({ length: RESULTS }, (_, pupil) => mail(pupil)).join("\n");
writeFileSync(inbox, mailbox);
const peer = timeOf("grep", "-c", "BLANKS1", inbox);
const native = timeOf(BLANKS, "results", sent, inbox);
console.log(`a terminal: ${Math.round(native)} ms, ${(native / peer).toFixed(1)}x grep`);

const browser = await launch();
const times = [];
while (times.length < RUNS) {
  const page = await browser.newPage();
  await page.goto(`${STUDIO}#results`);
  await page.locator("input[type=file]").setInputFiles(sent);
  await page.locator(".receipt p").waitFor();
  times.push(await page.evaluate(paste, mailbox));
  await page.close();
}
await browser.close();
console.log(
  `the studio: ${Math.round(median(times))} ms, ${(median(times) / native).toFixed(1)}x that`,
);
rmSync(folder, { recursive: true });
