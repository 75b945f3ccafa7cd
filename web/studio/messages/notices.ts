// The library's notices, worded by their codes.

import type { Code, Notice } from "../protocol.ts";
import { type MessageKey, nameFor, sentence, t, type Values } from "./index.ts";

/** Every code has a row, or the types do not check. `null` is for those that the studio never shows. */
const MESSAGES: Record<Code["code"], MessageKey | null> = {
  "not-a-clue": "notice.skipped",
  "not-a-header": "notice.skipped",
  "not-a-clue-list": "notice.skipped",
  "misfit-section": "notice.skipped",
  "stale-checksums": "notice.damaged",
  "stale-section": "notice.damaged",
  "surplus-clues": "notice.damaged",
  "missing-rebus": "notice.damaged",
  "unclued-entries": "notice.damaged",
  "clue-without-entry": "notice.faulty-clue",
  "arrow-without-entry": "notice.faulty-clue",
  "answer-differs": "notice.faulty-clue",
  "empty-clue": "notice.faulty-clue",
  "dots-read-as-blocks": "notice.dots-read-as-blocks",
  "pictures-in-clues": "notice.pictures",
  "pictures-in-grid": "notice.pictures",
  "coded-puzzle": "notice.coded-puzzle",

  "hidden-row": "notice.hidden",
  "hidden-column": "notice.hidden",
  "hidden-text": "notice.hidden",
  "picture-left-out": "notice.picture",
  "bad-picture": "notice.bad-picture",
  "picture-described": "notice.picture-described",
  "equation-left-out": "notice.equation",
  "symbol-left-out": "notice.equation",
  "chart-left-out": "notice.object",
  "diagram-left-out": "notice.object",
  "object-left-out": "notice.object",
  "formula-left-out": "notice.equation",
  "far-cells-left-out": "notice.far-cells",
  "page-margin-left-out": "notice.left-out",
  "footnote-left-out": "notice.footnote",
  "placeholder-left-out": "notice.placeholder",
  "table-in-cell": "notice.table-in-cell",
  "unused-columns": "notice.unused-columns",
  "read-as-header": "notice.heading",
  "section-heading": "notice.heading",
  "not-a-term": "notice.left-out",
  "row-without-answer": "notice.left-out",
  "further-lines-left-out": "notice.further-lines-left-out",
  "table-left-out": "notice.table-left-out",
  "pictures-left-out": "notice.pictures",
  "part-of-answer-dropped": "notice.part-of-answer-dropped",
  "cell-error": "notice.cell-error",
  "answer-too-long": "notice.too-many-characters",
  "clue-too-long": "notice.too-many-characters",
  "clues-come-first": "notice.clues-come-first",
  "more-notices": "notice.more-notices",

  "close-readings": "notice.close-readings",
  "unsure-columns": "notice.unsure-columns",
  "unsure-answers": "notice.unsure-answers",
  "several-parts": "notice.close-readings",
  "unsure-header": "notice.unsure-header",
  "odd-terms": "notice.odd-terms",
  "equal-answers": "notice.equal-answers",
  "many-lines-left-out": "notice.many-lines-left-out",

  "no-answer": "notice.no-answer",
  "no-letters": "notice.no-letters",
  "no-letters-to-guess": "notice.no-letters-to-guess",
  "no-clue": "notice.no-clue",
  repeated: "notice.repeated",
  "answers-hidden-in-clues": "notice.answers-hidden-in-clues",
  "too-long": "notice.does-not-fit",
  "no-room": "notice.does-not-fit",
  "not-for-newspaper": "notice.not-for-newspaper",
  "clues-from-bank": "notice.clues-from-bank",
  "symbols-dropped": "notice.symbols-dropped",
  "cannot-scramble": "notice.cannot-scramble",
  "no-letter-to-hide": "notice.no-letter-to-hide",
  "too-few-bingo-words": "notice.too-few-bingo-words",
  "not-on-sheet": "notice.not-on-sheet",
  "no-pictures": "notice.no-pictures",
  "message-letters-given": "notice.message-letters-given",

  // The studio reads no scored word lists.
  "title-or-total": null,
  "not-a-score": null,
  "line-too-long": null,
  "unusable-words": null,
  garbled: null,
  "other-alphabet": null,
  "words-merged": null,
  // It lets words stand apart.
  "too-short": null,
  "shares-no-letter": null,
  "no-free-crossing": null,
  // These have controls of their own.
  "borrowed-clue": null,
  "missing-characters": null,
};

/** A document has no line numbers, so these say which text they are near. */
const PLACED_BY_TEXT = new Set<MessageKey>([
  "notice.picture",
  "notice.picture-described",
  "notice.equation",
  "notice.object",
  "notice.footnote",
  "notice.placeholder",
  "notice.table-in-cell",
]);

/** A code's arguments. Codes that share a message have their one argument under `text` too. */
function valuesOf(code: Code): Values {
  const given = Object.entries("arguments" in code ? code.arguments : {});
  const values = given.map(([name, value]) => [
    name,
    Array.isArray(value) ? value.join(", ") : value,
  ]);
  const kind = code.code === "not-on-sheet" && code.arguments.kind;
  const named = kind ? { kind: nameFor(`kind.${kind}`, kind) } : {};
  return { text: values[0]?.[1], ...Object.fromEntries(values), ...named };
}

/** A notice without its line, as it stands on its own row. */
export function wordRemark(notice: Notice | string): string {
  if (typeof notice === "string") return sentence(notice);
  const key = MESSAGES[notice.what.code];
  if (!key) return sentence(notice.text);
  const values = valuesOf(notice.what);
  const isPlaced = PLACED_BY_TEXT.has(key) && values.text;
  return isPlaced ? `${t(key, values)} ${t("notice.near", values)}` : t(key, values);
}

/** A notice that stands by itself. */
export function wordNotice(notice: Notice): string {
  const text = wordRemark(notice);
  return notice.line ? t("import.line", { line: notice.line, text }) : text;
}
