// The Make screen: a list on one side, and its sheet on the other.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shortcutLetter } from "../../player/dom.js";
import { download, downloadBackup, print, shareList } from "../actions/exporting.ts";
import { openFiles } from "../actions/files.ts";
import { addDraft } from "../actions/importing.ts";
import { kindOf, layoutsOf } from "../actions/layouts.ts";
import { anotherLayout, blankList, edit, leaveList, redo, show, undo } from "../actions/lists.ts";
import { playList } from "../actions/routes.ts";
import { t } from "../messages/index.ts";
import { needsBackup } from "../storage/backup.ts";
import { openList, type State, update } from "../store.ts";
import { Button, Field, FileButton } from "./controls.tsx";
import { ImportBox } from "./ImportBox.tsx";
import { Kinds, Options } from "./Options.tsx";
import { Preview, SheetNotes } from "./Preview.tsx";
import { Table } from "./Table.tsx";

const MAX_TITLE_LENGTH = 200;

/** A field's own undo knows nothing of rows, so the list's takes its place everywhere. */
function handleUndoKeys(event: KeyboardEvent) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;
  const action = { z: event.shiftKey ? redo : undo, y: redo }[shortcutLetter(event)];
  if (!action) return;
  event.preventDefault();
  action();
}

function Step(props: { number: number; title: string; children: ComponentChildren }) {
  return (
    <div class="head">
      <h2>
        <span class="step" aria-hidden="true">
          {props.number}
        </span>
        {props.title}
      </h2>
      <div class="choices">{props.children}</div>
    </div>
  );
}

function Words({ state }: { state: State }) {
  const list = openList(state);
  const startList = () => {
    show(blankList());
    document.querySelector<HTMLElement>(".import textarea")?.focus();
  };
  const showLists = async () => {
    await addDraft();
    update({ dialog: { name: "lists" } });
  };
  return (
    <section class="stack your-words">
      <Step number={1} title={t("words.heading")}>
        <Button onClick={() => leaveList(startList)}>{t("words.new")}</Button>
        <FileButton label={t("words.open")} takesSeveral onFile={(_, all) => openFiles(all)} />
        <Button onClick={showLists}>{t("lists.title")}</Button>
      </Step>
      <Field label={t("words.title")}>
        <input
          dir={list.title ? "auto" : undefined}
          maxLength={MAX_TITLE_LENGTH}
          placeholder={t("words.titleExample")}
          value={list.title}
          onInput={(event) => edit({ title: event.currentTarget.value }, "title")}
        />
      </Field>
      <ImportBox state={state} />
      <Table state={state} />
      {list.formerText && (
        <details>
          <summary>{t("words.formerText")}</summary>
          <p class="text note" dir="auto">
            {list.formerText}
          </p>
        </details>
      )}
      {needsBackup(state) && !state.isUnsaved && (
        <aside class="reminder">
          <span>{t("backup.why")}</span>
          <Button onClick={downloadBackup}>{t("backup.download")}</Button>
        </aside>
      )}
    </section>
  );
}

function Actions(props: { state: State; isPrinted: boolean; isPlayed: boolean }) {
  const { state, isPrinted, isPlayed } = props;
  const disabled = !state.making.made?.sheets.length;
  const hasEarlier = layoutsOf(state, state.openListId).some((layout) => layout.handedOut);
  return (
    <div class="actions">
      {isPrinted && (
        <>
          <Button class="primary" disabled={disabled} onClick={() => download("pdf")}>
            {t("action.pdf")}
          </Button>
          <Button disabled={disabled} onClick={() => print("pdf")}>
            {t("action.print")}
          </Button>
        </>
      )}
      {isPlayed && (
        <>
          <Button class={isPrinted ? "" : "primary"} disabled={disabled} onClick={playList}>
            {t("action.play")}
          </Button>
          <Button disabled={disabled} onClick={shareList}>
            {t("action.share")}
          </Button>
        </>
      )}
      <Button
        disabled={disabled && !hasEarlier}
        aria-label={t("action.moreDownloads")}
        onClick={() => update({ dialog: { name: "downloads" } })}
      >
        {t("action.more")}
      </Button>
    </div>
  );
}

export function Make({ state }: { state: State }) {
  const [showsOptions, setShowsOptions] = useState(false);
  useEffect(() => {
    addEventListener("keydown", handleUndoKeys);
    return () => removeEventListener("keydown", handleUndoKeys);
  }, []);
  const { catalogue } = state;
  const { settings } = openList(state);
  const kind = catalogue && kindOf(settings, catalogue);
  const isPrinted = kind?.outputs.includes("print") ?? true;
  const hasLayouts =
    kind?.options.some(({ name }) => name === "versions" || name === "cards") ?? true;
  return (
    <main class={showsOptions ? "make with-options" : "make"}>
      <h1 class="unseen">{t("make.title")}</h1>
      <Words state={state} />
      <section class="stack result">
        <Step number={2} title={t("sheet.heading")}>
          {hasLayouts && <Button onClick={anotherLayout}>{t("sheet.another")}</Button>}
          <Button aria-expanded={showsOptions} onClick={() => setShowsOptions(!showsOptions)}>
            {t("sheet.options")}
          </Button>
        </Step>
        <Kinds catalogue={catalogue} chosen={kind} />
        <SheetNotes state={state} />
        <div class="stage">
          {showsOptions && catalogue && <Options catalogue={catalogue} chosen={settings} />}
          <Preview state={state} isPrinted={isPrinted} />
        </div>
      </section>
      <Actions
        state={state}
        isPrinted={isPrinted}
        isPlayed={kind?.outputs.includes("page") ?? true}
      />
    </main>
  );
}
