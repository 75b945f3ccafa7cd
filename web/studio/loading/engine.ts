// The page's side of the worker.
//
// On a host, the library starts with only the parts that a first sheet needs. A request that comes
// to a missing part is abandoned, and is run again by a new worker once the part has been fetched.
// So no reply ever depends on which parts had arrived.

import type { Requests } from "../protocol.ts";
import { keepEverythingSoon } from "./host.ts";
import { addPart, library } from "./parts.ts";
import type { Job, Outcome } from "./worker.ts";

export { Unreachable } from "./parts.ts";

/** The work was ended by `stop`. */
export class Stopped extends Error {}

/** The library failed. Its worker has been ended, and the next request starts a new one. */
export class Crashed extends Error {}

/** The bytes that go with a reply, which are none for most. */
export interface WithBytes {
  bytes: Uint8Array<ArrayBuffer>;
}

/** The requests that go on with the work that `start` began. No other depends on an earlier one. */
const CONTINUING: (keyof Requests)[] = ["step", "best"];
/** Once one of these is answered, the visitor has something to look at. */
const SHOWING: (keyof Requests)[] = ["best", "daily", "category", "open"];

const workerAddress = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
let worker: Worker | undefined;
/** The last `start` and the steps since, and how many of them this worker has done. */
let work: Job[] = [];
let workDone = 0;
let queue: Promise<unknown> = Promise.resolve();
let stopping = new AbortController();
const fetchWatchers = new Set<(isFetching: boolean) => void>();

function endWorker() {
  worker?.terminate();
  worker = undefined;
  workDone = 0;
}

/** Waits for something, unless `stop` comes first. */
function unlessStopped<T>(promise: Promise<T>, signal: AbortSignal) {
  return new Promise<T>((resolve, reject) => {
    const onAbort = () => reject(signal.reason);
    signal.addEventListener("abort", onAbort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
    if (signal.aborted) onAbort();
  });
}

async function waitForNetwork<T>(fetching: Promise<T>, signal: AbortSignal) {
  for (const watcher of fetchWatchers) watcher(true);
  try {
    return await unlessStopped(fetching, signal);
  } finally {
    for (const watcher of fetchWatchers) watcher(false);
  }
}

async function runOnce(job: Job, signal: AbortSignal) {
  if (!worker) {
    const arrived = PARTS ? await waitForNetwork(library(), signal) : await library();
    signal.throwIfAborted();
    worker = new Worker(workerAddress);
    worker.postMessage(arrived);
  }
  const running = worker;
  const outcome = new Promise<Outcome>((resolve) => {
    running.onmessage = ({ data }) => resolve(data);
    running.onerror = ({ message }) => resolve({ crash: message });
  });
  running.postMessage(job);
  return unlessStopped(outcome, signal);
}

/** Runs a job, after any earlier work that it goes on with and that this worker has not done. */
async function runInPlace(job: Job, signal: AbortSignal) {
  while (isContinuing(job) && workDone < work.length) {
    const outcome = await runOnce(work[workDone], signal);
    if ("lacks" in outcome || "crash" in outcome) return outcome;
    workDone += 1;
  }
  return runOnce(job, signal);
}

function isContinuing(job: Job) {
  return CONTINUING.some((op) => op === job.request.op);
}

function remember(job: Job) {
  if (job.request.op === "start") work = [job];
  else if (isContinuing(job)) work.push(job);
  else return;
  workDone = work.length;
}

async function run(job: Job, signal: AbortSignal) {
  signal.throwIfAborted();
  let outcome = await runInPlace(job, signal);
  while ("lacks" in outcome) {
    endWorker();
    await waitForNetwork(addPart(outcome.lacks), signal);
    outcome = await runInPlace(job, signal);
  }
  if ("crash" in outcome) {
    endWorker();
    work = [];
    throw new Crashed(outcome.crash);
  }
  if ("refusal" in outcome) throw new Error(outcome.refusal);
  remember(job);
  return outcome.reply;
}

/**
 * Sends the library a request, after fetching whatever parts that needs. Requests are answered in
 * the order of asking. The library's refusal is a plain `Error` with its text.
 */
export async function ask<Op extends keyof Requests>(
  op: Op,
  request: Requests[Op][0],
  bytes?: Uint8Array,
): Promise<Requests[Op][1] & WithBytes> {
  const { signal } = stopping;
  // The request may be run later, and more than once, so it must not change meanwhile.
  const job = { request: structuredClone({ op, ...request }), bytes };
  const answered = queue.then(() => run(job, signal));
  queue = answered.catch(() => {});
  const reply = await answered;
  if (SHOWING.includes(op)) keepEverythingSoon();
  return reply as Requests[Op][1] & WithBytes;
}

/** Ends whatever the worker is doing. Every request that is waiting fails with `Stopped`. */
export function stop() {
  stopping.abort(new Stopped("Stopped"));
  stopping = new AbortController();
  endWorker();
  work = [];
}

/** Tells when a request starts and stops waiting for the network. It gives a way to stop telling. */
export function watchFetching(watcher: (isFetching: boolean) => void): () => void {
  fetchWatchers.add(watcher);
  return () => fetchWatchers.delete(watcher);
}
