// Starting a game of any kind. Only that kind's code is loaded, as a playable page has only its own.

/** @param {HTMLElement} parent @param {Game} game @param {Host} host */
export async function startGame(parent, game, host) {
  /** @type {new (parent: HTMLElement, game: any, host: Host) => any} */
  const Player = await {
    hangman: async () => (await import("./hangman.js")).Hangman,
    search: async () => (await import("./search.js")).Search,
    spelling: async () => (await import("./spell.js")).Spell,
    match: async () => (await import("./matching.js")).Matching,
    bingo: async () => (await import("./caller.js")).Caller,
    crossword,
    "fill-in": crossword,
  }[game.kind]();
  if (game.early) await addEarlyTypeface();
  const homework = game.marking && (await import("./homework.js"));
  if (host.signal.aborted) return;
  if (homework) homework.startHomework(parent, game, host, Player);
  else new Player(parent, game, host);
}

async function crossword() {
  return (await import("./crossword.js")).Crossword;
}

/** Without it, the game is still played in the nearest typeface that the device has. */
async function addEarlyTypeface() {
  try {
    const { default: text } = await import("../../data/fonts/early-woff2.txt");
    const bytes = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
    document.fonts.add(await new FontFace("Blanks Early", bytes).load());
  } catch (cause) {
    console.warn(cause);
  }
}
