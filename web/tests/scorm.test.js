// A SCORM package, on a platform that `scorm-again` plays, and with none.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { MAX_SUSPEND_LENGTH, resume, suspend } from "../player/suspend.js";
import * as h from "./common.js";
import { begin, goToWord, handIn, resultsOf, writeWord } from "./handing-in.js";
import { serve } from "./host.js";
import { longList } from "./studio-steps.js";

const { blanks, exported, file, gameIn, LIST, open, press } = h;
const RUNTIME = readFileSync(join(h.ROOT, "web/node_modules/scorm-again/dist/scorm12.min.js"));
const PUPIL = { core: { student_id: "7", student_name: "Núñez, Ada" } };

/** A folder with a package's files, and a platform's page beside them. */
function unpacked(...flags) {
  const zip = file("zip");
  const { status, stderr } = blanks(
    "make",
    file("txt", LIST),
    "--to",
    "scorm",
    "-o",
    zip,
    ...flags,
  );
  assert.equal(status, 0, stderr);
  const folder = file("package");
  mkdirSync(folder);
  const files = {
    ...unzipSync(readFileSync(zip)),
    "runtime.js": RUNTIME,
    "platform.html": '<!doctype html><script src="runtime.js"></script><body>',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return { zip, folder, game: gameIn(join(folder, "index.html")) };
}

/** Notes each call that the platform finds a fault in. */
function startPlatform(cmi) {
  const platform = new window.Scorm12API({ logLevel: 5 });
  platform.loadFromJSON({ cmi });
  Object.assign(window, { platform, faults: [], calls: [], API: {} });
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    window.API[name] = (...values) => {
      const reply = platform[name](...values);
      window.calls.push(name);
      if (platform.LMSGetLastError() !== "0") window.faults.push(`${name} ${values}`);
      return reply;
    };
  }
  const frame = { src: "index.html", width: 1000, height: 640 };
  document.body.append(Object.assign(document.createElement("iframe"), frame));
}

/** One visit, in a browser that has stored nothing. `leave` gives what the platform then holds. */
async function visit(t, folder, cmi) {
  const page = await open(t, `${(await serve(t, folder)).address}platform.html`);
  await page.evaluate(startPlatform, cmi);
  const frame = page.frameLocator("iframe");
  await frame.locator(".player").waitFor();
  const leave = async () => {
    await page.evaluate(() =>
      document.querySelector("iframe").contentWindow.location.replace("about:blank"),
    );
    await page.waitForFunction(() => window.calls.at(-1) === "LMSFinish");
    assert.deepEqual(await page.evaluate(() => [window.faults, localStorage.length]), [[], 0]);
    return page.evaluate(() => window.platform.renderCMIToJSONObject().cmi);
  };
  return { page, frame, leave };
}

test("a platform gives the name, and gets the score, the status, the time and the letters", async (t) => {
  const { folder, game } = unpacked();
  const first = await visit(t, folder, PUPIL);
  await writeWord(first.frame, game, "otter", "otter", first.page.keyboard);
  await goToWord(first.frame, game, "sea horse");
  await press(first.frame, "Reveal");
  await press(first.frame, "Word");
  await first.frame
    .getByRole("timer")
    .getByText(/0:0[2-9]|0:[1-5]/)
    .waitFor();
  const written = await h.letters(first.frame);
  const { core, suspend_data } = await first.leave();
  assert.deepEqual(
    [core.score.raw, core.lesson_status, core.exit],
    ["20", "incomplete", "suspend"],
  );
  assert.match(core.session_time, /^00:00:(?!00)\d\d$/);

  const second = await visit(t, folder, { ...PUPIL, suspend_data });
  assert.equal(await h.letters(second.frame), written);
  await writeWord(second.frame, game, "heron", "heron", second.page.keyboard);
  await press(second.frame, "Hand in");
  await second.frame.getByRole("heading", { name: "Ada Núñez" }).waitFor();
  await second.frame.getByText("has been handed in").waitFor();
  await second.page.keyboard.press("Escape");
  for (const name of ["Menu", "Start again", "Start again", "Hand in"])
    await press(second.frame, name);
  const later = (await second.leave()).core;
  assert.deepEqual([later.score.raw, later.lesson_status], ["40", "completed"]);
});

test("finishing hands in, against the platform's pass mark", async (t) => {
  const { folder, game } = unpacked("--kind", "scramble");
  const cmi = { ...PUPIL, student_data: { mastery_score: "90" } };
  const { page, frame, leave } = await visit(t, folder, cmi);
  await frame.locator("h1").click();
  await press(frame, "Hint");
  for (const { answer } of game.terms) await page.keyboard.type(`${answer}\n`);
  await frame.getByRole("heading", { name: "Finished" }).waitFor();
  const { core } = await leave();
  assert.deepEqual([core.score.raw, core.lesson_status], ["80", "failed"]);
});

test("work that is left midway is not failed, and a review changes nothing", async (t) => {
  const { folder } = unpacked();
  const early = await visit(t, folder, { ...PUPIL, student_data: { mastery_score: "70" } });
  assert.equal((await early.leave()).core.lesson_status, "incomplete");
  const core = {
    ...PUPIL.core,
    lesson_mode: "review",
    lesson_status: "passed",
    score: { raw: "80" },
  };
  const review = await visit(t, folder, { core });
  assert.equal(await review.frame.getByRole("button", { name: "Hand in" }).count(), 0);
  const later = (await review.leave()).core;
  assert.deepEqual([later.lesson_status, later.score.raw], ["passed", "80"]);
});

test("a platform that cannot save leaves the pupil a line to send", async (t) => {
  const { zip, folder } = unpacked();
  const { page, frame } = await visit(t, folder, PUPIL);
  await page.evaluate(() => Object.assign(window.API, { LMSCommit: () => "false" }));
  assert.equal(resultsOf(zip, await handIn(frame)).results[0].name, "Ada Núñez");
});

test("with no platform, it is ordinary homework", async (t) => {
  const { zip, folder } = unpacked();
  const page = await open(t, join(folder, "index.html"));
  await begin(page, "Bo");
  assert.equal(resultsOf(zip, await handIn(page)).results[0].name, "Bo");
});

test("200 words, with every square wrong, resume from 4,096 characters of ASCII", () => {
  const words = file("txt", longList(200).replace(/^(\w{8})\w*/gm, "$1"));
  const gameOf = (kind) =>
    gameIn(exported("make", words, "--kind", kind, "--partial", "--islands", "--timeout", "1"));
  const letter = (at) => String.fromCharCode(0x410 + (at % 32));
  const tally = {
    histories: "2".repeat(200),
    totals: { seconds: 9999 },
    handedIn: { line: "X".repeat(290) },
  };
  const crossword = gameOf("crossword");
  const open = [...crossword.cells.keys()].filter((cell) => !crossword.cells[cell].kind);
  const squares = open.map((cell) => [
    cell,
    { text: letter(cell), ...(cell % 3 === 0 && { wrong: true }) },
  ]);
  const scramble = gameOf("scramble");
  const attempt = ({ letters }, at) => ({
    written: letters.map((_, place) => letter(at + place)),
    hinted: [0],
    mistakes: at % 4,
  });
  for (const [game, progress] of [
    [crossword, { squares, seconds: 9999, tally }],
    [scramble, { attempts: scramble.exercise.spellings.map(attempt), tally }],
  ]) {
    const text = suspend(game, progress);
    assert.ok(text.length <= MAX_SUSPEND_LENGTH && /^[ -~]+$/.test(text), String(text.length));
    assert.deepEqual(resume(game, text), progress);
    assert.equal(resume({ ...game, id: "another" }, text), undefined);
  }
});

test("what version 1 left with a platform still resumes", () => {
  const game = { id: "a", kind: "crossword", cells: [{}, { kind: "void" }, {}, {}] };
  const text = '{"squares":[["0\\u00d1","","8T"],"012"],"checks":1,"version":1,"id":"a"}';
  const squares = [
    [0, { text: "Ñ" }],
    [3, { text: "T", revealed: true }],
  ];
  assert.deepEqual(resume(game, text), { squares, checks: 1 });
});
