// The worker: it is sent the library, and then answers requests one at a time.

import load, { Engine } from "engine";

/** `Uint8Array.fromBase64` would do this, but only in the newest browsers. @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** @param {string} packed gzipped, in base 64 */
async function start(packed) {
  const bytes = fromBase64(packed);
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
    const output = engine.take_bytes();
    postMessage({ id, reply: { ...reply, bytes: output } }, { transfer: [output.buffer] });
  } catch (cause) {
    // The library refuses with a sentence. Anything else has left it unfit for use.
    postMessage(typeof cause === "string" ? { id, refusal: cause } : { crash: String(cause) });
  }
});
