// The code that puts a game inside another page.

import { useEffect, useState } from "preact/hooks";
import type { Shared } from "../actions/exporting.ts";
import { publish } from "../actions/homework.ts";
import { t } from "../messages/index.ts";
import { escapeMarkup } from "../model/markup.ts";
import type { Failure } from "../store.ts";
import { Button, Explanation, Field, useCopying } from "./controls.tsx";

/** A game runs its script, saves a result as a file, and prints. */
const PERMISSIONS = "allow-scripts allow-downloads allow-modals";
const FRAME_HEIGHT = 640;

function attribute(name: string, value: string): string {
  return `${name}="${escapeMarkup(value)}"`;
}

/** A link keeps its progress in its own site's storage. With no link the frame holds the whole
 * page, and gets no storage, since that would be the storage of the site round it. */
async function embedCode({ title, source, listId }: Shared, link?: string): Promise<string> {
  const game = link
    ? attribute("src", link)
    : attribute("srcdoc", new TextDecoder().decode((await publish("html", source, listId)).bytes));
  const attributes = [
    attribute("title", title || t("file.puzzle")),
    `width="100%" height="${FRAME_HEIGHT}" style="max-height: 90vh" allow="web-share"`,
    attribute("sandbox", link ? `${PERMISSIONS} allow-same-origin` : PERMISSIONS),
    game,
  ];
  return `<iframe ${attributes.join(" ")}></iframe>`;
}

/** `link` is empty while one is being made, and there is no code until it has come. */
export function Embed({ link, ...shared }: Shared & { link?: string }) {
  const [isOpen, setIsOpen] = useState(false);
  const [code, setCode] = useState("");
  const [failure, setFailure] = useState<Failure>();
  const { field, said, copy } = useCopying<HTMLTextAreaElement>(code);
  useEffect(() => {
    setCode("");
    setFailure(undefined);
    if (!isOpen || link === "") return;
    let isWanted = true;
    embedCode(shared, link).then(
      (made) => isWanted && setCode(made),
      (cause) => isWanted && setFailure({ cause, advice: "advice.retry" }),
    );
    return () => {
      isWanted = false;
    };
  }, [isOpen, link, shared.source]);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{t("share.embed")}</summary>
      {failure && <Explanation failure={failure} />}
      {code && link !== "" && (
        <div class="stack">
          <Field label={t("share.embedCode")}>
            <textarea ref={field} readOnly dir="ltr" rows={3} value={code} />
          </Field>
          <Button onClick={copy}>{t("share.copyCode")}</Button>
          <p class="note" role="status">
            {said}
          </p>
        </div>
      )}
    </details>
  );
}
