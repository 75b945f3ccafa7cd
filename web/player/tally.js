// What a pupil's homework has taken so far. Neither Undo nor starting again takes any of it back.

import { OUTCOME, writeResult } from "./result.js";

/** What has happened to a word, from the least to the most. */
const HISTORY = { none: 0, refused: 1, revealed: 2 };

/** This is a stored format.
 * @typedef {object} TallyState
 * @property {string} histories a digit for each word of the game
 * @property {Record<string, number>} totals
 * @property {Record<string, number>} last the game's own counts, when they were last added
 * @property {{when: number, seconds: number, line: string}} [handedIn] */

/** @param {WordReport} word @param {number} history */
function outcomeOf({ isFull, isRight }, history) {
  if (history === HISTORY.revealed) return OUTCOME.revealed;
  if (history === HISTORY.refused) return isRight ? OUTCOME.retried : OUTCOME.wrong;
  if (isRight) return OUTCOME.right;
  return isFull ? OUTCOME.wrong : OUTCOME.unanswered;
}

export class Tally {
  /** @param {Marking} marking */
  constructor(marking) {
    this.marking = marking;
    /** @type {TallyState} */
    this.state = { histories: "", totals: {}, last: {} };
    /** In the order of the homework's words, as they stood at the last count. @type {number[]} */
    this.outcomes = [];
  }

  /** @param {TallyState | undefined} saved */
  restore(saved) {
    this.state = { ...this.state, ...saved };
  }

  /** Takes in how the game stands. @param {GameReport} report */
  count({ words, counts }) {
    const { totals, last } = this.state;
    // A count that has fallen was started again, and only what it gains from there is new.
    for (const [key, count] of Object.entries(counts)) {
      totals[key] = (totals[key] ?? 0) + Math.max(count - (last[key] ?? 0), 0);
    }
    const histories = words.map(({ wasRevealed, wasRefused }, at) => {
      const now = wasRevealed ? HISTORY.revealed : wasRefused ? HISTORY.refused : HISTORY.none;
      return Math.max(now, Number(this.state.histories[at] ?? HISTORY.none));
    });
    this.state = { ...this.state, histories: histories.join(""), last: counts };

    const { places, absent } = this.marking;
    const asked = places.filter((place) => place !== null);
    this.outcomes = Array(asked.length + absent.length).fill(OUTCOME.notAsked);
    for (const [at, place] of places.entries()) {
      if (place !== null) this.outcomes[place] = outcomeOf(words[at], histories[at]);
    }
    return this.standing();
  }

  standing() {
    const marks = this.outcomes.filter((outcome) => outcome === OUTCOME.right).length;
    const outOf = this.outcomes.filter((outcome) => outcome !== OUTCOME.notAsked).length;
    return { marks, outOf, counts: this.state.totals };
  }

  /** The line to hand in. If only time has passed since the last, it is that one again, so that the
   * teacher sees a repeat and no second attempt. @param {string} name */
  handIn(name) {
    const { totals, handedIn } = this.state;
    const lineAt = (/** @type {{when: number, seconds: number}} */ { when, seconds }) => {
      const counts = { ...totals, seconds };
      return writeResult(this.marking.label, { name, when, counts, outcomes: this.outcomes });
    };
    if (handedIn && lineAt(handedIn) === handedIn.line) return handedIn.line;
    // Attempts are put in order by this, so two must not share a second.
    const when = Math.max(Math.floor(Date.now() / 1000), (handedIn?.when ?? 0) + 1);
    const now = { when, seconds: totals.seconds };
    this.state.handedIn = { ...now, line: lineAt(now) };
    return this.state.handedIn.line;
  }
}
