// Measures the studio's start and its layout, beside the native program on the same lists.
// Usage, after `cargo build --profile dist` and `web/build`: node web/bench.js LIST...

import { readFileSync } from "node:fs";
import { launch } from "./browser.js";
import { BLANKS, median, RUNS, STUDIO, timeOf } from "./timing.js";

/** Runs in the page: the times at which a sheet is first shown and then final.
 * @param {string | null} list to paste first */
async function watch(list) {
  const start = list === null ? 0 : performance.now();
  const until = async (/** @type {string} */ selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  };
  if (list !== null) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", list);
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.querySelector("textarea")?.dispatchEvent(paste);
    // The example's sheet gives way before the list's is made.
    await until(".pages .empty");
  }
  return [await until(".pages svg"), await until(".working[hidden]")];
}

const browser = await launch();
for (const path of [null, ...process.argv.slice(2)]) {
  /** @type {number[][]} */
  const times = [];
  while (times.length < RUNS) {
    const page = await browser.newPage();
    await page.goto(STUDIO);
    const opening = await page.evaluate(watch, null);
    times.push(path ? await page.evaluate(watch, readFileSync(path, "utf8")) : opening);
    await page.close();
  }
  const [first, last] = [0, 1].map((at) => Math.round(median(times.map((run) => run[at]))));
  const peer = path ? timeOf(BLANKS, "make", path) : timeOf(BLANKS, "--version");
  const ratio = ((path ? last : first) / peer).toFixed(1);
  console.log(
    `${path ?? "start"}: sheet in ${first} ms, final in ${last} ms; native ${Math.round(peer)} ms; ${ratio}x`,
  );
}
await browser.close();
