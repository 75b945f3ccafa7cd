// A pupil's link is read by script alone. That must give the very game that the library gives.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { asCode, bundle } from "../packing/scripts.js";
import { file, fixture, LIST, publicPuzzles } from "./common.js";
import { ask, frozenLinks, linkTo } from "./library.js";

const playable = ask("about", {}).kinds.filter(({ player }) => player);
const define = asCode({ KINDS: ask("about", {}).kinds });
const script = file("mjs", await bundle("loading/link/game.ts", { format: "esm", define }));
const { gameOfLink, BadLink } = await import(pathToFileURL(script));

/** Google Classroom takes 2,024 characters. */
const MAX_ADDRESS = 2000;
const ADDRESS = "https://www.a-school-with-a-long-name.example/science/puzzles/blanks.html#p=";

const LISTS = {
  en: LIST,
  fr: "Côté - Side\ncote - Rating\nŒuf - Egg\narc-en-ciel - Rainbow\nl'été - Summer\nde l’eau - Water\nCAFÉ - Drink",
  de: "Straße - Street\nÜbung - Exercise\nBär - Bear\nder Tisch - Table",
  tr: "sınıf - Class\nkedi - Cat\nİzmir - City\nışık - Light",
  el: "ήλιος - Sun\nθάλασσα - Sea\nσχολείο - School",
  ru: "моло\u0301ко - Milk\nмой - My\nёлка - Fir",
  he: "שָׁלוֹם - Peace\nלחם - Bread\nמים - Water",
  ar: "كِتَـاب - Book\nكلب - Dog\nباب - Door",
  es: "किताब - Book\nकलम - Pen\nकमल - Lotus",
  cy: "llyfr - Book\nlori - Lorry\nBangor - City\nbaner - Flag\nbangaw - Eloquent\ntŷ - House",
  sv: "äng - Meadow\når - Year\nzon - Zone\nidé - Idea",
  uk: "їжак - Hedgehog\nімʼя - Name\nкіт - Cat",
  fa: "مي\u200Cروم - I go\nآب - Water\nپدر - Father",
  ja: "がっこう - School\nコーヒー - Coffee\nつくえ - Desk",
  th: "แมว - Cat\nน้ำ - Water\nมะนาว - Lime",
  ur: "چائے - Tea\nبستہ - Bag\nپانی - Water",
  "zh-Hant": "學校 - School\n學生 - Pupil",
  it: "144 - 12 × 12\n1,024 - See 1 Across and 2 down\n41 - A prime\n4.25 - A decimal\n0.125 - An eighth\n1½ - Three halves\n2×4 - Eight\n2πr - Round",
  pl: "-12 - Cold\n−3 - Cool\n1,250 - Many\n1.25 - Few\n3/4 - Most\n1 1/2 - Half again\n50% - Half\n£2.50 - A price\n12 - A dozen",
};

async function assertSameGame(link, name = link) {
  const game = JSON.parse(JSON.stringify(await gameOfLink(link)));
  // A link leaves an emoji to the device, and so has none of the drawings.
  const expected = { ...ask("follow", { link }).game, drawings: {} };
  for (const key of Object.keys({ ...game, ...expected })) {
    assert.deepEqual({ name, [key]: game[key] }, { name, [key]: expected[key] });
  }
  return game;
}

/** Bingo needs more words than most of these lists have, numbers are not spelt, and a newspaper's
 * grid takes only Latin letters. */
function suits(kind, language) {
  if (kind === "newspaper") return language === "fr";
  if (kind === "bingo") return ["en", "fr", "cy", "it"].includes(language);
  if (language === "pl" && kind === "hangman") return false;
  return !["it", "pl"].includes(language) || !["scramble", "missing"].includes(kind);
}

function linkToFile(bytes) {
  return ask("link", ask("open", { language: "en" }, bytes).source).link;
}

function dailyLink(date) {
  const day = {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
  };
  return ask("link", ask("daily", { size: "full", language: "en", ...day }).source).link;
}

for (const version of [1, 2, 3, 4]) {
  test(`links of version ${version} open under the same names`, async () => {
    for (const { id, text, link } of frozenLinks(version)) {
      const game = await assertSameGame(link);
      assert.equal(version === 1 ? game.formerId : game.id, id);
      assert.ok(JSON.stringify(game).includes(text));
    }
  });
}

test("every kind of sheet, in many scripts, gives the same game", async () => {
  const options = { wordBank: true, starters: 2, help: false, instructions: " Be\n\n\n quick " };
  for (const { name: kind } of playable) {
    for (const [language, list] of Object.entries(LISTS)) {
      if (!suits(kind, language)) continue;
      await assertSameGame(linkTo(list, { kind }, ""), `${kind} ${language}`);
      const link = linkTo(list, { kind, language, snowman: true, ...options });
      await assertSameGame(link, `${kind} ${language}, with options`);
      const strict = linkTo(list, { kind, language, accents: "strict", articles: "drop" });
      await assertSameGame(strict, `${kind} ${language}, with strict accents`);
      const plain = linkTo(list, { kind, language, accents: "plain", articles: "drop" });
      await assertSameGame(plain, `${kind} ${language}, with no accents`);
    }
  }
});

test("pictures, messages, levels and small letters give the same game", async () => {
  const list =
    "cat - 🐈\ndog - 🐕 It barks\ngoat - It butts\ntiger - It has stripes\nrat - A rodent";
  for (const { name: kind } of playable) {
    for (const level of ["easy", "hard"]) {
      const changes = { kind, level, pictures: "colour", message: "Go, cat", style: "early" };
      await assertSameGame(linkTo(list, changes), `${kind} ${level}`);
      await assertSameGame(
        linkTo(list, { ...changes, clues: true }),
        `${kind} ${level}, with clues`,
      );
    }
  }
});

test("homework, and each kind of help by itself, give the same game", async () => {
  for (const { name: kind, outputs } of playable) {
    for (const allowed of [["check"], ["reveal"], []]) {
      const game = await assertSameGame(linkTo(LISTS.fr, { kind, handIn: true, allowed }), kind);
      assert.equal(game.marking !== null, outputs.includes("homework"), kind);
      assert.deepEqual(game.help, {
        check: allowed[0] === "check",
        reveal: allowed[0] === "reveal",
      });
    }
  }
});

test("puzzle files give the same game", async (t) => {
  const paths = [fixture("features.ipuz"), ...publicPuzzles()];
  for (const path of paths) await assertSameGame(linkToFile(readFileSync(path)), path);
  t.diagnostic(`${paths.length} files`);
});

test("clues mention the same entries", async () => {
  const rust = readFileSync(new URL("../../src/puzzle/references.rs", import.meta.url), "utf8");
  const examples = [...rust.matchAll(/^ +\("(.+)", "[\d ]*"\),$/gm)].map(([, clue]) => clue);
  assert.ok(examples.length > 20);
  const clues = [...examples, "See 4 across and 5d", "1 & 2, 3 Down", "4a or 1-dn"];
  const grid = "ABC".repeat(3);
  for (const clue of clues) {
    // The grid's entries are numbered from 1 to 5.
    const small = clue.replace(/\b[1-9]\d*/g, (number) => 1 + (number % 5));
    const plain = { title: "", width: 3, grid, clues: [small, ..."abcde"] };
    const json = JSON.stringify({ game: { sheet: ["crossword", { plain }, []] }, lang: "en" });
    await assertSameGame(`2.${deflateSync(json).toString("base64url")}`, small);
  }
});

test("a link to 40 words with clues, or to a daily 15x15, fits Google Classroom", async (t) => {
  const list = readFileSync(fixture("forty-words.txt"), "utf8").trim();
  // A newspaper's grid adds some 130 clues to those of the list.
  const ofTheList = playable.filter(({ name }) => name !== "newspaper");
  const links = new Map(ofTheList.map(({ name }) => [name, linkTo(list, { kind: name })]));
  const days = Array.from({ length: 95 }, (_, at) => new Date(Date.UTC(2026, 11, 1 + 8 * at)));
  links.set("longest daily", days.map(dailyLink).sort((a, b) => b.length - a.length)[0]);
  for (const [name, link] of links) {
    t.diagnostic(`${name}: ${link.length} characters`);
    assert.ok((ADDRESS + link).length < MAX_ADDRESS, `${name}: ${link.length}`);
    await assertSameGame(link, name);
  }
});

test("a cut, changed or newer link is refused in a sentence", async () => {
  const refusal = (pattern) => (cause) => cause instanceof BadLink && pattern.test(cause.message);
  for (const link of [linkTo(LIST), frozenLinks(1)[1].link]) {
    const game = await gameOfLink(link);
    for (let at = 0; at < link.length; at++) {
      await assert.rejects(gameOfLink(link.slice(0, at)), refusal(/cut short/));
      const changed = link.slice(0, at) + (link[at] === "A" ? "g" : "A") + link.slice(at + 1);
      // A few bits of a compressed stream mean nothing.
      assert.deepEqual(await gameOfLink(changed).catch(() => game), game);
    }
    assert.deepEqual(await gameOfLink(`${link}).`), game);
    await assert.rejects(gameOfLink(`5${link.slice(1)}`), refusal(/newer version/));
  }
});

test("a whole link that holds no sound game is refused", async () => {
  const sheet = (plain) => ({ sheet: ["crossword", { plain: { clues: ["A"], ...plain } }, []] });
  for (const game of [
    null,
    { hangman: ["", []] },
    { hangman: ["", [["12", null]]] },
    { hangman: ["x".repeat(17e6), [["a", null]]] },
    sheet({ width: 2, grid: "##" }),
    sheet({ width: 0, grid: "AB" }),
    sheet({ width: 2, grid: "AB", runs: [[1, 0, 1, 3]] }),
    sheet({ width: 2, grid: "AB", runs: [[1, 0, 0, 1e9]] }),
    sheet({ width: 1000, grid: "A".repeat(101_000) }),
  ]) {
    const body = deflateSync(JSON.stringify({ game, lang: "en" })).toString("base64url");
    await assert.rejects(gameOfLink(`1.${body}`), BadLink);
  }
});
