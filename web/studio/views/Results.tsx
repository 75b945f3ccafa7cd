// The Results screen: taking in what pupils have sent, and one homework's marks.

import { useEffect, useState } from "preact/hooks";
import { downloadBackup } from "../actions/exporting.ts";
import { openFiles } from "../actions/files.ts";
import { allHomework, deleteResults, listMissed, receive, titleOf } from "../actions/results.ts";
import { ask } from "../loading/engine.ts";
import { locale, t } from "../messages/index.ts";
import type { HomeworkRecord } from "../model/records.ts";
import type { Marks } from "../protocol.ts";
import { type Failure, type State, update } from "../store.ts";
import { Button, Explanation, Field, FileButton, Menu, once } from "./controls.tsx";
import { downloadMarks, MarksTable } from "./MarksTable.tsx";

/** The missed words that are shown as bars. The table has them all. */
const SHOWN_MISSES = 10;

function Inbox({ receipt }: Pick<State, "receipt">) {
  const [text, setText] = useState("");
  const add = () => {
    receive([text]);
    setText("");
  };
  // A mailbox is read as it is pasted, since showing so much text would only be slow.
  const paste = (event: ClipboardEvent) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const pasted = event.clipboardData?.getData("text/plain");
    if (text || (!pasted && files.length === 0)) return;
    event.preventDefault();
    receive(pasted ? [pasted] : files);
  };
  return (
    <section class="stack inbox">
      <Field label={t("results.paste")}>
        <textarea
          dir="auto"
          rows={3}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onPaste={paste}
        />
      </Field>
      <div class="choices">
        <Button class="primary" disabled={!text.trim()} onClick={add}>
          {t("results.add")}
        </Button>
        <FileButton label={t("results.open")} takesSeveral onFile={(_, all) => openFiles(all)} />
      </div>
      <div class="receipt text" role="status">
        {receipt?.map(({ text, isProblem }) => (
          <p key={text} class={isProblem ? "problem" : undefined}>
            {text}
          </p>
        ))}
      </div>
      <p class="note">{t("results.private")}</p>
    </section>
  );
}

interface Marked {
  record: HomeworkRecord;
  marks: Marks;
}

function MostMissed({ record, marks }: Marked) {
  const [chosen, setChosen] = useState(1);
  // In a whole class, nearly every word is missed by someone.
  const counts = [...new Set(marks.misses.map((word) => word.missed))].filter(Boolean).reverse();
  const least = counts.find((count) => count >= chosen) ?? counts.at(-1) ?? 1;
  const missed = marks.misses.filter((word) => word.missed >= least);
  const choiceOf = (count: number): [string, string] => {
    const words = marks.misses.filter((word) => word.missed >= count).length;
    return [String(count), `${count}+ · ${t("words.count", { count: words })}`];
  };
  const places = missed.map(({ word }) => word);
  return (
    <section class="stack most-missed">
      <h2>{t("results.mostMissed")}</h2>
      {missed.length === 0 && <p>{t("results.noneMissed")}</p>}
      <ul>
        {missed.slice(0, SHOWN_MISSES).map(({ word, missed, asked }) => (
          <li key={word}>
            <bdi>{marks.headings[word]}</bdi>
            <progress aria-hidden="true" value={missed} max={asked} />
            <span>{t("results.share", { count: missed, total: asked })}</span>
          </li>
        ))}
      </ul>
      {marks.rows.some((row) => !row.isLatest) && <p class="note">{t("results.latest")}</p>}
      {marks.rows.some((row) => row.isLatest && !row.isCounted) && (
        <p class="note">{t("results.stepBack")}</p>
      )}
      <div class="choices">
        {counts.length > 1 && (
          <Menu
            label={t("results.missedBy")}
            items={counts.map(choiceOf)}
            value={String(least)}
            onChange={(count) => setChosen(Number(count))}
          />
        )}
        {missed.length > 0 && (
          <Button class="primary" onClick={() => listMissed(record, places)}>
            {t("results.newList")}
          </Button>
        )}
      </div>
    </section>
  );
}

function Marking({ record }: { record: HomeworkRecord }) {
  const [marks, setMarks] = useState<Marks>();
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => {
    const { id, title, words, clues, lines } = record;
    setFailure(undefined);
    ask("marks", { homework: { id, title, words, clues }, lines }).then(setMarks, (cause) =>
      setFailure({ cause, advice: "advice.retry" }),
    );
  }, [record]);
  if (failure) return <Explanation failure={failure} />;
  if (!marks) return <progress aria-label={t("busy.reading")} />;
  return (
    <>
      <MostMissed record={record} marks={marks} />
      <section class="stack whole">
        <MarksTable record={record} marks={marks} />
        <div class="choices">
          <Button onClick={() => downloadMarks(record, marks)}>{t("results.download")}</Button>
          <Button onClick={downloadBackup}>{t("backup.download")}</Button>
          <Button onClick={once(() => deleteResults(record, record.lines))}>
            {t("results.delete")}
          </Button>
        </div>
      </section>
    </>
  );
}

function nameInMenu(record: HomeworkRecord): string {
  const day = new Date(record.sent).toLocaleDateString(locale());
  return `${titleOf(record)} · ${t("words.count", { count: record.words.length })} · ${day}`;
}

export function Results({ state }: { state: State }) {
  const all = allHomework(state);
  const record = all.find(({ id }) => id === state.openHomeworkId) ?? all.at(0);
  return (
    <main class="results">
      <h1 class="unseen">{t("tab.results")}</h1>
      <div class="stack">
        {record ? (
          <Menu
            label={t("results.homework")}
            items={all.map((each) => [each.id, nameInMenu(each)])}
            value={record.id}
            onChange={(openHomeworkId) => update({ openHomeworkId, receipt: undefined })}
          />
        ) : (
          <p>{t("results.none")}</p>
        )}
        <Inbox receipt={state.receipt} />
      </div>
      {record?.lines.length === 0 && <p class="whole">{t("results.waiting")}</p>}
      {record && record.lines.length > 0 && <Marking key={record.id} record={record} />}
    </main>
  );
}
