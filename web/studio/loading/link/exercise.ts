// An exercise from a link, by the rules of `src/page/exercises.rs` and `src/construct/sheet/exercise.rs`.

import { check } from "./puzzle.ts";

type Exercises = SpellingGame["exercise"] & MatchingGame["exercise"] & BingoGame["exercise"];

function isWhole({ letters, given, scramble = letters }: WordToSpell) {
  return (
    [...letters, ...scramble].every((letter) => typeof letter === "string") &&
    scramble.length === letters.length &&
    given.every((at) => at in letters)
  );
}

/** Puts back the letters that a link leaves out. */
export function lengthen(exercise: unknown, answers: string[]) {
  for (const [at, word] of (exercise as Partial<Exercises>).spellings?.entries() ?? []) {
    word.letters ??= [...answers[at]];
    if (word.scramble) word.scramble = [...word.scramble];
  }
}

export function checkExercise(player: string, exercise: unknown, words: number) {
  const { spellings, pairs, bingo } = exercise as Partial<Exercises>;
  const grouped = pairs?.flatMap((group) => [...group].sort((a, b) => a - b));
  const isSound = {
    spelling: spellings?.length === words && spellings.every(isWhole),
    match: grouped?.length === words && grouped.every((term, at) => term === at),
    bingo: bingo !== undefined,
  }[player];
  check(isSound === true, "the words do not match their exercise");
}
