// A teacher's first steps in the studio, for the tests of how it is hosted.

import { readFileSync } from "node:fs";
import { press } from "./common.js";

/** Waits until the preview has a sheet with some text, and has the typeface for it. */
export async function firstSheet(page, text = "Awake at night") {
  await page.locator(".pages").getByText(text).first().waitFor();
  await page.waitForFunction(() => document.fonts.size >= 2);
}

export async function pdfOfSheet(page) {
  const saved = page.waitForEvent("download");
  await press(page, "Download PDF");
  return readFileSync(await (await saved).path());
}
