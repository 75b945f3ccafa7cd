// A link as a game for the player, with no WebAssembly, so that a pupil need not wait for that.
//
// This folder is a second copy of what `Page::from_link` and `Page::to_json` do.
// `web/tests/links.test.js` gives both the same links and compares their games.

import { alphabets } from "languages";
import { visible, withoutReadingMarks } from "../../../player/letters.js";
import { alphabetOf, hangmanKeys, sortKey } from "./alphabet.ts";
import { answersOf } from "./answers.ts";
import { bank, banksByLength, inOrder, matchedWords, tiedWords, unitOf } from "./banks.ts";
import { checkExercise, lengthen } from "./exercise.ts";
import { describeGrid, styleOf } from "./grid.ts";
import { gridNames, listNames } from "./identity.ts";
import { ENGLISH, hasLetter, isRightToLeft, loadPhrases, type Phrases } from "./language.ts";
import { check, hasSolution, type LinkPuzzle, type Puzzle, unpackPuzzle } from "./puzzle.ts";
import { type Link, type LinkTerms, NewerLink, unpackLink } from "./unpack.ts";

const MAX_WORDS = 2000;
const DEFAULT_MISSES = 10;
const NO_HELP = { check: false, reveal: false };

/** The link cannot be played. Its message says why, and what to do. */
export class BadLink extends Error {}

/** Text with single spaces, and one empty line between paragraphs. */
function paragraphs(text: string) {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/\s+/g, " ").trim());
  const shown = lines.join("\n").replace(/\p{Cc}/gu, (control) => (control === "\n" ? "\n" : ""));
  return shown.replace(/\n{3,}/g, "\n\n").trim();
}

/** What games of every kind have. */
function common(kind: PlayedKind, meta: Puzzle["meta"], link: Link, phrases: Phrases) {
  const instructions =
    link.instructions ?? (kind.instructionKey ? phrases.sheet[kind.instructionKey] : "");
  const { pictures = [], message = [], lower_case = false, early = false } = link.more ?? {};
  const key = kind.squares === "lettered" ? "leftover_message" : "marked_message";
  const ofMessage = message.length ? phrases.sheet[key] : "";
  return {
    lowerCase: lower_case,
    early,
    pictures,
    drawings: {},
    marking: link.marking ?? null,
    help: link.help ?? (link.no_reveal ? NO_HELP : { check: true, reveal: true }),
    title: meta.title || phrases.page[kind.titleKey],
    byline: meta.author ?? "",
    notes: paragraphs(`${instructions}\n${ofMessage}${meta.notes ?? ""}`),
    explanation: meta.explanation ?? "",
    copyright: meta.copyright ?? "",
    language: phrases.code,
    leftward: isRightToLeft(phrases),
  };
}

function kindNamed(name: string): PlayedKind {
  const kind = KINDS.find((known) => known.name === name);
  if (!kind) throw new NewerLink();
  return kind;
}

function gridGame(
  [name, packed, typed]: [string, LinkPuzzle, string[]],
  link: Link,
  phrases: Phrases,
): GridGame {
  const kind = kindNamed(name);
  if (kind.player !== "crossword" && kind.player !== "fill-in" && kind.player !== "search") {
    throw new NewerLink();
  }
  const puzzle = unpackPuzzle(packed);
  // A puzzle with typed words came from a list.
  const style = link.style ?? (typed.length ? "worksheet" : styleOf(puzzle));
  const answers = puzzle.cells.flatMap(answersOf).join("");
  const alphabet = alphabetOf(link, answers, phrases.code);
  const order = (word: string) => sortKey(word, link, alphabet);
  const unordered = () =>
    link.tied ? tiedWords(puzzle, typed, alphabet) : matchedWords(puzzle, typed);
  const { thousands = "" } = alphabets[link.alphabet?.language ?? ENGLISH] ?? {};
  const words = () => inOrder(unordered(), order, thousands);
  const banks = kind.player === "fill-in" ? banksByLength(words(), phrases) : [];
  const { prompts = [], message = [] } = link.more ?? {};
  const isInGrid = ({ cell = 0 }) => cell in puzzle.cells;
  check(message.every(isInGrid), "the message does not match the grid");
  const takesBank = kind.player === "crossword" || prompts.length > 0;
  if (takesBank && link.word_bank) banks.push(bank(phrases.sheet.bank, words()));
  const unit = unitOf(answers);
  return {
    kind: kind.player,
    ...gridNames(name, puzzle),
    ...common(kind, puzzle.meta, link, phrases),
    ...describeGrid(puzzle, { style, isNumbered: kind.squares === "numbered", alphabet }, phrases),
    alphabet: alphabet.facts,
    words: { ...phrases.page, letters: phrases.sheet[unit] },
    ...(!hasSolution(puzzle) && { help: NO_HELP }),
    banks,
    prompts,
    message,
  };
}

function hangmanGame(
  [title, terms]: [string, LinkTerms],
  link: Link,
  phrases: Phrases,
): HangmanGame {
  const answers = terms.map(([answer]) => answer);
  const isPlayable = answers.length > 0 && answers.length <= MAX_WORDS && answers.every(hasLetter);
  check(isPlayable, "the words cannot be played");
  const alphabet = alphabetOf(link, answers.join(""), phrases.code);
  const small = (letter: string) => alphabet.small(letter);
  const spell = (word: string) =>
    [
      ...withoutReadingMarks(
        alphabet.withoutLigatures(visible(word.replaceAll("ʼ", "’").normalize("NFC"))),
      ),
    ]
      .map(small)
      .join("");
  return {
    kind: "hangman",
    ...listNames(title, answers),
    ...common(kindNamed("hangman"), { title }, link, phrases),
    words: { ...phrases.page, letters: phrases.sheet.letters },
    terms: terms.map(([answer, clue]) => ({ answer, letters: spell(answer), clue })),
    alphabet: alphabet.facts,
    keys: hangmanKeys(answers.map(spell), link, alphabet),
    misses: Math.max(link.misses ?? DEFAULT_MISSES, 1),
    snowman: link.snowman ?? false,
  };
}

function exerciseGame(
  [name, title, terms, exercise]: [string, string, LinkTerms, unknown],
  link: Link,
  phrases: Phrases,
): Game {
  const kind = kindNamed(name);
  const answers = terms.map(([answer]) => answer);
  check(answers.length > 0 && answers.length <= MAX_WORDS, "the words cannot be played");
  lengthen(exercise, answers);
  checkExercise(kind.player, exercise, terms.length);
  return {
    kind: kind.player,
    ...listNames(title, answers, exercise),
    ...common(kind, { title }, link, phrases),
    words: { ...phrases.page, letters: phrases.sheet.letters },
    terms: terms.map(([answer, clue]) => ({ answer, clue })),
    alphabet: alphabetOf(link, answers.join(""), phrases.code).facts,
    exercise,
    wordBank: link.word_bank ?? false,
  } as Game;
}

function withSoundMarking(game: Game): Game {
  if (!game.marking) return game;
  const { places, absent } = game.marking;
  const words = "entries" in game ? game.entries : game.terms;
  const asked = places.filter((place) => place !== null);
  const fits = (place: number) => place >= 0 && place < asked.length + absent.length;
  const isSound = places.length === words.length && asked.every(fits);
  check(isSound && game.kind !== "bingo", "the homework does not match its words");
  return game;
}

/** Whatever goes wrong in reading a link is the link's fault. */
function blamingLink<T>(read: () => T) {
  try {
    return read();
  } catch (cause) {
    const message =
      cause instanceof NewerLink
        ? "This link was made by a newer version of blanks, or has been changed."
        : "This link has been cut short or changed. Ask for it again, and copy all of it.";
    throw new BadLink(message, { cause });
  }
}

export async function gameOfLink(text: string): Promise<Game> {
  const link = blamingLink(() => unpackLink(text));
  const phrases = await loadPhrases(blamingLink(() => link.lang));
  const { game } = link;
  const read = () => {
    if ("sheet" in game) return gridGame(game.sheet, link, phrases);
    if ("exercise" in game) return exerciseGame(game.exercise, link, phrases);
    return hangmanGame(game.hangman, link, phrases);
  };
  return blamingLink(() => withSoundMarking(read()));
}
