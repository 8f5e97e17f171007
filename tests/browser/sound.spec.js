// Sound after an interruption, such as a phone call on iOS.
import { GAMES, play } from "./support/games.js";
import { button, expect, open, test } from "./support/test.js";

/** Runs in the page. While `window.call` is set, contexts are interrupted, and one that was stays so for good. */
function stubAudio(howResumeEnds) {
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    isStuck = Boolean(window.call);
    isClosed = false;
    tonesHeard = 0;
    constructor() {
      super();
      window.contexts.push(this);
    }
    get state() {
      return this.isStuck ? "interrupted" : super.state;
    }
    resume() {
      if (!this.isStuck) return super.resume();
      return new Promise((_, reject) => howResumeEnds === "rejects" && reject(new Error("Interrupted")));
    }
    close() {
      this.isClosed = true;
      return super.close();
    }
    createOscillator() {
      if (!this.isStuck) this.tonesHeard++;
      return super.createOscillator();
    }
  };
}

for (const howResumeEnds of ["never settles", "rejects"]) {
  test(`sound comes back after a call during which resume ${howResumeEnds}`, async ({ page }) => {
    const contexts = () => page.evaluate(() => window.contexts.map(({ tonesHeard, isClosed }) => [tonesHeard, isClosed]));
    await page.addInitScript(stubAudio, howResumeEnds);
    await open(page, GAMES.mines.link);
    await button(page, "Settings").click();
    await page.getByLabel("Sound").check();
    await button(page, "Close").click();
    await play(page, GAMES.mines, 2);
    await expect.poll(contexts).toEqual([[2, false]]);

    await page.evaluate(() => (window.call = window.contexts[0].isStuck = true));
    await play(page, GAMES.mines, 3, 2);
    await expect.poll(contexts).toEqual([[2, true], [0, false]]);

    await page.evaluate(() => (window.call = false));
    await play(page, GAMES.mines, 5, 3);
    await expect.poll(contexts).toEqual([[2, true], [0, true], [2, false]]);
  });
}
