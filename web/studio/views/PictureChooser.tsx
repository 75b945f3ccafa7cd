// Choosing a row's picture: a built-in one, a file, or none.

import { useEffect, useState } from "preact/hooks";
import { describePicture, setPicture, takePicture } from "../actions/pictures.ts";
import { ask } from "../loading/engine.ts";
import { t } from "../messages/index.ts";
import type { Row } from "../model/list.ts";
import type { Picture, PictureOffers } from "../protocol.ts";
import type { Failure } from "../store.ts";
import { Button, closeDialog, Explanation, Field, FileButton, Modal } from "./controls.tsx";

/** The pictures that are shown at first, and that each press adds. */
const PAGE = 48;
const MAX_DESCRIPTION_LENGTH = 300;

export function PictureChooser({ row, language }: { row: Row; language: string }) {
  const [text, setText] = useState(row.answer);
  const [count, setCount] = useState(PAGE);
  const [found, setFound] = useState<PictureOffers>();
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => {
    let isCurrent = true;
    ask("pictures", { text, language, count }).then(
      (offers) => isCurrent && setFound(offers),
      (cause) => setFailure({ cause, advice: "advice.retry" }),
    );
    return () => {
      isCurrent = false;
    };
  }, [text, language, count]);
  const choose = (picture?: Picture) => {
    setPicture(row.id, picture);
    closeDialog();
  };
  const takeFile = async (file: File) => (await takePicture([row.id], file)) && closeDialog();
  return (
    <Modal title={t("picture.title")} class="roomy">
      <Field label={t("picture.search")}>
        <input
          type="search"
          dir="auto"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      {failure && !found && <Explanation failure={failure} />}
      <p class="note" role="status">
        {found && !found.found && text.trim() && t("picture.noMatch")}
      </p>
      <div class="offers">
        {found?.offers.map(({ picture, word, drawing }) => (
          <button key={drawing} type="button" title={word} onClick={() => choose(picture)}>
            <img src={drawing} alt={word} />
          </button>
        ))}
        {found && found.total > count && (
          <Button onClick={() => setCount(count + 3 * PAGE)}>{t("action.more")}</Button>
        )}
      </div>
      <div class="choices">
        <FileButton label={t("picture.own")} onFile={takeFile} />
        <Button onClick={() => choose()}>{t("picture.remove")}</Button>
      </div>
      <p class="note">{t("picture.how")}</p>
      {row.picture && (
        <Field label={t("picture.description")}>
          <input
            dir="auto"
            maxLength={MAX_DESCRIPTION_LENGTH}
            value={row.picture.description}
            onInput={(event) => describePicture(row, event.currentTarget.value)}
          />
        </Field>
      )}
    </Modal>
  );
}
