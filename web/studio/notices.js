// The library's notices, as the studio words them.

/** What is said on a term's own row, where the word needs no naming.
 * @type {Record<string, (values: any) => string>} */
const ON_A_ROW = {
  "no-answer": () => "this clue needs its word",
  "no-letters": () => "this has no letters",
  "no-letters-to-guess": () => "this game needs letters to guess",
  "no-clue": () => "this word needs a clue",
  repeated: ({ first }) => `this word is already in the list, as word ${first}`,
  "symbols-dropped": ({ spelling }) => `it is ${spelling} in the grid`,
};

/** What to do in the studio about each hint that has a remedy here. @type {Record<string, string>} */
const ADVICE = {
  "mark-unknown-letters": "Write ? for an unknown letter",
  "choose-font": "Choose a font file above the preview",
};

/** @param {Notice} notice @param {string} text */
function withAdvice({ hint }, text) {
  const advice = hint && ADVICE[hint];
  return advice ? `${text}. ${advice}` : text;
}

/** A notice that stands by itself, with its line. @param {Notice} notice */
export function message(notice) {
  const line = notice.place?.line;
  return withAdvice(notice, line ? `line ${line}: ${notice.text}` : notice.text);
}

/** A notice that stands on its term's row. @param {Notice} notice */
export function remark(notice) {
  return withAdvice(notice, ON_A_ROW[notice.code]?.(notice.arguments) ?? notice.text);
}

/** What became of each of some rows.
 * @param {number} count @param {Notice[]} problems @param {Notice[]} notes @returns {Row[]} */
export function outcomes(count, problems, notes) {
  /** @type {Row[]} */
  const rows = Array.from({ length: count }, () => ({}));
  const rowOf = (/** @type {Notice} */ notice) => rows[(notice.place?.line ?? 0) - 1] ?? {};
  for (const notice of problems) rowOf(notice).problem = remark(notice);
  for (const notice of notes) {
    if (notice.code === "borrowed-clue") rowOf(notice).borrowed = notice.arguments.clue;
    else rowOf(notice).note = remark(notice);
  }
  return rows;
}

/** A list's terms, each with what the reader said of its line, and the reader's other messages.
 * @param {Requests["read"][1]} lesson @returns {{terms: Term[], messages: string[]}} */
export function sortOut({ terms, rejected, warnings }) {
  const unclaimed = new Set(warnings);
  const withWarning = (/** @type {Term & {line: number}} */ { answer, clue, line }) => {
    const onLine = [...unclaimed].filter((notice) => notice.place?.line === line);
    for (const notice of onLine) unclaimed.delete(notice);
    return { answer, clue, warning: onLine.map(remark).join("; ") };
  };
  return { terms: terms.map(withWarning), messages: [...rejected, ...unclaimed].map(message) };
}
