// Playwright drives only its own patched Firefox and WebKit, so the system's are driven in other ways.
import { once } from "node:events";

import puppeteer from "puppeteer-core";

import { DESKTOP, onPath } from "../support/chromium.js";
import { freePort } from "./programs.js";
import { connect } from "./webdriver.js";

/** Debian has no geckodriver, so this is Puppeteer, over WebDriver BiDi. */
async function firefox(_programs, use) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") });
  try {
    const page = await browser.newPage();
    await page.setViewport(DESKTOP.viewport);
    await use(page);
  } finally {
    await browser.close();
  }
}

/** Its WebDriver BiDi is too old for Puppeteer. */
async function oldestFirefox(programs, use) {
  const port = await freePort();
  await programs.start(process.env.GECKODRIVER, ["--host=127.0.0.1", `--port=${port}`, "--websocket-port=0"]);
  await use(await connect(port, { "moz:firefoxOptions": { binary: process.env.OLDEST_FIREFOX, args: ["-headless"] } }));
}

/** It has no headless mode, so it gets a display of its own. */
async function webKit(programs, use) {
  const { width, height } = DESKTOP.viewport;
  const server = await programs.start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", `${width}x${height}x24`]);
  const [display] = await once(server.stdout, "data");
  const port = await freePort();
  await programs.start(process.env.WEBKIT_DRIVER, ["--host=127.0.0.1", `--port=${port}`], {
    DISPLAY: `:${parseInt(display)}`,
    GDK_BACKEND: "x11",
    // Otherwise GTK may start a bus, which outlives it.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  });
  // With none named, the driver starts its own MiniBrowser.
  await use(await connect(port, {}));
}

/** `launch(programs, use)` hands `use` a page. scripts/lib/tools.sh sets the variable that an engine `needs`. */
export const ENGINES = [
  { name: "Firefox", launch: firefox },
  { name: "Firefox 115", launch: oldestFirefox, needs: "OLDEST_FIREFOX" },
  { name: "WebKitGTK", launch: webKit, needs: "WEBKIT_DRIVER" },
];
