// Playwright's `test`, run against the built site. Any panic, uncaught error or foreign request fails the test.
import { test as base, expect } from "@playwright/test";

import { DIST } from "./chromium.js";
import { serveFolder } from "./file-server.js";

export { expect };
export { DESKTOP, PHONE } from "./chromium.js";

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveFolder(DIST);
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (failure) => faults.push(failure.error().message));
      context.on("console", (line) => /panicked|Content Security Policy/.test(line.text()) && faults.push(line.text()));
      context.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url()) && faults.push(request.url()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const headerLink = (page, name) => page.getByRole("banner").getByRole("link", { name, exact: true });
export const message = (page) => page.locator("#messaggio");

/** Goes to `path` and waits for the app to be running. */
export async function open(page, path) {
  await page.goto(path);
  await page.locator("header.bar").waitFor();
}

/** Presses a button behind More. */
export async function more(page, name, menu = "More") {
  await button(page, menu).click();
  await page.locator("#more-menu").getByRole("button", { name, exact: true }).click();
}

/** Imports pasted text, or a file given as a Buffer. */
export async function load(page, content) {
  if (!(await page.getByRole("dialog", { name: "Import" }).isVisible())) await more(page, "Import");
  if (typeof content === "string") await page.getByLabel("Paste").fill(content);
  else await page.locator("input[type=file]").setInputFiles({ name: "upload", mimeType: "text/plain", buffer: content });
  await button(page, "Load").click();
}

/** The bytes of the download that `action` starts. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches. Each frame lists where the fingers are; they rest for `hold` milliseconds, then lift. */
export async function touch(page, frames, { hold = 0 } = {}) {
  const devtools = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of frames.entries()) {
    await devtools.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
  }
  await page.waitForTimeout(hold);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await devtools.detach();
}
