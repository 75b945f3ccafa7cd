// The typeface that a preview is shown in, which is the one that its PDF is set in.

import { ask } from "./engine.ts";
import { FACES, FAMILY, LATIN } from "./latin.js";

const BEYOND_LATIN = new RegExp(`[^\\n${LATIN}]`, "u");
/** What has been added to the page, or is on its way. */
const added = new Map<string, Promise<void>>();

async function add(name: string, face: number, source: () => Promise<string | BufferSource>) {
  try {
    const { weight, style } = FACES[face];
    document.fonts.add(await new FontFace(FAMILY, await source(), { weight, style }).load());
  } catch {
    // The preview is still laid out rightly, in another typeface. The next one tries again.
    added.delete(name);
  }
}

/** On a host, a face's Latin letters are a file of their own, a tenth of the size of it all. */
function showFace(face: number, text: string) {
  const wholeName = FACES[face].name;
  const latinName = `${wholeName}-latin`;
  const latin = PARTS?.[latinName];
  const isLatinEnough = latin && !BEYOND_LATIN.test(text) && !added.has(wholeName);
  const name = isLatinEnough ? latinName : wholeName;
  const source = async () => {
    if (isLatinEnough) return `url(${latin})`;
    // The face that is added last is the one that is used.
    await added.get(latinName);
    return (await ask("font", { face })).bytes;
  };
  if (!added.has(name)) added.set(name, add(name, face, source));
  return added.get(name);
}

/** Gives the page the faces that some SVG drawings have text in. It never fails. */
export async function showTypeface(drawings: string[]) {
  const texts = FACES.map(() => "");
  for (const [, attributes, text] of drawings.join("").matchAll(/<text([^>]*)>([^<]*)/g)) {
    texts[Number(attributes.includes("bold")) + 2 * Number(attributes.includes("italic"))] += text;
  }
  await Promise.all(texts.map((text, face) => text && showFace(face, text)));
}
