// The worker: it is sent the library, and then answers requests one at a time.

import load, { Engine, watch_parts } from "engine";
import { CODE_PARTS, overlay, SIGNAL_ADDRESS } from "./overlay.js";

/** The whole module, gzipped and in base 64, or else its core and some parts, each gzipped. */
export type Library = { whole: string } | { core: ArrayBuffer; parts: Map<string, ArrayBuffer> };

export interface Job {
  request: { op: string };
  bytes?: Uint8Array;
}

/** After `lacks` or `crash`, the library was stopped in mid-call and is unfit for use. */
export type Outcome =
  { reply: object } | { refusal: string } | { lacks: string } | { crash: string };

class MissingPart extends Error {}

/** `Uint8Array.fromBase64` would do this, but only in the newest browsers. */
function fromBase64(text: string) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

async function gunzip(bytes: BufferSource) {
  // WebKit cannot stream a blob in a worker that was opened from a disk.
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function assemble(library: Library) {
  if ("whole" in library) return gunzip(fromBase64(library.whole));
  const module = await gunzip(library.core);
  for (const part of library.parts.values()) overlay(module, await gunzip(part));
  return module;
}

async function start(library: Library) {
  const { memory } = await load({ module_or_path: await assemble(library) });
  if ("parts" in library) {
    const requirePart = (name: string) => {
      if (!library.parts.has(name)) throw new MissingPart(name);
    };
    Object.assign(globalThis, { requirePart });
    watch_parts();
  }
  return { engine: new Engine(), memory };
}

function answer({ engine, memory }: Awaited<ReturnType<typeof start>>, job: Job): Outcome {
  try {
    const reply = engine.ask(JSON.stringify(job.request), job.bytes ?? new Uint8Array());
    return { reply: { ...JSON.parse(reply), bytes: engine.take_bytes() } };
  } catch (cause) {
    if (typeof cause === "string") return { refusal: cause };
    if (cause instanceof MissingPart) return { lacks: cause.message };
    const code = CODE_PARTS[new Uint8Array(memory.buffer)[SIGNAL_ADDRESS] - 1];
    return code ? { lacks: code } : { crash: String(cause) };
  }
}

let started: ReturnType<typeof start> | undefined;

addEventListener("message", async ({ data }: MessageEvent<Library | Job>) => {
  if (!("request" in data)) {
    started = start(data);
    // The first job reports a failure to start.
    started.catch(() => {});
    return;
  }
  try {
    if (started) postMessage(answer(await started, data));
  } catch (cause) {
    postMessage({ crash: String(cause) });
  }
});
