// Getting a game to pupils: a link and its QR code, a file, or code for a website.

import { useEffect, useState } from "preact/hooks";
import { downloadPage, downloadScorm, type Shared, shareWith } from "../actions/exporting.ts";
import { publish } from "../actions/homework.ts";
import { kindOf } from "../actions/layouts.ts";
import { ask } from "../loading/engine.ts";
import { isHosted } from "../loading/host.ts";
import { nameFor, t } from "../messages/index.ts";
import type { QrPicture, Settings, SheetKind } from "../protocol.ts";
import { type Failure, getState, prefer } from "../store.ts";
import { Button, Checkbox, Explanation, Field, Modal, useCopying } from "./controls.tsx";
import { Embed } from "./Embed.tsx";
import { Ticks } from "./Options.tsx";

/** Google Classroom takes 2,024 characters, and some mail programs no more. */
const LONGEST_LINK = 2000;
/**
 * A projected code is about 1.3 m across, and a phone 7 m away needs squares of about 13 mm to give
 * each a few pixels. This is an estimate, and is the side of a code of version 20.
 */
const FINEST_CODE_FOR_A_ROOM = 97;
/** The empty squares that a scanner needs round a code. */
const QUIET_ZONE = 4;

/** An address without what is the teacher's own: a password, a query, a session or a game. */
function publicAddress(typed: string): string | undefined {
  try {
    const { protocol, origin, pathname } = new URL(
      typed.includes("://") ? typed : `https://${typed}`,
    );
    const isWeb = /^https?:$/.test(protocol) && !/\s/.test(typed);
    return isWeb ? origin + pathname.replace(/;[^/]*/g, "") : undefined;
  } catch {
    return undefined;
  }
}

/** A game that came as a link is shared as it came, and has no kind to choose for. */
function kindOfShared({ source }: Shared): SheetKind | undefined {
  const { catalogue } = getState();
  return catalogue && "sheet" in source ? kindOf(source.settings, catalogue) : undefined;
}

/** Whether it is homework, and the help that it offers. */
function HowPlayed(shared: Shared) {
  const { source } = shared;
  const kind = kindOfShared(shared);
  if (!kind?.outputs.includes("homework") || !("sheet" in source)) return null;
  const { handIn, allowed, help } = source.settings;
  // A game with no grid says at once whether a try is right, unless it is homework.
  const offered = kind.help.filter((name) => name !== "check" || kind.squares || handIn);
  const ticked = allowed ?? (help === false ? [] : ["check", "reveal"]);
  const others = ticked.filter((name) => !offered.includes(name));
  const change = (changes: Partial<Settings>) => shareWith(shared, changes);
  return (
    <div class="how-played">
      <Checkbox
        label={t("option.handIn")}
        value={handIn === true}
        onChange={(handIn) => change({ handIn })}
      />
      {handIn && <p class="note">{t("share.homework")}</p>}
      {handIn && <p class="caution">{t("share.forgeable")}</p>}
      {offered.length > 0 && (
        <Ticks
          label={t("option.allowed")}
          items={offered.map((name) => [name, nameFor(`option.allowed.${name}`, name)])}
          value={ticked}
          onChange={(names) => change({ allowed: [...others, ...names] })}
        />
      )}
    </div>
  );
}

/** The ways to share that need no link. */
function FileOffers({ isBest, link, ...shared }: Shared & { isBest: boolean; link?: string }) {
  return (
    <>
      <Button class={isBest ? "primary" : undefined} onClick={() => downloadPage(shared)}>
        {t("share.file")}
      </Button>
      {kindOfShared(shared)?.outputs.includes("homework") && (
        <Button onClick={() => downloadScorm(shared)}>{t("share.scorm")}</Button>
      )}
      <Embed {...shared} link={link} />
    </>
  );
}

function AddressForm({ known, onAnswer }: { known: string; onAnswer: (address: string) => void }) {
  const [typed, setTyped] = useState(known);
  const [isRefused, setIsRefused] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    const address = publicAddress(typed.trim());
    if (address) onAnswer(address);
    else setIsRefused(true);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <p>{t("share.ask")}</p>
      <Field label={t("share.address")}>
        <input
          dir="ltr"
          inputMode="url"
          placeholder="https://school.example/blanks.html"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      {isRefused && (
        <p class="problem" role="alert">
          {t("share.badAddress")}
        </p>
      )}
      <div class="choices">
        <Button onClick={() => onAnswer("")}>{t("share.noAddress")}</Button>
        <Button class="primary" onClick={submit}>
          {t("share.useAddress")}
        </Button>
      </div>
    </form>
  );
}

function QrCode({ side, path }: QrPicture) {
  const whole = side + 2 * QUIET_ZONE;
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${whole} ${whole}`}
      role="img"
      aria-label={t("share.qr")}
    >
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}

interface Export {
  link: string;
  code?: QrPicture;
}

async function exportLink(address: string, { source, listId }: Shared): Promise<Export> {
  const link = `${address}#p=${(await publish("link", source, listId)).link}`;
  return { link, code: await ask("qr", { link }).catch(() => undefined) };
}

function hasOwnPictures({ listId }: Shared): boolean {
  const rows = getState().lists[listId ?? ""]?.rows ?? [];
  return rows.some(({ picture }) => picture && "image" in picture.content);
}

/** While another link is being made, the last stays in place, but cannot be copied. */
function LinkOffer({ address, ...shared }: Shared & { address: string }) {
  const [exported, setExported] = useState<Export & Pick<Shared, "source">>();
  const [failure, setFailure] = useState<Failure>();
  const { source } = shared;
  const { field, said, copy } = useCopying<HTMLInputElement>(exported?.link);
  useEffect(() => {
    setFailure(undefined);
    // An earlier link may take longer than a later one, and must not then replace it.
    let isWanted = true;
    exportLink(address, shared).then(
      (made) => isWanted && setExported({ ...made, source }),
      (cause) => isWanted && setFailure({ cause, advice: "advice.retry" }),
    );
    return () => {
      isWanted = false;
    };
  }, [address, source]);
  if (!exported && !failure) return <progress aria-label={t("busy.finishing")} />;

  const isReady = exported?.source === source;
  const link = isReady ? exported.link : "";
  const code = exported?.code;
  const isTooLong = link.length > LONGEST_LINK;
  return (
    <div class="sharing">
      {code && !failure && <QrCode {...code} />}
      <div class="stack">
        <HowPlayed {...shared} />
        {failure ? (
          <Explanation failure={failure} />
        ) : (
          <p>{code ? t("share.how") : t("share.noCode")}</p>
        )}
        {code && code.side > FINEST_CODE_FOR_A_ROOM && <p class="caution">{t("share.tooDense")}</p>}
        {isTooLong && (
          <p class="caution">
            {t("share.tooLong", { count: link.length })}{" "}
            {hasOwnPictures(shared) && t("share.ownPictures")}
          </p>
        )}
        <input
          ref={field}
          readOnly
          dir="ltr"
          aria-label={t("share.link")}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button class={isTooLong ? undefined : "primary"} disabled={!isReady} onClick={copy}>
          {t("share.copy")}
        </Button>
        <p class="note" role="status">
          {said}
        </p>
        <a href={link || undefined} target="_blank" rel="noreferrer">
          {t("share.try")}
        </a>
        <FileOffers {...shared} isBest={isTooLong} link={failure ? undefined : link} />
      </div>
    </div>
  );
}

/** From a disk, `hostedAddress` is asked for once. It is empty if the teacher has none. */
export function Share({ hostedAddress, ...shared }: Shared & { hostedAddress?: string }) {
  const [isChanging, setIsChanging] = useState(false);
  const address = isHosted ? publicAddress(location.href) : hostedAddress;
  const isAsking = address === undefined || isChanging;
  const hasLink = !isAsking && address !== "";
  const answer = (given: string) => {
    prefer({ hostedAddress: given });
    setIsChanging(false);
  };
  return (
    <Modal
      title={(hasLink && shared.title) || t("action.share")}
      class={hasLink ? "wide" : "roomy"}
    >
      {isAsking && <AddressForm known={address ?? ""} onAnswer={answer} />}
      {isAsking && <hr />}
      {hasLink ? (
        <LinkOffer {...shared} address={address} />
      ) : (
        <>
          <HowPlayed {...shared} />
          <p>{t("share.fileOnly")}</p>
          <FileOffers {...shared} isBest={!isAsking} />
        </>
      )}
      {!isHosted && !isAsking && (
        <Button class="quiet" onClick={() => setIsChanging(true)}>
          {t("share.setAddress")}
        </Button>
      )}
    </Modal>
  );
}
