// The box that words come in through, and how they were read.

import {
  addDraft,
  answerQuestion,
  canReadAgain,
  dismissImport,
  importOtherSheets,
  pasteLines,
  readAgain,
  sureReading,
  typeDraft,
} from "../actions/importing.ts";
import { leaveExample } from "../actions/lists.ts";
import { attempt, type Task } from "../actions/tasks.ts";
import { labelled, t } from "../messages/index.ts";
import { wordNotice, wordRemark } from "../messages/notices.ts";
import type { Choices, Question, Reading, ReadList, ReadTerm } from "../protocol.ts";
import { type Import, openList, type State, update } from "../store.ts";
import { Button, Checkbox, Explanation, Field, Menu, Tool } from "./controls.tsx";

/** The words that are shown of a reading which is waiting to be added. */
const SHOWN_TERMS = 4;
/** In the menus of columns, this stands for every column, or for none. */
const NO_COLUMN = "0";

function Samples({ terms }: { terms: ReadTerm[] }) {
  return (
    <>
      {terms.map(({ answer, clue }, at) => (
        <span class="sample" key={at}>
          <b dir="auto">{answer}</b>
          {clue && " — "}
          <bdi>{clue}</bdi>
        </span>
      ))}
    </>
  );
}

/** Each reading as a button that shows a few of its words. */
function WhichReading({ question: { doubt, readings } }: { question: Question }) {
  return (
    <fieldset class="question" aria-label={t("question.title")}>
      <p role="alert">
        {wordRemark(doubt)} {t(readings.length > 1 ? "question.which" : "question.confirm")}
      </p>
      {readings.map(({ choices, sections, count, terms }, at) => (
        <Button key={at} onClick={() => answerQuestion(choices)}>
          <span class="note">
            {sections.length > 0 && <bdi>{sections.join(", ")} · </bdi>}
            {t(terms.some(({ clue }) => clue) ? "question.withClues" : "question.noClues", {
              count,
            })}
          </span>
          <Samples terms={terms} />
        </Button>
      ))}
    </fieldset>
  );
}

function ColumnMenus({ importing, reading }: { importing: Import; reading: Reading }) {
  const { sheet, samples, columns } = reading;
  const named = samples.map((sample, at): [string, string] => {
    const name = sheet && at < 26 ? String.fromCharCode(65 + at) : at + 1;
    return [String(at + 1), labelled(String(name), sample)];
  });
  const [answers, clues] = [0, 1].map((side) => String((columns[0]?.[side] ?? -1) + 1));
  const choose = (answer: string, clue: string) => {
    const pair = answer === NO_COLUMN ? [] : [answer, clue].filter((at) => at !== NO_COLUMN);
    readAgain({ ...importing.choices, columns: pair });
  };
  return (
    <>
      <Menu
        label={t("import.answers")}
        items={columns.length > 0 ? named : [[NO_COLUMN, t("import.everyColumn")], ...named]}
        value={answers}
        onChange={(column) => choose(column, column === clues ? answers : clues)}
      />
      <Menu
        label={t("import.clues")}
        items={[[NO_COLUMN, t("import.noClues")], ...named]}
        value={clues}
        onChange={(column) => choose(column === answers ? clues : answers, column)}
      />
    </>
  );
}

function SheetMenu({ label, names, value }: { label: string; names: string[]; value: string }) {
  const items = (value ? names : ["", ...names]).map((name): [string, string] => [name, name]);
  return (
    <Menu label={label} items={items} value={value} onChange={(sheet) => readAgain({ sheet })} />
  );
}

/** A section is chosen by its number, since two may have one name. */
function SectionMenu({ choices, names }: { choices: Choices; names: string[] }) {
  const items = names.map((name, at): [string, string] => [String(at + 1), name]);
  return (
    <Menu
      label={t("import.section")}
      items={[["", t("import.everySection")], ...items]}
      value={choices.sections?.[0] ?? ""}
      onChange={(number) => readAgain({ sheet: choices.sheet, sections: number ? [number] : [] })}
    />
  );
}

async function takeEverySheet() {
  const task: Task = { doing: "busy.reading", failed: t("failed.download"), advice: "advice.list" };
  const taken = await attempt(task, importOtherSheets);
  const lines = taken?.unread.map((text) => t("notice.table-left-out", { text })) ?? [];
  if (lines.length) update({ dialog: { name: "notes", title: t("game.note"), lines } });
  else if (taken) update({ dialog: { name: "book", listIds: taken.listIds } });
}

/** The reader's choices, as controls that override them. */
function ReadingControls({ importing }: { importing: Import }) {
  const { choices, file } = importing;
  const reading = importing.read?.reading;
  return (
    <details open={file !== undefined || Boolean(importing.read?.question)}>
      <summary>{t("import.change")}</summary>
      <div class="fields">
        {reading && reading.sheets.length > 1 && (
          <SheetMenu label={t("import.sheet")} names={reading.sheets} value={reading.sheet ?? ""} />
        )}
        {reading && reading.sheets.length > 1 && (
          <Button onClick={takeEverySheet}>{t("book.everySheet")}</Button>
        )}
        {reading && reading.sections.length > 0 && (
          <SectionMenu choices={choices} names={reading.sections} />
        )}
        {reading && reading.samples.length > 1 && (
          <ColumnMenus importing={importing} reading={reading} />
        )}
        {!reading?.sheet && !importing.tabs?.length && (
          <Field label={t("import.separator")}>
            <input
              defaultValue={choices.separator ?? ""}
              onChange={({ currentTarget: { value } }) =>
                readAgain({ sections: choices.sections, separator: value || null })
              }
            />
          </Field>
        )}
        <Checkbox
          label={t("import.header")}
          value={choices.header ?? Boolean(reading?.header.length)}
          onChange={(header) => readAgain({ ...choices, header })}
        />
      </div>
    </details>
  );
}

/** What was left out. Once words are in the table, what was said of their lines stands there. */
function ReaderNotes({ importing, read }: { importing: Import; read: ReadList }) {
  const inTable = new Set(importing.added && read.terms.map(({ line }) => line));
  const warnings = read.warnings.filter(({ line }) => !inTable.has(line ?? 0));
  const hasUnusedTitle = read.title !== "" && importing.added && !importing.added.title;
  if (read.rejected.length + warnings.length === 0 && !hasUnusedTitle) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <div class="messages" tabIndex={0}>
      {hasUnusedTitle && <p class="note">{t("notice.heading", { text: read.title })}</p>}
      {[...read.rejected, ...warnings].map((notice, at) => (
        <p key={at} class={at < read.rejected.length ? "problem" : "note"}>
          {wordNotice(notice)}
        </p>
      ))}
    </div>
  );
}

function Report({ state, importing }: { state: State; importing: Import }) {
  const { read, failure, tabs, added } = importing;
  const sure = sureReading(importing);
  const unshown = (sure?.terms.length ?? 0) - SHOWN_TERMS;
  const isAsRead = canReadAgain(state);
  const hasChoices = read || Object.keys(importing.choices).length > 0;
  if (!isAsRead && sure?.rejected.length === 0 && sure.warnings.length === 0) return null;
  return (
    <div class="report">
      {read?.question && <WhichReading question={read.question} />}
      {failure && <Explanation failure={failure} />}
      {tabs && tabs.length > 1 && (
        <SheetMenu label={t("import.otherSheet")} names={tabs} value="" />
      )}
      {sure && (
        <div class="outcome">
          <p role="status">{isAsRead && t("import.found", { count: sure.terms.length })}</p>
          {added ? (
            <Tool icon="close" label={t("close")} onClick={dismissImport} />
          ) : (
            <Button class="primary" onClick={addDraft}>
              {t("import.add")}
            </Button>
          )}
        </div>
      )}
      {sure && !added && <Samples terms={sure.terms.slice(0, SHOWN_TERMS)} />}
      {!added && unshown > 0 && <p class="note">{t("import.more", { count: unshown })}</p>}
      {hasChoices && isAsRead && <ReadingControls importing={importing} />}
      {sure && <ReaderNotes importing={importing} read={sure} />}
    </div>
  );
}

export function hasSeveralCells(text: string): boolean {
  return /[\r\n\t]/.test(text.trim());
}

function takePaste(event: ClipboardEvent) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (openList().draft.trim() || !hasSeveralCells(text)) return;
  event.preventDefault();
  leaveExample();
  pasteLines(text);
}

export function ImportBox({ state }: { state: State }) {
  const { draft, rows } = openList(state);
  const { importing } = state;
  const ids = new Set(rows.map(({ id }) => id));
  const isUndone = importing?.added?.rows.every(({ id }) => !ids.has(id));
  return (
    <div class="stack import">
      <Field label={t("words.box")}>
        <textarea
          dir={draft ? "auto" : undefined}
          wrap="off"
          rows={(rows.length > 0 || importing?.file) && draft.split("\n").length < 3 ? 2 : 6}
          placeholder={t("words.boxExample")}
          value={draft}
          onInput={(event) => typeDraft(event.currentTarget.value)}
          onPaste={takePaste}
          onKeyDown={({ key, ctrlKey, metaKey }) =>
            key === "Enter" && (ctrlKey || metaKey) && addDraft()
          }
        />
      </Field>
      {importing && !isUndone && <Report state={state} importing={importing} />}
    </div>
  );
}
