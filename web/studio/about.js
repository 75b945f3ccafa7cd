// What the studio is, and the licences of all that is in it.

import { el } from "../player/dom.js";
import { ask } from "./engine.js";
import { attempt, popUp } from "./widgets.js";

const SUMMARY =
  "blanks makes word games from your own lists. It is free software under the MIT licence, " +
  "and nothing that you type leaves this device. Its built-in clues are model-written. " +
  "It includes the work of others, whose notices follow.";

export async function about() {
  const work = () => ask("licenses", {});
  const reply = await attempt("Finding the licences", "The licences could not be shown", work);
  if (!reply) return;
  const attributes = { class: "licenses", tabindex: 0, role: "region", "aria-label": "Licences" };
  popUp("About blanks", el("p", {}, SUMMARY), el("pre", attributes, reply.text)).className = "wide";
}
