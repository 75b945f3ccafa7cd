// A pupil's progress when a game is shared again, and when it was stored by an earlier version.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as h from "./common.js";

const { altered, exported, file, gameIn, LIST, letters, open, press } = h;

function visit(page, path) {
  return page.goto(pathToFileURL(path).href);
}

test("letters survive a corrected clue", async (t) => {
  const make = (list) => exported("make", file("txt", list), "--title", "Rivers");
  const page = await open(t, make(LIST.replace("Wading", "Wadding")));
  await page.keyboard.type("xyz");
  const before = await letters(page);
  await visit(page, make(LIST));
  await page.getByRole("button", { name: "Wading bird" }).waitFor();
  assert.equal(await letters(page), before);
});

test("progress that version 1 stored is found, and then survives a corrected clue", async (t) => {
  const features = readFileSync(h.fixture("features.ipuz"), "utf8");
  const page = await open(t, "about:blank");
  await visit(page, file("html", "<p>Before the game"));
  const stored = JSON.parse(readFileSync(h.fixture("progress-v1.json"), "utf8"));
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  for (const text of [features, features.replace("Cheer", "Perk")]) {
    await visit(page, exported("convert", file("ipuz", text)));
    assert.equal(await letters(page), "HEN.....H.......");
  }
  await press(page, "Menu");
  await press(page, "Start again");
  await press(page, "Start again");
  await visit(page, exported("convert", file("ipuz", features)));
  assert.equal(await letters(page), "........H.......");
});

test("a snowman that is chosen after a first game is drawn, and the score stays", async (t) => {
  const list = file("txt", LIST);
  const make = (picture) => exported("hangman", "--words", list, "--picture", picture);
  const ground = (page) => page.locator(".drawing path").first().getAttribute("d");
  const page = await open(t, make("gallows"));
  const gallows = await ground(page);
  await page.keyboard.type("z");
  await visit(page, make("snowman"));
  await page.getByText("Misses left: 9").waitFor();
  assert.notEqual(await ground(page), gallows);
  await press(page, "Menu");
  await press(page, "Gallows");
  await page.reload();
  assert.equal(await ground(page), gallows);
});

test("an old link's repeated word is dealt once, also in a match that has begun", async (t) => {
  const path = altered(exported("hangman", "--words", file("txt", "cat\ndog")), ({ terms }) =>
    terms.push({ ...terms[0], answer: "Cat" }),
  );
  const page = await open(t, path);
  await page.getByText("Word 1 of 2").waitFor();
  const match = { order: [2, 1, 0], results: [true], tried: [], snowman: false, version: 1 };
  const record = [`blanks:game:${gameIn(path).id}`, JSON.stringify(match)];
  await page.evaluate((record) => localStorage.setItem(...record), record);
  await page.reload();
  await page.getByText("Word 2 of 2 · Words guessed: 1 of 1").waitFor();
});
