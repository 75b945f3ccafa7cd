// The table of words and clues, with each row's problems.

import { button, el, tool } from "../player/dom.js";
import { sentence } from "./widgets.js";

export class Table {
  /** @param {() => void} edited called after the terms have been changed in place
   * @param {() => void} add called when a word is to be added at the end */
  constructor(edited, add) {
    this.edited = edited;
    /** @type {Term[]} */
    this.terms = [];
    /** @type {{answer: HTMLInputElement, clue: HTMLInputElement, said: HTMLElement}[]} */
    this.rows = [];
    this.body = el("tbody");
    this.clueHeading = el("th", { scope: "col" }, "Clue");
    const last = el("th", { scope: "col" }, el("span", { class: "unseen" }, "Remove"));
    const head = el("tr", {}, el("th", { scope: "col" }, "Word"), this.clueHeading, last);
    this.adder = button("Add a word", add);
    const table = el("table", { class: "terms" }, el("thead", {}, head), this.body);
    this.fields = el("fieldset", { class: "rows" }, table);
    this.root = el("div", {}, this.fields, this.adder);
  }

  /** Rows that are behind the text must not be edited, as they would be written over it.
   * @param {boolean} isBehind */
  hold(isBehind) {
    this.fields.disabled = isBehind;
  }

  /** @param {Term[]} terms */
  show(terms) {
    this.terms = terms;
    while (this.rows.length < terms.length) this.addRow(this.rows.length);
    while (this.rows.length > terms.length) {
      this.rows.pop();
      this.body.lastElementChild?.remove();
    }
    for (const [at, { answer, clue }] of this.rows.entries()) {
      [answer.value, clue.value] = [terms[at].answer, terms[at].clue];
    }
    this.report([]);
  }

  /** @param {number} at */
  addRow(at) {
    const field = (/** @type {"answer" | "clue"} */ key, /** @type {string} */ name) => {
      const input = el("input", { "aria-label": `${name} ${at + 1}`, dir: "auto" });
      input.setAttribute("aria-describedby", `said-${at}`);
      input.addEventListener("input", () => {
        this.terms[at] = { ...this.terms[at], [key]: input.value, warning: undefined };
        this.edited();
      });
      input.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        if (at + 1 < this.rows.length) this.rows[at + 1][key].focus();
        else this.insert(at + 1);
      });
      return input;
    };
    const row = { answer: field("answer", "Word"), clue: field("clue", "Clue"), said: el("p") };
    row.said.id = `said-${at}`;
    const remover = tool("close", `Remove word ${at + 1}`, () => {
      this.terms.splice(at, 1);
      this.show(this.terms);
      if (!remover.isConnected) this.adder.focus();
      this.edited();
    });
    const cells = [[row.answer], [row.clue, row.said], [remover]];
    this.body.append(el("tr", {}, ...cells.map((parts) => el("td", {}, ...parts))));
    this.rows.push(row);
  }

  /** @param {number} at */
  insert(at) {
    this.terms.splice(at, 0, { answer: "", clue: "" });
    this.show(this.terms);
    this.rows[at].answer.focus();
    this.edited();
  }

  /** @param {Row[]} outcomes what became of each term */
  report(outcomes) {
    for (const [at, { answer, clue, said }] of this.rows.entries()) {
      const { problem, note, borrowed } = outcomes[at] ?? {};
      const loan = borrowed && "a model-written clue is used until you type your own";
      const lines = [problem, note, loan, this.terms[at]?.warning].filter(Boolean);
      const text = lines.map(sentence).join(" ");
      if (said.textContent === text && clue.placeholder === (borrowed ?? "")) continue;
      said.textContent = text;
      said.className = problem ? "problem" : "note";
      clue.placeholder = borrowed ?? "";
      answer.setAttribute("aria-invalid", String(Boolean(problem)));
    }
  }

  showFirstProblem() {
    this.rows.find(({ said }) => said.className === "problem")?.answer.focus();
  }
}
