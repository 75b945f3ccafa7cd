// Where the studio was opened from.

export const isHosted = /^https?:$/.test(location.protocol);

/** Asks the browser to keep a hosted studio for use offline. */
export function keepOffline() {
  if (!isHosted) return;
  // A host that has only the one file serves the studio all the same, though not offline.
  navigator.serviceWorker
    ?.register("blanks-offline.js", { scope: location.pathname })
    .catch(() => {});
}
