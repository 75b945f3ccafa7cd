// Written by ts-rs from web/engine. To renew it:
// RENEW=1 cargo test --manifest-path web/engine/Cargo.toml --features typescript

export type Catalogue = { kinds: Array<SheetKind>,
/**
 * What a list has until its teacher chooses otherwise.
 */
defaults: Settings, };

/**
 * The categories of Hangman's built-in words.
 */
export type Categories = { names: Array<string>, };

export type CategoryRequest = {
/**
 * With none, the words are everyday ones.
 */
name: string | null, title: string, seed: number,
/**
 * That of the game's buttons.
 */
language: string, };

/**
 * What a change to an option calls for.
 */
export type Change = "grid" | "sheet" | "looks";

/**
 * What a list's owner says about how it is to be read.
 */
export type Choices = { sheet?: string | null, sections?: Array<string> | null, shape?: string | null, separator?: string | null, columns?: Array<string> | null, header?: boolean | null, };

/**
 * What a kind does with clues.
 */
export type Clues = "required" | "optional" | "unused";

/**
 * What a notice says. Its text arguments are printable, and those from the input are cut short.
 */
export type Code = { "code": "not-a-clue", "arguments": { text: string, } } | { "code": "not-a-header", "arguments": { text: string, } } | { "code": "not-a-clue-list", "arguments": { name: string, } } | { "code": "stale-checksums" } | { "code": "stale-section", "arguments": { name: string, } } | { "code": "misfit-section", "arguments": { name: string, } } | { "code": "surplus-clues", "arguments": { count: number, } } | { "code": "missing-rebus", "arguments": { square: string, } } | { "code": "clue-without-entry", "arguments": { entry: string, } } | { "code": "arrow-without-entry", "arguments": { clue: string, } } | { "code": "answer-differs", "arguments": { entry: string, } } | { "code": "empty-clue", "arguments": { entry: string, } } | { "code": "unclued-entries", "arguments": { count: number, } } | { "code": "dots-read-as-blocks" } | { "code": "pictures-in-clues" } | { "code": "pictures-in-grid" } | { "code": "coded-puzzle" } | { "code": "hidden-row", "arguments": { text: string, } } | { "code": "hidden-column", "arguments": { column: string, text: string, } } | { "code": "hidden-text", "arguments": { text: string, } } | { "code": "picture-left-out", "arguments": { text: string, } } | { "code": "bad-picture", "arguments": { word: string, reason: string, } } | { "code": "picture-described", "arguments": { text: string, } } | { "code": "equation-left-out", "arguments": { text: string, } } | { "code": "symbol-left-out", "arguments": { text: string, } } | { "code": "chart-left-out", "arguments": { text: string, } } | { "code": "diagram-left-out", "arguments": { text: string, } } | { "code": "object-left-out", "arguments": { text: string, } } | { "code": "footnote-left-out", "arguments": { text: string, } } | { "code": "formula-left-out", "arguments": { text: string, } } | { "code": "far-cells-left-out", "arguments": { text: string, limit: number, } } | { "code": "page-margin-left-out", "arguments": { text: string, } } | { "code": "placeholder-left-out", "arguments": { text: string, } } | { "code": "table-in-cell", "arguments": { text: string, } } | { "code": "unused-columns", "arguments": { columns: Array<string>, } } | { "code": "read-as-header", "arguments": { text: string, } } | { "code": "not-a-term", "arguments": { text: string, } } | { "code": "further-lines-left-out" } | { "code": "table-left-out", "arguments": { text: string, } } | { "code": "pictures-left-out", "arguments": { count: number, } } | { "code": "section-heading", "arguments": { text: string, } } | { "code": "row-without-answer", "arguments": { text: string, } } | { "code": "part-of-answer-dropped", "arguments": { dropped: string, written: string, } } | { "code": "cell-error", "arguments": { cell: string, error: string, } } | { "code": "answer-too-long", "arguments": { word: string, limit: number, } } | { "code": "clue-too-long", "arguments": { word: string, limit: number, } } | { "code": "clues-come-first" } | { "code": "more-notices", "arguments": { count: number, } } | { "code": "close-readings" } | { "code": "unsure-columns" } | { "code": "unsure-answers" } | { "code": "several-parts" } | { "code": "unsure-header", "arguments": { text: string, } } | { "code": "odd-terms", "arguments": { example: string, } } | { "code": "equal-answers", "arguments": { example: string, } } | { "code": "many-lines-left-out", "arguments": { count: number, } } | { "code": "title-or-total", "arguments": { text: string, } } | { "code": "not-a-score", "arguments": { score: string, text: string, } } | { "code": "line-too-long", "arguments": { limit: number, } } | { "code": "garbled", "arguments": { word: string, } } | { "code": "unusable-words", "arguments": { count: number, } } | { "code": "other-alphabet", "arguments": { own: string, used: string, } } | { "code": "words-merged", "arguments": { count: number, examples: Array<string>, } } | { "code": "no-answer", "arguments": { clue: string, } } | { "code": "no-letters", "arguments": { word: string, } } | { "code": "no-letters-to-guess", "arguments": { word: string, } } | { "code": "no-clue", "arguments": { word: string, } } | { "code": "repeated", "arguments": { word: string, first: number, } } | { "code": "borrowed-clue", "arguments": { word: string, clue: string, } } | { "code": "answers-hidden-in-clues", "arguments": { count: number, } } | { "code": "too-short", "arguments": { word: string, } } | { "code": "too-long", "arguments": { word: string, letters: number, width: number, height: number, } } | { "code": "shares-no-letter", "arguments": { word: string, } } | { "code": "no-free-crossing", "arguments": { word: string, } } | { "code": "no-room", "arguments": { word: string, width: number, height: number, } } | { "code": "not-for-newspaper", "arguments": { word: string, } } | { "code": "clues-from-bank", "arguments": { count: number, } } | { "code": "symbols-dropped", "arguments": { word: string, spelling: string, } } | { "code": "cannot-scramble", "arguments": { word: string, } } | { "code": "no-letter-to-hide", "arguments": { word: string, } } | { "code": "too-few-bingo-words", "arguments": { cards: number, possible: number, } } | { "code": "not-on-sheet", "arguments": { word: string, kind: string, } } | { "code": "no-pictures", "arguments": { count: number, words: Array<string>, } } | { "code": "message-letters-given", "arguments": { letters: Array<string>, } } | { "code": "missing-characters", "arguments": { characters: Array<string>, } };

export type Control = { "type": "flag" } | { "type": "text", most: number, } | { "type": "number", least: number, most: number, } | { "type": "menu", items: Array<[string, string]>, } | { "type": "ticks", items: Array<[string, string]>, };

export type DailyRequest = { size: DailySize, year: number, month: number, day: number,
/**
 * That of the game's buttons.
 */
language: string, };

export type DailySize = "mini" | "midi" | "quick" | "full";

export type DownloadRequest = { handout: Handout, fontSizes: Array<number>, file: FileType, };

/**
 * One sheet's pages, and its key if it has one, as SVG.
 */
export type DrawnSheet = { pages: Array<string>, key: string, };

/**
 * What sort of fault an [`Error`] is.
 */
export type ErrorKind = "malformed" | "truncated" | "unsupported" | "empty" | "limit" | "ambiguous" | "unwritable" | "no-solution";

export type FileType = "pdf" | "key" | "png" | "html" | "ipuz" | "puz";

export type FontRequest = {
/**
 * Its place among the built-in faces.
 */
face: number, };

/**
 * What a game is made from. The studio stores it.
 */
export type GameSource = { sheet: string, title: string, settings: Settings, } | { link: string, };

/**
 * All that it takes to print some sheets again.
 */
export type Handout = { title: string,
/**
 * Each version in its stored form.
 */
sheets: Array<string>, settings: Settings,
/**
 * If it is a book, each list's title and how many of the sheets are that list's.
 */
chapters?: Array<[string, number]>, };

/**
 * What could be done about a notice. Each front end has its own way to do it.
 */
export type Hint = "mark-unknown-letters" | "write-clue" | "allow-islands" | "allow-larger-grid" | "choose-section" | "choose-font";

/**
 * A list that has been set as homework. Its serde form is a stored format.
 */
export type Homework = {
/**
 * What its results know it by.
 */
id: string,
/**
 * That of its sheet, which may be empty.
 */
title: string,
/**
 * In the order of a result's outcomes.
 */
words: Array<string>,
/**
 * One for each word. It is empty where the sheet has none.
 */
clues: Array<string>, };

export type Licenses = { text: string, };

export type Link = { link: string, };

/**
 * The bank's clues for a row that has one of them. The first is used until another is picked.
 */
export type Loan = { line: number, clues: Array<string>, };

/**
 * A part of a puzzle that a written file lacks, or holds in another way.
 */
export type Loss = { "code": "title" } | { "code": "author" } | { "code": "editor" } | { "code": "copyright" } | { "code": "publisher" } | { "code": "date" } | { "code": "notes" } | { "code": "explanation" } | { "code": "voids" } | { "code": "circles" } | { "code": "shading" } | { "code": "shading-as-circles" } | { "code": "bars" } | { "code": "given-letters" } | { "code": "alternative-answers" } | { "code": "down-answers" } | { "code": "stand-ins" } | { "code": "blank-squares" } | { "code": "corner-marks" } | { "code": "unknown-answers" } | { "code": "letters-as-rebuses" } | { "code": "numbering" } | { "code": "enumerations" } | { "code": "links" } | { "code": "list-headings" } | { "code": "markup" } | { "code": "line-breaks" } | { "code": "clues-without-cells" } | { "code": "other-directions" } | { "code": "saved-letters" } | { "code": "pencil-marks" } | { "code": "wrong-marks" } | { "code": "revealed-marks" } | { "code": "timer" } | { "code": "size" } | { "code": "right-to-left" } | { "code": "language" } | { "code": "diagramless" } | { "code": "lock" } | { "code": "puz-sections" } | { "code": "headers", "arguments": { names: Array<string>, } } | { "code": "pictures" } | { "code": "hidden-enumerations" } | { "code": "colour-numbers" } | { "code": "text-colours" } | { "code": "citations" } | { "code": "hints" } | { "code": "field", "arguments": { name: string, } } | { "code": "clue-field", "arguments": { name: string, } } | { "code": "square-field", "arguments": { name: string, } } | { "code": "section", "arguments": { name: string, } };

/**
 * Sheets, and what became of the rows. A notice's line is the number of its row.
 */
export type Made = {
/**
 * Each version in its stored form, which only the library reads.
 */
sheets: Array<string>,
/**
 * The rows that are left out.
 */
problems: Array<Notice>, notes: Array<Notice>, loans: Array<Loan>,
/**
 * How many separate pieces the most scattered grid is in.
 */
pieces: number,
/**
 * The line of each row whose picture is emoji, with the address of that one's drawing.
 */
drawings: Array<[number, string]>,
/**
 * The sign of each level, if there are several.
 */
signs: Array<[string, string]>, };

export type Marks = {
/**
 * What the table calls each word.
 */
headings: Array<string>, rows: Array<MarksRow>,
/**
 * Every word, with those that were missed most first.
 */
misses: Array<WordMisses>, };

export type MarksRequest = { homework: Homework, lines: Array<string>, };

export type MarksRow = { line: string, name: string, attempt: number, isLatest: boolean, isCounted: boolean, kind: string | null, level: string | null,
/**
 * In seconds since 1970.
 */
handedIn: number, marks: number, outOf: number, seconds: number, checks: number, reveals: number, wrongTries: number, outcomes: Array<Outcome>,
/**
 * The places of the words that earned no mark.
 */
missed: Array<number>, };

/**
 * A request that needs no details, or a reply that has none.
 */
export type Nothing = Record<symbol, never>;

/**
 * Something that a person should be told, although the work went on.
 */
export type Notice = { what: Code,
/**
 * The line or row that it is about, from 1.
 */
line: number | null, hint: Hint | null,
/**
 * What it says in English, for a code that the studio has no words for.
 */
text: string, };

/**
 * The file is in the bytes beside it.
 */
export type OpenRequest = {
/**
 * That of the game's buttons.
 */
language: string, };

/**
 * What became of one word.
 */
export type Outcome = "not-asked" | "unanswered" | "wrong" | "revealed" | "retried" | "right";

/**
 * A form in which a sheet can be written.
 */
export type Output = "print" | "key" | "image" | "page" | "homework" | "puzzle-file";

/**
 * The pages of a PDF as SVG, for a browser to print.
 */
export type Pages = { pages: Array<string>,
/**
 * Some of the characters that no font has.
 */
missing: string, };

/**
 * A picture, and what a screen reader says in its place. Its serde form is a stored format.
 */
export type Picture = {
/**
 * What is shown.
 */
content: PictureContent,
/**
 * It never has the answer in it, and may be empty.
 */
description: string, };

/**
 * What a picture shows.
 */
export type PictureContent = { "emoji": string } | { "image": {
/**
 * The file, in base 64.
 */
jpeg: string,
/**
 * In pixels.
 */
width: number,
/**
 * In pixels.
 */
height: number, } };

export type PictureOffer = { picture: Picture, word: string,
/**
 * The address of its drawing.
 */
drawing: string, };

export type PictureOffers = { offers: Array<PictureOffer>,
/**
 * How many there are in all.
 */
total: number,
/**
 * Whether the first has a word like the text.
 */
found: boolean, };

export type PictureSearch = { text: string, language: string,
/**
 * How many of the likeliest are wanted.
 */
count: number, };

export type Playable = {
/**
 * As `web/player/types.d.ts` describes it.
 */
game: Game, source: GameSource,
/**
 * The name of its kind of sheet.
 */
kind: string, warnings: Array<Notice>,
/**
 * Whether it is from a file whose solution is locked or missing.
 */
lacksAnswers: boolean, };

export type Preview = { versions: Array<DrawnSheet>,
/**
 * Some of the characters that no font has.
 */
missing: string, };

export type PreviewRequest = { handout: Handout, fontSizes: Array<number>,
/**
 * How many of its versions to draw.
 */
versions: number, };

export type QrPicture = {
/**
 * In squares.
 */
side: number,
/**
 * An SVG path of the dark squares.
 */
path: string, };

/**
 * Why a list's owner must choose how it is read, and the ways.
 */
export type Question = { doubt: Notice, readings: Array<Sample>, };

/**
 * A list in its best reading.
 */
export type ReadList = { title: string, terms: Array<ReadTerm>,
/**
 * The rows that were meant to be terms, but cannot be.
 */
rejected: Array<Notice>, warnings: Array<Notice>, question: Question | null, reading: Reading, };

/**
 * The list itself is in the bytes beside it.
 */
export type ReadRequest = { choices: Choices, language: string, };

export type ReadTerm = { answer: string, clue: string, picture: Picture | null,
/**
 * The name of its picture's file, which a browser cannot open by itself.
 */
pictureFile: string | null, line: number, };

/**
 * How a list was read, as `blanks::words::Reading` describes it.
 */
export type Reading = { sheet: string | null, sheets: Array<string>, sections: Array<string>, columns: Array<[number, number | null]>, samples: Array<string>, header: Array<string>, };

/**
 * What a file or some pasted text has in it.
 */
export type Received = { results: Array<ReceivedResult>,
/**
 * The homework that it is the page or the link of.
 */
homework: Homework | null, };

export type ReceivedResult = {
/**
 * The line of the text on which it starts.
 */
place: number | null, name: string | null,
/**
 * Its homework's id and its own text, unless it is damaged.
 */
sound: [string, string] | null, };

export type Refusal = { kind: ErrorKind,
/**
 * The line or row of the fault, from 1.
 */
line: number | null,
/**
 * The library's sentence, in English.
 */
text: string, };

/**
 * Each request with its reply.
 */
export type Requests = { about: [Nothing, Catalogue], categories: [Nothing, Categories], licenses: [Nothing, Licenses], read: [ReadRequest, ReadList], tabs: [Nothing, Tabs], pictures: [PictureSearch, PictureOffers], read_picture: [Nothing, Picture], start: [StartRequest, Nothing], step: [StepRequest, Stepped], best: [Nothing, Made], preview: [PreviewRequest, Preview], download: [DownloadRequest, Written], pages: [DownloadRequest, Pages], font: [FontRequest, Nothing], check_font: [Nothing, Nothing], play: [GameSource, Playable], follow: [Link, Playable], category: [CategoryRequest, Playable], daily: [DailyRequest, Playable], open: [OpenRequest, Playable], link: [GameSource, Link], html: [GameSource, Nothing], qr: [Link, QrPicture], homework: [GameSource, Homework], scorm: [GameSource, Nothing], results: [Nothing, Received], marks: [MarksRequest, Marks], };

/**
 * A row of the table.
 */
export type Row = { answer: string, clue: string,
/**
 * Whether its clue was picked from the bank's.
 */
isBorrowed?: boolean, picture?: Picture,
/**
 * Whether it is to get no built-in picture.
 */
declinesPicture?: boolean, };

/**
 * One way to read a list, with a few of its terms.
 */
export type Sample = { choices: Choices,
/**
 * The names of the only sections that it takes, unless it takes them all.
 */
sections: Array<string>, count: number, terms: Array<ReadTerm>, };

/**
 * The studio stores these, so a name never changes, and a new one needs a default. Help that is
 * `null` is as the level has it.
 */
export type Settings = { kind: string, language: string, versions: number, directions: string | null, accents: string, articles: string, starters: number | null, seed: number, wordBank: boolean | null, lengths: boolean | null, clues: boolean | null, level: string,
/**
 * The kinds in a pack. With none, they are chosen to suit the list.
 */
pack: Array<string>, pictures: string, message: string, cards: number, style: string, case: string,
/**
 * The lines to fill in, if not the style's.
 */
nameLine: Array<string> | null, large: boolean,
/**
 * Whether the keys follow the sheets in their PDF.
 */
withKey: boolean, paper: string, instructions: string,
/**
 * What the first studio had in place of `allowed`, which follows this until it is chosen.
 */
help: boolean,
/**
 * The help that a page offers: `check`, `reveal`, both or neither.
 */
allowed: Array<string> | null,
/**
 * Whether a page is homework, if its kind can be.
 */
handIn: boolean,
/**
 * What keeps the results of a list of missed words from those of the list that it came from.
 */
series: number, snowman: boolean, lattice: boolean, shade: boolean, };

/**
 * A row of the library's table of kinds.
 */
export type SheetKind = { name: string,
/**
 * In English, for a kind that the studio has no word for.
 */
label: string, clues: Clues, squares: Squares | null, outputs: Array<Output>, options: Array<SheetOption>,
/**
 * The help that its page can offer, as `Settings::allowed` names it.
 */
help: Array<string>,
/**
 * The game that plays it.
 */
player: Game["kind"],
/**
 * The keys of the phrases that are its title and its instruction in a page.
 */
titleKey: string, instructionKey: string | null, };

/**
 * One of the settings, as something to choose.
 */
export type SheetOption = { name: keyof Settings, control: Control, changes: Change,
/**
 * If a level can set it, what it is with none.
 */
usual: unknown,
/**
 * The same in the early style, if that differs.
 */
early: string | null, };

/**
 * What a grid's squares show before it is solved.
 */
export type Squares = "numbered" | "empty" | "lettered";

export type StartRequest = { rows: Array<Row>, settings: Settings,
/**
 * Sets of sheets that were made with these settings. The first that fits the rows is kept.
 */
earlier: Array<Array<string>>,
/**
 * Whether it is one of a book's many lists, whose searches are shorter.
 */
isForBook?: boolean, };

export type StepRequest = {
/**
 * Whether to settle, from now on, for the first grids that are found.
 */
hurry: boolean, };

export type Stepped = { done: boolean,
/**
 * Whether the best so far has every sheet that was asked for.
 */
isWhole: boolean,
/**
 * From 0 to 1.
 */
progress: number, };

/**
 * The names of a workbook's sheets.
 */
export type Tabs = { names: Array<string>, };

/**
 * How a class did on one word, by each pupil's [counted](Row::is_counted) attempts.
 */
export type WordMisses = {
/**
 * Its place among the homework's words.
 */
word: number,
/**
 * How many did not earn its mark.
 */
missed: number,
/**
 * How many of those had tried it, or needed it shown.
 */
tried: number,
/**
 * How many had it in their puzzle.
 */
asked: number, };

/**
 * What is amiss with a file, whose bytes go beside this.
 */
export type Written = {
/**
 * Some of the characters that no font has.
 */
missing: string,
/**
 * What the format cannot hold.
 */
losses: Array<Loss>, };
