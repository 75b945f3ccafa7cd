// Tells a browser that is too old so. It is packed for the oldest browsers, so keep it very plain.

var MESSAGES = {
  old: "This browser is too old for blanks, which needs " + OLDEST_BROWSERS + ".",
  noWebAssembly:
    "This browser has WebAssembly turned off, as in Lockdown Mode. " +
    "Links to puzzles play without it, but making puzzles needs it.",
  unloaded: "Part of blanks could not be fetched. Check the connection, and reload the page.",
  notHosted:
    "This copy of blanks works only on a website. " +
    "To use blanks from a disk, open the single large file blanks.html instead.",
};

/** @param {keyof typeof MESSAGES} key */
function tell(key) {
  var line = document.createElement("p");
  var root = /** @type {HTMLElement} */ (document.getElementById("studio"));
  line.className = "starting";
  line.setAttribute("role", "alert");
  line.textContent = MESSAGES[key];
  root.textContent = "";
  root.appendChild(line);
}

/** Each of these came last in one of the oldest versions: Safari, Firefox and Chrome. */
function isNewEnough() {
  return (
    "DecompressionStream" in window &&
    "toSorted" in [] &&
    CSS.supports("color", "color-mix(in srgb, red, red)")
  );
}

var isUsable = false;
if (!isNewEnough()) tell("old");
else if (location.protocol === "file:" && IS_SITE) tell("notHosted");
else isUsable = true;

window.blanksBrowser = { isUsable: isUsable, tell: tell };
