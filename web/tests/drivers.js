// The three browser engines behind one small interface: `go`, `run`, `click`, `type` and `close`.
//
// Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven by WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../browser.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
/** Where `.ci/run` puts geckodriver, if the machine has none. */
const GECKODRIVER_FOLDER = join(import.meta.dirname, "..", "..", "target", "geckodriver", "bin");
const JSON_HEADERS = { "content-type": "application/json" };
const WINDOW = { width: 1366, height: 768 };
const WEBDRIVER_ENTER = "\uE007";

/** Tries something until it works. The limit only ends a failing test. */
export async function eventually(attempt) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (cause) {
      if (Date.now() > end) throw cause;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webDriver([program, ...flags], capabilities) {
  const port = await freePort();
  const env = { ...process.env, PATH: process.env.PATH + delimiter + GECKODRIVER_FOLDER };
  const options = { detached: true, stdio: "ignore", env };
  const driver = spawn(program, [...flags, `--port=${port}`], options);
  await once(driver, "spawn");
  const call = async (method, path, body) => {
    const request = { method, headers: JSON_HEADERS, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  const endDriver = () => process.kill(-driver.pid);
  const { sessionId } = await eventually(() => call("GET", "/status"))
    .then(() => call("POST", "/session", { capabilities: { alwaysMatch: capabilities } }))
    .catch((cause) => {
      endDriver();
      throw cause;
    });
  const send = (command, body = {}) => call("POST", `/session/${sessionId}/${command}`, body);
  await send("window/rect", WINDOW);
  const press = (key) => ["keyDown", "keyUp"].map((type) => ({ type, value: key }));
  return {
    go: (url) => send("url", { url }),
    run: (code, ...args) =>
      send("execute/sync", { script: `return (${code})(...arguments)`, args }),
    click: (value) =>
      eventually(async () => {
        const found = await send("element", {
          using: value[0] === "/" ? "xpath" : "css selector",
          value,
        });
        await send(`element/${Object.values(found)[0]}/click`);
      }),
    type(text) {
      const actions = [...text.replaceAll("\n", WEBDRIVER_ENTER)].flatMap(press);
      return send("actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    close: () => call("DELETE", `/session/${sessionId}`).finally(endDriver),
  };
}

async function chromium() {
  const browser = await launch();
  const page = await browser.newPage({ viewport: WINDOW });
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    go: (url) => page.goto(url),
    run: (code, ...args) => page.evaluate(`(${code})(...${JSON.stringify(args)})`),
    click: (selector) => page.locator(selector).first().click(),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

function firefox() {
  return webDriver(["geckodriver"], { "moz:firefoxOptions": { args: ["-headless"] } });
}

function webKit() {
  return webDriver(["xvfb-run", "-a", "-s", "-screen 0 1600x900x24", "WebKitWebDriver"], {});
}

export const DRIVERS = { Chromium: chromium, Firefox: firefox, WebKit: webKit };
