// What every game has round it: a title, buttons, a clock, messages and saved progress.

import { Alphabet } from "./alphabet.js";
import { button, dialog, el, icon, tool } from "./dom.js";
import { savedGame } from "./storage.js";

/** A game with less height than this, in pixels, gives up what it can spare. */
const LOW_HEIGHT = 480;

/** @param {number} seconds */
export function clockText(seconds) {
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const twoDigits = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** @template {object} T the game's saved state */
export class Frame {
  /** @param {HTMLElement} parent @param {Game} game @param {Host} host
   * @param {(saved: any) => boolean} isValid */
  constructor(parent, game, host, isValid) {
    this.game = game;
    this.alphabet = new Alphabet(game.alphabet);
    this.signal = host.signal;
    this.homework = host.homework;
    /** Whether a try is called right or wrong at once. Homework without Check keeps that back. */
    this.judgesTries = game.help.check || !host.homework;
    /** Whether the marks so far would tell the player nothing new about which words are right. */
    this.isJudged = () => this.judgesTries;
    /** A game that has words to solve puts its own here. @type {() => GameReport} */
    this.report = () => ({ words: [], counts: {} });
    /** @type {import("./storage.js").ProgressStore} */
    this.stored = host.homework?.store(isValid) ?? savedGame(game, isValid);
    this.isLow = false;
    this.tools = el("div", { class: "tools" });
    this.notice = el("p", { class: "notice", role: "alert" });
    this.status = el("p", { class: "status", role: "status" });
    this.body = el("div", { class: "body" });
    const title = el("h1", { dir: "auto" }, game.title);
    const heading = el("div", { class: "heading" }, title, el("p", { dir: "auto" }, game.byline));
    const { buttons = [], afterTitle = [] } = host;
    const top = el("div", { class: "top" }, ...buttons, heading, ...afterTitle, this.tools);
    const dir = game.leftward ? "rtl" : "ltr";
    const attributes = { class: `player ${game.kind}`, lang: game.language, dir };
    this.root = el("main", attributes, top, this.notice, this.body, this.status);
    this.root.classList.toggle("early", game.early);
    this.root.classList.toggle("illustrated", game.pictures.length > 0);
    parent.replaceChildren(this.root);
    this.followKeyboard();
  }

  /** A phrase in the page's language. @param {string} key @param {(string | number)[]} values */
  say(key, ...values) {
    return this.game.words[key].replace(/\{\}/g, () => String(values.shift()));
  }

  /** A square's letters or a key's, in the game's case. @param {string} text */
  inCase(text) {
    const { alphabet, game } = this;
    if (!game.lowerCase) return alphabet.capitals(text);
    return [...text].map((letter) => alphabet.small(letter)).join("");
  }

  /** The picture of an entry or of a term, if it has one. @param {number | null} index */
  picture(index) {
    const picture = this.game.pictures[index ?? -1];
    if (!picture) return "";
    const { content, description } = picture;
    const alt = description || this.say("picture");
    if ("image" in content) {
      const src = `data:image/jpeg;base64,${content.image.jpeg}`;
      return el("img", { class: "picture", alt, src });
    }
    const src = this.game.drawings[content.emoji];
    if (src) return el("img", { class: "picture", alt, src });
    return el("span", { class: "picture", role: "img", "aria-label": alt }, content.emoji);
  }

  /** Gives the game a menu, from which it can be started again.
   * @param {() => void} restart @param {string} [loss] */
  addMenu(restart, loss) {
    const open = () =>
      this.open(this.say("menu"), el("div", { class: "choices" }, this.startAgain(restart, loss)));
    this.tools.append(tool("menu", this.say("menu"), open));
  }

  /** A button that starts again, once it has said what that loses.
   * @param {() => void} restart @param {string} loss the key of that sentence */
  startAgain(restart, loss = "answers_lost") {
    const kept = this.homework && el("p", {}, this.say("help_kept"));
    return this.choice("restart", () =>
      this.confirm("restart", restart, el("p", {}, this.say(loss)), kept),
    );
  }

  /** Keeps the game within what a phone's keyboard leaves of the screen. On iOS that shrinks only
   * the visual viewport, which a stylesheet cannot ask about. */
  followKeyboard() {
    const { root, signal } = this;
    const view = window.visualViewport;
    const follow = () => {
      const isPinched = !view || view.scale > 1.01;
      const height = isPinched ? document.documentElement.clientHeight : view.height;
      this.isLow = height < LOW_HEIGHT;
      root.classList.toggle("low", this.isLow);
      root.style.setProperty("--height", `${height}px`);
      root.style.setProperty("--top", `${isPinched ? 0 : view.offsetTop}px`);
    };
    view?.addEventListener("resize", follow, { signal });
    view?.addEventListener("scroll", follow, { signal });
    addEventListener("resize", follow, { signal });
    follow();
  }

  /** Takes the keys as a game starts. Inside another page, they stay with that page until the
   * player comes to the game. @param {HTMLElement} element */
  focusAtStart(element) {
    if (window.top === window || document.hasFocus()) element.focus({ preventScroll: true });
  }

  /** Gives the saved state, now and whenever another window changes it.
   * @param {(saved: T) => void} take */
  load(take) {
    const takeWithTally = (/** @type {any} */ saved) => {
      this.homework?.tally.restore(saved.tally);
      take(saved);
    };
    const saved = this.stored.read();
    if (saved) takeWithTally(saved);
    if (this.stored.wasSetAside) this.status.textContent = this.say("unreadable");
    this.stored.watch(takeWithTally, this.signal);
  }

  /** @param {T} state @param {number} share how much of the game is done */
  save(state, share) {
    this.homework?.tally.count(this.report());
    const tally = this.homework?.tally.state;
    const isKept = this.stored.write({ ...state, percent: Math.floor(100 * share), tally });
    const text = isKept ? "" : this.say("unsaved");
    if (this.notice.textContent !== text) this.notice.textContent = text;
  }

  /** @param {string} title @param {import("./dom.js").Child[]} children */
  open(title, ...children) {
    for (const box of this.root.querySelectorAll("dialog")) box.close();
    return dialog(this.root, title, this.say("close"), ...children);
  }

  /** A button that closes its dialog and then acts. @param {string} key @param {() => void} act */
  choice(key, act) {
    const element = button(this.say(key), () => {
      element.closest("dialog")?.close();
      act();
    });
    return element;
  }

  /** @param {string} key @param {() => void} act
   * @param {import("./dom.js").Child[]} warnings */
  confirm(key, act, ...warnings) {
    const choices = [this.choice("cancel", () => {}), this.choice(key, act)];
    this.open(this.say("sure"), ...warnings, el("div", { class: "choices" }, ...choices));
  }

  /** The words that the player has solved unaided, of how many, and the time and the help. */
  standing() {
    if (this.homework) return this.homework.tally.count(this.report());
    const { words, counts } = this.report();
    return { marks: words.filter((word) => !word.wasRevealed).length, outOf: words.length, counts };
  }

  /** What a game that is over is called. A revealed word is not a solved one. */
  verdict() {
    const { marks, outOf } = this.standing();
    return this.say(marks === outOf ? "solved" : "finished");
  }

  /** Says that the game is over. @param {string} message any phrase that was hidden */
  celebrate(message = "") {
    const { marks, outOf, counts } = this.standing();
    const { seconds, ...help } = counts;
    const taken = Object.entries(help).filter(([, count]) => count > 0);
    const lines = taken.map(([key, count]) => this.say(key, count));
    lines.unshift(this.say("time", clockText(seconds)));
    if (marks < outOf) lines.unshift(this.say("own_words", marks, outOf));
    else if (!taken.length) lines.push(this.say("no_help"));
    const { explanation } = this.game;
    const box = this.open(
      this.verdict(),
      message && el("h3", { dir: "auto" }, `${this.say("message")}: ${message}`),
      ...lines.map((line) => el("p", {}, line)),
      explanation && el("p", { class: "text", dir: "auto" }, explanation),
      this.homework?.handIn &&
        button(this.say("hand_in"), this.homework.handIn, { class: "primary" }),
    );
    // The Enter that follows a last word must not close it.
    box.tabIndex = -1;
    box.focus();
    box.classList.add("over");
    if (marks === outOf) {
      box.classList.add("solved");
      box.firstElementChild?.prepend(icon("check"));
    }
    this.status.textContent = [this.verdict(), ...lines].join(" · ");
  }
}
