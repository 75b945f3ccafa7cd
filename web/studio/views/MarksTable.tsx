// Each pupil and each word, on the screen and as a spreadsheet.

import { useEffect, useRef, useState } from "preact/hooks";
import { clockText } from "../../player/frame.js";
import { deleteResults, listMissed, titleOf } from "../actions/results.ts";
import { saveFile } from "../actions/tasks.ts";
import { locale, type MessageKey, nameFor, t } from "../messages/index.ts";
import type { HomeworkRecord } from "../model/records.ts";
import type { Marks, MarksRow, Outcome } from "../protocol.ts";
import { spreadsheet } from "../storage/spreadsheet.ts";
import { Button, once, Tool } from "./controls.tsx";

/** A longer table is slow to draw, so the rest of it waits to be asked for. */
const FIRST_ROWS = 100;
const NAME_WIDTH = 28;

const SIGNS: Record<Outcome, string> = {
  right: "✓",
  retried: "↻",
  revealed: "◉",
  wrong: "✗",
  unanswered: "·",
  "not-asked": "–",
};

type Column = [heading: MessageKey, cell: (row: MarksRow) => string | number];

/** The columns after the marks. Some are there only if they tell the rows apart. */
function detailColumns(rows: MarksRow[]): Column[] {
  const when = new Intl.DateTimeFormat(locale(), { dateStyle: "short", timeStyle: "short" });
  const optional: Column[] = [
    ["results.attempt", (row) => row.attempt],
    ["sheet.kind", ({ kind }) => nameFor(`kind.${kind}`, kind ?? "")],
    ["option.level", ({ level }) => nameFor(`option.level.${level}`, "")],
  ];
  const wrongTries: Column = ["results.wrongTries", (row) => row.wrongTries];
  return [
    ...optional.filter(([, cell]) => rows.some((row) => cell(row) !== cell(rows[0]))),
    ["results.time", (row) => clockText(row.seconds)],
    ["results.checks", (row) => row.checks],
    ["option.allowed.reveal", (row) => row.reveals],
    ...(rows.some((row) => row.wrongTries > 0) ? [wrongTries] : []),
    ["results.handedIn", (row) => when.format(1000 * row.handedIn)],
  ];
}

export function downloadMarks(record: HomeworkRecord, marks: Marks) {
  const { rows } = marks;
  const counted: Column = ["results.counted", (row) => Number(row.isCounted)];
  const columns = [counted, ...detailColumns(rows)];
  const details = columns.map(([heading]) => t(heading));
  const headings = [t("results.pupil"), t("results.marks"), "%", ...details, ...marks.headings];
  const cells = (row: MarksRow) => [
    row.name,
    row.marks,
    Math.round((100 * row.marks) / (row.outOf || 1)),
    ...columns.map(([, cell]) => cell(row)),
    ...row.outcomes.map((outcome) => t(`outcome.${outcome}`)),
  ];
  const book = spreadsheet(record.title, [headings, ...rows.map(cells)], [NAME_WIDTH]);
  saveFile(book, titleOf(record), ` - ${t("results.marks")}.xlsx`);
}

function PupilRow(props: { record: HomeworkRecord; row: MarksRow; columns: Column[] }) {
  const { record, row, columns } = props;
  const { name, missed } = row;
  return (
    <tr class={row.isCounted ? undefined : "earlier"}>
      <th scope="row">
        <div>
          <bdi>{name}</bdi>
          {row.isCounted && (
            <Tool
              icon="list"
              label={t("results.newListFor", { name })}
              disabled={missed.length === 0}
              onClick={() => listMissed(record, missed, name)}
            />
          )}
        </div>
      </th>
      <td class="total">{`${row.marks}/${row.outOf}`}</td>
      {row.outcomes.map((outcome, word) => (
        <td
          key={word}
          class={`was-${outcome}`}
          title={`${record.words[word]}: ${t(`outcome.${outcome}`)}`}
        >
          <span role="img" aria-label={t(`outcome.${outcome}`)}>
            {SIGNS[outcome]}
          </span>
        </td>
      ))}
      {columns.map(([heading, cell]) => (
        <td key={heading} class="detail">
          {cell(row)}
        </td>
      ))}
      <td>
        <Tool
          icon="close"
          label={t("results.deleteOne", { name })}
          onClick={once(() => deleteResults(record, [row.line]))}
        />
      </td>
    </tr>
  );
}

/** Whether what is in a box is wider than the box. A phone shows no scroll bar to say so. */
function useOverflow() {
  const box = useRef<HTMLElement>(null);
  const [isWider, setIsWider] = useState(false);
  useEffect(() => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      setIsWider(element.scrollWidth > element.clientWidth),
    );
    for (const each of [element, ...element.children]) observer.observe(each);
    return () => observer.disconnect();
  }, []);
  return { box, isWider };
}

export function MarksTable({ record, marks }: { record: HomeworkRecord; marks: Marks }) {
  const [limit, setLimit] = useState(FIRST_ROWS);
  const { box, isWider } = useOverflow();
  const { rows, misses } = marks;
  const columns = detailColumns(rows);
  const used = (Object.keys(SIGNS) as Outcome[]).filter((outcome) =>
    rows.some((row) => row.outcomes.includes(outcome)),
  );
  return (
    <>
      {isWider && (
        <p class="note">
          <span aria-hidden="true">⟷</span> {t("results.scroll")}
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <section ref={box} class="marks" tabIndex={0} aria-label={t("results.marks")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("results.pupil")}</th>
              <th scope="col">{t("results.marks")}</th>
              {marks.headings.map((word, at) => (
                <th key={at} scope="col" class="sideways">
                  <bdi>{word}</bdi>
                </th>
              ))}
              {columns.map(([heading]) => (
                <th key={heading} scope="col">
                  {t(heading)}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, limit).map((row) => (
              <PupilRow key={row.line} record={record} row={row} columns={columns} />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("results.missedBy")}</th>
              <td />
              {misses
                .toSorted((a, b) => a.word - b.word)
                .map(({ word, missed }) => (
                  <td key={word}>{missed}</td>
                ))}
            </tr>
          </tfoot>
        </table>
      </section>
      {rows.length > limit && (
        <Button onClick={() => setLimit(Infinity)}>
          {t("results.showAll", { count: rows.length })}
        </Button>
      )}
      <ul class="legend note">
        {used.map((outcome) => (
          <li key={outcome}>
            <span class={`was-${outcome}`}>{SIGNS[outcome]}</span> {t(`outcome.${outcome}`)}
          </li>
        ))}
      </ul>
    </>
  );
}
