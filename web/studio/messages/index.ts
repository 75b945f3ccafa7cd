// The studio's sentences in the user's language. To add one, write its file and give it a row
// here. The few that are needed before this code runs are in `loading/starting.json`.

import { languageCode } from "../loading/language-code.js";
import { ENGLISH } from "./en.ts";

export type MessageKey = keyof typeof ENGLISH;
type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
type Messages = Record<string, Message>;
export type Values = Record<string, string | number>;

interface Translation {
  /** What the language calls itself. */
  name: string;
  isRightToLeft?: boolean;
  load(): Promise<{ default: Messages }>;
}

export const LANGUAGES: Record<string, Translation> = {
  en: { name: "English", load: async () => ({ default: ENGLISH }) },
  es: { name: "Español", load: () => import("./es.json") },
  fr: { name: "Français", load: () => import("./fr.json") },
  de: { name: "Deutsch", load: () => import("./de.json") },
  it: { name: "Italiano", load: () => import("./it.json") },
  pt: { name: "Português", load: () => import("./pt.json") },
  nl: { name: "Nederlands", load: () => import("./nl.json") },
  sv: { name: "Svenska", load: () => import("./sv.json") },
  cy: { name: "Cymraeg", load: () => import("./cy.json") },
  pl: { name: "Polski", load: () => import("./pl.json") },
  tr: { name: "Türkçe", load: () => import("./tr.json") },
  ru: { name: "Русский", load: () => import("./ru.json") },
  uk: { name: "Українська", load: () => import("./uk.json") },
  el: { name: "Ελληνικά", load: () => import("./el.json") },
  ar: { name: "العربية", isRightToLeft: true, load: () => import("./ar.json") },
  fa: { name: "فارسی", isRightToLeft: true, load: () => import("./fa.json") },
  ur: { name: "اردو", isRightToLeft: true, load: () => import("./ur.json") },
  he: { name: "עברית", isRightToLeft: true, load: () => import("./he.json") },
  hi: { name: "हिन्दी", load: () => import("./hi.json") },
  th: { name: "ไทย", load: () => import("./th.json") },
  ja: { name: "日本語", load: () => import("./ja.json") },
  ko: { name: "한국어", load: () => import("./ko.json") },
  zh: { name: "简体中文", load: () => import("./zh.json") },
  "zh-Hant": { name: "繁體中文", load: () => import("./zh-Hant.json") },
};

let language = "en";
let messages: Messages = ENGLISH;
let plurals = new Intl.PluralRules(language);

/** The first of the user's languages that the studio speaks. */
export function bestLanguage(chosen: string | undefined): string {
  const codes = [chosen ?? "", ...navigator.languages].map(languageCode);
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** Switches to a language. It gives the one in use, which stays if the new one cannot be fetched. */
export async function loadLanguage(code: string): Promise<string> {
  try {
    messages = (await LANGUAGES[code].load()).default;
    language = code;
    plurals = new Intl.PluralRules(code);
  } catch {
    // The studio works as well in the language that it has.
  }
  document.documentElement.lang = language;
  document.documentElement.dir = LANGUAGES[language].isRightToLeft ? "rtl" : "ltr";
  return language;
}

/** The locale for dates, which has the browser's region if that is of the studio's language. */
export function locale(): string {
  return navigator.languages.find((tag) => languageCode(tag) === language) ?? language;
}

/** In a sentence that runs from the right, a value is isolated so that it keeps its own order. */
function shown(value: string | number): string {
  const isIsolated = LANGUAGES[language].isRightToLeft && typeof value === "string";
  return isIsolated ? `\u2068${value}\u2069` : String(value);
}

export function t(key: MessageKey, values: Values = {}): string {
  const message: Message = messages[key] ?? ENGLISH[key];
  const form =
    typeof message === "string"
      ? message
      : (message[plurals.select(Number(values.count))] ?? message.other);
  return form.replace(/\{(\w+)\}/g, (_, name) => shown(values[name] ?? ""));
}

/** A label and what it is about. French has a space before the colon. */
export function labelled(label: string, value: string | number): string {
  return `${label}${language === "fr" ? "\u00a0" : ""}: ${value}`;
}

/** The name of something from the engine's tables, which may have no message yet. */
export function nameFor(key: string, fallback: string): string {
  return Object.hasOwn(ENGLISH, key) ? t(key as MessageKey) : fallback;
}

/** One of the library's English sentences, with its capital and its full stop. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
