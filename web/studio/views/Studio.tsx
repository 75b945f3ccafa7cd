// The whole page: its header, the screen, and whatever lies over that.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { downloadBackup } from "../actions/exporting.ts";
import { t } from "../messages/index.ts";
import { save } from "../storage/saving.ts";
import { type State, update } from "../store.ts";
import { Button, Drawing, Modal, once, Tool } from "./controls.tsx";
import { Dialogs } from "./Dialogs.tsx";
import { FailedGame, FileProgress, PlayedGame, Waiting } from "./Game.tsx";
import { Lobby } from "./Lobby.tsx";
import { later } from "./later.tsx";
import { Make } from "./Make.tsx";

const Results = later(async () => (await import("./Results.tsx")).Results);

const TOAST_MS = 10_000;

const TABS = ["make", "play", "results"] as const;

/** The screens on the way to a game are under Play. */
function tabOf({ screen }: State) {
  return TABS.find((tab) => tab === screen.name) ?? "play";
}

function Header({ state }: { state: State }) {
  return (
    <header>
      <div class="brand" role="img" aria-label="blanks" dir="ltr">
        {[..."blanks"].map((letter) => (
          <span key={letter}>{letter}</span>
        ))}
      </div>
      <nav>
        {TABS.map((tab) => (
          <a key={tab} href={`#${tab}`} aria-current={tab === tabOf(state) ? "page" : undefined}>
            {t(`tab.${tab}`)}
          </a>
        ))}
      </nav>
      <p class="note">{t("frame.promise")}</p>
      <Button class="about" onClick={() => update({ dialog: { name: "about" } })}>
        {t("about.button")}
      </Button>
    </header>
  );
}

/** It stays in view, and cannot be closed, until a save succeeds. */
function UnsavedBanner() {
  return (
    <div class="unsaved" role="alert">
      <p>
        <b>{t("unsaved.title")}.</b> {t("unsaved.advice")}
      </p>
      <Button onClick={downloadBackup}>{t("backup.download")}</Button>
      <Button onClick={save}>{t("retry")}</Button>
    </div>
  );
}

function Toast({ toast }: Pick<State, "toast">) {
  const hide = () => update({ toast: undefined });
  useEffect(() => {
    const timer = toast && setTimeout(hide, TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div class="toast" role="status">
      {toast && (
        <>
          <span>{toast.text}</span>
          {toast.undo && <Button onClick={once(toast.undo)}>{t("undo")}</Button>}
          <Tool icon="close" label={t("close")} onClick={hide} />
        </>
      )}
    </div>
  );
}

function Printing({ printing }: Required<Pick<State, "printing">>) {
  useEffect(() => {
    // A phone prints after `print` has returned, so the pages stay until the page is used again.
    const forget = () => update({ printing: undefined });
    const events = ["pointerdown", "keydown", "hashchange"];
    for (const name of events) addEventListener(name, forget);
    print();
    return () => {
      for (const name of events) removeEventListener(name, forget);
    };
  }, [printing]);
  return (
    <div class={`printing on-${printing.paper}`}>
      {printing.pages.map((svg, at) => (
        <Drawing key={at} svg={svg} />
      ))}
    </div>
  );
}

function Screen({ state }: { state: State }) {
  const { screen } = state;
  switch (screen.name) {
    case "make":
      return <Make state={state} />;
    case "play":
      return <Lobby state={state} />;
    case "results":
      return <Results state={state} />;
    case "waiting":
      return <Waiting />;
    case "failed":
      return <FailedGame failure={screen.failure} />;
    case "file-progress":
      return <FileProgress {...screen} />;
    case "game":
      return <PlayedGame playable={screen.playable} />;
  }
}

export function Studio({ state }: { state: State }) {
  const { screen, busy, printing } = state;
  const isGame = screen.name === "game";
  const tab = t(`tab.${tabOf(state)}`);
  const title = isGame ? screen.playable.game.title : `${tab} · blanks`;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <>
      <div class={`screen at-${screen.name} ${printing ? "unprinted" : ""}`}>
        {!isGame && <Header state={state} />}
        {!isGame && state.isUnsaved && <UnsavedBanner />}
        <Screen state={state} />
        {tabOf(state) !== "play" && <Toast toast={state.toast} />}
        <Dialogs state={state} />
        {busy && (
          <Modal title={busy.title} onClose={busy.cancel}>
            <progress aria-label={busy.title} />
            <Button onClick={busy.cancel}>{t("stop")}</Button>
          </Modal>
        )}
      </div>
      {printing && <Printing printing={printing} />}
    </>
  );
}
