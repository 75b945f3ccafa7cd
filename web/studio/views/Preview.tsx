// The sheet beside its key, as they will print, and what there is to say about them.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { draw } from "../actions/drawing.ts";
import { chooseFont, missingVersions, print } from "../actions/exporting.ts";
import { addDraft } from "../actions/importing.ts";
import { kindOf, settingsOf } from "../actions/layouts.ts";
import { choose } from "../actions/lists.ts";
import { hurry, layOut, loadCatalogue } from "../actions/making.ts";
import { nameFor, t } from "../messages/index.ts";
import { wordNotice } from "../messages/notices.ts";
import { countWords } from "../model/list.ts";
import type { Preview as Drawn } from "../protocol.ts";
import { getState, openList, type State, update } from "../store.ts";
import { Button, Drawing, Explanation, FileButton } from "./controls.tsx";
import { GamePicture } from "./pictures.tsx";

/** The pages that are shown of each version. */
const SHOWN_PAGES = 4;
/** A key whose drawing is longer would hold up typing and downloads, so it waits for a pause. */
const HEAVY_KEY = 1_000_000;
const PAUSE_MS = 1500;

async function showFirstProblem() {
  await addDraft();
  const { made, rowIds } = getState().making;
  const line = made?.problems[0]?.line ?? 1;
  const { rows } = openList();
  // A row that was still in the box has no id among those of the sheet.
  const row = rows.find(({ id }) => id === rowIds[line - 1]) ?? rows[line - 1];
  document.getElementById(`answer-${row?.id}`)?.focus();
}

export function SheetNotes({ state }: { state: State }) {
  const { catalogue, preview } = state;
  const { made, progress } = state.making;
  const settings = catalogue && settingsOf(openList(state).settings, catalogue);
  const isFinal = made && settings && progress === undefined;
  const fewer = isFinal && missingVersions({ sheets: made.sheets, settings });
  const general = made?.notes.filter(({ line }) => !line) ?? [];
  const pages = Math.max(0, ...(preview?.versions ?? []).map(({ pages }) => pages.length));
  const facts = pages > 0 && settings?.large ? [t("option.large")] : [];
  // Each pupil has one of a sheet's cards, and not a copy of them all.
  const options = settings && kindOf(settings, catalogue).options.map(({ name }) => name);
  const ofPages = options?.includes("cards") ? "sheet.pagesInAll" : "sheet.pages";
  if (pages > 1) facts.push(t(ofPages, { count: pages }));
  const lacksClues = made?.problems.some(({ what }) => what.code === "no-clue");
  const offersPictures =
    lacksClues && options?.includes("pictures") && settings?.pictures === "none";
  const signs = (made?.signs ?? []).map(
    ([level, sign]) => `${sign} ${nameFor(`option.level.${level}`, level)}`,
  );
  const hasSheet = Boolean(made?.sheets.length);
  return (
    <div class="sheet-notes" role="status">
      {hasSheet && state.importing?.read?.question && (
        <p class="caution">{t("preview.question")}</p>
      )}
      {made?.problems.some(({ line }) => line) && (
        <Button class="problem" onClick={showFirstProblem}>
          {t("sheet.leftOut", { count: made.problems.length })}
        </Button>
      )}
      {offersPictures && (
        <Button onClick={() => choose({ pictures: "colour" })}>{t("picture.offer")}</Button>
      )}
      {isFinal && made.pieces > 1 && (
        <p class="caution">{t("sheet.pieces", { count: made.pieces })}</p>
      )}
      {fewer && <p class="caution">{fewer}</p>}
      {signs.length > 0 && <p class="note">{t("sheet.signs", { signs: signs.join(" · ") })}</p>}
      {facts.length > 0 && <p class="note">{facts.join(" · ")}</p>}
      {general.map((notice) => (
        <p key={notice.text} class="note">
          {wordNotice(notice)}
        </p>
      ))}
      {preview?.missing && (
        <p class="caution">
          <span>{t("sheet.missingLetters", { letters: preview.missing })}</span>
          <Button onClick={() => print("pdf")}>{t("action.print")}</Button>
          <FileButton label={t("font.choose")} onFile={chooseFont} />
        </p>
      )}
    </div>
  );
}

function Page({ svg, label, ...rest }: { svg: string; label: string; class?: string }) {
  return (
    <div {...rest}>
      <Drawing svg={svg} />
      <button
        type="button"
        aria-label={label}
        onClick={() => update({ dialog: { name: "page", svg } })}
      />
    </div>
  );
}

function Key({ svg, isIdle }: { svg: string; isIdle: boolean }) {
  const [awaited, setAwaited] = useState<string>();
  const isHeavy = svg.length >= HEAVY_KEY;
  useEffect(() => {
    const timer = isHeavy && isIdle ? setTimeout(() => setAwaited(svg), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [svg, isHeavy, isIdle]);
  if (isHeavy && awaited !== svg) return <div class="answers" />;
  return <Page class="answers" svg={svg} label={t("preview.enlargeKey")} />;
}

function Spreads(props: { preview: Drawn; versions: number; isIdle: boolean }) {
  const { preview, versions, isIdle } = props;
  const isCut = preview.versions.some(({ pages }) => pages.length > SHOWN_PAGES);
  return (
    <>
      {preview.versions.flatMap(({ pages, key }, version) =>
        pages.slice(0, SHOWN_PAGES).map(
          (svg, at) =>
            // With no key, pages go in twos, which puts flash cards' backs beside their fronts.
            (key || at % 2 === 0) && (
              <div class="spread" key={`${version} ${at}`}>
                <Page svg={svg} label={t("preview.enlarge")} />
                {!key && pages[at + 1] && <Page svg={pages[at + 1]} label={t("preview.enlarge")} />}
                {at === 0 && key && <Key svg={key} isIdle={isIdle} />}
              </div>
            ),
        ),
      )}
      {(isCut || versions > preview.versions.length) && <p>{t("preview.more")}</p>}
    </>
  );
}

function Empty({ children }: { children: ComponentChildren }) {
  return <div class="empty">{children}</div>;
}

async function tryAgain() {
  if (!getState().catalogue) await loadCatalogue();
  layOut();
  draw();
}

function Content({ state, isPrinted }: { state: State; isPrinted: boolean }) {
  const { made, failure, progress } = state.making;
  const list = openList(state);
  if (failure) {
    return (
      <Empty>
        <Explanation failure={failure} />
        <Button onClick={tryAgain}>{t("retry")}</Button>
      </Empty>
    );
  }
  if (!made?.sheets.length) {
    if (state.importing?.read?.question) return <Empty>{t("preview.question")}</Empty>;
    const general = made?.problems.find(({ line }) => !line);
    if (general) return <Empty>{wordNotice(general)}</Empty>;
    if (made?.problems.length) return <Empty>{t("preview.unusable")}</Empty>;
    const isComing = countWords(list) > 0 && (!made || progress !== undefined);
    return <Empty>{t(isComing ? "preview.loading" : "preview.empty")}</Empty>;
  }
  if (!isPrinted) {
    return (
      <Empty>
        <GamePicture isSnowman={list.settings.snowman === true} />
        {t("preview.onScreen")}
      </Empty>
    );
  }
  if (!state.preview) return <Empty>{t("preview.loading")}</Empty>;
  const isIdle = progress === undefined && !state.busy;
  return <Spreads preview={state.preview} versions={made.sheets.length} isIdle={isIdle} />;
}

export function Preview({ state, isPrinted }: { state: State; isPrinted: boolean }) {
  const { progress } = state.making;
  return (
    <div class="preview">
      <section class="pages" aria-label={t("preview.title")}>
        <Content state={state} isPrinted={isPrinted} />
      </section>
      <div class="working" hidden={progress === undefined}>
        {t("preview.improving")}
        <progress aria-label={t("preview.improving")} value={progress ?? 0} />
        <Button onClick={hurry}>{t("stop")}</Button>
      </div>
    </div>
  );
}
