// Playing a scramble, or missing letters: one word at a time, by its tiles or by typing.

import { button, el, isComposing, tool } from "./dom.js";
import { Frame } from "./frame.js";
import { gridCapitals, isSign, withoutAccents } from "./letters.js";
import { keysFor, openPlaces, tilesOf } from "./tiles.js";
import { Timer } from "./timer.js";
import { Typing } from "./typing.js";

/** `written` has a text for each of the word's squares, and `hinted` the places that were shown.
 * @typedef {{written: string[], hinted: number[], mistakes: number}} Attempt */
/** @typedef {{at: number, attempts: Attempt[], seconds: number}} Spellings */

export class Spell {
  /** @param {HTMLElement} parent @param {SpellingGame} game @param {Host} host */
  constructor(parent, game, host) {
    this.game = game;
    this.words = game.exercise.spellings;
    const fits = (/** @type {Attempt} */ { written, hinted }, /** @type {number} */ at) =>
      written.length === this.words[at].letters.length &&
      written.every((text) => typeof text === "string") &&
      hinted.every(Number.isInteger);
    const isValid = (/** @type {Spellings} */ { at, attempts }) =>
      attempts.length === this.words.length && attempts.every(fits) && Boolean(attempts[at]);
    /** @type {Frame<Spellings>} */
    this.frame = new Frame(parent, game, host, isValid);
    this.frame.report = () => this.report();
    this.at = 0;
    this.attempts = this.newAttempts();
    /** The square that was last typed in, which a sign or a digraph's second letter joins. */
    this.lastPlace = -1;
    /** The keys that were typed in a row, and what was written before them.
     * @type {{keys: string[], start: string[]} | undefined} */
    this.run = undefined;
    /** The last full word that was judged, so that one wrong try is counted once. */
    this.judged = "";
    this.timer = new Timer(
      this.frame,
      () => this.isOver(),
      () => this.save(),
    );
    this.typing = new Typing({
      type: (letter) => this.type(letter),
      backspace: () => this.erase(),
      paste: () => {},
      done: () => this.settle(),
    });
    this.score = el("p", { class: "count" });
    this.prompt = el("p", { class: "prompt", dir: "auto" });
    this.slots = el("div", { class: "slots", role: "group" });
    this.tiles = el("div", { class: "tiles", role: "group" });
    this.next = button(this.frame.say("next_word"), () => this.goOn(), { class: "primary" });
    this.bank = el("ul", { class: "listed", "aria-label": this.frame.say("word_bank") });
    this.build();
    this.frame.load((saved) => this.restore(saved));
    this.show(this.at);
    this.frame.focusAtStart(this.typing.field);
  }

  /** @returns {Attempt[]} */
  newAttempts() {
    const start = (/** @type {WordToSpell} */ { letters, given }) =>
      letters.map((letter, at) => (given.includes(at) ? letter : ""));
    return this.words.map((word) => ({ written: start(word), hinted: [], mistakes: 0 }));
  }

  build() {
    const { frame, game } = this;
    const { field } = this.typing;
    // The game has keys of its own, which a phone's keyboard would cover.
    field.inputMode = "none";
    field.setAttribute("aria-label", frame.say("letter"));
    this.tiles.setAttribute("aria-label", frame.say("keyboard"));
    const step = (/** @type {number} */ by) =>
      this.show((this.at + by + this.words.length) % this.words.length);
    frame.tools.append(
      this.timer.button,
      game.help.reveal ? tool("hint", frame.say("hint"), () => this.hint()) : "",
    );
    frame.addMenu(() => {
      this.restore({ at: 0, attempts: this.newAttempts(), seconds: 0 });
      this.timer.seconds = 0;
      this.show(0);
    });
    const steps = [
      tool("back", frame.say("previous_word"), () => step(-1)),
      this.score,
      tool("next", frame.say("next_word"), () => step(1)),
    ];
    frame.body.append(
      el("p", { class: "note text", dir: "auto" }, game.notes),
      el("div", { class: "steps" }, ...steps),
      el(
        "div",
        { class: "card" },
        this.prompt,
        this.slots,
        field,
        frame.status,
        this.tiles,
        this.next,
      ),
      game.wordBank ? this.bank : "",
    );
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const { key, target } = event;
      if (
        frame.root.querySelector("dialog") ||
        event.ctrlKey ||
        event.metaKey ||
        isComposing(event)
      )
        return;
      if (key === "ArrowLeft" || key === "ArrowRight")
        step((key === "ArrowRight") === game.leftward ? -1 : 1);
      else if (key === "Enter" && target === field) this.goOn();
      else if (/^(Dead|Process|Backspace|\S)$/u.test(key)) field.focus({ preventScroll: true });
    };
    document.addEventListener("keydown", onKey, { signal: frame.signal });
  }

  /** Whether some text is right for a square. A word's own spelling may have marks that its grid
   * would not, such as a Greek accent. @param {string} text @param {string} letter */
  fits(text, letter) {
    const { alphabet } = this.frame;
    const [typed, answer] = [text, letter].map((it) => alphabet.capitals(it));
    return (
      alphabet.isSame(typed, answer) ||
      (!alphabet.facts.strict && alphabet.isSame(typed, gridCapitals(answer)))
    );
  }

  /** @param {number} at */
  isRight(at) {
    const { letters } = this.words[at];
    return this.attempts[at].written.every((text, place) => this.fits(text, letters[place]));
  }

  hasOnlyWrongAccents() {
    const plain = (/** @type {string[]} */ squares) => withoutAccents(squares.join(""));
    return plain(this.attempts[this.at].written) === plain(this.words[this.at].letters);
  }

  /** @param {number} at */
  isFull(at) {
    return this.attempts[at].written.every(Boolean);
  }

  /** Whether the pupil has been told that a word is right. @param {number} at */
  isAccepted(at) {
    return this.frame.judgesTries ? this.isRight(at) : this.isOver();
  }

  /** Whether the pupil can go on from a word. @param {number} at */
  isDone(at) {
    return this.frame.judgesTries ? this.isRight(at) : this.isFull(at);
  }

  isOver() {
    return this.words.every((_, at) => this.isRight(at));
  }

  /** The places that a pupil may still change. */
  freePlaces() {
    const { hinted } = this.attempts[this.at];
    return this.isAccepted(this.at)
      ? []
      : openPlaces(this.words[this.at]).filter((it) => !hinted.includes(it));
  }

  /** Writes a scramble's tile in the first empty square. @param {string} text */
  put(text) {
    const { written } = this.attempts[this.at];
    const place = this.freePlaces().find((it) => !written[it]);
    if (place !== undefined) written[place] = text;
    this.run = undefined;
  }

  /** Writes a run of keys in the longest way that the letters on show allow: as the whole word,
   * as the word without its article, from the first gap on, or as the gaps alone.
   * @param {string[]} keys @param {string[]} start @returns whether there is such a way */
  write(keys, start) {
    const { letters } = this.words[this.at];
    const attempt = this.attempts[this.at];
    const free = this.freePlaces();
    const gaps = free.filter((at) => !start[at]);
    const done = Math.max(-1, ...free.filter((at) => at < gaps[0]));
    const places = [...letters.keys()].filter(
      (at) => at > done && (gaps.includes(at) || /[\p{L}\p{N}]/u.test(letters[at])),
    );
    const starts = places.filter(
      (at, index) => at === gaps[0] || (at < gaps[0] && (!index || /[ '’]/.test(letters[at - 1]))),
    );
    // The last key may be only the start of a square's text.
    const allows = (/** @type {number[]} */ way) =>
      keys.every((key, index) => {
        const shown = start[way[index]];
        const part = keys[index + 1] ? shown : shown?.slice(0, key.length);
        return shown === "" || (shown && (this.fits(key, shown) || this.fits(key, part)));
      });
    const ways = [...starts.map((from) => places.filter((at) => at >= from)), gaps].filter(allows);
    const spelt = (/** @type {number[]} */ way) =>
      start.map((text, at) => text || (keys[way.indexOf(at)] ?? ""));
    // A shorter way wins once it fills the gaps. Where tries are judged it must also be right, so
    // that half a word is never refused. Elsewhere the answer has no say, and so is not given away.
    const wins = (/** @type {number[]} */ way) =>
      spelt(way).every((text, at) =>
        this.frame.judgesTries ? this.fits(text, letters[at]) : text,
      );
    const way = ways.find(wins) ?? ways[0];
    if (!way) return false;
    attempt.written = spelt(way);
    this.lastPlace = way[keys.length - 1];
    this.run = { keys, start };
    return true;
  }

  /** Goes on with the run of keys, or else begins another. After a refusal that starts the word
   * afresh. @param {string} key */
  enter(key) {
    const { run } = this;
    if (run && this.write([...run.keys, key], run.start)) return;
    const { written } = this.attempts[this.at];
    const isRefused = this.frame.judgesTries && this.isFull(this.at);
    const emptied = isRefused ? this.freePlaces() : [];
    const start = written.map((text, at) => (emptied.includes(at) ? "" : text));
    this.write([key], start);
  }

  /** @param {string} letter @returns the way to take it back */
  type(letter) {
    const isWritable = /^(?!ʼ)[\p{L}\p{N}\p{M}]/u.test(letter) && !this.isAccepted(this.at);
    const attempt = this.attempts[this.at];
    const { run, lastPlace } = this;
    const { written } = attempt;
    const last = run?.keys.at(-1) ?? "";
    const wanted = this.words[this.at].letters[lastPlace] ?? "";
    // Two letters that look like a digraph may still have a square each.
    const joins =
      isSign(letter) ||
      (this.frame.alphabet.continues(last, letter) && wanted.length > last.length);
    if (isWritable && run && joins)
      this.write([...run.keys.slice(0, -1), last + letter], run.start);
    else if (isWritable) this.enter(letter);
    return () => {
      this.run = run;
      attempt.written = written;
      this.lastPlace = lastPlace;
    };
  }

  /** Empties a square, or else the last that is filled. @param {number} [place] */
  erase(place) {
    const { written } = this.attempts[this.at];
    const filled = this.freePlaces().filter(
      (it) => written[it] && (place === undefined || it === place),
    );
    if (filled.length) written[filled[filled.length - 1]] = "";
    this.lastPlace = -1;
    this.run = undefined;
  }

  /** Shows the first letter that is wrong or missing. */
  hint() {
    const { letters } = this.words[this.at];
    const { written, hinted } = this.attempts[this.at];
    const place = this.freePlaces().find((it) => !this.fits(written[it], letters[it]));
    if (place === undefined) return;
    // A scramble's tile for that letter may have been used further on.
    if (this.words[this.at].scramble)
      for (const it of this.freePlaces()) if (it > place) written[it] = "";
    written[place] = letters[place];
    hinted.push(place);
    this.run = undefined;
    this.settle();
  }

  /** Goes to the next word that is not done yet. Unjudged homework goes from the last to handing in. */
  goOn() {
    const isAllDone = this.words.every((_, at) => this.isDone(at));
    const { handIn } = this.frame.homework ?? {};
    if (handIn && isAllDone && !this.frame.judgesTries) return handIn();
    const others = [...this.words.keys()].map((step) => (this.at + step + 1) % this.words.length);
    this.show(others.find((at) => !this.isDone(at)) ?? this.at);
    this.typing.field.focus({ preventScroll: true });
  }

  /** @param {number} at */
  show(at) {
    const { frame } = this;
    this.at = at;
    this.lastPlace = -1;
    this.run = undefined;
    this.judged = this.attempts[at].written.join(" ");
    this.typing.reset();
    this.prompt.replaceChildren(frame.picture(at), el("span", {}, this.game.terms[at].clue));
    frame.status.textContent = this.isOver() ? frame.verdict() : "";
    this.draw();
    this.save();
  }

  /** Judges the word if it is full, and shows and saves what has changed. */
  settle() {
    const { frame } = this;
    const attempt = this.attempts[this.at];
    const spelt = attempt.written.join(" ");
    const wanted = this.words[this.at].letters[this.lastPlace] ?? "";
    const last = attempt.written[this.lastPlace]?.toLowerCase();
    const isUnfinished =
      this.typing.isComposing ||
      (last !== undefined && wanted.length > last.length && wanted.toLowerCase().startsWith(last));
    const isRight = this.isRight(this.at);
    const isNews = spelt !== this.judged && this.isFull(this.at) && (isRight || !isUnfinished);
    if (spelt !== this.judged) frame.status.textContent = "";
    this.judged = isNews || spelt === this.judged ? spelt : "";
    if (isNews && frame.judgesTries) {
      attempt.mistakes += Number(!isRight);
      const refusal = this.hasOnlyWrongAccents() ? "only_accent" : "not_yet";
      frame.status.textContent = frame.say(isRight ? "right" : refusal);
    }
    this.draw();
    this.save();
    if (isNews && this.isOver()) frame.celebrate();
  }

  /** A letter as it is shown. Only a word with letters missing keeps its own capitals.
   * @param {string} text @param {string} model the letter that belongs there */
  inCase(text, model) {
    const { frame } = this;
    if (this.words[this.at].scramble && !this.isAccepted(this.at)) return frame.inCase(text);
    if (text === model || this.isAccepted(this.at)) return model;
    return model === model.toLowerCase() ? text.toLowerCase() : frame.alphabet.capitals(text);
  }

  draw() {
    const { frame, game } = this;
    const isRight = this.isAccepted(this.at);
    const right = [...this.words.keys()].filter((at) => this.isAccepted(at));
    // In homework, a word that needed a hint or a second try has earned no mark.
    const ticks = frame.homework ? frame.standing().marks : right.length;
    const tick = frame.judgesTries ? ` · ✓ ${ticks}` : "";
    this.score.textContent = frame.say("round", this.at + 1, this.words.length) + tick;
    const isRefused = frame.judgesTries && this.isFull(this.at);
    frame.root.dataset.verdict = isRight ? "right" : isRefused ? "wrong" : "";
    const wasFocused = [...this.tiles.children].indexOf(document.activeElement ?? frame.root);
    this.drawSlots();
    this.drawTiles();
    this.next.hidden = !this.isDone(this.at) || this.isOver();
    this.tiles.hidden = isRight;
    if (wasFocused >= 0)
      /** @type {HTMLElement} */ (isRight ? this.next : this.tiles.children[wasFocused])?.focus();
    const listed = game.terms.map(({ answer }, at) =>
      el("li", { class: right.includes(at) && "done", dir: "auto" }, answer),
    );
    listed.sort((a, b) => a.textContent.localeCompare(b.textContent, game.language));
    this.bank.replaceChildren(...listed);
    this.timer.update();
  }

  drawSlots() {
    const { frame } = this;
    const { letters } = this.words[this.at];
    const { written } = this.attempts[this.at];
    const free = this.freePlaces();
    const open = openPlaces(this.words[this.at]);
    const next = free.find((place) => !written[place]);
    const words = [el("span")];
    for (const [place, text] of written.entries()) {
      const kind = open.includes(place) ? "open" : "given";
      const onclick = () => {
        this.erase(place);
        this.settle();
      };
      const slot = el(
        "span",
        { class: place === next ? "open next" : kind, onclick },
        this.inCase(text, letters[place]),
      );
      if (text === " ") words.push(el("span"));
      else words[words.length - 1].append(slot);
    }
    const dir = /\p{sc=Hebrew}|\p{sc=Arabic}/u.test(letters.join("")) ? "rtl" : "ltr";
    this.slots.dir = this.tiles.dir = dir;
    this.slots.style.setProperty(
      "--length",
      String(Math.max(...words.map((word) => word.childElementCount))),
    );
    this.slots.setAttribute(
      "aria-label",
      written.map((text) => text || frame.say("blank")).join(" "),
    );
    this.slots.replaceChildren(...words);
  }

  drawTiles() {
    const { frame } = this;
    const { scramble } = this.words[this.at];
    const { written } = this.attempts[this.at];
    const isInCapitals = this.game.terms.every(({ answer }) => answer === answer.toUpperCase());
    const keys = scramble
      ? tilesOf(scramble, written, frame.alphabet)
      : keysFor(this.words, this.at, frame.alphabet).map((text) => ({ text, isUsed: false }));
    const act = (/** @type {() => void} */ move) => () => {
      move();
      this.lastPlace = -1;
      this.settle();
    };
    const key = (/** @type {{text: string, isUsed: boolean}} */ { text, isUsed }) =>
      button(
        scramble || isInCapitals ? frame.inCase(text) : text,
        act(() => isUsed || (scramble ? this.put(text) : this.enter(text))),
        { "aria-disabled": String(isUsed) },
      );
    this.tiles.classList.toggle("scrambled", Boolean(scramble));
    this.tiles.replaceChildren(
      ...keys.map(key),
      tool(
        "erase",
        frame.say("erase"),
        act(() => this.erase()),
      ),
    );
  }

  /** @returns {GameReport} */
  report() {
    const counts = { seconds: this.timer.seconds, hints: 0, mistakes: 0 };
    const words = this.attempts.map(({ hinted, mistakes }, at) => {
      counts.hints += hinted.length;
      counts.mistakes += mistakes;
      const help = { wasRefused: mistakes > 0, wasRevealed: hinted.length > 0 };
      return { isFull: this.isFull(at), isRight: this.isRight(at), ...help };
    });
    return { words, counts };
  }

  save() {
    const right = this.words.filter((_, at) => this.isRight(at)).length;
    this.frame.save(
      { at: this.at, attempts: this.attempts, seconds: this.timer.seconds },
      right / this.words.length,
    );
  }

  /** @param {Spellings} saved */
  restore({ at, attempts, seconds }) {
    const isElsewhere = at !== this.at;
    this.attempts = attempts;
    this.run = undefined;
    this.timer.seconds = Math.max(seconds, this.timer.seconds);
    if (isElsewhere) this.show(at);
    else this.draw();
  }
}
