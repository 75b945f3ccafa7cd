// Writing the line that a pupil hands in, as `src/homework/line.rs` describes it.

import { withoutAccents } from "./letters.js";

/** With so many, a line for 30 words is under 200 characters in any script. */
export const MAX_NAME_LENGTH = 40;
const RESULT_DIGITS = "0123456789BCDFGHJKLMNPQRSTUVWXYZ";
const CRC_POLYNOMIAL = 0xedb88320;

/** Each outcome's digit. */
export const OUTCOME = { notAsked: 0, unanswered: 1, wrong: 2, revealed: 3, retried: 4, right: 5 };

/** `when` is in seconds since 1970.
 * @typedef {{name: string, when: number, counts: Record<string, number>, outcomes: number[]}} Result */

/** A number that does not fit is written as the largest that does.
 * @param {number} number @param {number} length */
function bytesOfNumber(number, length) {
  const fitted = Math.max(Math.min(number, 256 ** length - 1), 0);
  return Array.from({ length }, (_, at) => Math.floor(fitted / 256 ** at) % 256);
}

/** @param {string} text */
function bytesOfText(text) {
  return text.split("").flatMap((unit) => bytesOfNumber(unit.charCodeAt(0), 2));
}

/** @param {number[]} bytes */
function crc32(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? CRC_POLYNOMIAL : 0);
  }
  return ~sum >>> 0;
}

/** @param {number[]} bytes */
function inBase32(bytes) {
  const bits = bytes.map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (group) => RESULT_DIGITS[parseInt(group.padEnd(5, "0"), 2)]);
}

/** What a pupil's progress is kept under, so that the name itself is not. @param {string} name */
export function keyOfName(name) {
  return crc32(bytesOfText(withoutAccents(name.replaceAll("’", "'")))).toString(16);
}

/** @param {number[]} label @param {Result} result */
export function writeResult(label, { name, when, counts, outcomes }) {
  const { seconds = 0, checks = 0, reveals = 0, hints = 0, mistakes = 0 } = counts;
  const bytes = [name.length, ...bytesOfText(name), ...label];
  bytes.push(...bytesOfNumber(when, 4), ...bytesOfNumber(seconds, 3));
  for (const count of [checks, reveals + hints, mistakes]) bytes.push(...bytesOfNumber(count, 2));
  for (let at = 0; at < outcomes.length; at += 3) {
    const [first, second = 0, third = 0] = outcomes.slice(at, at + 3);
    bytes.push(first + 6 * second + 36 * third);
  }
  return `BLANKS1:${inBase32([...bytes, ...bytesOfNumber(crc32(bytes), 4)])}:END`;
}
