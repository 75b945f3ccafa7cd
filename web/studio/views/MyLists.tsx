// The lists that are kept, and their backup.

import { useState } from "preact/hooks";
import { downloadBackup, downloadSpreadsheet } from "../actions/exporting.ts";
import { restoreFile } from "../actions/files.ts";
import { kindOf } from "../actions/layouts.ts";
import { deleteList, destroyList, leaveList, restoreList, show } from "../actions/lists.ts";
import { locale, t } from "../messages/index.ts";
import { countWords, isBlankList, type List, nameOf } from "../model/list.ts";
import { DAYS_IN_BIN } from "../model/records.ts";
import { getState, openList, type State, update } from "../store.ts";
import { Button, closeDialog, FileButton, Modal, once, Tool } from "./controls.tsx";

function shownName(list: List): string {
  return nameOf(list) || t("lists.untitled");
}

function Summary({ list }: { list: List }) {
  const day = new Date(list.changed).toLocaleDateString(locale());
  return (
    <>
      <b dir="auto">{shownName(list)}</b>
      {list.deleted
        ? t("lists.deleted")
        : `${t("words.count", { count: countWords(list) })} · ${day}`}
    </>
  );
}

/** A list that has just been deleted keeps its place, so that no other moves under the finger. */
function ListRow({ list }: { list: List }) {
  const verb = t(list.deleted ? "undo" : "lists.delete");
  const open = () => {
    closeDialog();
    if (list.id !== getState().openListId) leaveList(() => show(getState().lists[list.id]));
  };
  return (
    <li class={list.deleted ? "removed" : undefined}>
      <Button class="entry" disabled={Boolean(list.deleted)} onClick={open}>
        <Summary list={list} />
      </Button>
      <Tool
        icon="download"
        label={t("table.spreadsheet")}
        onClick={() => downloadSpreadsheet(list)}
      />
      <Button
        aria-label={`${verb} ${shownName(list)}`}
        onClick={once(() => (list.deleted ? restoreList(list) : deleteList(list)))}
      >
        {verb}
      </Button>
    </li>
  );
}

function Bin({ lists }: { lists: List[] }) {
  return (
    <details>
      <summary>{t("lists.bin", { days: DAYS_IN_BIN })}</summary>
      <ul class="entries">
        {lists.map((list) => (
          <li key={list.id}>
            <span class="entry">
              <Summary list={list} />
            </span>
            <Button onClick={once(() => restoreList(list))}>{t("lists.restore")}</Button>
            <Button onClick={once(() => destroyList(list))}>{t("lists.destroy")}</Button>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function MyLists({ state }: { state: State }) {
  const [opened] = useState(Date.now);
  const all = Object.values(state.lists)
    .filter((list) => list.changed > 0 && !isBlankList(list))
    .sort((a, b) => b.changed - a.changed);
  const isInBin = (list: List) => list.deleted !== undefined && list.deleted < opened;
  const shown = all.filter((list) => !isInBin(list));
  const kind = state.catalogue && kindOf(openList(state).settings, state.catalogue);
  const canMakeBook = shown.length > 0 && kind?.outputs.includes("print");
  return (
    <Modal title={t("lists.title")} class="roomy">
      {shown.length === 0 && <p>{t("lists.none")}</p>}
      <ul class="entries">
        {shown.map((list) => (
          <ListRow key={list.id} list={list} />
        ))}
      </ul>
      {all.some(isInBin) && <Bin lists={all.filter(isInBin)} />}
      {canMakeBook && (
        <Button onClick={() => update({ dialog: { name: "book" } })}>{t("book.button")}</Button>
      )}
      <p class="note">{t("backup.why")}</p>
      <div class="choices">
        <Button onClick={downloadBackup}>{t("backup.download")}</Button>
        <FileButton label={t("backup.restore")} onFile={restoreFile} />
      </div>
    </Modal>
  );
}
