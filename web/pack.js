// Packs the studio's code and the built library into one page.
// Usage: node pack.js [BINDINGS_FOLDER OUT_FOLDER]

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MAX_BYTES = 12_000_000;
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'%3E%3Cpath fill='%23ffdf70' d='M0 0h2v2H0'/%3E%3Cpath fill='%231f55c4' d='M1 0h1v1H0v1h1'/%3E%3C/svg%3E";

const target = join(import.meta.dirname, "..", "target");
const [bindings = join(target, "engine", "bound"), out = join(target, "web")] =
  process.argv.slice(2);
const studio = join(import.meta.dirname, "studio");

/** @param {string} name @param {import("esbuild").BuildOptions} options */
function bundle(name, options = {}) {
  const entryPoints = [join(studio, name)];
  const built = buildSync({ entryPoints, bundle: true, minify: true, ...options, write: false });
  return built.outputFiles[0].text;
}

/** @param {string} text */
function hash(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const worker = bundle("loading/worker.js", {
  alias: { engine: resolve(bindings, "engine.js") },
  define: { "import.meta.url": '""' },
});
const entry = existsSync(join(studio, "app.tsx")) ? "loading/entry.ts" : "main.js";
const script = bundle(entry, { define: { WORKER: JSON.stringify(worker) } });
const style = bundle("studio.css");
const library = gzipSync(readFileSync(join(bindings, "engine_bg.wasm")), { level: 9 });
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob: 'self'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];
const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>blanks</title>
<link rel="icon" href="${ICON}">
<style>${style}</style>
<div id="studio"><p class="starting">Loading blanks…<noscript> It needs JavaScript.</noscript></p></div>
<script id="library" type="text/plain">${library.toString("base64")}</script>
<script>${script}</script>
</html>
`;
const size = Buffer.byteLength(page);
if (size > MAX_BYTES) throw new Error(`the studio has ${size} bytes, and may have ${MAX_BYTES}`);
mkdirSync(out, { recursive: true });
writeFileSync(join(out, "blanks.html"), page);
copyFileSync(join(studio, "loading", "offline.js"), join(out, "blanks-offline.js"));
copyFileSync(join(import.meta.dirname, "..", "NOTICES.txt"), join(out, "NOTICES.txt"));
console.error(`${join(out, "blanks.html")}: ${(size / 1e6).toFixed(1)} MB`);
