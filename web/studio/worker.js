// The worker: it is sent the library, and then answers requests one at a time.

import load, { Engine } from "engine";
import { decode } from "./base85.js";

/** @param {string} packed gzipped, in base 85 */
async function start(packed) {
  const bytes = decode(packed);
  // WebKit cannot stream a blob in a worker that was opened from a disk.
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  await load({ module_or_path: await new Response(stream).arrayBuffer() });
  return new Engine();
}

/** @type {Promise<Engine> | undefined} */
let started;

addEventListener("message", async ({ data: { id, request, bytes, packed } }) => {
  try {
    started ??= start(packed);
    const engine = await started;
    if (!request) return;
    const reply = JSON.parse(engine.ask(JSON.stringify(request), bytes ?? new Uint8Array()));
    const own = engine.take_bytes();
    postMessage({ id, reply: { ...reply, bytes: own } }, { transfer: [own.buffer] });
  } catch (cause) {
    // The library refuses with a sentence. Anything else has left it unfit for use.
    postMessage(typeof cause === "string" ? { id, refusal: cause } : { crash: String(cause) });
  }
});
