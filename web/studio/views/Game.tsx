// A game, and the screens on the way to one.

import { useLayoutEffect, useRef } from "preact/hooks";
import { tool } from "../../player/dom.js";
import { startGame } from "../../player/start.js";
import { hasProgress, lettersInFile, shareGame } from "../actions/games.ts";
import { goBack, playWithFileLetters, playWithoutFileLetters } from "../actions/routes.ts";
import { t } from "../messages/index.ts";
import type { Playable } from "../protocol.ts";
import { type Failure, update } from "../store.ts";
import { Button, Explanation } from "./controls.tsx";

/** The player draws itself. */
export function PlayedGame({ playable }: { playable: Playable }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = holder.current as HTMLElement;
    const { game } = playable;
    const leaving = new AbortController();
    const host = {
      buttons: [tool("back", game.words.back, goBack)],
      afterTitle: [tool("share", t("action.share"), () => shareGame(playable))],
      signal: leaving.signal,
    };
    startGame(root, game, host).catch((cause) =>
      update({ screen: { name: "failed", failure: { cause, advice: "error.unreachable" } } }),
    );
    return () => leaving.abort();
  }, [playable]);
  return <div ref={holder} />;
}

export function Waiting() {
  return (
    <main class="between">
      <h1>{t("busy.game")}</h1>
      <progress aria-label={t("busy.game")} />
      <Button onClick={goBack}>{t("stop")}</Button>
    </main>
  );
}

export function FailedGame({ failure }: { failure: Failure }) {
  return (
    <main class="between">
      <h1>{t("failed.game")}</h1>
      <Explanation failure={failure} />
      <Button onClick={goBack}>{t("back")}</Button>
    </main>
  );
}

export function FileProgress({ playable, fileName }: { playable: Playable; fileName: string }) {
  return (
    <main class="between">
      <h1>{t("game.fileLetters", { count: lettersInFile(playable.game) })}</h1>
      <p class="text" dir="auto">
        {fileName}
      </p>
      <Button class="primary" onClick={() => playWithFileLetters(playable, fileName)}>
        {t("game.useFile")}
      </Button>
      <Button onClick={() => playWithoutFileLetters(playable, fileName)}>
        {t(hasProgress(playable.game) ? "game.keepMine" : "game.startEmpty")}
      </Button>
    </main>
  );
}
