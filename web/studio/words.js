// The words of a list: a box to type in, how it was read, and the table. Each follows the other.

import { el } from "../player/dom.js";
import { ask } from "./engine.js";
import { sortOut } from "./notices.js";
import { askWhichReading } from "./question.js";
import { Table } from "./table.js";
import { checkbox, count, labelled, select, sentence } from "./widgets.js";

/** @param {Term[]} terms */
function asLines(terms) {
  const joint = terms.some(({ answer }) => answer.includes(" - ")) ? "\t" : " - ";
  return terms.map(({ answer, clue }) => (clue ? answer + joint + clue : answer)).join("\n");
}

export class Words {
  /** @param {List} list @param {() => void} save @param {() => void} changed for new terms
   * @param {Uint8Array} [file] what the list is to be read from, in place of its text */
  constructor(list, save, changed, file) {
    this.list = list;
    this.save = save;
    this.changed = changed;
    this.file = file;
    /** How the file is to be read. The list's own choices are for its text. @type {Choices} */
    this.fileChoices = {};
    this.reads = 0;
    /** The text that was last found unreadable. @type {string | undefined} */
    this.refused = undefined;
    this.table = new Table(
      () => this.takeTable(),
      () => this.addWord(),
    );
    this.title = el("input", {
      maxlength: 200,
      dir: "auto",
      value: list.title,
      placeholder: "Week 5",
    });
    const placeholder =
      "One word on each line, with its clue if you have one:\nowl - It hunts at night";
    this.text = el("textarea", { rows: 7, dir: "auto", wrap: "off", placeholder }, list.text);
    this.text.addEventListener("input", () => this.takeText());
    this.choices = el("div", { class: "reading" });
    this.question = el("div");
    this.messages = el("div", { class: "messages", role: "status" });
    this.root = el(
      "div",
      { class: "stack" },
      labelled("Title", this.title),
      labelled("Type or paste your list, or drop a file on this page", this.text),
      this.question,
      this.messages,
      this.choices,
      this.table.root,
    );
    // Text with no words in the table has not been understood yet.
    list.unread ||= Boolean(list.text.trim()) && !list.terms.length;
    this.table.show(list.terms);
    this.table.hold(list.unread);
  }

  /** Adds a row to the table, or where the text cannot be read into one, a line to the text. */
  async addWord() {
    const { list, text } = this;
    if (list.unread && list.text !== this.refused) await this.read();
    if (!list.unread) {
      this.table.insert(list.terms.length);
      return;
    }
    if (!text.value.endsWith("\n")) text.value += "\n";
    text.focus();
    text.setSelectionRange(text.value.length, text.value.length);
  }

  takeText() {
    const { list } = this;
    // A choice made for one list would misread the next that is pasted over it.
    const isRewritten = this.text.value.slice(0, 8) !== list.text.slice(0, 8);
    if (this.file || isRewritten) list.choices = {};
    this.file = undefined;
    list.text = this.text.value;
    list.unread = true;
    this.table.hold(true);
    this.save();
    const reads = ++this.reads;
    setTimeout(() => reads === this.reads && this.read(), 120);
  }

  takeTable() {
    const { list } = this;
    this.reads++;
    this.file = undefined;
    list.choices = {};
    list.unread = false;
    list.text = this.text.value = asLines(list.terms);
    this.choices.replaceChildren();
    this.question.replaceChildren();
    this.messages.replaceChildren();
    this.changed();
  }

  async read() {
    const { list, file } = this;
    const reads = ++this.reads;
    const choices = file ? this.fileChoices : { ...list.choices, sheet: undefined };
    const request = { language: list.settings.language, choices };
    try {
      const isEmpty = !file && !list.text.trim();
      const bytes = file ?? new TextEncoder().encode(list.text);
      const lesson = isEmpty ? undefined : await ask("read", request, bytes);
      if (reads !== this.reads) return;
      const question = lesson?.question;
      const choose = (/** @type {Choices} */ chosen) => this.choose(chosen);
      this.question.replaceChildren(question ? askWhichReading(question, choose) : "");
      if (question) {
        this.withholdTerms();
        this.messages.replaceChildren();
        this.choices.replaceChildren(this.controls(lesson.reading));
        this.show();
        return;
      }
      const { terms, messages } = lesson ? sortOut(lesson) : { terms: [], messages: [] };
      list.terms = terms;
      // An edit of the table rewrites the text, which would lose a typed row that is not in it.
      list.unread = !file && Boolean(lesson?.rejected.length);
      if (list.unread) this.refused = list.text;
      if (lesson?.title) list.title = this.title.value = lesson.title;
      if (file) list.text = this.text.value = asLines(list.terms);
      this.say("note", messages);
      this.choices.replaceChildren(lesson ? this.controls(lesson.reading) : "");
    } catch (cause) {
      if (reads !== this.reads) return;
      this.withholdTerms();
      this.question.replaceChildren();
      this.say("problem", [cause]);
      if (file) this.offerTabs(file);
    }
    this.show();
  }

  /** Text that is not understood is kept to be mended. Such a file has left the list as it was. */
  withholdTerms() {
    if (this.file) return;
    this.list.terms = [];
    this.list.unread = true;
    this.refused = this.list.text;
  }

  show() {
    this.table.show(this.list.terms);
    this.table.hold(this.list.unread);
    this.changed();
  }

  /** Reads the list again, with some of the reader's choices made for it. @param {Choices} choices */
  async choose(choices) {
    if (this.file) this.fileChoices = choices;
    else this.list.choices = choices;
    await this.read();
  }

  /** Reads a file again in a new language, since that may change what its bytes stand for. */
  followLanguage() {
    if (this.file) this.read();
  }

  /** A workbook's other tabs may be readable, though this one is not. @param {Uint8Array} file */
  async offerTabs(file) {
    const reads = this.reads;
    const { sheets } = await ask("tabs", {}, file).catch(() => ({ sheets: [] }));
    if (reads !== this.reads || sheets.length < 2) return;
    /** @type {[string, string][]} */
    const named = sheets.map((name) => [name, name]);
    const tabs = select([["", "Choose one"], ...named], "", (sheet) => this.choose({ sheet }));
    this.choices.replaceChildren(labelled("Try another sheet", tabs));
  }

  /** @param {string} kind @param {unknown[]} messages */
  say(kind, messages) {
    const line = (/** @type {unknown} */ text) => el("p", { class: kind }, sentence(text));
    this.messages.replaceChildren(...messages.map(line));
  }

  /** The reader's choices, as controls that override them. @param {Reading} reading */
  controls({ sheet, sheets, columns, samples, header }) {
    const { list } = this;
    const chosen = () => (this.file ? this.fileChoices : list.choices);
    const choose = async (/** @type {Choices} */ choices) => {
      const all = [...this.choices.querySelectorAll("select, input")];
      const place = all.findIndex((control) => control.matches(":focus"));
      await this.choose(choices);
      /** @type {HTMLElement} */ (this.choices.querySelectorAll("select, input")[place])?.focus();
    };
    const columnName = (/** @type {number} */ at) =>
      sheet && at < 26 ? String.fromCharCode(65 + at) : at + 1;
    /** @type {[string, string][]} */
    const named = samples.map((sample, at) => [String(at + 1), `${columnName(at)}: ${sample}`]);
    const [answers, clues] = [0, 1].map((side) => String((columns[0]?.[side] ?? -1) + 1));
    const chooseColumns = (/** @type {string[]} */ pair) =>
      choose({ ...chosen(), columns: pair[0] === "0" ? [] : pair.filter((at) => at !== "0") });
    const ofAnswers = select(
      columns.length ? named : [["0", "Every column"], ...named],
      answers,
      (value) => chooseColumns([value, value === clues ? answers : clues]),
    );
    const ofClues = select([["0", "No clues"], ...named], clues, (value) =>
      chooseColumns([value === answers ? clues : answers, value]),
    );
    const tabs = select(
      sheets.map((name) => [name, name]),
      sheet ?? "",
      (value) => choose({ sheet: value }),
    );
    const separator = el("input", { value: chosen().separator ?? "", size: 6 });
    separator.addEventListener("change", () =>
      choose({ sheet: chosen().sheet, separator: separator.value || undefined }),
    );
    const isOpen = this.choices.querySelector("details")?.open ?? Boolean(this.file);
    const isAsking = this.question.childElementCount > 0;
    const found = isAsking ? "" : `Found ${count(list.terms.length, "word")}. `;
    return el(
      "details",
      { open: isOpen },
      el("summary", {}, `${found}Not read as you meant?`),
      el(
        "div",
        { class: "fields" },
        sheets.length > 1 && labelled("Sheet", tabs),
        samples.length > 1 && labelled("Words are in", ofAnswers),
        samples.length > 1 && labelled("Clues are in", ofClues),
        !sheet && labelled("Between word and clue", separator),
        checkbox("The first row is a heading", header.length > 0, (value) =>
          choose({ ...chosen(), header: value }),
        ),
      ),
    );
  }
}
