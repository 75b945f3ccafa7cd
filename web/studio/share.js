// Getting a game to pupils: a link and its QR code, or a file.

import { button, el, svg } from "../player/dom.js";
import { ask } from "./engine.js";
import { attempt, popUp, saveFile } from "./widgets.js";

/** The empty squares that a scanner needs round a code. */
const QUIET_ZONE = 4;

export const isHosted = /^https?:$/.test(location.protocol);

/** @param {string} address */
async function qrCode(address) {
  try {
    const { side, path } = await ask("qr", { text: address });
    const whole = side + 2 * QUIET_ZONE;
    const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${whole} ${whole}`;
    const attributes = { class: "qr", viewBox, role: "img", "aria-label": "QR code of the link" };
    return svg("svg", attributes, svg("path", { d: path, "shape-rendering": "crispEdges" }));
  } catch {
    return el("p", { class: "problem" }, "This puzzle is too large for a QR code. Send the link.");
  }
}

/** @param {Playable} playable */
export async function share({ game, link }) {
  const download = () =>
    attempt("Making the page", "That could not be downloaded", async () => {
      saveFile((await ask("html", { link })).bytes, game.title, ".html");
    });
  const file = button("Download the playable page", download, { class: !isHosted && "primary" });
  if (!isHosted) {
    const lines = [
      "Send pupils this one file. It plays in any computer's browser, with no network.",
      "Some phones will not open such a file. For a link and a QR code, ask for this studio to be put on your school's website, and open it from there.",
    ];
    popUp("Share", el("p", {}, lines[0]), file, el("p", { class: "note" }, lines[1]));
    return;
  }
  // The teacher's own address may have a password, a query or a session in it.
  const address = `${location.origin}${location.pathname.replace(/;[^/]*/g, "")}#p=${link}`;
  const field = el("input", { readonly: true, value: address });
  field.addEventListener("focus", () => field.select());
  field.setAttribute("aria-label", "Link");
  const copied = el("p", { class: "note", role: "status" });
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(address);
      copied.textContent = "Copied.";
    } catch {
      copied.textContent = "The link is selected. Copy it with Ctrl+C.";
    }
  };
  const text =
    "Pupils scan the code or open the link. The puzzle is inside it, so nothing is uploaded.";
  const controls = [field, button("Copy link", copy, { class: "primary" }), file, copied];
  const side = el("div", { class: "stack" }, el("p", {}, text), ...controls);
  popUp(game.title, el("div", { class: "sharing" }, await qrCode(address), side)).className =
    "wide";
}
