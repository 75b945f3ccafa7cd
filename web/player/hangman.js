// Playing Hangman through a list, with a score.

import { Alphabet } from "./alphabet.js";
import { button, el, isComposing, svg, tool } from "./dom.js";
import { Frame } from "./frame.js";
import { Guesses } from "./guesses.js";
import { isLetter } from "./letters.js";
import { picture } from "./picture.js";
import { shuffled } from "./shuffle.js";
import { Timer } from "./timer.js";

/** More keys than this are made smaller, to leave room for the word. */
const MANY_KEYS = 42;

/** @typedef {object} Match
 * @property {number[]} order the words, shuffled
 * @property {boolean[]} results of those before this one
 * @property {string[]} tried this word's letters
 * @property {boolean} hinted
 * @property {boolean} snowman
 * @property {number} [seconds]
 * @property {boolean} [givenSnowman] the game's own picture, which `snowman` may overrule */

/** An old link may have a word twice. @param {number[]} order @param {HangmanGame} game
 * @param {number} dealt how many have been dealt already, and so must stay */
function withoutRepeats(order, { terms }, dealt) {
  const seen = new Set();
  return order.filter((term, at) => {
    const isRepeat = seen.has(terms[term].letters);
    seen.add(terms[term].letters);
    return at < dealt || !isRepeat;
  });
}

export class Hangman {
  /** @param {HTMLElement} parent @param {HangmanGame} game @param {Host} host */
  constructor(parent, game, host) {
    this.game = game;
    this.alphabet = new Alphabet(game.alphabet);
    const isValid = (/** @type {Match} */ { order, results, tried }) =>
      order.every((at) => game.terms[at]) && results.length < order.length && tried.every(isLetter);
    /** @type {Frame<Match>} */
    this.frame = new Frame(parent, game, host, isValid);
    this.frame.report = () => this.report();
    this.match = this.newMatch(game.snowman);
    /** It is not on show, and runs only for homework, whose result has the time. */
    this.timer = new Timer(
      this.frame,
      () => !host.homework || this.isMatchOver(),
      () => this.save(),
    );
    this.drawing = svg("svg", { class: "drawing", viewBox: "0 0 100 100", "aria-hidden": "true" });
    this.score = el("p", { class: "score" });
    this.left = el("p", { class: "left" });
    const dir = /\p{sc=Hebrew}|\p{sc=Arabic}/u.test(game.keys[0] ?? "") ? "rtl" : "ltr";
    this.blanks = el("div", { class: "blanks", role: "img", dir });
    this.clue = el("p", { class: "clue", dir: "auto", "aria-live": "polite" });
    this.shownClue = "";
    this.next = el("button", { type: "button", class: "primary" });
    this.keys = game.keys.map((letter) =>
      button(this.frame.inCase(letter), () => this.guess(letter)),
    );
    this.keyboard = el(
      "div",
      { class: game.keys.length > MANY_KEYS ? "keys many" : "keys", dir },
      ...this.keys,
    );
    this.hint = tool("hint", this.frame.say("hint"), () => this.change({ hinted: true }));
    this.field = el("input", { class: "typing", inputmode: "none", autocomplete: "off" });
    this.build();
    this.listen();
    this.frame.load((saved) => this.restore(saved));
    this.change({});
    this.frame.focusAtStart(this.isRoundOver() ? this.next : this.field);
  }

  /** @param {Match} saved */
  restore(saved) {
    const { game } = this;
    // The player's choice of picture lasts until the teacher changes the game's.
    const isStale = (saved.givenSnowman ?? false) !== game.snowman;
    this.match = {
      ...saved,
      order: withoutRepeats(saved.order, game, saved.results.length + 1),
      snowman: isStale ? game.snowman : saved.snowman,
      givenSnowman: game.snowman,
    };
    this.timer.seconds = Math.max(saved.seconds ?? 0, this.timer.seconds);
    this.draw();
  }

  isRoundOver() {
    return this.round().guesses.state() !== "playing";
  }

  /** How many words have been played to their end. */
  played() {
    return this.match.results.length + Number(this.isRoundOver());
  }

  isMatchOver() {
    return this.played() === this.match.order.length;
  }

  build() {
    const { frame, game, field } = this;
    field.setAttribute("aria-label", frame.say("letter"));
    frame.tools.append(
      this.hint,
      tool("menu", frame.say("menu"), () => this.openMenu()),
    );
    frame.body.append(
      el("div", { class: "scene" }, this.drawing, this.left),
      // Next has a place of its own, where a double click on the last letter cannot reach it.
      el("div", { class: "riddle" }, this.score, this.blanks, this.clue, this.next, field),
      el("div", { class: "hand" }, this.keyboard),
    );
    if (game.notes) frame.status.textContent = game.notes;
  }

  listen() {
    const { frame, field } = this;
    // Dead keys and input methods need a field. A guess waits until they have finished.
    const read = (/** @type {Event} */ event) => {
      if (event instanceof InputEvent && event.isComposing) return;
      const typed = field.value.normalize("NFC");
      field.value = "";
      for (const letter of typed) this.guess(letter);
    };
    field.addEventListener("input", read);
    field.addEventListener("compositionend", read);
    // Neither a double click nor a key that is held down may pass over a result.
    this.next.addEventListener("click", (event) => event.detail > 1 || this.goOn());
    this.next.addEventListener("keydown", (event) => {
      if (event.repeat || isComposing(event)) event.preventDefault();
    });
    const onKey = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey }) => {
      if (frame.root.querySelector("dialog") || ctrlKey || metaKey) return;
      if (key === "?") this.hint.click();
      else if (key === "Dead" || key === "Process" || /^[\p{L}\p{M}]$/u.test(key)) {
        if (!this.isRoundOver()) field.focus({ preventScroll: true });
      }
    };
    document.addEventListener("keydown", onKey, { signal: frame.signal });
  }

  openMenu() {
    const { frame } = this;
    const otherPicture = this.match.snowman ? "gallows" : "snowman";
    const swap = frame.choice(otherPicture, () => this.change({ snowman: !this.match.snowman }));
    const restart = () => this.change(this.newMatch(this.match.snowman));
    const again = frame.startAgain(restart);
    frame.open(frame.say("menu"), el("div", { class: "choices" }, swap, again));
  }

  /** @param {boolean} snowman @returns {Match} */
  newMatch(snowman) {
    return {
      order: withoutRepeats(shuffled(this.game.terms.length), this.game, 0),
      results: [],
      tried: [],
      hinted: false,
      snowman,
      givenSnowman: this.game.snowman,
    };
  }

  /** The word in play, with the guesses so far. */
  round() {
    const { order, results, tried } = this.match;
    const term = this.game.terms[order[results.length]];
    const guesses = new Guesses(term.letters, this.game.misses, this.alphabet);
    for (const letter of tried) guesses.guess(letter);
    return { term, guesses };
  }

  /** @param {string} typed */
  guess(typed) {
    const { frame } = this;
    const { term, guesses } = this.round();
    const letter = this.alphabet.key(typed);
    const result = guesses.guess(typed);
    if (result === "ignored" || this.match.tried.includes(letter)) return;
    this.change({ tried: [...this.match.tried, letter] });
    const state = guesses.state();
    const verdict = `${frame.inCase(letter)}: ${frame.say(result === "miss" ? "miss" : "hit")}`;
    const rest = `. ${this.blanks.getAttribute("aria-label")}. ${this.left.textContent}`;
    if (state === "playing")
      frame.status.replaceChildren(verdict, el("span", { class: "unseen" }, rest));
    else {
      frame.status.textContent = frame.say(state, term.answer);
      this.next.focus();
    }
  }

  goOn() {
    if (this.frame.homework?.handIn && this.isMatchOver()) return this.frame.homework.handIn();
    const { order, results, snowman } = this.match;
    const all = [...results, this.round().guesses.state() === "won"];
    this.frame.status.textContent = "";
    this.change(
      all.length < order.length
        ? { results: all, tried: [], hinted: false }
        : this.newMatch(snowman),
    );
    this.field.focus({ preventScroll: true });
  }

  /** @param {Partial<Match>} changes */
  change(changes) {
    this.match = { ...this.match, ...changes };
    this.draw();
    this.timer.update();
    this.save();
  }

  save() {
    const state = { ...this.match, seconds: this.timer.seconds };
    this.frame.save(state, this.played() / this.match.order.length);
  }

  /** The hint and the misses are those of the word in play, which a tally adds up.
   * @returns {GameReport} */
  report() {
    const { order, results, hinted } = this.match;
    const { guesses } = this.round();
    const all = this.isRoundOver() ? [...results, guesses.state() === "won"] : results;
    const wins = new Map(all.map((isWon, round) => [order[round], isWon]));
    const words = this.game.terms.map((_, at) => ({
      isFull: wins.has(at),
      isRight: wins.get(at) === true,
      wasRefused: wins.get(at) === false,
    }));
    const help = { hints: Number(hinted), mistakes: guesses.missed.length };
    return { words, counts: { seconds: this.timer.seconds, ...help } };
  }

  draw() {
    const { frame, game } = this;
    const { order, results, hinted, snowman } = this.match;
    const { term, guesses } = this.round();
    const state = guesses.state();
    const misses = guesses.missed.length;
    const isOver = state !== "playing";
    const wins = results.filter(Boolean).length + Number(state === "won");
    const played = this.played();
    const scores = [frame.say("round", results.length + 1, order.length)];
    if (played) scores.push(frame.say("wins", wins, played));
    this.score.textContent = scores.join(" · ");
    this.left.textContent = frame.say("left", game.misses - misses);
    this.drawing.replaceChildren(...picture(snowman, misses / game.misses));
    this.drawWord(guesses, isOver);
    const clue = hinted || isOver ? (term.clue ?? "") : "";
    // A picture is always on show, since a child who cannot read has nothing else to go by.
    const shown = `${order[results.length]} ${clue}`;
    if (this.shownClue !== shown) {
      this.shownClue = shown;
      this.clue.replaceChildren(frame.picture(order[results.length]), clue);
    }
    this.hint.disabled = !term.clue;
    this.drawKeys(guesses, isOver);
    frame.root.dataset.state = state;
    const atEnd = frame.homework?.handIn ? "hand_in" : "again";
    this.next.textContent = frame.say(played < order.length ? "next_word" : atEnd);
  }

  /** @param {Guesses} guesses @param {boolean} isOver */
  drawKeys(guesses, isOver) {
    const { frame, game } = this;
    const { tried } = this.match;
    for (const [at, letter] of game.keys.entries()) {
      const result = guesses.missed.includes(letter) ? "miss" : "hit";
      const key = this.keys[at];
      const isTried = tried.includes(letter);
      key.className = isTried ? result : "";
      key.setAttribute("aria-disabled", String(isTried || isOver));
      key.setAttribute(
        "aria-label",
        this.alphabet.capitals(letter) + (isTried ? `, ${frame.say(result)}` : ""),
      );
    }
  }

  /** @param {Guesses} guesses @param {boolean} isOver */
  drawWord({ letters, shown }, isOver) {
    const words = [el("span")];
    const said = [];
    for (const [at, letter] of letters.entries()) {
      const text = shown[at] || isOver ? this.frame.inCase(letter) : "";
      const kind = isLetter(letter) ? (shown[at] ? "slot" : "slot missing") : "sign";
      if (letter === " ") words.push(el("span"));
      else words[words.length - 1].append(el("span", { class: kind }, text));
      said.push(letter === " " ? "/" : text || this.frame.say("blank"));
    }
    const longest = Math.max(...words.map((word) => word.childElementCount), letters.length / 2);
    this.blanks.style.setProperty("--length", String(longest));
    this.blanks.setAttribute("aria-label", said.join(" "));
    this.blanks.replaceChildren(...words);
  }
}
