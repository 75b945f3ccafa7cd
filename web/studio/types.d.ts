// What the studio stores, and what `web/engine` answers.

type SheetKind = "crossword" | "search" | "fill-in" | "hangman";

interface Term {
  answer: string;
  clue: string;
  /** What the reader said of its line. */
  warning?: string;
}

interface Settings {
  kind: SheetKind;
  language: string;
  versions: number;
  directions: "easy" | "medium" | "hard";
  starters: number;
  seed: number;
  wordBank: boolean;
  large: boolean;
  paper: "a4" | "letter";
  instructions: string;
  help: boolean;
  snowman: boolean;
}

interface Choices {
  sheet?: string;
  columns?: string[];
  header?: boolean;
}

/** A teacher's list. It is a stored format. */
interface List {
  id: string;
  title: string;
  /** The box that is typed in, and whether it has changed since `terms` were read from it. */
  text: string;
  unread: boolean;
  choices: Choices;
  terms: Term[];
  settings: Settings;
  /** The finished layouts as links, so that a key printed later still fits its sheet. */
  made: Made | null;
  changed: number;
}

interface Made {
  sheets: string[];
  rows: Row[];
}

/** What became of a term. */
interface Row {
  problem?: string;
  note?: string;
  borrowed?: string;
}

interface Reading {
  sheet: string | null;
  sheets: string[];
  columns: [number, number | null][];
  samples: string[];
  header: string[];
}

interface Playable {
  game: Game;
  link: string;
  warnings: string[];
}

/** A game that has been opened. It is a stored format. */
interface Shelved {
  id: string;
  title: string;
  link: string;
  opened: number;
}

interface Look extends Settings {
  title: string;
}

/** Each request with its reply. */
interface Requests {
  about: [object, { languages: [string, string][]; categories: string[] }];
  licenses: [object, { text: string }];
  read: [
    { choices: Choices; kind: SheetKind; language: string },
    { title: string; terms: Term[]; warnings: string[]; reading: Reading },
  ];
  start: [{ terms: Term[]; look: Look }, object];
  step: [{ hurry: boolean }, Made & { done: boolean; progress: number }];
  preview: [{ sheets: string[]; look: Look }, { pages: string[]; count: number; missing: string }];
  download: [{ sheets: string[]; look: Look; what: string }, { warnings: string[] }];
  sheet: [{ sheets: string[]; look: Look }, Playable];
  category: [{ name: string | null; seed: number }, Playable];
  daily: [{ size: string; date: number[] }, Playable];
  open: [object, Playable];
  follow: [{ link: string }, Playable];
  html: [{ link: string }, object];
  qr: [{ text: string }, { side: number; path: string }];
  font: [{ face: number }, object];
}

/** The worker's code, which `pack.js` puts in as text. */
declare const WORKER: string;

/** What wasm-bindgen makes of `web/engine`. */
declare module "engine" {
  export default function load(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export class Engine {
    ask(request: string, bytes: Uint8Array): string;
    take_bytes(): Uint8Array<ArrayBuffer>;
  }
}
