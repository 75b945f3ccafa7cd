// Matching words to their clues or pictures, a group at a time.

import { button, el } from "./dom.js";
import { Frame } from "./frame.js";
import { Timer } from "./timer.js";

/** `pairs` has each word that has been matched, with its clue. `mistakes` has a count for each word.
 * @typedef {{pairs: [number, number][], mistakes: number[], seconds: number}} Matches */

export class Matching {
  /** @param {HTMLElement} parent @param {MatchingGame} game @param {Host} host */
  constructor(parent, game, host) {
    this.game = game;
    const isValid = (/** @type {Matches} */ { pairs, mistakes }) =>
      pairs.flat().every((at) => game.terms[at]) && mistakes.length === game.terms.length;
    /** @type {Frame<Matches>} */
    this.frame = new Frame(parent, game, host, isValid);
    this.frame.report = () => this.report();
    /** The group that is on show. */
    this.group = -1;
    /** The clue of each word that has been matched. @type {Map<number, number>} */
    this.pairs = new Map();
    this.mistakes = game.terms.map(() => 0);
    /** What has been chosen on each side. @type {{word?: number, clue?: number}} */
    this.chosen = {};
    /** The buttons of the group that is on show, each by its term.
     * @type {{word: Map<number, HTMLElement>, clue: Map<number, HTMLElement>}} */
    this.buttons = { word: new Map(), clue: new Map() };
    this.timer = new Timer(
      this.frame,
      () => this.isOver(),
      () => this.save(),
    );
    this.score = el("p", { class: "count" });
    this.sides = el("div", { class: "sides" });
    this.next = button(this.frame.say("resume"), () => this.goOn(), { class: "primary" });
    const { frame } = this;
    frame.tools.append(this.timer.button);
    frame.addMenu(() => {
      this.timer.seconds = 0;
      this.restore({ pairs: [], mistakes: game.terms.map(() => 0), seconds: 0 });
      this.save();
    });
    const how = game.notes || frame.say("match_help");
    const note = el(
      "p",
      { class: "note text", dir: "auto" },
      frame.judgesTries ? how : `${how} ${frame.say("unpair")}`,
    );
    frame.body.append(note, this.score, this.sides, this.next);
    this.showGroup();
    frame.load((saved) => this.restore(saved));
    this.save();
  }

  /** @param {number} word */
  isRight(word) {
    const clue = this.pairs.get(word);
    return clue !== undefined && this.belongTogether(word, clue);
  }

  isOver() {
    return this.game.terms.every((_, word) => this.isRight(word));
  }

  /** The first group that has a word left. If none has, a pupil whose pairs are not judged goes
   * round them all again. */
  nextGroup() {
    const groups = this.game.exercise.pairs;
    const unfinished = groups.findIndex((group) => group.some((at) => !this.pairs.has(at)));
    if (unfinished >= 0) return unfinished;
    return this.isOver() ? groups.length - 1 : (this.group + 1) % groups.length;
  }

  goOn() {
    const { frame, game } = this;
    const isLast = this.group === game.exercise.pairs.length - 1;
    this.showGroup();
    frame.body.scrollTop = 0;
    if (isLast && this.pairs.size === game.terms.length) frame.homework?.handIn?.();
  }

  showGroup() {
    const { frame, game } = this;
    this.group = this.nextGroup();
    const clues = game.exercise.pairs[this.group];
    const side = (/** @type {"word" | "clue"} */ name, /** @type {number[]} */ terms) => {
      this.buttons[name].clear();
      for (const at of terms) {
        const element = button("", () => this.choose(name, at), { dir: "auto" });
        const { answer, clue } = game.terms[at];
        element.append(
          name === "word" ? "" : frame.picture(at),
          name === "word" ? answer : (clue ?? ""),
          el("span", { class: "partner" }),
        );
        this.buttons[name].set(at, element);
      }
      const label = frame.say(name === "word" ? "word_list" : "clues");
      return el(
        "div",
        { class: `${name}s`, role: "group", "aria-label": label },
        ...this.buttons[name].values(),
      );
    };
    const hadFocus = document.activeElement === this.next;
    this.chosen = {};
    this.sides.replaceChildren(
      side(
        "word",
        [...clues].sort((a, b) => a - b),
      ),
      side("clue", clues),
    );
    frame.status.textContent = this.isOver() ? frame.verdict() : "";
    this.draw();
    if (hadFocus) this.sides.querySelector("button")?.focus();
  }

  /** Two sums may have one answer, and two words one clue. @param {number} word @param {number} clue */
  belongTogether(word, clue) {
    const { terms, pictures } = this.game;
    const asked = (/** @type {number} */ at) =>
      JSON.stringify([terms[at].clue, pictures[at]?.content]);
    return terms[word].answer === terms[clue].answer || asked(word) === asked(clue);
  }

  /** @param {"word" | "clue"} side @param {number} at */
  choose(side, at) {
    const { frame } = this;
    const paired = [...this.pairs].find((pair) => pair[side === "word" ? 0 : 1] === at);
    if (paired && (frame.judgesTries || this.isOver())) return;
    if (paired) this.pairs.delete(paired[0]);
    this.chosen[side] = this.chosen[side] === at ? undefined : at;
    frame.status.textContent = "";
    const { word, clue } = this.chosen;
    if (word !== undefined && clue !== undefined) this.pair(word, clue);
    this.draw();
    this.save();
    if (!this.next.hidden) this.next.focus();
    if (this.isOver()) frame.celebrate();
  }

  /** @param {number} word @param {number} clue */
  pair(word, clue) {
    const { frame } = this;
    const isRight = this.belongTogether(word, clue);
    if (isRight || !frame.judgesTries) this.pairs.set(word, clue);
    else this.mistakes[word] += 1;
    if (frame.judgesTries) frame.status.textContent = frame.say(isRight ? "right" : "not_yet");
    this.chosen = {};
  }

  draw() {
    const { frame, game } = this;
    const words = new Map([...this.pairs].map(([word, clue]) => [clue, word]));
    const isJudged = frame.judgesTries || this.isOver();
    for (const side of /** @type {const} */ (["word", "clue"])) {
      for (const [at, element] of this.buttons[side]) {
        const partner = (side === "word" ? this.pairs : words).get(at);
        element.setAttribute("aria-pressed", String(this.chosen[side] === at));
        element.setAttribute("aria-disabled", String(isJudged && partner !== undefined));
        element.classList.toggle("paired", !isJudged && partner !== undefined);
        element.setAttribute("aria-description", partner === undefined ? "" : frame.say("matched"));
        const shown = side === "word" || partner === undefined ? "" : game.terms[partner].answer;
        /** @type {Element} */ (element.lastElementChild).textContent =
          partner === undefined ? "" : `${isJudged ? "✓" : "↔"} ${shown}`;
      }
    }
    this.score.textContent = frame.say("score", this.pairs.size, game.terms.length);
    this.next.hidden =
      this.isOver() || [...this.buttons.word.keys()].some((at) => !this.pairs.has(at));
    this.timer.update();
  }

  /** @returns {GameReport} */
  report() {
    const words = this.mistakes.map((count) => ({
      isFull: false,
      isRight: false,
      wasRefused: count > 0,
    }));
    const { terms } = this.game;
    for (const [word, clue] of this.pairs) {
      // Of two buttons with one answer, either stands for the sum that it was matched to.
      const term = terms[word].answer === terms[clue].answer ? clue : word;
      words[term].isFull = true;
      words[term].isRight ||= this.isRight(word);
    }
    const mistakes = this.mistakes.reduce((sum, count) => sum + count);
    return { words, counts: { seconds: this.timer.seconds, mistakes } };
  }

  save() {
    const state = { pairs: [...this.pairs], mistakes: this.mistakes, seconds: this.timer.seconds };
    this.frame.save(state, this.pairs.size / this.game.terms.length);
  }

  /** @param {Matches} saved */
  restore({ pairs, mistakes, seconds }) {
    const isNews = JSON.stringify(pairs) !== JSON.stringify([...this.pairs]);
    this.pairs = new Map(pairs);
    this.mistakes = mistakes;
    this.timer.seconds = Math.max(seconds, this.timer.seconds);
    if (isNews) this.showGroup();
    this.timer.update();
  }
}
