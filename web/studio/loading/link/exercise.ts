// Refusing an exercise that does not fit its words, by the rules of `src/construct/sheet/exercise.rs`.

import { check } from "./puzzle.ts";

type Exercises = SpellingGame["exercise"] & MatchingGame["exercise"] & BingoGame["exercise"];

function isWhole({ letters, given, scramble = letters }: WordToSpell) {
  return (
    [...letters, ...scramble].every((letter) => typeof letter === "string") &&
    scramble.length === letters.length &&
    given.every((at) => at in letters)
  );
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
