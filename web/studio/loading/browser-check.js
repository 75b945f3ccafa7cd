// Tells a browser that cannot run blanks why not. Any browser must run this, so keep it very plain.

/** @param {string} message */
function tell(message) {
  var line = document.createElement("p");
  var root = /** @type {HTMLElement} */ (document.getElementById("studio"));
  line.className = "starting";
  line.setAttribute("role", "alert");
  line.textContent = message;
  root.textContent = "";
  root.appendChild(line);
}

/** Each of these came last in one of the oldest versions. */
function isNewEnoughToPlay() {
  return "HTMLDialogElement" in window && "structuredClone" in window;
}

/** These came last in Safari, Firefox and Chrome, in that order. */
function isNewEnoughToMake() {
  return (
    "DecompressionStream" in window &&
    "toSorted" in [] &&
    CSS.supports("color", "color-mix(in srgb, red, red)")
  );
}

function checkForLinks() {
  if (!isNewEnoughToPlay()) {
    tell("This browser is too old for blanks. Playing needs " + TO_PLAY + ".");
  } else if (IS_SITE && location.protocol === "file:") {
    tell(
      "This copy of blanks works only on a website. " +
        "To use blanks from a disk, open the single large file blanks.html instead.",
    );
  } else return true;
  return false;
}

function checkForStudio() {
  if (!isNewEnoughToMake()) {
    tell(
      "This browser can play a link, but is too old for the studio, which needs " + TO_MAKE + ".",
    );
  } else if (!("WebAssembly" in window)) {
    tell(
      "This browser has WebAssembly turned off, as in Lockdown Mode. " +
        "It can play a link without that, but the studio needs it.",
    );
  } else return true;
  return false;
}

function tellUnloaded() {
  tell("Part of blanks could not be fetched. Check the connection, and reload the page.");
}

window.blanksBrowser = { isUsable: checkForLinks(), checkForStudio, tellUnloaded };
