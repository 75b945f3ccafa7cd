// Homework on a learning platform, by the run-time of SCORM 1.2.

import { startHomework } from "./homework.js";
import { MAX_SUSPEND_LENGTH, resume, suspend } from "./suspend.js";

/** Each commit is a request to the platform's server, so a class must not send one for each key. */
const COMMIT_MILLISECONDS = 10_000;

/** @typedef {Record<string, (...values: string[]) => unknown>} ScormApi */
/** @typedef {import("./tally.js").Tally} PupilTally */

/** A platform puts its interface in a window round the page, or round the one that opened it.
 * @param {Window | null | undefined} from @returns {ScormApi | undefined} */
function findApi(from) {
  if (!from) return undefined;
  try {
    const { API } = /** @type {{API?: ScormApi}} */ (from);
    if (API?.LMSInitialize) return API;
  } catch {
    // This window is another site's.
  }
  return from.parent === from ? undefined : findApi(from.parent);
}

/** @param {number} seconds */
function timespan(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

class ScormPlatform {
  /** @param {ScormApi} api @param {Game} game */
  constructor(api, game) {
    this.api = api;
    this.game = game;
    // A name comes as "Surname, Given name".
    this.name = this.get("core.student_name").split(",").reverse().join(" ");
    /** A pupil who only looks at the work, or looks back at it, changes no mark. */
    this.isLooking = ["browse", "review"].includes(this.get("core.lesson_mode"));
    this.passMark = this.get("student_data.mastery_score");
    this.isHandedIn = ["completed", "passed", "failed"].includes(this.get("core.lesson_status"));
    /** The platform adds up the time of each visit itself. */
    this.earlierSeconds = 0;
    this.hasRefused = false;
    /** A platform takes no call after the last, and a game may still save as its page goes. */
    this.isFinished = false;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.waitingCommit = undefined;
    if (!this.isHandedIn) this.set("core.lesson_status", "incomplete");
    this.set("core.exit", "suspend");
  }

  /** @param {string} name */
  get(name) {
    return String(this.api.LMSGetValue(`cmi.${name}`) ?? "");
  }

  /** @param {string} name @param {string | number} value */
  set(name, value) {
    if (this.isLooking || this.isFinished) return true;
    return String(this.api.LMSSetValue(`cmi.${name}`, String(value))) === "true";
  }

  commit() {
    clearTimeout(this.waitingCommit);
    this.waitingCommit = undefined;
    if (!this.isFinished) this.hasRefused = String(this.api.LMSCommit("")) !== "true";
    return !this.hasRefused;
  }

  /** @param {PupilTally} tally @returns the score, out of 100 */
  setScore(tally) {
    const { marks, outOf } = tally.standing();
    // Starting again must not cost a score that has been handed in.
    const earlier = this.isHandedIn ? Number(this.get("core.score.raw")) : 0;
    const score = Math.max(Math.round((100 * marks) / outOf), earlier || 0);
    this.set("core.score.min", 0);
    this.set("core.score.max", 100);
    this.set("core.score.raw", score);
    return score;
  }

  /** @param {PupilTally} tally */
  handIn(tally) {
    const score = this.setScore(tally);
    const { passMark } = this;
    const grade = score >= Number(passMark) ? "passed" : "failed";
    this.isHandedIn = true;
    const isSet = this.set("core.lesson_status", passMark ? grade : "completed");
    return this.commit() && isSet;
  }

  /** @param {(saved: any) => boolean} isValid @param {PupilTally} tally @returns {import("./storage.js").ProgressStore} */
  store(isValid, tally) {
    let wasOver = false;
    const read = () => {
      const text = this.get("suspend_data");
      try {
        const saved = text ? resume(this.game, text) : undefined;
        if (!saved || !isValid(saved)) return undefined;
        this.earlierSeconds = saved.tally.totals.seconds;
        wasOver = saved.percent === 100;
        return saved;
      } catch {
        store.wasSetAside = true;
        return undefined;
      }
    };
    const write = (/** @type {any} */ progress) => {
      const text = suspend(this.game, progress);
      const isKept = text.length <= MAX_SUSPEND_LENGTH && this.set("suspend_data", text);
      this.set("core.session_time", timespan(tally.state.totals.seconds - this.earlierSeconds));
      // Work that is never handed in still gets its due, unless the platform would fail it for that.
      const isOver = progress.percent === 100;
      if (isOver && !wasOver) this.handIn(tally);
      else if (!this.isHandedIn && !this.passMark) this.setScore(tally);
      wasOver = isOver;
      this.waitingCommit ??= setTimeout(() => this.commit(), COMMIT_MILLISECONDS);
      return isKept && !this.hasRefused;
    };
    const store = { wasSetAside: false, read, write, watch() {} };
    return store;
  }

  /** This comes after the game has started, so that the game's own last save comes first. */
  finishOnLeaving() {
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.commit();
    });
    addEventListener("pagehide", () => {
      this.commit();
      this.isFinished = true;
      this.api.LMSFinish("");
    });
    // A page that Back has brought from the browser's memory has to begin anew with the platform.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }
}

/** With no platform to answer, it is homework like any other.
 * @param {HTMLElement} parent @param {Game} game @param {Host} host
 * @param {import("./homework.js").GameClass} Player */
export function startOnPlatform(parent, game, host, Player) {
  const api = findApi(window) ?? findApi(window.opener) ?? findApi(window.top?.opener);
  const isAnswered = api && String(api.LMSInitialize("")) === "true";
  const platform = isAnswered ? new ScormPlatform(api, game) : undefined;
  startHomework(parent, game, host, Player, platform);
  platform?.finishOnLeaving();
}
