// The typeface that a preview is shown in, which is the one that its PDF is set in.

import { ask } from "./engine.ts";
import { ALPHABETS, COMMON_SIGNS, EARLY, FACES, FURTHER_FONTS } from "./faces.js";

/** Marks that only direct or join the letters round them need no shape of their own. */
const BEYOND_ALPHABETS = new RegExp(`[^\\n\\p{Cf}${Object.values(ALPHABETS).join("")}]`, "u");
/** Those of these that the small files lack are set in other fonts, so they are no reason to fetch all of it. */
const IN_OTHER_FONTS = new RegExp(
  `[${FURTHER_FONTS.map(({ letters }) => letters).join("")}]`,
  "gu",
);
/** What has been added to the page, or is on its way. */
const added = new Map<string, Promise<void>>();

type Source = () => Promise<string | BufferSource>;

async function load(name: string, face: number, source: Source) {
  try {
    const { family, weight, style } = FACES[face];
    document.fonts.add(await new FontFace(family, await source(), { weight, style }).load());
  } catch {
    // The preview is still laid out rightly, in another typeface. The next one tries again.
    added.delete(name);
  }
}

function addOnce(name: string, face: number, source: Source) {
  if (!added.has(name)) added.set(name, load(name, face, source));
  return added.get(name);
}

/** On a host, each common alphabet of a face is a file of its own, far smaller than all of it. */
function showFace(face: number, text: string) {
  const { name } = FACES[face];
  const addresses = PARTS;
  if (!addresses || added.has(name) || BEYOND_ALPHABETS.test(text.replace(IN_OTHER_FONTS, ""))) {
    return addOnce(name, face, async () => (await ask("font", { face })).bytes);
  }
  const rest = text.replace(new RegExp(`[${COMMON_SIGNS}]`, "gu"), "");
  const needed = Object.entries(ALPHABETS)
    .filter(([, letters]) => new RegExp(`[${letters}]`, "u").test(rest))
    .map(([alphabet]) => alphabet);
  const files = (needed.length > 0 ? needed : ["latin"]).map((alphabet) => `${name}-${alphabet}`);
  return Promise.all(
    files.map((file) => addOnce(file, face, async () => `url(${addresses[file]})`)),
  );
}

/** Gives the page the faces that some SVG drawings have text in. It never fails. */
export async function showTypeface(drawings: string[]) {
  const texts = FACES.map(() => "");
  for (const [, attributes, text] of drawings.join("").matchAll(/<text([^>]*)>([^<]*)/g)) {
    const has = (word: string) => Number(attributes.includes(word));
    texts[has("bold") + 2 * has("italic") + 4 * has(EARLY)] += text;
  }
  await Promise.all(texts.map((text, face) => text && showFace(face, text)));
}
