// A link's text to the JSON in it, by the rules of `src/page/link.rs`.

import { Inflate } from "pako";
import phrases from "../../../../data/link-phrases.txt";
import type { LinkPuzzle } from "./puzzle.ts";

const MAX_BYTES = 16 << 20;
const NEWEST_VERSION = 4;

export type LinkTerms = [answer: string, clue: string | null][];

export interface Link {
  game:
    | { sheet: [kind: string, puzzle: LinkPuzzle, words: string[]] }
    | { hangman: [title: string, terms: LinkTerms] }
    | { exercise: [kind: string, title: string, terms: LinkTerms, exercise: unknown] };
  tied?: boolean;
  style?: "worksheet" | "newspaper";
  lang: string;
  alphabet?: { language?: string; accents?: string };
  no_reveal?: boolean;
  help?: Game["help"];
  marking?: Marking;
  word_bank?: boolean;
  instructions?: string;
  misses?: number;
  snowman?: boolean;
  more?: {
    pictures?: (CluePicture | null)[];
    prompts?: string[];
    message?: GridGame["message"];
    lower_case?: boolean;
    early?: boolean;
  };
}

/** The link is of a version that comes after this script. */
export class NewerLink extends Error {}

function inflate(bytes: Uint8Array) {
  const inflater = new Inflate({ dictionary: new TextEncoder().encode(phrases) });
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let length = 0;
  inflater.onData = (chunk) => {
    length += chunk.length;
    if (length > MAX_BYTES) throw new Error("the link holds too much");
    text += decoder.decode(chunk, { stream: true });
  };
  inflater.push(bytes);
  if (!inflater.ended || inflater.err) throw new Error("the link is not whole");
  return text;
}

/** It throws if the link has been cut or changed. */
export function unpackLink(text: string): Link {
  // A link that ends a sentence often takes the full stop along.
  const [, version, body] = text.match(/^(\d+)\.([\w-]*)(?:[.,)>! ]|%20|%3E)*$/) ?? [];
  if (Number(version) > NEWEST_VERSION) throw new NewerLink();
  if (!(Number(version) >= 1)) throw new Error("the link has no version");
  const characters = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
  return JSON.parse(inflate(Uint8Array.from(characters, (byte) => byte.charCodeAt(0))));
}
