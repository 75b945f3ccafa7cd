// A pupil's side of homework, in every kind of game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MAX_NAME_LENGTH, writeResult } from "../player/result.js";
import * as h from "./common.js";
import { begin, entryOf, goToWord, handIn, resultsOf, writeWord } from "./handing-in.js";
import { download } from "./studio-steps.js";

const { exported, file, gameIn, LIST, open, PHONE, press, square } = h;
const list = file("txt", LIST);

async function homework(t, flags = [], options = {}) {
  const path = exported("make", list, "--hand-in", ...flags);
  const page = await open(t, path, options);
  await begin(page, "Ada");
  const marked = async () => {
    const line = await handIn(page);
    await page.keyboard.press("Escape");
    return resultsOf(path, line).results[0];
  };
  return { path, page, game: gameIn(path), marked };
}

async function startAgain(page) {
  await press(page, "Menu");
  await press(page, "Start again");
  await press(page, "Start again");
}

function outcomes(result) {
  return result.outcomes.toSorted().join(" ");
}

test("a crossword is marked by word, and one that only crosses a revealed word counts", async (t) => {
  const { page, game, marked } = await homework(t);
  const crosses = (word) =>
    entryOf(game, word).cells.some((cell) => entryOf(game, "sea horse").cells.includes(cell));
  const words = ["otter", "heron", "stoat", "trout"];
  const crossing = words.find(crosses);
  const wrong = words.find((word) => word !== crossing);
  await goToWord(page, game, "sea horse");
  await press(page, "Reveal");
  await press(page, "Word");
  await writeWord(page, game, wrong, "qqqqq");
  await writeWord(page, game, crossing);
  const result = await marked();
  assert.deepEqual([result.name, result.marks, result.out_of, result.reveals], ["Ada", 1, 5, 8]);
  const wanted = { "sea horse": "revealed", [crossing]: "right", [wrong]: "wrong" };
  for (const word of ["sea horse", ...words]) {
    assert.equal(result.words[word], wanted[word] ?? "unanswered", word);
  }
});

test("neither Undo, starting again nor a reload takes back the help", async (t) => {
  const { page, game, marked } = await homework(t);
  await goToWord(page, game, "otter");
  await press(page, "Check");
  await press(page, "Word");
  await press(page, "Reveal");
  await press(page, "Word");
  await press(page, "Undo");
  await startAgain(page);
  await page.reload();
  await begin(page, " ada ");
  for (const word of ["otter", "heron", "stoat", "trout", "sea horse"]) {
    if (!(await page.locator("dialog").count())) await writeWord(page, game, word);
  }
  await page.getByRole("heading", { name: "Finished" }).waitFor();
  await page.locator("dialog").getByText("Words solved: 4 of 5").waitFor();
  const { marks, checks, reveals, words } = await marked();
  assert.deepEqual([marks, checks, reveals, words.otter], [4, 1, 5, "revealed"]);
});

test("revealing everything is not called solving, in any page", async (t) => {
  const page = await open(t, exported("make", list));
  for (const name of ["Reveal", "Everything", "Reveal"]) await press(page, name);
  await page.locator("dialog").getByText("Words solved: 0 of 5").waitFor();
  await page.reload();
  await page.getByRole("status").getByText("Finished").waitFor();
  assert.equal(await page.getByText("Solved!").count(), 0);
});

test("Check and Reveal are offered separately", async (t) => {
  for (const allowed of ["check", "reveal"]) {
    const { page } = await homework(t, ["--allow", allowed]);
    const names = await page.locator(".tools > :is(.check, .reveal)").allTextContents();
    assert.equal(names.join().toLowerCase(), allowed);
  }
});

test("Hand in shows no marks that the game has not shown already", async (t) => {
  const total = async (page) => {
    await handIn(page);
    const said = await page.locator("dialog[open]").getByText("Words solved").allTextContents();
    await page.keyboard.press("Escape");
    return said.join();
  };
  const { page, game } = await homework(t);
  await writeWord(page, game, "otter");
  assert.equal(await total(page), "");
  const isShared = (cell) => game.entries.filter(({ cells }) => cells.includes(cell)).length > 1;
  const own = entryOf(game, "sea horse").cells.findIndex((cell) => !isShared(cell));
  await writeWord(page, game, "sea horse", [..."seahorse"].with(own, "q").join(""));
  for (const word of ["heron", "stoat", "trout"]) await writeWord(page, game, word);
  assert.equal(await total(page), "");
  await goToWord(page, game, "sea horse");
  await page.keyboard.type("seahorse"[own]);
  await page.locator("dialog.solved").waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await total(page), "Words solved: 5 of 5");

  for (const [allowed, said] of [
    ["check", "Words solved: 1 of 5"],
    ["reveal", ""],
  ]) {
    const scramble = await homework(t, ["--kind", "scramble", "--allow", allowed]);
    await scramble.page.keyboard.type(scramble.game.terms[0].answer);
    assert.equal(await total(scramble.page), said);
  }
});

test("starting again says what is lost, and its empty result hides no earlier one", async (t) => {
  const { page, path, game } = await homework(t);
  await writeWord(page, game, "otter");
  const good = await handIn(page);
  await page.keyboard.press("Escape");
  for (const name of ["Menu", "Start again"]) await press(page, name);
  const warning = await page.locator("dialog[open]").innerText();
  assert.match(warning, /All your answers will be erased.\s+The help .* still counts/);
  await press(page, "Start again");
  const { results, most_missed } = resultsOf(path, good, await handIn(page));
  const rows = results.map(({ marks, latest, counted }) => `${marks} ${latest} ${counted}`);
  assert.deepEqual(rows, ["1 false true", "0 true false"]);
  assert.equal(most_missed.length, 4);
});

test("a second pupil sees nothing of the first, who can still go on", async (t) => {
  const { page, path, game } = await homework(t, [], PHONE);
  await h.assertNoSidewaysScroll(page);
  await writeWord(page, game, "otter");
  const line = await handIn(page);
  await h.assertAccessible(page);
  assert.equal(readFileSync(await download(page, "Save as a file"), "utf8"), `${line}\n`);
  await press(page, "Next pupil");
  await h.assertAccessible(page);
  assert.equal(await page.getByLabel("Your name").inputValue(), "");
  await press(page, "Start");
  await begin(page, "Bo");
  assert.match(await h.letters(page), /^\.*$/);
  assert.doesNotMatch(await page.locator("body").innerText(), /Ada/);
  const second = await handIn(page);
  await page.reload();
  await begin(page, "Ada");
  assert.equal(await handIn(page), line);
  await page.keyboard.press("Escape");
  await writeWord(page, game, "heron");
  const { results } = resultsOf(path, await handIn(page), second, line);
  const rows = results.map(({ name, attempt, marks }) => `${name} ${attempt} ${marks}`);
  assert.deepEqual(rows, ["Ada 1 1", "Ada 2 2", "Bo 1 0"]);
});

test("a word that a version had no room for is not counted against its pupils", async (t) => {
  const { page } = await homework(t, ["--max-size", "6x6", "--partial"]);
  const whole = exported("make", list, "--hand-in");
  const [result] = resultsOf(whole, await handIn(page)).results;
  assert.deepEqual([result.words["sea horse"], result.words.otter], ["not-asked", "unanswered"]);
});

test("an answer that is wholly given is not asked, and equal sums are told apart", async (t) => {
  const sums = file("txt", "3 x 4 = 12\n2 x 6 = 12\n4 x 6 = 24\n11 x 11 = 121\n6 x 7 = 42");
  const easy = exported("make", sums, "--hand-in", "--starters", "5", "--islands");
  const page = await open(t, easy);
  await begin(page, "Ada");
  const [idle] = resultsOf(easy, await handIn(page)).results;
  assert.ok(idle.marks === 0 && idle.outcomes.includes("not-asked"), outcomes(idle));

  const matching = exported("make", sums, "--hand-in", "--kind", "match");
  for (const button of [0, 1]) {
    const page = await open(t, matching);
    await begin(page, "Bo");
    await page.getByRole("button", { name: "12", exact: true }).nth(button).click();
    await press(page, "3 x 4");
    const { clues, results } = resultsOf(matching, await handIn(page));
    assert.equal(clues[results[0].outcomes.indexOf("right")], "3 x 4");
  }
});

test("a noun may be typed without the article that is on show", async (t) => {
  const flags = ["--hand-in", "--lang", "fr", "--kind", "scramble", "--level", "easy"];
  const path = exported("make", file("txt", "le chien - dog"), ...flags);
  const page = await open(t, path);
  await page.locator(".welcome input").fill("Ada");
  await page.keyboard.type("\nchien");
  await page.locator("dialog.solved").waitFor();
});

/** Homework of one word, with the gaps that a pattern shows. */
async function withGaps(t, word, pattern, ...flags) {
  const path = exported(
    "make",
    file("txt", `${word} - It is known`),
    "--hand-in",
    "--kind=missing",
    ...flags,
  );
  const given = [...pattern].flatMap((letter, at) => (letter === "_" ? [] : [at]));
  const page = await open(
    t,
    h.altered(path, (game) => Object.assign(game.exercise.spellings[0], { given })),
  );
  await begin(page, "Ada");
  return { page, path };
}

test("missing letters take the whole word or its gaps, and start afresh after a refusal", async (t) => {
  for (const [word, pattern, keys, wrongTries, ...flags] of [
    ["tea towel", "tea _owe_", "teatowel", 0],
    ["tea towel", "tea _owe_", "teatowel", 0, "--allow=none"],
    ["tea towel", "tea _owe_", "towel", 0],
    ["tea towel", "tea _owe_", "tl", 0],
    ["tea time", "tea _im_", "te", 0],
    ["eerie", "e____", "eerie", 0],
    ["tea towel", "tea _owe_", "xxtl", 1],
    ["otter", "o_ter", "oxterotter", 1],
  ]) {
    const { page, path } = await withGaps(t, word, pattern, ...flags);
    await page.keyboard.type(keys);
    await page.locator("dialog.over").waitFor();
    await page.keyboard.press("Escape");
    assert.equal(resultsOf(path, await handIn(page)).results[0].wrong_tries, wrongTries, keys);
    await page.context().close();
  }
});

test("with no storage, a pupil can still go on after the next one", async (t) => {
  const before = () => Object.defineProperty(window, "localStorage", { value: undefined });
  const { page, game, marked } = await homework(t, [], { before });
  await writeWord(page, game, "otter");
  for (const [name, marks] of [
    ["Bo", 0],
    ["ada", 1],
  ]) {
    await handIn(page);
    await press(page, "Next pupil");
    await begin(page, name);
    assert.equal((await marked()).marks, marks);
  }
});

test("a word search marks what was found without a hint", async (t) => {
  const { page, game, marked } = await homework(t, ["--kind", "search"]);
  const { cells } = entryOf(game, "trout");
  for (const end of [cells[0], cells.at(-1)]) await square(page, end).click();
  await press(page, "Hint");
  const result = await marked();
  assert.equal(outcomes(result), "revealed right unanswered unanswered unanswered");
  assert.deepEqual([result.words.trout, result.kind], ["right", "search"]);
});

test("a scramble tells a first try from a later one", async (t) => {
  const { page, game, marked } = await homework(t, ["--kind", "scramble"]);
  const [first, second] = game.terms.map(({ answer }) => answer);
  await page.keyboard.type(`${first}\n${"q".repeat(9)}`);
  await startAgain(page);
  await page.keyboard.type(`${first}\n${second}\n`);
  await press(page, "Hint");
  const result = await marked();
  assert.deepEqual([result.words[first], result.words[second]], ["right", "retried"]);
  assert.deepEqual([result.wrong_tries, result.reveals, result.marks], [1, 1, 1]);
});

test("without Check, a scramble and a matching do not say what is right", async (t) => {
  const scramble = await homework(t, ["--kind", "scramble", "--allow", "none"]);
  await scramble.page.keyboard.type(scramble.game.terms[0].answer);
  assert.equal(await scramble.page.locator("[data-verdict=right]").count(), 0);
  await scramble.page.keyboard.type(`\n${"q".repeat(9)}`);
  assert.equal(await scramble.page.getByRole("status").textContent(), "");
  assert.equal(outcomes(await scramble.marked()), "right unanswered unanswered unanswered wrong");

  const { page, marked } = await homework(t, ["--kind", "match", "--allow", "none"]);
  const choose = (name) => page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  for (const name of ["otter", "Wading", "trout", "Upright", "trout", "Speckled"])
    await choose(name);
  assert.equal(await page.getByRole("status").textContent(), "");
  const { words, wrong_tries } = await marked();
  assert.deepEqual([words.otter, words.trout, wrong_tries], ["wrong", "right", 0]);
});

test("a matching's wrong try costs its word the mark", async (t) => {
  const { page, marked } = await homework(t, ["--kind", "match"]);
  for (const name of ["otter", "Wading bird", "otter", "River swimmer", "heron", "Wading bird"]) {
    await press(page, name);
  }
  const { words } = await marked();
  assert.deepEqual([words.otter, words.heron, words.trout], ["retried", "right", "unanswered"]);
});

test("Hangman remembers a lost word, and ends by handing in", async (t) => {
  const path = exported("hangman", "--words", file("txt", "otter - Swims"), "--hand-in");
  const page = await open(t, path);
  await begin(page, "Ada");
  await page.keyboard.type("abcdfghijk");
  await startAgain(page);
  await page.keyboard.type("oter");
  await page.keyboard.press("Enter");
  const [result] = resultsOf(path, await page.getByLabel("Your result").inputValue()).results;
  assert.deepEqual([result.words.otter, result.wrong_tries], ["retried", 10]);
});

test("a line for 30 words is under 200 characters, with the longest name and counts", () => {
  const words = readFileSync(h.fixture("forty-words.txt"), "utf8").split("\n").slice(0, 30);
  const path = exported("make", file("txt", words.join("\n")), "--hand-in", "--islands");
  const name = "ก".repeat(MAX_NAME_LENGTH);
  const counts = { seconds: 1e9, checks: 1e9, reveals: 300, hints: 1, mistakes: 7 };
  const all = { name, when: 2 ** 32 - 1, counts, outcomes: Array(30).fill(5) };
  const line = writeResult(gameIn(path).marking.label, all);
  assert.ok(line.length < 200, String(line.length));
  const [result] = resultsOf(path, line).results;
  assert.deepEqual(
    [result.name, result.marks, result.checks, result.reveals],
    [name, 30, 65535, 301],
  );
  assert.ok(readFileSync(path).length < 100_000);
});
