import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const onPath = (command) => process.env.PATH.split(delimiter).map((folder) => join(folder, command)).find(existsSync);

/** The system's own Chromium, so that Playwright downloads nothing. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath("chromium") };

/** The built site. */
export const DIST = process.env.CASELLE_DIST ?? "dist";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The page's event listeners that outlive garbage collection. */
export async function countListeners(page) {
  const devtools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  return (await devtools.send("Memory.getDOMCounters")).jsEventListeners;
}
