// The browser's `localStorage`, which the player uses and the first studio did. It may be refused.

/** The text of each record whose key starts with a prefix, by the rest of its key. */
export function readAll(prefix: string): [string, string][] {
  try {
    const records = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return records.map(([key, text]) => [key.slice(prefix.length), text]);
  } catch {
    return [];
  }
}

export function readText(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Writes a record, or with no text removes it. */
export function writeText(key: string, text: string | undefined) {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    // Nothing is written here that the studio does not have elsewhere, or has not warned about.
  }
}

/** The value of some JSON, or nothing if it is damaged. */
export function parse(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** Where the player keeps a game's progress, before the game's id. */
export const PROGRESS = "blanks:game:";
