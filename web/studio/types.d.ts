// What the studio stores, and what `web/engine` answers.

/** A row of the library's table of kinds. */
interface SheetKind {
  name: string;
  label: string;
  outputs: ("print" | "page" | "puzzle-file")[];
  settings: ("versions" | "directions" | "starters" | "word-bank" | "help" | "picture")[];
}

/** A warning of the library's, which `notices.js` words. */
interface Notice {
  code: string;
  // biome-ignore lint/suspicious/noExplicitAny: each code has arguments of its own.
  arguments: any;
  place: { line?: number } | null;
  hint: string | null;
  /** What it says in English, without its place or its hint. */
  text: string;
}

interface Term {
  answer: string;
  clue: string;
  /** What the reader said of its line. */
  warning?: string;
}

interface Settings {
  kind: string;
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
  shape?: string;
  separator?: string;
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

/** Why a list's owner must choose how it is read, and the first terms of each way. */
interface Question {
  doubt: Notice;
  readings: { choices: Choices; count: number; terms: Term[] }[];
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
  warnings: Notice[];
  /** Whether it is from a file whose solution is locked or missing. */
  lacksAnswers?: boolean;
}

/** A game that has been opened. It is a stored format. */
interface OpenedGame {
  id: string;
  title: string;
  link: string;
  opened: number;
}

interface SheetSettings extends Settings {
  title: string;
}

/** Each request with its reply. */
interface Requests {
  about: [object, { kinds: SheetKind[]; languages: [string, string][]; categories: string[] }];
  licenses: [object, { text: string }];
  read: [
    { choices: Choices; language: string },
    {
      title: string;
      terms: (Term & { line: number })[];
      rejected: Notice[];
      warnings: Notice[];
      question: Question | null;
      reading: Reading;
    },
  ];
  tabs: [object, { sheets: string[] }];
  start: [{ terms: Term[]; settings: SheetSettings }, object];
  step: [
    { hurry: boolean },
    { sheets: string[]; problems: Notice[]; notes: Notice[]; done: boolean; progress: number },
  ];
  preview: [
    { sheets: string[]; settings: SheetSettings },
    { pages: string[]; count: number; missing: string },
  ];
  download: [
    { sheets: string[]; settings: SheetSettings; what: string },
    { warnings: Notice[]; losses: string[] },
  ];
  sheet: [{ sheets: string[]; settings: SheetSettings }, Playable];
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
