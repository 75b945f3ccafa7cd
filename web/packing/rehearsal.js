// What a teacher usually asks of the library. The code that this runs is the code that comes first.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OUTCOME, writeResult } from "../player/result.js";

/** @typedef {import("../studio/protocol.ts").Requests} Requests */
/** @typedef {<Op extends keyof Requests>(op: Op, request: Requests[Op][0], bytes?: Uint8Array) =>
 *   Requests[Op][1] & {bytes: Uint8Array}} Ask */
/** @typedef {Requests["preview"][0]["handout"]} Handout */
/** @typedef {{answer: string, clue: string}} Row */

/** Some lists, as pairs of a word and its clue. */
const LISTS = [
  `habitat=The place where an animal lives|predator=It hunts other animals for food
   |prey=What a hunter chases|mammal=It has fur, and feeds its young on milk
   |reptile=A snake, a lizard or a turtle|food chain=Who eats whom (from plants up)
   |nocturnal=Awake at night|migrate=Birds migrate "south" for the winter
   |cold-blooded=Like a frog or a fish|gills=What a fish breathes with|insect=It has 6 legs
   |Arctic=A polar bear's home|camouflage=Colours that help an animal hide|den=A fox’s home.`,
  "el árbol=tree|la niña=girl|el corazón=heart|la canción=song|el lápiz=pencil|la mesa=table",
  "Кошка=cat|Собака=dog|Школа=school|Молоко=milk|Окно=window",
  "山=mountain|川=river|空=sky|水=water",
  "שלום=peace|לחם=bread|كتاب=book|كلب=dog",
  "144=12 × 12|1,024=2 to the 10th|81=9 squared|441=21 × 21|18=Half of 36",
].map((list) => list.split(/\s*\|/).map((pair) => pair.split("=")));

/** The ways in which people write a list. @type {((pairs: string[][]) => string[])[]} */
const FORMS = [
  (pairs) => pairs.map((pair) => pair.join(" - ")),
  (pairs) => ["Week 3", "", ...pairs.map(([word, clue], at) => `${at + 1}. ${word}: ${clue}`)],
  (pairs) => ["Word\tClue", ...pairs.map((pair) => pair.join("\t"))],
  (pairs) => ["term,definition", ...pairs.map(([word, clue]) => `"${word}","${clue}"`)],
  (pairs) => ["Words", ...pairs.map(([word, clue]) => `• ${word} – ${clue}`)],
  (pairs) => pairs.map(([word, clue]) => `${word.toUpperCase()} ${clue}`),
  (pairs) => pairs.map(([word, clue]) => `${clue} (${word})`),
  (pairs) => pairs.flatMap((pair) => [...pair, ""]),
  (pairs) => pairs.map(([word]) => word),
  (pairs) => [pairs.map(([word]) => word).join(", ")],
  (pairs) => pairs.map((pair) => pair.join(" = ")),
  (pairs) => pairs.map(([word, clue], at) => `Unit ${at % 2};${word};/${word}/;${clue};${clue}s`),
  (pairs) => [
    "Name: ____",
    "Set A",
    ...pairs.flatMap(([word]) => [word, "", "Set B"]),
    "Copy each.",
  ],
  (pairs) => ["id,word,clue", ...pairs.map((pair, at) => `w${at},${pair[0]},${at ? pair[1] : ""}`)],
  (pairs) => pairs.map(([word, clue]) => `${clue}? ${word}`),
  (pairs) => pairs.map(([word, clue]) => `${word}: ${clue.split(" ").join(", ")}`),
  // Many warnings and headings are sorted in another way than a few are.
  (pairs) =>
    pairs.flatMap(([word, clue], at) => [`# Part ${at}`, `${word} (x) - ${clue}`, "Set 1:"]),
];
/** These can wait for the second part. @type {typeof FORMS} */
const RARER_FORMS = [
  (pairs) => ["# Words", ...pairs.map(([word, clue]) => `• **${word}** – ${clue}`)],
  (pairs) => ["| Word | Meaning |", "|---|---|", ...pairs.map((pair) => `| ${pair.join(" | ")} |`)],
  (pairs) => pairs.map(([word, clue]) => `${word} (n.) ${clue}`),
  (pairs) => [
    ...pairs.map(([, clue], at) => `${at + 1}. ${clue} ___?`),
    "Answers",
    ...pairs.map(([word], at) => `${at + 1}. ${word}`),
  ],
];

/** @param {Ask} ask @param {typeof FORMS} forms */
function read(ask, forms) {
  // A longer list takes other roads through sorting, and through the tables that count its words.
  const long = ["", "s", "ing", "ed"].flatMap((ending) =>
    LISTS[0].map(([word, clue]) => [word + ending, `${clue} that is ${word}`]),
  );
  for (const pairs of [...LISTS, long]) {
    for (const form of forms) {
      const bytes = new TextEncoder().encode(form(pairs).join("\n"));
      ask("read", { choices: {}, language: "en" }, bytes);
    }
  }
}

/** @param {Ask} ask @param {Row[]} rows @param {Handout["settings"]} settings
 * @param {string[][]} earlier @returns {Handout} */
function make(ask, rows, settings, earlier = []) {
  ask("start", { rows, settings, earlier });
  let done = ask("step", { hurry: false }).done;
  // The studio shows a sheet while it is still being improved.
  ask("best", {});
  while (!done) ({ done } = ask("step", { hurry: false }));
  return { title: "Week 3", sheets: ask("best", {}).sheets, settings };
}

/** @param {Ask} ask @param {string[][]} pairs @param {Handout["settings"]} settings */
function makeAndReopen(ask, pairs, settings) {
  const rows = pairs.map(([answer, clue]) => ({ answer, clue }));
  const handout = make(ask, rows, settings);
  // A list that is opened again keeps its grid. Here it has a new clue, and a repeat.
  make(ask, [{ ...rows[0], clue: "New" }, ...rows.slice(1), rows[1]], settings, [handout.sheets]);
  ask("preview", { fontSizes: [], handout, versions: 1 });
  return handout;
}

/** The first list, with each word in several forms. @param {string[]} endings */
function longer(endings) {
  return LISTS[0].flatMap(([word, clue]) =>
    endings.map((ending) => ({ answer: word + ending, clue })),
  );
}

/** The example that each translation of the studio starts with. */
function translatedExamples() {
  const folder = join(import.meta.dirname, "../studio/messages");
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  return files.map((name) => {
    /** @type {{"example.rows": string, "example.title": string}} */
    const messages = JSON.parse(readFileSync(join(folder, name), "utf8"));
    const pairs = messages["example.rows"].split("\n").map((line) => line.split("|"));
    const rows = pairs.map(([answer, clue]) => ({ answer, clue }));
    return { language: name.replace(".json", ""), title: messages["example.title"], rows };
  });
}

/** Reads lists, and previews their crosswords. @param {Ask} ask */
export function makeFirstSheets(ask) {
  const { defaults } = ask("about", {});
  ask("categories", {});
  read(ask, FORMS);
  /** @type {Handout[]} */
  const handouts = [];
  // A first sheet is a crossword of words, so the other kinds can wait for the second part.
  const ofWords = LISTS.filter(([[answer]]) => /\p{L}/u.test(answer));
  for (const pairs of ofWords) handouts.push(makeAndReopen(ask, pairs, defaults));
  for (const { language, title, rows } of translatedExamples()) {
    const handout = { ...make(ask, rows, { ...defaults, language }), title };
    ask("preview", { fontSizes: [], handout, versions: 1 });
  }
  // Sorting and laying out take other roads for a longer list.
  ask("preview", {
    fontSizes: [],
    handout: make(ask, longer(["", "s", "ing"]), defaults),
    versions: 1,
  });
  return handouts;
}

/** Makes the other kinds, and plays, shares and prints all. @param {Ask} ask @param {Handout[]} first */
export function share(ask, first) {
  read(ask, RARER_FORMS);
  const { kinds: allKinds, defaults } = ask("about", {});
  // Few visitors need the search for a dense grid, so that can wait for the last part.
  const kinds = allKinds.filter(({ name }) => name !== "newspaper");
  const rows = LISTS[0].map(([answer, clue]) => ({ answer, clue }));
  const options = {
    level: "all",
    pictures: "colour",
    style: "early",
    message: "It is a start",
    nameLine: ["name", "score"],
  };
  const others = kinds.flatMap(({ name: kind }) =>
    [{}, options].map((chosen) => make(ask, rows, { ...defaults, ...chosen, kind })),
  );
  const grids = kinds
    .filter(({ squares }) => squares)
    .flatMap(({ name: kind }) =>
      LISTS.map((pairs) => makeAndReopen(ask, pairs, { ...defaults, kind })),
    );
  // A spelling list has no clues, and a sheet may have every option.
  const spellings = LISTS[0].map(([answer]) => ({ answer, clue: "" }));
  const helps = { versions: 2, starters: 2, wordBank: true, large: true, instructions: "Go." };
  const helped = make(ask, spellings, { ...defaults, ...helps });
  ask("preview", { fontSizes: [], handout: helped, versions: 2 });
  // A wide grid is laid out by other code than a narrow one.
  ask("start", { rows: longer([..."abcdefgh"]), settings: defaults, earlier: [] });
  while (!ask("step", { hurry: true }).done);
  const handouts = [...first, ...grids, ...others];
  /** @param {Handout} handout @param {import("../studio/protocol.ts").Output} output */
  const canBe = ({ settings }, output) =>
    kinds.find(({ name }) => name === settings.kind)?.outputs.includes(output);
  for (const { title, sheets, settings } of handouts.filter((it) => canBe(it, "page"))) {
    const source = { sheet: sheets[0], title, settings };
    ask("play", source);
    ask("html", source);
    const { link } = ask("link", source);
    ask("qr", { link });
    ask("follow", { link });
  }
  for (const handout of handouts.filter((it) => canBe(it, "print"))) {
    ask("preview", { fontSizes: [], handout, versions: 3 });
    ask("pages", { fontSizes: [], handout, file: "pdf" });
    ask("download", { fontSizes: [], handout, file: "pdf" });
    if (canBe(handout, "key")) ask("download", { fontSizes: [], handout, file: "key" });
  }
  const [{ title, sheets, settings }] = first;
  const source = { sheet: sheets[0], title, settings: { ...settings, handIn: true } };
  const homework = ask("homework", source);
  const { link } = ask("link", source);
  const { label } = /** @type {Marking} */ (ask("follow", { link }).game.marking);
  const lines = ["Bea", "Abe", "abe"].map((name) =>
    writeResult(label, { name, when: 0, counts: {}, outcomes: [OUTCOME.right, OUTCOME.wrong] }),
  );
  ask("results", {}, new TextEncoder().encode(`> ${lines.join("<br>\n")}`.slice(0, -9)));
  ask("marks", { homework, lines });
  ask("font", { face: 0 });
  ask("pictures", { text: "cat", language: "en", count: 9 });
  ask("category", { name: null, title: "Hangman", seed: 1, language: "en" });
  for (const size of /** @type {const} */ (["mini", "midi", "quick", "full"])) {
    ask("daily", { size, year: 2027, month: 1, day: 1, language: "en" });
  }
}
