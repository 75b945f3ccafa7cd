// The studio in WebKit, by Debian's webkit2gtk-driver under a virtual screen.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { ROOT } from "./common.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries something until it works. The limit only ends a failing test. */
async function eventually(attempt) {
  for (const end = Date.now() + 90_000; ; await sleep(200)) {
    try {
      return await attempt();
    } catch (cause) {
      if (Date.now() > end) throw cause;
    }
  }
}

/** Starts a browser, and gives a way to send it WebDriver's commands. */
async function webKit(t) {
  const port = await freePort();
  const options = { detached: true, stdio: "ignore" };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], options);
  await once(driver, "spawn");
  t.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const request = { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  const { sessionId } = await eventually(() => send("", { capabilities: {} }));
  return (command, body) => send(`/${sessionId}/${command}`, body);
}

test("the studio starts from a disk, and draws its example", async (t) => {
  const send = await webKit(t);
  await send("url", { url: pathToFileURL(join(ROOT, "target", "web", "blanks.html")).href });
  const script = "return document.querySelector('.pages').textContent";
  await eventually(async () => {
    assert.match(await send("execute/sync", { script, args: [] }), /Awake at night/);
  });
});
