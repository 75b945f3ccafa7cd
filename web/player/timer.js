// A game's clock, which runs while the game is on show, and its pause button.

import { el, tool } from "./dom.js";
import { clockText } from "./frame.js";

/** The face is drawn twice a second, so that it never seems to skip one. */
const TICK_MILLISECONDS = 500;
const TICKS_BETWEEN_SAVES = 10;

export class Timer {
  /** @param {import("./frame.js").Frame<any>} frame @param {() => boolean} isOver
   * @param {() => void} save */
  constructor(frame, isOver, save) {
    this.frame = frame;
    this.isOver = isOver;
    this.isPaused = false;
    this.banked = 0;
    /** When it last started, if it is running. @type {number | null} */
    this.started = null;
    this.face = el("b", { role: "timer" });
    this.button = tool("pause", frame.say("pause"), () => this.pause());
    this.button.append(this.face);
    const { signal } = frame;
    let ticks = 0;
    const ticking = setInterval(() => {
      this.update();
      if (this.started === null) return;
      ticks += 1;
      if (ticks % TICKS_BETWEEN_SAVES === 0) save();
    }, TICK_MILLISECONDS);
    const leave = () => {
      if (this.started !== null) save();
      this.update();
    };
    document.addEventListener("visibilitychange", leave, { signal });
    addEventListener("pagehide", leave, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      leave();
    });
  }

  elapsed() {
    return this.banked + (this.started === null ? 0 : performance.now() - this.started);
  }

  get seconds() {
    return Math.floor(this.elapsed() / 1000);
  }

  set seconds(seconds) {
    this.banked = 1000 * seconds;
    this.started = null;
  }

  /** Starts or stops, as the state of the game and the page require. */
  update() {
    this.banked = this.elapsed();
    this.started = this.isPaused || document.hidden || this.isOver() ? null : performance.now();
    const text = clockText(this.seconds);
    if (this.face.textContent !== text) this.face.textContent = text;
  }

  pause() {
    const { frame } = this;
    const setPaused = (/** @type {boolean} */ isPaused) => {
      this.isPaused = isPaused;
      frame.root.classList.toggle("paused", isPaused);
      this.update();
    };
    setPaused(true);
    const resume = frame.choice("resume", () => {});
    resume.className = "primary";
    frame.open(frame.say("paused"), resume).addEventListener("close", () => setPaused(false));
  }
}
