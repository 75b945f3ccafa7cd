// Work that a person waits for, and the files that go in and out.

import { Stopped, stop } from "../loading/engine.ts";
import { TooLarge } from "../messages/failures.ts";
import { type MessageKey, t } from "../messages/index.ts";
import { update } from "../store.ts";

/** Work that ends sooner than this shows no dialog. */
const QUICK_MS = 500;
const MAX_FILE_BYTES = 64 << 20;
const MAX_NAME_LENGTH = 60;
/** How long a browser has to start on a download. */
const DOWNLOAD_MS = 60_000;

/** What is said while a task runs, and if it fails. */
export interface Task {
  doing: MessageKey;
  failed: string;
  advice: MessageKey;
}

/** Does some work. If that takes long it can be stopped, and if it fails the cause is shown. */
export async function attempt<T>(task: Task, work: () => Promise<T>): Promise<T | undefined> {
  let showing: ReturnType<typeof setTimeout> | undefined;
  const cancelled = new Promise<undefined>((resolve) => {
    const cancel = () => {
      resolve(undefined);
      stop();
    };
    showing = setTimeout(() => update({ busy: { title: t(task.doing), cancel } }), QUICK_MS);
  });
  try {
    return await Promise.race([work(), cancelled]);
  } catch (cause) {
    if (cause instanceof Stopped) return undefined;
    const failure = { cause, advice: task.advice };
    update({ dialog: { name: "failed", title: task.failed, failure } });
    return undefined;
  } finally {
    clearTimeout(showing);
    update({ busy: undefined });
  }
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES) throw new TooLarge();
  return new Uint8Array(await file.arrayBuffer());
}

export function saveFile(content: BlobPart, title: string, ending: string) {
  const name = title.replace(/[^\p{L}\p{M}\p{N}-]+/gu, " ").trim() || t("file.puzzle");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = [...name].slice(0, MAX_NAME_LENGTH).join("") + ending;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
