// The page's side of the worker. A worker that fails or is stopped is replaced when next needed.

import type { Requests } from "../protocol.ts";

/** The work was ended by `stop`. */
export class Stopped extends Error {}

/** The library failed. Its worker has been ended, and the next request starts a new one. */
export class Crashed extends Error {}

/** A part of the studio could not be fetched from its host. Asking again tries again. */
export class Unreachable extends Error {}

/** The bytes that go with a reply, which are none for most. */
export interface WithBytes {
  bytes: Uint8Array<ArrayBuffer>;
}

interface Waiting {
  // biome-ignore lint/suspicious/noExplicitAny: each request has a reply of its own.
  resolve(reply: any): void;
  reject(cause: Error): void;
}

let worker: Worker | undefined;
const waiting = new Map<number, Waiting>();
let lastId = 0;
const fetchWatchers = new Set<(isFetching: boolean) => void>();

function end(cause: Error) {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(cause);
  waiting.clear();
}

function spawn() {
  const started = new Worker(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));
  started.addEventListener("error", ({ message }) => end(new Crashed(message)));
  started.addEventListener("message", ({ data: { id, reply, refusal, crash } }) => {
    if (crash) end(new Crashed(crash));
    else if (reply) waiting.get(id)?.resolve(reply);
    else waiting.get(id)?.reject(new Error(refusal));
    waiting.delete(id);
  });
  started.postMessage({ packed: document.getElementById("library")?.textContent });
  return started;
}

/**
 * Sends the library a request, after fetching whatever parts that needs. Requests are answered in
 * the order of asking. The library's refusal is a plain `Error` with its sentence.
 */
export function ask<Op extends keyof Requests>(
  op: Op,
  request: Requests[Op][0],
  bytes?: Uint8Array,
): Promise<Requests[Op][1] & WithBytes> {
  return new Promise((resolve, reject) => {
    worker ??= spawn();
    lastId += 1;
    waiting.set(lastId, { resolve, reject });
    worker.postMessage({ id: lastId, request: { op, ...request }, bytes });
  });
}

/** Ends whatever the worker is doing. Every request that is waiting fails with `Stopped`. */
export function stop() {
  end(new Stopped("Stopped"));
}

/** Tells when a request starts and stops waiting for the network. It gives a way to stop telling. */
export function watchFetching(watcher: (isFetching: boolean) => void): () => void {
  fetchWatchers.add(watcher);
  return () => fetchWatchers.delete(watcher);
}
