import { at, clock, newGame, pick, score, square, stopTime, type } from "./support/chess.js";
import { button, expect, message, open, test } from "./support/test.js";

test.beforeEach(({ page }) => stopTime(page));

async function expectTimes(page, white, black) {
  await expect(clock(page, "White")).toHaveText(white);
  await expect(clock(page, "Black")).toHaveText(black);
}

test("the clock shows tenths when low, and the flag ends the game", async ({ page }) => {
  await open(page, "chess?time=30&inc=2");
  await type(page, "e4");
  await page.clock.runFor(20_500);
  await expectTimes(page, "0:32", "0:09.5");
  await page.clock.runFor(9600);
  await page.clock.runFor(100);
  await expect(message(page)).toHaveText("White wins on time.");
});

test("a tab that slept loses no time, and a flag is a draw if the other side cannot mate", async ({ page }) => {
  await open(page, at("6qk/8/8/8/8/8/8/KN6 b - - 0 1", "&time=600"));
  await button(page, "Start clock").click();
  await page.clock.fastForward(500_000);
  await expectTimes(page, "10:00", "1:40");
  await page.clock.fastForward(500_000);
  await page.clock.runFor(100);
  await expect(message(page)).toHaveText("Draw: Black ran out of time, but White cannot mate.");
});

test("the mover's clock runs until the piece is chosen, and Escape takes the move back", async ({ page }) => {
  await open(page, at("8/P6k/8/8/8/8/8/K7 b - - 0 1", "&time=60"));
  await pick(page, "h7 h6 a7 a8");
  await page.clock.runFor(5000);
  await expectTimes(page, "0:55", "1:00");
  await page.keyboard.press("Escape");
  await expect(square(page, "a7")).toHaveAccessibleName("a7, white pawn");
  await pick(page, "a7 a8");
  await button(page, "Queen").click();
  await page.clock.runFor(2000);
  await expectTimes(page, "0:55", "0:58");
  await expect(score(page)).toHaveText(["Kh6", "a8=Q"]);
});

test("after a take-back of 1… e5 Black's clock runs from the time it had", async ({ page }) => {
  await open(page, "chess?time=300&inc=3");
  await type(page, "e4");
  await page.clock.runFor(10_000);
  await type(page, "e5");
  await page.clock.runFor(4000);
  await button(page, "Take back").click();
  await page.clock.runFor(1000);
  await expectTimes(page, "5:03", "4:59");
});

test("a reload, or a visit to another page, comes back paused with the right times", async ({ page }) => {
  await open(page, "chess?time=300");
  await type(page, "e4");
  await page.clock.runFor(12_000);
  await page.reload();
  await expect(message(page)).toContainText("paused");
  await page.clock.runFor(30_000);
  await expectTimes(page, "5:00", "4:48");
  await button(page, "Resume").click();
  await page.clock.runFor(3000);
  await page.locator(".brand").click();
  // The game stays, and its clock runs, until the next page has loaded.
  await expect(clock(page, "Black")).toBeHidden();
  await page.clock.runFor(30_000);
  await page.goBack();
  await expectTimes(page, "5:00", "4:45");
});

test("custom terms give time odds and a delay, and the screen stays awake while the clock runs", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  });
  await open(page, "chess");
  await newGame(page, { Clock: "Custom", "White’s minutes": "2.5", "Black’s minutes": "soon", "Counted as": "Simple delay" });
  await expect(page.getByRole("alert")).toContainText("Black’s minutes");
  await page.getByLabel("Black’s minutes").fill("0:45");
  await button(page, "Start").click();
  await type(page, "e4");
  await page.clock.runFor(7000);
  await expectTimes(page, "2:30", "0:43");
  expect(await page.evaluate(() => window.locks)).toBe(1);
  await button(page, "Pause").click();
  await button(page, "+15 s for Black").click();
  await page.clock.runFor(7000);
  await expectTimes(page, "2:30", "0:58");
  expect(await page.evaluate(() => window.locks)).toBe(0);
});
