// The table of words and clues, with what became of each row.

import { Component } from "preact";
import { isComposing } from "../../player/dom.js";
import { downloadSpreadsheet } from "../actions/exporting.ts";
import { addDraft, pasteInClue, pasteLines, waitingReading } from "../actions/importing.ts";
import {
  addRow,
  anotherClue,
  historyOf,
  redo,
  removeRow,
  typeAnswer,
  typeClue,
  undo,
} from "../actions/lists.ts";
import { isPictureFile, rowsAwaiting, takePicture } from "../actions/pictures.ts";
import { t } from "../messages/index.ts";
import { wordRemark } from "../messages/notices.ts";
import { countWords, type Row } from "../model/list.ts";
import { type Making, openList, type State, update } from "../store.ts";
import { once, Tool } from "./controls.tsx";
import { hasSeveralCells } from "./ImportBox.tsx";

type Column = "answer" | "clue";

interface Outcome {
  problem?: string;
  note?: string;
  /** The bank's clues for the row, one on each line. */
  loan?: string;
  /** The address of its picture, if that is emoji. */
  drawing?: string;
}

function outcomesById({ made, rowIds }: Making): Map<string, Outcome> {
  const outcomes = new Map<string, Outcome>();
  const add = (line: number | null, more: Outcome) => {
    const id = rowIds[(line ?? 0) - 1];
    outcomes.set(id, { ...outcomes.get(id), ...more });
  };
  for (const notice of made?.problems ?? []) add(notice.line, { problem: wordRemark(notice) });
  for (const notice of made?.notes ?? []) add(notice.line, { note: wordRemark(notice) });
  for (const { line, clues } of made?.loans ?? []) add(line, { loan: clues.join("\n") });
  for (const [line, drawing] of made?.drawings ?? []) add(line, { drawing });
  return outcomes;
}

/** Moves the cursor to a cell, once the store's changes have been drawn. */
function focusCell(row: Row | undefined, column: Column) {
  queueMicrotask(() => document.getElementById(row ? `${column}-${row.id}` : "add-word")?.focus());
}

function rowAfter({ id }: Row): Row | undefined {
  const { rows } = openList();
  return rows[rows.findIndex((row) => row.id === id) + 1];
}

interface CellProps {
  row: Row;
  column: Column;
  label: string;
  placeholder?: string;
  isInvalid?: boolean;
}

/** It grows with its text, because the style sheet puts an unseen copy of that in the same place. */
function Cell({ row, column, label, placeholder, isInvalid }: CellProps) {
  const type = column === "answer" ? typeAnswer : typeClue;
  const goDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    const next = rowAfter(row);
    focusCell(next ?? addRow(), next ? column : "answer");
  };
  const paste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!hasSeveralCells(text)) return;
    event.preventDefault();
    if (column === "clue") pasteInClue(row, text);
    else pasteLines(text, row.id);
  };
  return (
    <div class="growing" data-copy={row[column] || placeholder}>
      <textarea
        id={`${column}-${row.id}`}
        rows={1}
        dir={row[column] ? "auto" : undefined}
        aria-label={label}
        aria-invalid={isInvalid}
        aria-describedby={`said-${row.id}`}
        placeholder={placeholder}
        value={row[column]}
        onInput={(event) => type(row, event.currentTarget.value.replace(/[\r\n]+/g, " "))}
        onKeyDown={goDown}
        onPaste={paste}
      />
    </div>
  );
}

/** Takes a picture that is pasted or dropped anywhere in a row. Word offers a picture of any text
 * that is copied from it too, so text comes first. */
function receivePicture(row: Row, event: Event, data: DataTransfer | null) {
  const files = [...(data?.files ?? [])];
  const isText = event.type === "paste" && data?.getData("text/plain").trim();
  if (files.length !== 1 || !isPictureFile(files[0]) || isText) return;
  event.preventDefault();
  const awaiting = rowsAwaiting(files[0]);
  takePicture(awaiting.length ? awaiting : [row.id], files[0]);
}

function PictureButton({ row, number, drawing }: Pick<RowProps, "row" | "number" | "drawing">) {
  const content = row.picture?.content;
  const address =
    content && "image" in content ? `data:image/jpeg;base64,${content.image.jpeg}` : drawing;
  const emoji = content && "emoji" in content && content.emoji;
  const label = t("picture.button", { number });
  const open = () => update({ dialog: { name: "picture", rowId: row.id } });
  if (!address && !emoji) return <Tool icon="photo" label={label} onClick={open} />;
  return (
    <button type="button" class="tool pictured" title={label} aria-label={label} onClick={open}>
      {address ? <img src={address} alt="" /> : emoji}
    </button>
  );
}

interface RowProps extends Outcome {
  row: Row;
  number: number;
  language: string;
}

/** A list may have 2,000 rows, so one is drawn again only when something about it has changed. */
class TableRow extends Component<RowProps> {
  shouldComponentUpdate(next: RowProps) {
    const keys = Object.keys({ ...this.props, ...next }) as (keyof RowProps)[];
    return keys.some((key) => this.props[key] !== next[key]);
  }

  render({ row, number, problem, note, loan, drawing }: RowProps) {
    const hasOwnClue = row.clue !== "" && !row.isBorrowed;
    const clues = loan && !hasOwnClue ? loan.split("\n") : [];
    const awaited = row.pictureFile && t("notice.picture-file", { name: row.pictureFile });
    const said = [problem, note, awaited, ...(row.remarks ?? []).map(wordRemark)].filter(Boolean);
    const remove = (event: MouseEvent) => {
      const next = rowAfter(row);
      once(() => removeRow(row))(event);
      // A tap must not bring up the keyboard, but a key must not leave the focus nowhere.
      if (event.detail === 0) focusCell(next, "answer");
    };
    return (
      <tr
        class={clues.length > 0 ? "borrowed" : undefined}
        onPaste={(event) => receivePicture(row, event, event.clipboardData)}
        onDrop={(event) => receivePicture(row, event, event.dataTransfer)}
      >
        <td>
          <Cell
            row={row}
            column="answer"
            label={t("table.wordNumber", { number })}
            isInvalid={problem !== undefined}
          />
        </td>
        <td>
          <div class="clue-cell">
            <Cell
              row={row}
              column="clue"
              label={t("table.clueNumber", { number })}
              placeholder={clues[0]}
            />
            {clues.length > 0 && (
              <Tool
                icon="again"
                label={t("table.anotherClue")}
                onClick={() => anotherClue(row, clues)}
              />
            )}
            <PictureButton row={row} number={number} drawing={drawing} />
          </div>
          <p id={`said-${row.id}`} class={problem ? "problem" : "note"}>
            {said.length > 0 && said.join(" ")}
          </p>
        </td>
        <td>
          <Tool icon="close" label={t("table.remove", { number })} onClick={remove} />
        </td>
      </tr>
    );
  }
}

export function Table({ state }: { state: State }) {
  const list = openList(state);
  const { past, future } = historyOf(state);
  const outcomes = outcomesById(state.making);
  // The words that wait in the box are on the sheet, and go in a spreadsheet too.
  const count = countWords(list) + (waitingReading(state)?.terms.length ?? 0);
  const addWord = async () => {
    await addDraft();
    focusCell(addRow(), "answer");
  };
  return (
    <div>
      <div class="toolbar">
        <span class="note">{t("words.count", { count })}</span>
        <Tool icon="undo" label={t("undo")} disabled={past.length === 0} onClick={undo} />
        <Tool icon="redo" label={t("redo")} disabled={future.length === 0} onClick={redo} />
        <Tool
          icon="download"
          label={t("table.spreadsheet")}
          disabled={count === 0}
          onClick={() => downloadSpreadsheet(list)}
        />
      </div>
      {list.rows.some((row) => outcomes.get(row.id)?.loan) && (
        <p class="note loan">{t("table.borrowed")}</p>
      )}
      <table class="terms" hidden={list.rows.length === 0}>
        <thead>
          <tr>
            <th scope="col">{t("table.word")}</th>
            <th scope="col">{t("table.clue")}</th>
            <th scope="col">
              <span class="unseen">{t("play.remove")}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {list.rows.map((row, at) => (
            <TableRow
              key={row.id}
              row={row}
              number={at + 1}
              language={state.language}
              {...outcomes.get(row.id)}
            />
          ))}
        </tbody>
      </table>
      <button type="button" id="add-word" onClick={addWord}>
        {t("table.add")}
      </button>
    </div>
  );
}
