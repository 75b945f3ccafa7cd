// The other files that a sheet can be, and the sheets that have left the studio before.

import { useEffect, useState } from "preact/hooks";
import { drawHandout } from "../actions/drawing.ts";
import { download, openShare, sourceOf } from "../actions/exporting.ts";
import { isSameSheets, kindOf, layoutsOf, settingsOf } from "../actions/layouts.ts";
import { labelled, locale, nameFor, t } from "../messages/index.ts";
import type { Layout } from "../model/records.ts";
import type { Catalogue, Handout, Output } from "../protocol.ts";
import { openList, type State } from "../store.ts";
import { Button, Drawing, Modal } from "./controls.tsx";

/** What can be downloaded besides the sheet, each with the output that a kind must have for it. */
const FILES = [
  ["key", "key"],
  ["html", "page"],
  ["png", "image"],
  ["ipuz", "puzzle-file"],
  ["puz", "puzzle-file"],
] as const satisfies [string, Output][];

/** A sheet whose stored form is longer takes so long to draw that a download would wait for it. */
const LONGEST_PICTURED = 30_000;

/** Two sheets of one list differ in little but their grids, so each is shown. */
function SmallSheet({ handout }: { handout: Handout }) {
  const [svg, setSvg] = useState<string>();
  const [sheet] = handout.sheets;
  useEffect(() => {
    if (sheet.length > LONGEST_PICTURED) return;
    // Its row is of use without a picture, and a download would say what is wrong.
    drawHandout(handout, 1).then(
      ({ versions }) => setSvg(versions[0].pages[0]),
      () => {},
    );
  }, [sheet]);
  return svg ? <Drawing svg={svg} /> : <span class="paper" />;
}

function Earlier({ layout, catalogue }: { layout: Layout; catalogue: Catalogue }) {
  const { title, sheets, settings } = layout;
  const kind = kindOf(settings, catalogue);
  const handout = { title, sheets, settings: settingsOf(settings, catalogue) };
  const isPrinted = kind.outputs.includes("print");
  const when = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
  const share = () => openShare({ title, source: sourceOf(handout), listId: layout.listId });
  return (
    <li>
      {isPrinted && <SmallSheet handout={handout} />}
      <span class="entry">
        <b>{nameFor(`kind.${kind.name}`, kind.label)}</b>
        {handout.settings.versions > 1 &&
          sheets.length > 1 &&
          `${labelled(t("option.versions"), Math.min(sheets.length, handout.settings.versions))} · `}
        {isPrinted && settings.large && `${t("option.large")} · `}
        {when.format(layout.handedOut)}
      </span>
      {isPrinted && (
        <Button onClick={() => download("pdf", handout)}>{t("download.earlierSheet")}</Button>
      )}
      {kind.outputs.includes("key") && (
        <Button onClick={() => download("key", handout)}>{t("download.earlierKey")}</Button>
      )}
      {kind.outputs.includes("page") && <Button onClick={share}>{t("action.share")}</Button>}
    </li>
  );
}

export function Downloads({ state }: { state: State }) {
  const { catalogue } = state;
  if (!catalogue) return null;
  const { name, outputs } = kindOf(openList(state).settings, catalogue);
  const versions = state.making.made?.sheets.length ?? 0;
  const earlier = layoutsOf(state, state.openListId).filter((layout) => layout.handedOut);
  const sheets = state.making.made?.sheets ?? [];
  const alike = earlier.filter((layout) => kindOf(layout.settings, catalogue).name === name);
  const hasChanged = alike.length > 0 && !alike.some((each) => isSameSheets(each.sheets, sheets));
  return (
    <Modal title={t("download.title")} class="roomy">
      {hasChanged && outputs.includes("print") && <p class="caution">{t("download.changed")}</p>}
      {FILES.filter(([, output]) => outputs.includes(output)).map(([file]) => (
        <Button key={file} disabled={versions === 0} onClick={() => download(file)}>
          {t(`download.${file}`)}
        </Button>
      ))}
      {versions > 1 && outputs.includes("page") && <p class="note">{t("download.versions")}</p>}
      {earlier.length > 0 && (
        <>
          <h3>{t("download.earlier")}</h3>
          <ul class="entries">
            {earlier.map((layout) => (
              <Earlier key={layout.id} layout={layout} catalogue={catalogue} />
            ))}
          </ul>
        </>
      )}
    </Modal>
  );
}
