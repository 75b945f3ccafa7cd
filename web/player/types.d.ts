// A game as `src/page/data.rs` writes it. Cells and entries are named by their indices.

type Direction = "across" | "down" | "other";

/** What the player needs to know of a game's alphabet. */
interface AlphabetFacts {
  /** The small letters in their order. A few are written with two characters. */
  letters: string[];
  /** Those of them that a solver may type without their marks. */
  optional: string;
  /** Whether every accent must be right. */
  strict: boolean;
  /** If the grid is spelt as newspapers spell, the letters that they write as two, such as `ä=ae`. */
  plain: string | null;
  /** The letters that are two in any grid, written in the same way. */
  ligatures: string;
  /** The groups of characters that are one letter, each starting with its usual form. */
  same: string[];
  /** The keyboards that its solvers may have, each with spaces between its rows. */
  keyboards: string[];
}

/** As `Picture` in `src/pictures/mod.rs` is stored. */
interface CluePicture {
  content: { emoji: string } | { image: { jpeg: string; width: number; height: number } };
  description: string;
}

/** As `Marking` in `src/homework/assignment.rs` is stored. */
interface Marking {
  /** The bytes that say which puzzle a result is for. */
  label: number[];
  /** For each entry, or where there is no grid, each term: its place among a result's outcomes. */
  places: (number | null)[];
  absent: string[];
}

interface GameBase {
  /** Names its saved progress. A corrected clue does not change it. */
  id: string;
  /** The name that earlier versions kept its progress under. */
  formerId: string;
  title: string;
  byline: string;
  notes: string;
  /** Shown once it is solved. */
  explanation: string;
  copyright: string;
  language: string;
  leftward: boolean;
  alphabet: AlphabetFacts;
  /** What the page says, by key. */
  words: Record<string, string>;
  /** Whether checking and revealing are offered. */
  help: { check: boolean; reveal: boolean };
  /** How it is marked, if it is homework. */
  marking: Marking | null;
  /** Whether its squares and keys have small letters. */
  lowerCase: boolean;
  /** Whether it is set in the typeface for young readers. */
  early: boolean;
  /** One for each entry, or where there is no grid, for each term. It is empty if none has one. */
  pictures: (CluePicture | null)[];
  /** The address of each emoji's drawing. A link has none, and leaves emoji to the device. */
  drawings: Record<string, string>;
}

interface Cell {
  kind?: "block" | "void";
  answer?: string;
  /** What else it may be read as. */
  readings?: string[];
  /** What else counts as right. */
  accepts?: string[];
  given?: string;
  label?: string;
  mark?: string;
  circled?: boolean;
  shade?: [number, number, number];
  barRight?: boolean;
  barBelow?: boolean;
}

interface Span {
  text: string;
  style?: Record<string, boolean>;
}

interface Entry {
  label: string;
  name: string;
  direction: Direction;
  cells: number[];
  clue: Span[];
  /** The parts of its whole answer, itself included. */
  linked: number[];
  /** The entries that its clue mentions. */
  related: number[];
  /** The entry in the clue lists that has its clue. */
  listed: number | null;
}

interface GridGame extends GameBase {
  kind: "crossword" | "fill-in" | "search";
  width: number;
  cells: Cell[];
  entries: Entry[];
  lists: { heading: string; entries: number[] }[];
  /** The answers that are on show, as typed and as the grid spells them. */
  banks: { heading: string; words: { text: string; letters: string }[] }[];
  /** The clue that a word search lists for each entry. It is empty if the words are listed. */
  prompts: string[];
  /** The squares of a hidden phrase. One that has no cell is given. */
  message: { text: string; cell?: number }[];
  /** The checksum of a solution that is locked. */
  lock: number | null;
  rebusFree: boolean;
  mirrored: boolean;
  /** The progress that came in its file. */
  start: Progress;
}

interface HangmanGame extends GameBase {
  kind: "hangman";
  terms: { answer: string; letters: string; clue: string | null }[];
  keys: string[];
  misses: number;
  snowman: boolean;
}

/** A word, square by square. */
interface WordToSpell {
  letters: string[];
  /** The places that are on show. */
  given: number[];
  scramble?: string[];
}

/** A game whose words are set out by an `Exercise` of `src/construct/sheet/exercise.rs`. */
interface ListGame<Kind, Exercise> extends GameBase {
  kind: Kind;
  terms: { answer: string; clue: string | null }[];
  exercise: Exercise;
  wordBank: boolean;
}

type SpellingGame = ListGame<"spelling", { spellings: WordToSpell[] }>;
type MatchingGame = ListGame<"match", { pairs: number[][] }>;
type BingoGame = ListGame<"bingo", { bingo: unknown }>;

type Game = GridGame | HangmanGame | SpellingGame | MatchingGame | BingoGame;

interface Square {
  text: string;
  pencil?: boolean;
  wrong?: boolean;
  was_wrong?: boolean;
  revealed?: boolean;
}

interface Progress {
  squares: [number, Square][];
  seconds: number;
  checks: number;
  reveals: number;
}

interface Cursor {
  cell: number;
  entry: number | null;
}

type Scope = "letter" | "word" | "everything";

/** What the page round a game adds to it. */
interface Host {
  /** Buttons before the game's own. */
  buttons?: HTMLElement[];
  /** Buttons after its title. */
  afterTitle?: HTMLElement[];
  /** Ends the game's listeners and timers. */
  signal: AbortSignal;
  homework?: HomeworkHost;
}

/** How one word stands. */
interface WordReport {
  isFull: boolean;
  isRight: boolean;
  /** Whether the game has turned down a try at it. */
  wasRefused?: boolean;
  wasRevealed?: boolean;
}

/** How a game stands. */
interface GameReport {
  /** One for each entry, or where there is no grid, each term. */
  words: WordReport[];
  /** The `seconds`, and the help by the key of its phrase: `checks`, `reveals`, `hints`, `mistakes`. */
  counts: Record<string, number>;
}

/** What a game that is homework asks of the code round it. */
interface HomeworkHost {
  store: import("./storage.js").OpenStore;
  tally: import("./tally.js").Tally;
  handIn?: () => void;
}
