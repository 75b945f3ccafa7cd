// Records in the browser's storage, which may refuse them. Each is JSON with a `version`.

const VERSION = 1;

/** Anything that keeps a game's progress as `Stored` does.
 * @typedef {Pick<Stored<any>, "wasSetAside" | "read" | "write" | "watch">} ProgressStore */
/** @typedef {(isValid: (saved: any) => boolean) => ProgressStore} OpenStore */

/** @template T */
export class Stored {
  /** @param {string} name @param {(value: any) => boolean} isValid
   * @param {Map<string, string>} [unsaved] holds what storage refuses */
  constructor(name, isValid, unsaved) {
    this.unsaved = unsaved;
    this.key = `blanks:${name}`;
    this.isValid = isValid;
    this.wasSetAside = false;
  }

  /** What cannot be read is kept under another key. @returns {T | undefined} */
  read() {
    let text = null;
    try {
      text = this.unsaved?.get(this.key) ?? localStorage.getItem(this.key);
      const value = JSON.parse(text ?? "null");
      if (value?.version === VERSION && this.isValid(value)) return value;
    } catch {
      // Storage is refused, or the record is damaged.
    }
    if (text !== null) this.wasSetAside = this.put(this.key.replace(":", "-unread:"), text);
    return undefined;
  }

  /** @param {T} value @returns whether it was kept */
  write(value) {
    return this.put(this.key, JSON.stringify({ ...value, version: VERSION }));
  }

  /** @param {string} key @param {string} text */
  put(key, text) {
    try {
      localStorage.setItem(key, text);
      this.unsaved?.delete(key);
      return true;
    } catch {
      this.unsaved?.set(key, text);
      return false;
    }
  }

  remove() {
    try {
      localStorage.removeItem(this.key);
    } catch {
      // Where storage is refused, there is nothing to remove.
    }
  }

  /** Follows what other windows write. @param {(value: T) => void} take @param {AbortSignal} signal */
  watch(take, signal) {
    const listener = (/** @type {StorageEvent} */ event) => {
      if (event.key !== this.key) return;
      this.unsaved?.delete(this.key);
      const value = this.read();
      if (value) take(value);
    };
    addEventListener("storage", listener, { signal });
  }
}

/** A game's progress. What an earlier version stored is first moved to the game's present name.
 * @template T @param {Game} game @param {(value: any) => boolean} isValid @returns {Stored<T>} */
export function savedGame({ id, formerId }, isValid = () => true) {
  const stored = new Stored(`game:${id}`, isValid);
  if (formerId === id) return stored;
  const former = new Stored(`game:${formerId}`, isValid);
  const earlier = former.read();
  if (former.wasSetAside) former.remove();
  stored.wasSetAside = former.wasSetAside;
  // A game that has only been opened under its present name has nothing to lose.
  if (!earlier || stored.read()?.percent) return stored;
  if (!stored.write(earlier)) return former;
  former.remove();
  return stored;
}
