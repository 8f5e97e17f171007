// Midnight, past days, the system clock, and a chess clock in two tabs.
import { GAMES, play } from "./support/games.js";
import { CLASSIC_ROUTE, press } from "./support/maze.js";
import { recentGames, saves } from "./support/store.js";
import { button, expect, message, more, open, test } from "./support/test.js";

const MINUTE = 60_000;
const EVENING = new Date(2026, 11, 25, 23, 50);
const day = (page) => page.locator(".title small");
const clock = (page, side) => page.getByRole("timer", { name: `${side} clock` });

/** Moves the system clock alone, as its settings do. */
const setClockBy = (page, millis) => page.evaluate((millis) => void (Date.now = ((now) => () => now() + millis)(Date.now)), millis);

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

/** Follows the hints to the end, or for so many steps. */
async function followHints(page, steps = Infinity) {
  for (let step = 0; step < steps && !(await message(page).textContent()).includes("reached the end"); step++) {
    await page.keyboard.press("h");
    const [, way] = (await message(page).textContent()).match(/Hint: go (\w+)/);
    await page.keyboard.press(`${steps === Infinity ? "Shift+" : ""}Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  }
}

test("a solved daily shows its result after a reload, and it and home go on to the new day at midnight", async ({ page, context }) => {
  await context.clock.install({ time: EVENING });
  await open(page, "/maze/daily");
  await expect(day(page)).toHaveText("Dec 25, 2026");
  await followHints(page);
  await page.reload();
  await expect(message(page)).toContainText("reached the end");
  const home = await context.newPage();
  await open(home, "/");
  await expect(home.getByRole("link", { name: "Daily Maze, solved today" })).toBeVisible();

  await context.clock.fastForward(11 * MINUTE);
  await expect(home.getByRole("link", { name: "Daily Maze", exact: true })).toBeVisible();
  await expect(home.getByText("1-day streak")).toBeVisible();
  await expect(day(page)).toHaveText("Dec 26, 2026");
  await expect(message(page)).toContainText("Find the way");
});

test("an unfinished daily stays past midnight, and after a reload the player is told where it is", async ({ page }) => {
  await page.clock.install({ time: EVENING });
  await open(page, "/maze/daily");
  await followHints(page, 2);
  await page.clock.fastForward(11 * MINUTE);
  await expect(day(page)).toHaveText("Dec 25, 2026 · past day");
  await page.reload();
  await expect(day(page)).toHaveText("Dec 26, 2026");
  await expect(page.getByRole("alert")).toContainText("unfinished one of Dec 25, 2026");
  await expect(await recentGames(page)).toContainText("puzzle of Dec 25, 2026");
});

test("a past day is played from the calendar, is marked there, and adds nothing to the streak", async ({ page }) => {
  await page.clock.setFixedTime(EVENING);
  await open(page, "/maze/daily?date=2026-12-26");
  await expect(page.getByRole("alert")).toContainText("“date” must be");
  await more(page, "Past puzzles");
  await page.getByRole("dialog").getByRole("button", { name: /December 24/ }).click();
  await expect(day(page)).toContainText("Dec 24, 2026");
  await followHints(page);
  await page.reload();
  await expect(day(page)).toContainText("Dec 24, 2026");
  await more(page, "Past puzzles");
  await expect(page.getByRole("dialog").getByRole("button", { name: /December 24.*solved/ })).toBeVisible();
  await open(page, "/mines/daily?date=2026-12-01");
  await expect(day(page)).toContainText("Dec 1, 2026");
  await open(page, "/");
  const playMines = page.getByRole("link", { name: "Play Minesweeper" });
  await expect(playMines).toBeVisible();
  await expect(page.getByText("streak")).toHaveCount(0);
  await playMines.click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Classic");
});

test("a solved classic maze stays through a reload, and starts again from the menu or from Play", async ({ page }) => {
  await open(page, "/maze/classic");
  for (const startAgain of [() => more(page, "Classic maze"), async () => (await open(page, "/"), page.getByRole("link", { name: "Play Maze" }).click())]) {
    await press(page, CLASSIC_ROUTE);
    await page.reload();
    await expect(message(page)).toContainText("reached the end");
    await startAgain();
    await expect(message(page)).toContainText("Find the way");
  }
});

for (const [name, millis] of [["back an hour", -60 * MINUTE], ["forward ten minutes", 10 * MINUTE]]) {
  test(`setting the system clock ${name} changes no game's time`, async ({ page }) => {
    await page.clock.install();
    for (const [slug, link, shown, later] of [
      ["maze", "maze/classic", /^0:4\d$/, /^1:4\d$/],
      ["mines", GAMES.mines.link, /^0:4\d$/, /^1:4\d$/],
      ["chess", "chess?time=300", /^4:1\d$/, /^3:1\d$/],
    ]) {
      await open(page, link);
      await play(page, GAMES[slug], 2);
      await page.clock.fastForward(41_000);
      await setClockBy(page, millis);
      await play(page, GAMES[slug], 3, 2);
      const timer = slug === "chess" ? clock(page, "White") : page.getByRole("timer");
      await expect(timer).toHaveText(shown);
      // It must also run on from there.
      await play(page, GAMES[slug], 4, 3);
      await page.clock.fastForward(MINUTE);
      await expect(timer).toHaveText(later);
    }
  });
}

test("the time that a device sleeps counts in chess", async ({ page }) => {
  await open(page, "chess?time=300");
  await play(page, GAMES.chess, 2);
  await setHidden(page, true);
  await setClockBy(page, 2 * MINUTE);
  await setHidden(page, false);
  await expect(clock(page, "White")).toHaveText(/^2:5\d$/);
});

test("a second tab takes up a field's timer where the first has it", async ({ page, context }) => {
  await context.clock.install();
  await open(page, GAMES.mines.link);
  await play(page, GAMES.mines, 2);
  await context.clock.fastForward(MINUTE);
  const second = await context.newPage();
  await open(second, "/mines");
  await expect(second.getByRole("timer")).toHaveText(/^1:0\d$/);
  await setHidden(second, true);
  await saves(page, "mines");
  await context.clock.fastForward(MINUTE);
  await setHidden(second, false);
  await setHidden(page, true);
  await expect(second.getByRole("timer")).toHaveText(/^2:0\d$/);
});

test("a chess clock that runs in one tab runs in a second, pauses in both, and falls once", async ({ page, context }) => {
  await context.clock.install();
  await open(page, "chess?time=300");
  await play(page, GAMES.chess, 2);
  await context.clock.fastForward(MINUTE);
  const second = await context.newPage();
  await open(second, "/chess");
  await expect(message(second)).not.toContainText("paused");
  await expect(clock(second, "White")).toHaveText(/^3:5\d$/);
  await button(second, "Pause").click();
  await expect(message(page)).toContainText("The clock is paused");
  await play(page, GAMES.chess, 3, 2);
  await expect(clock(second, "Black")).toHaveClass(/running/);
  await context.clock.fastForward(6 * MINUTE);
  for (const tab of [page, second]) await expect(message(tab)).toContainText("White wins");
  await expect(await recentGames(page)).toHaveCount(1);
});
