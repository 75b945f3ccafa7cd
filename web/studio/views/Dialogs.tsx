// The box that lies over the screen, if there is one.

import { useEffect, useState } from "preact/hooks";
import { chooseFont, downloadBackup } from "../actions/exporting.ts";
import { ask } from "../loading/engine.ts";
import { LANGUAGES, t } from "../messages/index.ts";
import { type Dialog, type Failure, openList, prefer, type State } from "../store.ts";
import { Button, closeDialog, Drawing, Explanation, FileButton, Menu, Modal } from "./controls.tsx";
import { Downloads } from "./Downloads.tsx";
import { later } from "./later.tsx";
import { MyLists } from "./MyLists.tsx";

const Book = later(async () => (await import("./Book.tsx")).Book);
const PictureChooser = later(async () => (await import("./PictureChooser.tsx")).PictureChooser);
const Share = later(async () => (await import("./Share.tsx")).Share);

function closeThen(act: () => void) {
  closeDialog();
  act();
}

function About({ language }: Pick<State, "language">) {
  const [licences, setLicences] = useState<string>();
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => {
    ask("licenses", {}).then(
      ({ text }) => setLicences(text),
      (cause) => setFailure({ cause, advice: "advice.retry" }),
    );
  }, []);
  return (
    <Modal title={t("about.title")} class="wide">
      <p>{t("about.summary")}</p>
      <p>{t("about.models")}</p>
      <Menu
        label={t("about.language")}
        items={Object.entries(LANGUAGES).map(([code, { name }]) => [code, name])}
        value={language}
        onChange={(code) => prefer({ language: code })}
      />
      {failure && <Explanation failure={failure} />}
      {licences && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
        <section class="licenses" tabIndex={0} aria-label={t("about.licences")} lang="en" dir="ltr">
          {licences}
        </section>
      )}
    </Modal>
  );
}

function FontNeeded({ missing, retry, printInstead, goOn }: Extract<Dialog, { name: "font" }>) {
  const take = async (file: File) => (await chooseFont(file)) && closeThen(retry);
  return (
    <Modal title={t("font.title")}>
      <p class="text">{t("sheet.missingLetters", { letters: missing })}</p>
      <p>{t("font.advice")}</p>
      <Button class="primary" onClick={() => closeThen(printInstead)}>
        {t("action.print")}
      </Button>
      <FileButton label={t("font.choose")} onFile={take} />
      <Button onClick={() => closeThen(goOn)}>{t("font.goOn")}</Button>
    </Modal>
  );
}

function Unsaved({ goOn }: Extract<Dialog, { name: "unsaved" }>) {
  const backUp = () => {
    downloadBackup();
    goOn();
  };
  return (
    <Modal title={t("unsaved.title")}>
      <p>{t("unsaved.advice")}</p>
      <Button class="primary" onClick={() => closeThen(backUp)}>
        {t("backup.download")}
      </Button>
      <Button onClick={() => closeThen(goOn)}>{t("unsaved.goOn")}</Button>
    </Modal>
  );
}

export function Dialogs({ state }: { state: State }) {
  const { dialog } = state;
  switch (dialog?.name) {
    case undefined:
      return null;
    case "about":
      return <About language={state.language} />;
    case "lists":
      return <MyLists state={state} />;
    case "downloads":
      return <Downloads state={state} />;
    case "book":
      return <Book state={state} listIds={dialog.listIds} />;
    case "picture": {
      const { rows, settings } = openList(state);
      const row = rows.find(({ id }) => id === dialog.rowId);
      return row ? <PictureChooser row={row} language={settings.language ?? ""} /> : null;
    }
    case "share":
      return <Share {...dialog} hostedAddress={state.preferences.hostedAddress} />;
    case "font":
      return <FontNeeded {...dialog} />;
    case "unsaved":
      return <Unsaved {...dialog} />;
    case "page":
      return (
        <Modal title={t("preview.title")} class="enlarged">
          <Drawing svg={dialog.svg} />
        </Modal>
      );
    case "failed":
      return (
        <Modal title={dialog.title}>
          <Explanation failure={dialog.failure} />
        </Modal>
      );
    case "notes":
      return (
        <Modal title={dialog.title}>
          {[...new Set(dialog.lines)].map((line) => (
            <p key={line} class="text">
              {line}
            </p>
          ))}
        </Modal>
      );
  }
}
