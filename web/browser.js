// Starts the Chromium that is on the PATH, or the one that $CHROMIUM names.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const places = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? places.find(existsSync) });
}
