// Where the studio was opened from, and keeping a hosted one for use offline.

export const isHosted = /^https?:$/.test(location.protocol);

/** The rest of the studio waits this long, to leave the connection to what the visitor does next. */
const PAUSE_MS = 5000;

let isEverythingAskedFor = false;

/** Asks `offline.js` to keep the page and some of its parts. */
async function keep(wanted: "everything" | string[]) {
  if (!isHosted) return;
  try {
    const options = { scope: location.pathname };
    const registration = await navigator.serviceWorker.register("blanks-offline.js", options);
    // An earlier studio's worker may still be in place, and would not understand.
    await registration.update();
    const newest = registration.installing ?? registration.waiting ?? registration.active;
    newest?.postMessage({ wanted });
  } catch {
    // Without HTTPS, or without that file, the studio works all the same, though not offline.
  }
}

/** Keeps what this visit has fetched, which costs a pupil next to nothing. */
export function keepWhatWasUsed() {
  return keep(performance.getEntriesByType("resource").map((resource) => resource.name));
}

/** Fetches the rest of the studio in the background, unless the visitor is saving data. */
export function keepEverythingSoon() {
  if (isEverythingAskedFor) return;
  isEverythingAskedFor = true;
  const { connection } = navigator as { connection?: { saveData: boolean } };
  setTimeout(() => (connection?.saveData ? keepWhatWasUsed() : keep("everything")), PAUSE_MS);
}
