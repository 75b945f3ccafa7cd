// A static host on this machine, which gzips what it serves and counts the bytes.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TARGET = join(import.meta.dirname, "..", "..", "target");
export const BINDINGS = join(TARGET, "engine", "bound");
export const ONE_FILE = join(TARGET, "web", "blanks.html");
export const SITE = join(TARGET, "web", "site");

/** The answer of a host that takes a request and never replies. */
export const SILENCE = Symbol("silence");

/** The site is in a folder, as it is on GitHub Pages. */
const FOLDER = "/school/";
const TEXT_TYPES = { ".html": "text/html", ".js": "text/javascript", ".txt": "text/plain" };

/**
 * Serves a folder until the test ends. Setting the host's `answer` changes what it sends: that is
 * given a file's name and its bytes, and gives a page's text, other bytes, null to hang up,
 * or `SILENCE`.
 */
export async function serve(t, folder = SITE) {
  const host = { address: "", served: [], answer: (_name, bytes) => bytes };
  const server = createServer((request, response) => {
    const name = new URL(request.url, host.address).pathname.slice(FOLDER.length) || "index.html";
    const path = join(folder, name);
    const content = host.answer(name, existsSync(path) ? readFileSync(path) : undefined);
    if (content === SILENCE) return;
    if (content === null) return response.destroy();
    if (content === undefined) return response.writeHead(404).end();
    const type = TEXT_TYPES[typeof content === "string" ? ".html" : extname(name)];
    const body = type ? gzipSync(content) : content;
    const headers = type ? { "content-type": type, "content-encoding": "gzip" } : {};
    host.served.push({ name, bytes: body.length });
    // This is how long GitHub Pages lets a browser use a file without asking again.
    response.writeHead(200, { ...headers, "cache-control": "max-age=600" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  host.address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  return host;
}

export function bytesServed(host) {
  return host.served.reduce((sum, { bytes }) => sum + bytes, 0);
}
