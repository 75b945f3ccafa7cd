// Clues that mention other entries, by the rules of `src/puzzle/references.rs`, which has the reasons.

const CUES = "see cf compare clue like unlike of for with in to after before".split(" ");
const CONTINUATIONS = ["the", "a", "an", "payment", "payments"];
const CONJUNCTIONS = ["and", "or"];
const MAX_WORDS = 2000;
const ONLY_HYPHENS = /^[-‐‑–]*$/;

/** A run of digits or of letters, with what stands between it and the one before. */
interface Word {
  text: string;
  gap: string;
}

function wordsOf(clue: string) {
  const words: Word[] = [];
  let end = 0;
  for (const found of clue.matchAll(/\d+|(?:(?!\d)[\p{Alphabetic}\p{N}])+/gu)) {
    if (words.length === MAX_WORDS) break;
    words.push({ text: found[0], gap: clue.slice(end, found.index) });
    end = found.index + found[0].length;
  }
  return words;
}

function isNumber(word?: Word) {
  return /^\d/.test(word?.text ?? "");
}

function isOneOf(word: Word | undefined, texts: string[]) {
  return texts.includes(word?.text.toLowerCase() ?? "");
}

function directionOf(word: Word): Direction | undefined {
  const isAttached = word.gap === "";
  if (isOneOf(word, isAttached ? ["across", "a", "ac"] : ["across"])) return "across";
  if (isOneOf(word, isAttached ? ["down", "d", "dn"] : ["down"])) return "down";
  return undefined;
}

/** The index of the first number of the list that ends with this one, as in "17-, 23- and 45". */
function startOfList(words: Word[], last: number) {
  let first = last;
  let hasConjunction = false;
  while (first > 0) {
    const { gap } = words[first];
    const isListed = /^[-‐‑–].*,|[/&]|^,$/.test(gap) || (gap === ", " && hasConjunction);
    if (isNumber(words[first - 1]) && isListed) {
      hasConjunction ||= gap.includes("&");
      first -= 1;
    } else if (isOneOf(words[first - 1], CONJUNCTIONS) && isNumber(words[first - 2])) {
      hasConjunction = true;
      first -= 2;
    } else break;
  }
  return first;
}

/** Whether a number is part of a price, a score or a measure. */
function isAmount(words: Word[], at: number) {
  const { gap } = words[at];
  const isThousands = words.slice(at, at + 2).some((word) => word.text.startsWith("0"));
  const isJoined = isNumber(words[at - 1]) && ([".", ":"].includes(gap) || ONLY_HYPHENS.test(gap));
  return /[$£€]$/.test(gap) || isThousands || isJoined;
}

/** Whether the list of numbers from `first`, and its direction at `end`, can only name entries. */
function isSure(words: Word[], first: number, end: number, lastSureEnd?: number) {
  const goesOn =
    lastSureEnd !== undefined &&
    words.slice(lastSureEnd + 1, first).every((word) => isOneOf(word, CONJUNCTIONS));
  const direction = words[end];
  const cue = words[first - 1];
  const next = words.at(end + 1);
  const isCompound = direction.gap === " " && next?.gap === "-" && !isNumber(next);
  if (isAmount(words, first) || isCompound) return false;
  if (direction.text.length === 1) return goesOn || isOneOf(cue, ["see"]);
  const isWrittenAsOne = ONLY_HYPHENS.test(direction.gap) || /^[A-Z]/.test(direction.text);
  const isPossessive = next?.text === "s" && ["'", "’"].includes(next.gap);
  const isContinued = next?.gap === " " && isOneOf(next, CONTINUATIONS);
  return isWrittenAsOne || isPossessive || ((goesOn || isOneOf(cue, CUES)) && !isContinued);
}

/** The entries that a clue seems to name. */
export function referencesIn(clue: string) {
  const words = wordsOf(clue);
  const references: { label: string; direction: Direction }[] = [];
  let lastSureEnd: number | undefined;
  for (const [end, word] of words.entries()) {
    const direction = directionOf(word);
    if (!direction || !/^[\s‐‑–-]*$/.test(word.gap) || !isNumber(words[end - 1])) continue;
    const first = startOfList(words, end - 1);
    if (isSure(words, first, end, lastSureEnd)) lastSureEnd = end;
    else if (word.text.length === 1) continue;
    for (const { text } of words.slice(first, end).filter(isNumber)) {
      references.push({ label: text, direction });
    }
  }
  return references;
}
