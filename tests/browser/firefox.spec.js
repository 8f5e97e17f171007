// Playwright drives only its own patched Firefox, so the system's is driven by Puppeteer, over WebDriver BiDi.
import puppeteer from "puppeteer-core";

import { onPath } from "./support/chromium.js";
import { GAMES } from "./support/games.js";
import { expect, test } from "./support/test.js";

const ROUTE = "RDDRRURRURRRRDDLLDLLDDDDDRRRURDDLLLLLUULUUUULLDDDDDDDDRDRURRRRRRRURDD";
const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

test("each game can be won in Firefox", async ({ site }) => {
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1280, height: 800 });
    const open = (path) => page.goto(site.url + path).then(() => page.waitForSelector("#messaggio"));
    const expectMessage = (words) => expect.poll(() => page.$eval("#messaggio", (line) => line.textContent)).toContain(words);

    await open("maze/classic");
    for (const step of ROUTE) await page.keyboard.press(ARROWS[step]);
    await expectMessage("reached the end");

    await open("chess");
    for (const square of "f2 f3 e7 e5 g2 g4 d8 h4".split(" ")) await page.click(`[aria-label^="${square},"]`);
    await expectMessage("Checkmate");

    await open(GAMES.mines.link);
    await page.click("#Button-0-0");
    // The odds come from the worker.
    await page.click("button::-p-text(Odds)");
    await page.waitForSelector('#Button-0-1[aria-label^="hidden, 66.7%"]');
    for (let cell = 1; cell < 16; cell++) await page.click(`#Button-${cell % 8}-${cell < 8 ? 0 : 2}`);
    await expectMessage("Cleared");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
