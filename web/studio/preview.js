// The sheet as it will print, and the work of laying it out.

import { button, el, svg } from "../player/dom.js";
import { picture } from "../player/picture.js";
import { ask, Stopped, stop } from "./engine.js";
import { outcomes } from "./notices.js";
import { attempt, bytesOf, count, fileButton, sentence } from "./widgets.js";

/** How long a step may take, once the work is to stop, before the worker is ended. */
const PATIENCE_MS = 1500;

/** A font that the teacher chose, for letters that ours lacks. @type {Uint8Array | undefined} */
export let chosenFont;

/** @type {Promise<unknown> | undefined} */
let fontsLoaded;

/** Gives the page the four faces that the PDF is set in. */
function loadFonts() {
  const load = async (/** @type {number} */ face) => {
    const style = { weight: face & 1 ? "bold" : "normal", style: face & 2 ? "italic" : "normal" };
    const { bytes } = await ask("font", { face });
    document.fonts.add(new FontFace("DejaVu Sans Condensed", bytes, style));
  };
  fontsLoaded ??= Promise.all([0, 1, 2, 3].map(load)).catch(() => {
    fontsLoaded = undefined;
  });
  return fontsLoaded;
}

export class Preview {
  /** @param {List} list @param {(made: Made) => void} report called as the layout changes */
  constructor(list, report) {
    this.list = list;
    this.report = report;
    this.runs = 0;
    this.draws = 0;
    this.hurry = false;
    /** The layout so far. @type {Made} */
    this.made = list.made ?? { sheets: [], rows: [] };
    /** Settles when the layout is final. */
    this.finished = Promise.resolve();
    this.pages = el("div", {
      class: "pages",
      tabindex: 0,
      role: "region",
      "aria-label": "Preview",
    });
    this.bar = el("progress", { "aria-label": "Improving the layout" });
    const halt = button("Stop", () => this.halt());
    this.working = el("div", { class: "working", hidden: true }, "Improving…", this.bar, halt);
    this.messages = el("div", { class: "messages", role: "status" });
    this.root = el("div", { class: "preview" }, this.messages, this.pages, this.working);
  }

  /** @returns {SheetSettings} */
  settings() {
    return { ...this.list.settings, title: this.list.title };
  }

  /** Lays the words out afresh, after a pause in which more may be typed. @param {number} pause */
  layOut(pause) {
    const run = this.cancel();
    this.list.made = null;
    const isCurrent = () => run === this.runs;
    this.finished = new Promise((resume) => setTimeout(resume, pause))
      .then(() => this.search(isCurrent))
      .catch((cause) => isCurrent() && this.fail(cause))
      .then(() => {
        if (isCurrent()) this.working.hidden = true;
      });
  }

  cancel() {
    this.hurry = false;
    return ++this.runs;
  }

  /** @param {() => boolean} isCurrent */
  async search(isCurrent) {
    if (!isCurrent()) return;
    this.working.hidden = false;
    this.bar.value = 0;
    await ask("start", { terms: this.list.terms, settings: this.settings() });
    for (let isFirst = true; isCurrent(); isFirst = false) {
      const { sheets, problems, notes, done, progress } = await ask("step", { hurry: this.hurry });
      if (!isCurrent()) return;
      const isNew = isFirst || String(sheets) !== String(this.made.sheets);
      this.made = { sheets, rows: outcomes(this.list.terms.length, problems, notes) };
      this.bar.value = progress;
      if (done) this.list.made = this.made;
      if (isNew || done) this.report(this.made);
      if (isNew) await this.draw();
      if (done) return;
    }
  }

  /** Settles for the best so far. */
  halt() {
    const run = this.runs;
    this.hurry = true;
    setTimeout(() => run === this.runs && !this.working.hidden && stop(), PATIENCE_MS);
  }

  /** @param {unknown} cause */
  fail(cause) {
    this.draws++;
    this.made = { sheets: [], rows: [] };
    this.report(this.made);
    const text = cause instanceof Stopped ? "Stopped before the sheet was ready" : cause;
    const again = button("Try again", () => this.layOut(0));
    this.pages.replaceChildren(
      el("div", { class: "empty" }, el("p", { role: "alert" }, sentence(text)), again),
    );
  }

  async draw() {
    const draw = ++this.draws;
    const { sheets, rows } = this.made;
    this.messages.replaceChildren();
    if (!sheets.length) {
      const text = rows.some((row) => row.problem)
        ? "None of these words can be used yet. The table says why."
        : "Your sheet will appear here as you type.";
      this.pages.replaceChildren(el("div", { class: "empty" }, el("p", {}, text)));
    } else {
      try {
        const request = ask("preview", { sheets, settings: this.settings() }, chosenFont);
        const [preview] = await Promise.all([request, loadFonts()]);
        if (draw !== this.draws) return;
        if (preview.count > 0) this.drawPages(preview);
        else this.drawScreenGame();
      } catch (cause) {
        if (draw === this.draws) this.fail(cause);
      }
    }
  }

  /** @param {Requests["preview"][1]} preview */
  drawPages({ pages, count: total, missing }) {
    const page = (/** @type {string} */ text) =>
      new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    const more = total - pages.length;
    const rest =
      more > 0 ? el("p", { class: "note" }, `The PDF has ${count(more, "more page")}.`) : "";
    this.pages.replaceChildren(...pages.map(page), rest);
    if (!missing) return;
    const takeFont = (/** @type {File} */ file) =>
      attempt("Reading the font", "That font cannot be used", async () => {
        const bytes = await bytesOf(file);
        await ask("preview", { sheets: this.made.sheets, settings: this.settings() }, bytes);
        chosenFont = bytes;
        await this.draw();
      });
    const text = `These letters play on screen, but need a font for the PDF: ${missing} `;
    this.messages.append(
      el("p", { class: "problem" }, text, fileButton("Choose a font file", takeFont)),
    );
  }

  /** What stands for a game that is not printed. */
  drawScreenGame() {
    const strokes = picture(this.list.settings.snowman, 1);
    const drawing = svg(
      "svg",
      { class: "drawing", viewBox: "0 0 100 100", "aria-hidden": "true" },
      ...strokes,
    );
    const text =
      "Hangman is played on a screen: a projector, a laptop or a phone. Your clues are its hints.";
    this.pages.replaceChildren(el("div", { class: "empty" }, drawing, el("p", {}, text)));
  }
}
