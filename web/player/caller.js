// Calling bingo on a projector: a clue or a picture, then its word, and all those called so far.

import { button, el, tool } from "./dom.js";
import { Frame } from "./frame.js";
import { shuffled } from "./shuffle.js";

/** `called` is how many have been called, and `isShown` whether the last one's word is on show.
 * @typedef {{order: number[], called: number, isShown: boolean}} Calls */

export class Caller {
  /** @param {HTMLElement} parent @param {BingoGame} game @param {Host} host */
  constructor(parent, game, host) {
    this.game = game;
    const count = game.terms.length;
    const isValid = (/** @type {Calls} */ { order, called }) =>
      order.length === count &&
      order.every((at) => game.terms[at]) &&
      called >= 0 &&
      called <= count;
    /** @type {Frame<Calls>} */
    this.frame = new Frame(parent, game, host, isValid);
    /** The first game follows the printed list. @type {Calls} */
    this.calls = { order: [...game.terms.keys()], called: 0, isShown: false };
    const { frame } = this;
    this.score = el("p", { class: "count" });
    this.call = el("div", { class: "call", dir: "auto", "aria-live": "polite" });
    this.list = el("ul");
    this.next = button("", () => this.goOn(), { class: "primary" });
    this.back = tool("back", frame.say("previous_word"), () => this.goBack());
    const restart = () => this.change({ order: shuffled(count), called: 0, isShown: false });
    frame.addMenu(restart, "calls_lost");
    frame.body.append(
      el(
        "div",
        { class: "calling" },
        this.score,
        this.call,
        el("div", { class: "controls" }, this.back, this.next),
      ),
      el("section", { class: "called", tabindex: 0 }, el("h2", {}, frame.say("called")), this.list),
    );
    // A presenter's remote sends Page Down and Page Up.
    const onKey = (/** @type {KeyboardEvent} */ { key }) => {
      if (frame.root.querySelector("dialog")) return;
      if (["PageDown", game.leftward ? "ArrowLeft" : "ArrowRight"].includes(key)) this.goOn();
      if (["PageUp", game.leftward ? "ArrowRight" : "ArrowLeft"].includes(key)) this.goBack();
    };
    document.addEventListener("keydown", onKey, { signal: frame.signal });
    frame.load((saved) => {
      this.calls = saved;
      this.draw();
    });
    this.change({});
    frame.focusAtStart(this.next);
  }

  /** Whether the last call has a clue or a picture, and its word is still hidden. */
  isAsking() {
    const { order, called, isShown } = this.calls;
    const at = order[called - 1];
    return called > 0 && !isShown && Boolean(this.game.terms[at].clue || this.game.pictures[at]);
  }

  goOn() {
    const { order, called } = this.calls;
    if (this.isAsking()) this.change({ isShown: true });
    else if (called < order.length) this.change({ called: called + 1, isShown: false });
  }

  goBack() {
    this.change({ called: Math.max(this.calls.called - 1, 0), isShown: true });
  }

  /** @param {Partial<Calls>} changes */
  change(changes) {
    this.calls = { ...this.calls, ...changes };
    this.draw();
    this.frame.save(this.calls, this.calls.called / this.calls.order.length);
  }

  draw() {
    const { frame, game } = this;
    const { order, called } = this.calls;
    const isAsking = this.isAsking();
    const at = order[called - 1];
    const { answer, clue } = game.terms[at] ?? { answer: "", clue: game.notes || game.title };
    const word = el("b", {}, isAsking ? "" : answer);
    word.style.setProperty(
      "--length",
      String(Math.max(...answer.split(" ").map((part) => part.length), 6)),
    );
    this.call.replaceChildren(frame.picture(at), el("p", {}, clue), word);
    this.score.textContent = called ? frame.say("round", called, order.length) : "";
    const known = order.slice(0, called - Number(isAsking)).map((it) => game.terms[it].answer);
    // In alphabetical order, a winner's line is quick to check.
    known.sort((a, b) => a.localeCompare(b, game.language, { numeric: true }));
    this.list.replaceChildren(...known.map((text) => el("li", { dir: "auto" }, text)));
    const isOver = called === order.length && !isAsking;
    this.next.textContent = frame.say(isAsking ? "show_word" : called ? "next_word" : "first_call");
    this.next.setAttribute("aria-disabled", String(isOver));
    this.back.disabled = called === 0;
    frame.status.textContent = isOver ? frame.say("all_called") : "";
  }
}
