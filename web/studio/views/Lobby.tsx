// The Play screen: the week's crosswords, the games in progress, Hangman, and a file.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isBegun, percentDone, removeGame, restoreGame } from "../actions/games.ts";
import { playCategory, playDaily, playFile } from "../actions/routes.ts";
import { ask } from "../loading/engine.ts";
import { labelled, locale, nameFor, t } from "../messages/index.ts";
import type { GameRecord } from "../model/records.ts";
import type { DailySize } from "../protocol.ts";
import type { State } from "../store.ts";
import { Button, FileButton, once } from "./controls.tsx";
import { GridPicture } from "./pictures.tsx";

const DAYS = 7;
/** Each size with its side, and the black squares of its little picture. */
const SIZES: { size: DailySize; side: number; pattern: string }[] = [
  { size: "mini", side: 5, pattern: "#.. ... ..#" },
  { size: "midi", side: 9, pattern: "#... .... .... ...#" },
  { size: "quick", side: 13, pattern: "..... .#.#. ..... .#.#. ....." },
  { size: "full", side: 15, pattern: "...#... ...#... ....... ##...## ....... ...#... ...#..." },
];

/** A day of the player's own calendar, as in 2026-01-31. */
function dateOf(daysAgo: number): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

function wordDate(date: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(locale(), { ...style, timeZone: "UTC" });
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function DailyState({ side, percent }: { side: number; percent: number }) {
  if (percent === 100) return <span class="solved-mark">✓ {t("play.solved")}</span>;
  return <span>{percent > 0 ? t("play.percent", { percent }) : `${side} × ${side}`}</span>;
}

function Dailies({ games }: { games: GameRecord[] }) {
  const dates = Array.from({ length: DAYS }, (_, at) => dateOf(DAYS - 1 - at));
  // The history keeps the day, so that Back from a game comes to the day that it was chosen from.
  const [chosen, setChosen] = useState<string | undefined>(history.state?.day);
  const date = dates.find((each) => each === chosen) ?? dateOf(0);
  const choose = (day: string) => {
    history.replaceState({ ...history.state, day }, "");
    setChosen(day);
  };
  const percentOf = (size: DailySize, day: string) => {
    const game = games.find(({ daily }) => daily?.size === size && daily.date === day);
    return game ? percentDone(game.id) : 0;
  };
  return (
    <Section title={t("play.dailies")}>
      <div class="days" role="radiogroup" aria-label={t("play.day")}>
        {dates.map((day) => (
          <label key={day} class={day === date ? "picked" : undefined}>
            <input type="radio" name="day" checked={day === date} onChange={() => choose(day)} />
            <span>{day === dateOf(0) ? t("play.today") : wordDate(day, { weekday: "short" })}</span>
            <b>{Number(day.slice(-2))}</b>
            <span class="solved-mark">
              {"✓".repeat(SIZES.filter(({ size }) => percentOf(size, day) === 100).length)}
            </span>
          </label>
        ))}
      </div>
      <div class="cards">
        {SIZES.map(({ size, side, pattern }) => (
          <Button key={size} class="card" onClick={() => playDaily(size, date)}>
            <GridPicture pattern={pattern} />
            <b>{t(`size.${size}`)}</b>
            <DailyState side={side} percent={percentOf(size, date)} />
          </Button>
        ))}
      </div>
    </Section>
  );
}

function describe({ id, kind, daily, fileName, opened }: GameRecord): string {
  const percent = percentDone(id);
  const style = { dateStyle: "medium" } as const;
  const day = daily
    ? wordDate(daily.date, style)
    : new Date(opened).toLocaleDateString(locale(), style);
  const progress = percent === 100 ? `✓ ${t("play.finished")}` : t("play.percent", { percent });
  // Homework has no progress of its own, since each pupil has theirs.
  return [kind && nameFor(`kind.${kind}`, kind), fileName ?? day, isBegun(id) && progress]
    .filter(Boolean)
    .join(" · ");
}

/** A game that has just been removed keeps its place, so that no other moves under the finger. */
function GameRow({ game }: { game: GameRecord }) {
  const verb = t(game.deleted ? "undo" : "play.remove");
  return (
    <li class={game.deleted ? "removed" : undefined}>
      <a class="entry" href={game.deleted ? undefined : `#game=${game.id}`}>
        <b dir="auto">{game.title}</b>
        {game.deleted ? t("play.removed") : describe(game)}
      </a>
      <Button
        aria-label={`${verb} ${game.title}`}
        onClick={once(() => (game.deleted ? restoreGame(game) : removeGame(game)))}
      >
        {verb}
      </Button>
    </li>
  );
}

function Categories() {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    // If the engine cannot start, the button for any word is left to say why.
    ask("categories", {}).then(
      (reply) => setNames(reply.names),
      () => {},
    );
  }, []);
  return (
    <div class="chips">
      {[null, ...names].map((name) => {
        const label = name ? nameFor(`category.${name}`, name) : t("category.any");
        return (
          <Button key={name} onClick={() => playCategory(name, labelled(t("kind.hangman"), label))}>
            {label}
          </Button>
        );
      })}
    </div>
  );
}

export function Lobby({ state }: { state: State }) {
  const [shownSince] = useState(Date.now);
  const games = Object.values(state.games)
    .filter(({ deleted }) => !deleted || deleted >= shownSince)
    .sort((a, b) => b.opened - a.opened);
  // A pupil who comes from a link is looking for that game, and not for the dailies.
  const hasClassGame = games.length > 0 && "link" in games[0].source;
  const begun = games.length > 0 && (
    <Section title={t("play.games")}>
      <ul class="entries">
        {games.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
    </Section>
  );
  return (
    <main class="lobby">
      <h1 class="unseen">{t("tab.play")}</h1>
      {hasClassGame && begun}
      {state.language !== "en" && <p class="note">{t("play.inEnglish")}</p>}
      <Dailies games={games} />
      {!hasClassGame && begun}
      <Section title={t("kind.hangman")}>
        <Categories />
      </Section>
      <Section title={t("play.own")}>
        <div class="drop">
          {t("play.drop")}
          <FileButton label={t("play.open")} onFile={playFile} />
        </div>
      </Section>
    </main>
  );
}
