// The Make screen: a list on one side, and its sheet on the other.

import { button, el } from "../player/dom.js";
import { ask } from "./engine.js";
import { message } from "./notices.js";
import { options } from "./options.js";
import { chosenFont, Preview } from "./preview.js";
import { allLists, newList, storedList } from "./records.js";
import { share } from "./share.js";
import {
  attempt,
  confirmThen,
  count,
  fileButton,
  popUp,
  saveFile,
  tell,
  whenStarted,
} from "./widgets.js";
import { Words } from "./words.js";

/** @typedef {object} Studio
 * @property {(list?: List) => void} openList
 * @property {(file: File) => void} openListFile
 * @property {(playable: Playable) => void} play */

/** The settings that change where the words go. */
const OF_LAYOUT = ["kind", "language", "versions", "directions", "starters", "seed"];

/** What can be downloaded besides the sheet: its name to the engine and to people, its ending,
 * and the output that a kind must have for it. */
const DOWNLOADS = /** @type {const} */ ([
  ["key", "Answer key (PDF)", " - key.pdf", "print"],
  ["html", "Playable page (HTML)", ".html", "page"],
  ["png", "Picture of the grid (PNG)", ".png", "print"],
  ["ipuz", "File for crossword apps (ipuz)", ".ipuz", "puzzle-file"],
  ["puz", "File for older crossword apps (puz)", ".puz", "puzzle-file"],
]);

export class Make {
  /** @param {Studio} studio @param {List} list @param {Uint8Array} [file] to read it from */
  constructor(studio, list, file) {
    this.studio = studio;
    this.list = list;
    /** The layout that was last stored. */
    this.saved = list.made;
    this.stored = storedList(list.id);
    /** The library's table, once the engine has started. @type {SheetKind[]} */
    this.kinds = [];
    this.closing = new AbortController();
    this.notice = el("p", { class: "notice", role: "alert" });
    this.leftOut = el("p", { class: "messages", role: "status" });
    this.preview = new Preview(list, (made) => this.report(made));
    this.words = new Words(
      list,
      () => this.save(),
      () => this.layOut(this.words.table.root.contains(document.activeElement) ? 150 : 0),
      file,
    );
    this.words.title.addEventListener("input", () => {
      list.title = this.words.title.value;
      this.change({});
    });
    this.options = el("div", { class: "stack" });
    this.actions = el("div", { class: "actions" });
    this.root = this.build();
    // The example is kept only once it has been touched.
    this.isTouched = list.changed > 0 || file !== undefined;
    for (const type of ["input", "click"]) {
      this.root.addEventListener(type, () => this.touch(), { capture: true });
    }
    this.stored.watch((other) => this.follow(other), this.closing.signal);
    this.optionsShown = this.showOptions();
    this.report(this.preview.made);
    if (file || list.unread) this.words.read();
    else if (list.made) this.preview.draw();
    else this.preview.layOut(0);
  }

  build() {
    const { studio, list } = this;
    const step = (/** @type {string} */ number, /** @type {string} */ text) =>
      el("h2", {}, el("span", { class: "number", "aria-hidden": "true" }, number), text);
    const tools = el(
      "div",
      { class: "choices" },
      button("New list", () => studio.openList(newList(list.settings))),
      fileButton("Open a file", (file) => studio.openListFile(file)),
      button("My lists", () => this.showLists()),
    );
    this.another = button("Another layout", () => this.change({ seed: list.settings.seed + 100 }));
    const heads = [el("div", { class: "head" }, step("1", "Your words"), tools)];
    const toggle = button("Options", async () => {
      await this.optionsShown;
      const fields = /** @type {HTMLElement} */ (this.options.lastElementChild);
      fields.hidden = !fields.hidden;
      toggle.setAttribute("aria-expanded", String(!fields.hidden));
    });
    toggle.setAttribute("aria-expanded", "false");
    const more = el("div", { class: "choices" }, this.another, toggle);
    heads.push(el("div", { class: "head" }, step("2", "Your puzzle"), more));
    return el(
      "main",
      { class: "make" },
      el("h1", { class: "unseen" }, "Make a puzzle from your list"),
      el("section", { class: "stack" }, heads[0], this.notice, this.words.root),
      el(
        "section",
        { class: "stack result" },
        heads[1],
        this.options,
        this.leftOut,
        this.preview.root,
      ),
      this.actions,
    );
  }

  async showOptions() {
    const offered = (await whenStarted()) ?? { kinds: [], languages: [] };
    this.kinds = offered.kinds;
    const controls = options(this.list.settings, offered, (changes) => this.change(changes));
    this.options.replaceChildren(...controls);
    this.report(this.preview.made);
  }

  /** What the chosen kind can do, once that is known. */
  kind() {
    return this.kinds.find(({ name }) => name === this.list.settings.kind);
  }

  touch() {
    this.isTouched = true;
  }

  close() {
    this.closing.abort();
    this.preview.cancel();
    this.words.reads++;
  }

  /** Shows what another window has made of this list. @param {List} other */
  follow(other) {
    if (other.made && !other.unread) this.studio.openList(other);
  }

  save() {
    const { list } = this;
    if (!this.isTouched || (!list.changed && !list.title && !list.text)) return;
    list.changed = Date.now();
    const warning = "This browser is not saving your list. Copy it somewhere before you leave.";
    this.notice.textContent = this.stored.write(list) ? "" : warning;
  }

  /** @param {number} pause */
  layOut(pause) {
    this.preview.layOut(pause);
    this.save();
  }

  /** @param {Partial<Settings>} changes */
  change(changes) {
    const { list } = this;
    Object.assign(list.settings, changes);
    if (changes.language) this.words.followLanguage();
    this.save();
    if (OF_LAYOUT.some((key) => key in changes)) this.layOut(0);
    else this.preview.draw();
  }

  /** @param {Made} made */
  report({ sheets, rows }) {
    const { table } = this.words;
    const isPrinted = this.kind()?.outputs.includes("print") ?? true;
    table.report(rows);
    const missing = rows.filter((row) => row.problem).length;
    const text = `${count(missing, "word")} ${missing === 1 ? "is" : "are"} left out. See why`;
    const seeWhy = button(text, () => table.showFirstProblem(), { class: "problem" });
    if (this.leftOut.textContent !== text) this.leftOut.replaceChildren(missing ? seeWhy : "");
    if (this.another) this.another.hidden = !isPrinted;
    if (this.actions.dataset.printed !== String(isPrinted)) this.showActions(isPrinted);
    for (const action of this.actions.querySelectorAll("button")) action.disabled = !sheets.length;
    if (this.list.made && this.list.made !== this.saved) this.save();
    this.saved = this.list.made;
  }

  /** @param {boolean} isPrinted */
  showActions(isPrinted) {
    const play = async () => {
      const playable = await this.playable();
      if (playable) this.studio.play(playable);
    };
    const send = async () => {
      const playable = await this.playable();
      if (playable) share(playable);
    };
    this.actions.dataset.printed = String(isPrinted);
    this.actions.replaceChildren(
      isPrinted
        ? button("Download PDF", () => this.download("pdf", ".pdf"), { class: "primary" })
        : "",
      button("Play", play, { class: !isPrinted && "primary" }),
      button("Share", send),
      button("More", () => this.showDownloads(), { "aria-label": "More downloads" }),
    );
  }

  /** The layout once it is final, so that every download shows the same one. */
  async request() {
    const { preview } = this;
    if (this.list.unread) await this.words.read();
    for (let awaited; awaited !== preview.finished; await awaited) awaited = preview.finished;
    if (!preview.made.sheets.length) throw new Error("there is no puzzle yet");
    return { sheets: preview.made.sheets, settings: preview.settings() };
  }

  playable() {
    const work = async () => ask("sheet", await this.request());
    return attempt("Finishing the puzzle", "The game could not be made", work);
  }

  /** @param {string} what @param {string} ending */
  download(what, ending) {
    return attempt("Finishing the puzzle", "That could not be downloaded", async () => {
      const { bytes, warnings, losses } = await ask(
        "download",
        { ...(await this.request()), what },
        chosenFont,
      );
      saveFile(bytes, this.list.title, ending);
      const lost = losses.map((loss) => `this kind of file cannot hold ${loss}`);
      const cautions = [...warnings.map(message), ...lost];
      if (cautions.length) tell("Downloaded, but please note", ...cautions);
    });
  }

  async showDownloads() {
    await this.optionsShown;
    const kind = this.kind();
    const offers = DOWNLOADS.filter((offer) => kind?.outputs.includes(offer[3]));
    const hasVersions = kind?.settings.includes("versions") && this.list.settings.versions > 1;
    const note = "The PDF and its key have every version. The others have version A.";
    popUp(
      "Download",
      ...offers.map(([what, name, ending]) => button(name, () => this.download(what, ending))),
      hasVersions && el("p", { class: "note" }, note),
    );
  }

  showLists() {
    const item = (/** @type {List} */ list) => {
      const name = list.title || list.terms[0]?.answer || "Untitled";
      const open = () => {
        box.close();
        this.studio.openList(list);
      };
      const remove = () => {
        storedList(list.id).remove();
        row.remove();
        if (list.id === this.list.id) this.studio.openList();
      };
      const when = new Date(list.changed).toLocaleDateString();
      const opener = button("", open, { class: "entry" });
      opener.append(
        el("b", { dir: "auto" }, name),
        `${count(list.terms.length, "word")} · ${when}`,
      );
      const ask = () => confirmThen(`Delete “${name}”?`, "Delete", remove);
      const row = el("li", {}, opener, button("Delete", ask, { "aria-label": `Delete ${name}` }));
      return row;
    };
    const note = el("p", { class: "note" }, "Lists are kept in this browser, on this device only.");
    const box = popUp("My lists", el("ul", { class: "entries" }, ...allLists().map(item)), note);
  }
}
