// Choosing the lists of a book.

import { useState } from "preact/hooks";
import { downloadBook } from "../actions/books.ts";
import { keptLists } from "../actions/lists.ts";
import { locale, t } from "../messages/index.ts";
import { countWords, nameOf } from "../model/list.ts";
import type { State } from "../store.ts";
import { Button, Checkbox, closeDialog, Field, Modal } from "./controls.tsx";

const MAX_TITLE_LENGTH = 200;

export function Book({ state }: { state: State }) {
  const lists = keptLists(state).filter((list) => countWords(list) > 0);
  // "Week 2" comes before "Week 10".
  lists.sort((a, b) => nameOf(a).localeCompare(nameOf(b), locale(), { numeric: true }));
  const [title, setTitle] = useState("");
  const [skipped, setSkipped] = useState<string[]>([]);
  const chosen = lists.filter(({ id }) => !skipped.includes(id));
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
      <div class="chapters">
        {lists.map((list) => (
          <Checkbox
            key={list.id}
            label={nameOf(list)}
            value={!skipped.includes(list.id)}
            onChange={(isIn) =>
              setSkipped(isIn ? skipped.filter((id) => id !== list.id) : [...skipped, list.id])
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
