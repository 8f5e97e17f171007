// What a player does and sees, on a page that has none of Playwright's locators. Every step waits for its element.
import { expect } from "@playwright/test";

import { press } from "../support/maze.js";

/** Runs in the page: the middle of the first match that a click would reach, or null. */
function reachable(selector, name) {
  for (const element of document.querySelectorAll(selector)) {
    if (element.disabled || (name && (element.getAttribute("aria-label") ?? element.textContent.trim()) !== name)) continue;
    element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const point = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (element.contains(document.elementFromPoint(...point))) return point;
  }
  return null;
}

/** Runs in the page. WebDriver reports no errors, so they are kept where the next load can add to them. */
function keepErrors() {
  const keep = (error) => sessionStorage.setItem("errors", `${sessionStorage.getItem("errors") ?? ""}${error}\n`);
  addEventListener("error", ({ message }) => keep(message));
  addEventListener("unhandledrejection", ({ reason }) => keep(reason));
}

/** Runs in the page. The mark goes if Back brings the same page again. */
function markAsLeft() {
  const { dataset } = document.documentElement;
  dataset.left = "yes";
  addEventListener("pageshow", ({ persisted }) => persisted && delete dataset.left);
}

export function playerOf(page) {
  const poll = (run, ...args) => expect.poll(() => page.evaluate(run, ...args), { message: args.join(" "), intervals: [20, 100] });

  // Puppeteer also hears the errors of a page that is still starting.
  let heard = "";
  page.on?.("pageerror", (error) => (heard += `${error.message}\n`));

  /** WebKit's driver can return while the last page is still there, so that one is marked. */
  async function load(navigate) {
    await page.evaluate(markAsLeft);
    await navigate();
    const isReady = () => page.evaluate(() => Boolean(document.querySelector("html:not([data-left]) #messaggio")));
    await expect(async () => expect(await isReady(), "the game has started").toBe(true)).toPass({ timeout: 30_000, intervals: [100] });
    await page.evaluate(keepErrors);
  }

  async function click(selector, name = "") {
    let point;
    const find = async () => (point = await page.evaluate(reachable, selector, name));
    await expect.poll(find, { message: `${selector} ${name}`, intervals: [20, 100] }).not.toBeNull();
    await page.mouse.click(...point);
  }

  return {
    open: (url) => load(() => page.goto(url)),
    reload: () => load(() => page.reload()),
    back: () => load(() => page.evaluate(() => void setTimeout(() => history.back()))),
    walk: (letters) => press(page, letters),
    click,
    poll,
    expectCount: (selector, count) => poll((all) => document.querySelectorAll(all).length, selector).toBe(count),
    expectMessage: (words) => poll(() => document.querySelector("#messaggio")?.textContent ?? "").toContain(words),
    /** An assertion on a computed style of the first match. */
    style: (selector, property) =>
      poll((first, name) => [...document.querySelectorAll(first)].map((found) => getComputedStyle(found)[name])[0], selector, property),
    errors: async () => heard + (await page.evaluate(() => sessionStorage.getItem("errors") ?? "")),
  };
}
