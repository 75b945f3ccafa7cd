// The service worker: it serves the studio from a copy, and renews the copy when it can.

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} Lasting */
/** @typedef {Lasting & {request: Request, respondWith(response: Promise<Response>): void}} Fetching */

/** The studio's own address, since that is the scope that it asks for. @type {string} */
const PAGE = /** @type {any} */ (self).registration.scope;

async function renew() {
  const response = await fetch(PAGE);
  // A network's sign-in page must not replace the studio.
  if (response.ok && !response.redirected) await (await caches.open("blanks")).put(PAGE, response);
}

addEventListener("install", (event) => /** @type {Lasting} */ (event).waitUntil(renew()));

addEventListener("fetch", (untypedEvent) => {
  const event = /** @type {Fetching} */ (untypedEvent);
  if (event.request.url.split(/[?#]/)[0] !== PAGE) return;
  event.respondWith(caches.match(PAGE).then((copy) => copy ?? fetch(event.request)));
  event.waitUntil(renew().catch(() => {}));
});
