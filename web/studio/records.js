// The lists and games that are kept between visits.

import { Stored } from "../player/storage.js";

const EXAMPLE = `habitat - The place where an animal lives
predator - It hunts other animals for food
prey - What a hunter chases
mammal - It has fur and feeds its young on milk
reptile - A snake, a lizard or a turtle
herbivore - It eats only plants
nocturnal - Awake at night
migrate - Fly south for the winter
hibernate - Sleep through the cold months
camouflage - Colours that help an animal hide
gills - What a fish breathes with
insect - It has six legs`;

/** @returns {Settings} */
function usualSettings() {
  return {
    kind: "crossword",
    language: "en",
    versions: 1,
    directions: "medium",
    starters: 0,
    seed: 0,
    wordBank: false,
    large: false,
    paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4",
    instructions: "",
    help: true,
    snowman: false,
  };
}

/** @param {Settings} [settings] those of the list before @returns {List} */
export function newList(settings = usualSettings()) {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  const blank = { title: "", text: "", unread: false, choices: {}, terms: [], made: null };
  return { ...blank, id, settings: { ...settings, instructions: "", seed: 0 }, changed: 0 };
}

export function exampleList() {
  return { ...newList(), title: "Animals and their homes", text: EXAMPLE, unread: true };
}

/** @param {string} id @returns {Stored<List>} */
export function storedList(id) {
  const isList = (/** @type {List} */ { title, text, terms, settings, choices }) =>
    [title, text, settings.kind, ...terms.flatMap((term) => [term.answer, term.clue])].every(
      (part) => typeof part === "string",
    ) && typeof choices === "object";
  return new Stored(`list:${id}`, isList);
}

/** @param {string} id @returns {Stored<OpenedGame>} */
export function storedGame(id) {
  return new Stored(`shelf:${id}`, (game) => typeof game.link === "string");
}

/** @param {string} id @returns {Stored<{percent: number}>} */
export function storedProgress(id) {
  return new Stored(`game:${id}`, () => true);
}

/** @template T @param {string} kind @param {(id: string) => Stored<T>} record */
function every(kind, record) {
  const start = `blanks:${kind}:`;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.flatMap((key) => record(key.slice(start.length)).read() ?? []);
  } catch {
    return [];
  }
}

/** The latest first. */
export function allLists() {
  const lists = every("list", storedList).sort((a, b) => b.changed - a.changed);
  return lists.map((list) => ({ ...list, settings: { ...usualSettings(), ...list.settings } }));
}

/** The latest first. */
export function allGames() {
  return every("shelf", storedGame).sort((a, b) => b.opened - a.opened);
}
