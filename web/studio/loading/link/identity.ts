// The names that a game's progress is kept under, by the rules of `src/page/data.rs`.

// The browser's own SHA-256 is withheld from a page that is not secure.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { hasSolution, type Puzzle } from "./puzzle.ts";

const NAME_BYTES = 12;

function shortHash(parts: unknown) {
  const digest = sha256(new TextEncoder().encode(JSON.stringify(parts)));
  return bytesToHex(digest.subarray(0, NAME_BYTES));
}

/** 128-bit FNV-1a, as `src/play/identity.rs` has it. */
function fnv(lines: string[]) {
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const byte of new TextEncoder().encode(lines.join("\n"))) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(byte)) * ((1n << 88n) + 0x13bn));
  }
  return hash.toString(16).padStart(32, "0");
}

export function gridNames(kind: string, puzzle: Puzzle) {
  const { width, cells, entries } = puzzle;
  const title = puzzle.meta.title ?? "";
  const squares = cells.map((cell) => (cell.kind ? "" : `=${cell.answer?.trim() ?? ""}`));
  const clueLine = (clue: Span[]) => clue.map(({ text }) => text.replaceAll("\n", " ")).join("");
  const clues = entries.flatMap(({ clue }) => (clue ? clueLine(clue) : []));
  const name = fnv([String(width), title, ...squares, ...clues]);
  // In an array, JSON has null for what is undefined.
  const formerId = shortHash([kind, name, cells.map((cell) => cell.given)]);
  if (!hasSolution(puzzle)) return { id: formerId, formerId };
  const contents = cells.map((cell) => (cell.kind ? null : [cell.answer, cell.given]));
  return { id: shortHash([kind, title, width, contents]), formerId };
}

/** The names of a game that has no grid. Hangman has no exercise. */
export function listNames(title: string, answers: string[], ...exercise: unknown[]) {
  const id = shortHash([title, answers, ...exercise]);
  return { id, formerId: id };
}
