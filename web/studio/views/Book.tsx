// Choosing the lists of a book.

import { useState } from "preact/hooks";
import { downloadBook } from "../actions/books.ts";
import { kindOf } from "../actions/layouts.ts";
import { choose, keptLists } from "../actions/lists.ts";
import { locale, nameFor, t } from "../messages/index.ts";
import { countWords, nameOf } from "../model/list.ts";
import { openList, type State } from "../store.ts";
import { Button, Checkbox, closeDialog, Field, Modal } from "./controls.tsx";

const MAX_TITLE_LENGTH = 200;

/** `listIds` are the chapters to start with, if not all the lists. */
export function Book({ state, listIds }: { state: State; listIds?: string[] }) {
  const lists = keptLists(state).filter((list) => countWords(list) > 0);
  // "Week 2" comes before "Week 10".
  lists.sort((a, b) => nameOf(a).localeCompare(nameOf(b), locale(), { numeric: true }));
  const [title, setTitle] = useState("");
  const [order, setOrder] = useState(listIds ?? lists.map(({ id }) => id));
  const chosen = order.flatMap((id) => lists.filter((list) => list.id === id));
  const { settings } = openList(state);
  const { catalogue } = state;
  const make = () => {
    closeDialog();
    downloadBook(title.trim() || nameOf(chosen[0]), chosen);
  };
  return (
    <Modal title={t("book.button")} class="roomy">
      <p>{t("book.how")}</p>
      <Field label={t("words.title")}>
        <input
          dir="auto"
          maxLength={MAX_TITLE_LENGTH}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </Field>
      <Field label={t("sheet.kind")}>
        <select
          value={catalogue && kindOf(settings, catalogue).name}
          onChange={(event) => choose({ kind: event.currentTarget.value })}
        >
          {catalogue?.kinds
            .filter(({ outputs }) => outputs.includes("print"))
            .map(({ name, label }) => (
              <option key={name} value={name}>
                {nameFor(`kind.${name}`, label)}
              </option>
            ))}
        </select>
      </Field>
      <Checkbox
        label={t("option.large")}
        value={settings.large ?? false}
        onChange={(large) => choose({ large })}
      />
      <div class="chapters">
        {lists.map((list) => (
          <Checkbox
            key={list.id}
            label={`${chosen.includes(list) ? `${chosen.indexOf(list) + 1}. ` : ""}${nameOf(list)}`}
            value={chosen.includes(list)}
            onChange={(isIn) =>
              setOrder(isIn ? [...order, list.id] : order.filter((id) => id !== list.id))
            }
          />
        ))}
      </div>
      <Button class="primary" disabled={chosen.length === 0} onClick={make}>
        {t("action.pdf")}
      </Button>
    </Modal>
  );
}
