// What the benchmarks of the studio share.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const RUNS = 5;
const TARGET = join(import.meta.dirname, "..", "target");
export const STUDIO = pathToFileURL(process.env.STUDIO ?? join(TARGET, "web", "blanks.html")).href;
export const BLANKS = process.env.BLANKS ?? join(TARGET, "dist", "blanks");

/** @param {number[]} times */
export function median(times) {
  return times.sort((a, b) => a - b)[times.length >> 1];
}

/** The median milliseconds of a whole process. @param {string} program @param {string[]} args */
export function timeOf(program, ...args) {
  const time = () => {
    const start = performance.now();
    execFileSync(program, args, { stdio: "ignore" });
    return performance.now() - start;
  };
  return median(Array.from({ length: RUNS }, time));
}
