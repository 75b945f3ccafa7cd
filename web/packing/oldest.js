// The oldest browsers that the studio and its pages work in. `tests/oldest.test.js` checks the code
// against these, and `studio/loading/browser-check.js` turns older ones away.

export const OLDEST = { chrome: "111", firefox: "115", safari: "16.4" };

/** As esbuild names them. */
export const TARGETS = Object.entries(OLDEST).map(([name, version]) => name + version);

export const IN_WORDS = `Chrome or Edge ${OLDEST.chrome}, Firefox ${OLDEST.firefox}, Safari ${OLDEST.safari}, or later`;
