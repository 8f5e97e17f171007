// A WebDriver client, with the few methods of a Puppeteer page that the tests use.
import { expect } from "@playwright/test";

import { DESKTOP } from "../support/chromium.js";

const HEADERS = { "content-type": "application/json" };
const KEYS = { ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

/** Opens a browser through the driver that is starting on `port`. */
export async function connect(port, capabilities) {
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, headers: HEADERS, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await expect(() => send("GET", "status")).toPass({ timeout: 30_000 });
  const { sessionId } = await send("POST", "session", { capabilities: { alwaysMatch: capabilities } });
  const command = (path, body = {}) => send("POST", `session/${sessionId}/${path}`, body);
  const perform = (type, ...actions) => command("actions", { actions: [{ id: type, type, actions }] });
  await command("window/rect", DESKTOP.viewport);

  return {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (run, ...args) => command("execute/sync", { script: `return (${run})(...arguments)`, args }),
    keyboard: {
      press: (key) => perform("key", { type: "keyDown", value: KEYS[key] }, { type: "keyUp", value: KEYS[key] }),
    },
    mouse: {
      click: (x, y) => perform("pointer", { type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }),
    },
  };
}
