// The page's side of the worker. A worker that fails or is stopped is replaced when next needed.

export class Stopped extends Error {}

const CRASH = "Something went wrong. Your lists and games are safe, so please try again";

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, {resolve: (reply: any) => void, reject: (cause: Error) => void}>} */
const waiting = new Map();
let asked = 0;

/** @param {Error} cause */
function end(cause) {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(cause);
  waiting.clear();
}

function spawn() {
  const started = new Worker(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));
  started.addEventListener("error", ({ message }) => end(new Error(`${CRASH} (${message})`)));
  started.addEventListener("message", ({ data: { id, reply, refusal, crash } }) => {
    if (crash) end(new Error(`${CRASH} (${crash})`));
    else if (reply) waiting.get(id)?.resolve(reply);
    else waiting.get(id)?.reject(new Error(refusal));
    waiting.delete(id);
  });
  started.postMessage({ packed: document.getElementById("library")?.textContent });
  return started;
}

/** @template {keyof Requests} T
 * @param {T} op @param {Requests[T][0]} request @param {Uint8Array} [bytes]
 * @returns {Promise<Requests[T][1] & {bytes: Uint8Array<ArrayBuffer>}>} */
export function ask(op, request, bytes) {
  return new Promise((resolve, reject) => {
    worker ??= spawn();
    waiting.set(++asked, { resolve, reject });
    worker.postMessage({ id: asked, request: { op, ...request }, bytes });
  });
}

/** Ends whatever the worker is doing. */
export function stop() {
  end(new Stopped("Stopped"));
}
