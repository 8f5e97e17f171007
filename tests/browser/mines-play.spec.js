import { SMALL, STARTED, cell, expectPicture, field, labels, openMines, openSmall, picture } from "./mines-support.js";
import { recentGames } from "./support/store.js";
import { button, downloaded, expect, message, more, open, test as base } from "./support/test.js";

const test = base.extend({
  // Another player's page, where looking at a board's mines is no help to the one under test.
  async elsewhere({ browser, baseURL }, use) {
    const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
    await use(await context.newPage());
    await context.close();
  },
});

const timer = (page) => page.getByRole("timer");
const hidden = (page) => page.locator(".MineButton[aria-label=hidden]");

/** Opens every cell but these, by id. */
async function clear(page, mines) {
  const next = page.locator(`.MineButton[aria-label=hidden]:not(${mines.map((id) => `#${id}`)})`).first();
  while (await next.count()) await next.click();
  await expect(message(page)).toContainText("Cleared");
}

async function practiceMines(page) {
  await more(page, "Practice");
  await page.locator(".MineButtonT").first().waitFor();
  return page.locator(".MineButtonT").evaluateAll((mines) => mines.map((mine) => mine.id));
}

async function minesOf(page, path) {
  await open(page, path);
  return practiceMines(page);
}

/** A move is on the disk within a second. */
async function reloadOnceSaved(page) {
  await page.waitForTimeout(1000);
  await page.reload();
}

async function expectTimerToRun(page) {
  await expect(timer(page)).not.toHaveText(await timer(page).textContent());
}

test("the classic field has 400 buttons of 25 px that tell nothing of their 50 mines", async ({ page }) => {
  await openMines(page);
  expect(await page.locator(".MineGameCanvas").boundingBox()).toMatchObject({ width: 500, height: 500 });
  expect(await cell(page, 19, 19).boundingBox()).toMatchObject({ width: 25, height: 25 });
  await expect(hidden(page)).toHaveCount(400);
  const before = await field(page).boundingBox();
  await cell(page, 9, 9).click();
  await expect(cell(page, 9, 9)).toHaveAttribute("aria-label", "blank");
  expect(await field(page).boundingBox()).toEqual(before);
  const markup = await hidden(page).evaluateAll((cells) => cells.map((cell) => cell.outerHTML.replace(cell.id, "")));
  expect(new Set(markup).size).toBe(1);
  expect(await practiceMines(page)).toHaveLength(50);
});

test("a practice game sets no record, nor does its board when it is opened again", async ({ page }) => {
  await openMines(page, "level=beginner&seed=3");
  await cell(page, 4, 4).click();
  const mines = await practiceMines(page);
  await openSmall(page);
  await openMines(page, "level=beginner&seed=3");
  await expect(message(page)).toContainText("A retry sets no record");
  await cell(page, 4, 4).click();
  await clear(page, mines);
  await button(page, "Records").click();
  await expect(page.getByRole("dialog")).toContainText("No finished games");
});

test("the first play of a seeded link counts, and a quicker win is called a best time", async ({ page, elsewhere }) => {
  await page.clock.install();
  for (const seed of [1, 2]) {
    await openMines(page, `w=2&h=2&mines=2&seed=${seed}`);
    await cell(page, 0, 0).click();
    await page.clock.fastForward(60_000 / seed);
    const plain = await cell(page, 1, 1).evaluate((tile) => getComputedStyle(tile).backgroundColor);
    await clear(page, await minesOf(elsewhere, `/mines?w=2&h=2&mines=2&seed=${seed}&start=0,0`));
    await expect(message(page)).toHaveText(seed === 1 ? /^Cleared in [^!]+!$/ : /A new best time!/);
    await expect(page.locator(".MineButton.flag").first()).not.toHaveCSS("background-color", plain);
  }
  await button(page, "Records").click();
  await expect(page.getByRole("dialog")).toContainText(/Best3\d\.\d\d sAverage.*Played2Win rate100%Streak2/);
  await expect(page.getByRole("img", { name: /^2 wins, from/ })).toBeVisible();

  await openMines(page, "level=expert");
  await more(page, "Records");
  await expect(page.getByRole("dialog")).toContainText("No finished games");
  await page.getByRole("combobox", { name: "Level" }).selectOption("2×2, 2 mines");
  await expect(page.getByRole("dialog")).toContainText("Played2");
});

test("a retry leaves the unfinished game among the recent ones", async ({ page }) => {
  await openSmall(page);
  await cell(page, 0, 3).click();
  await more(page, "Retry");
  await expectPicture(page, STARTED);
  await button(page, "Recent games").click();
  await page.getByRole("dialog").getByRole("listitem").last().getByText("Resume", { exact: true }).click();
  await expectPicture(page, "0000/1100/H211/1HHH");
  await expectTimerToRun(page);
});

test("a pause outlasts a reload, and a field that is on show has a running timer", async ({ page }) => {
  await page.clock.install();
  await openSmall(page);
  await cell(page, 2, 3).click({ button: "right" });
  await page.clock.fastForward(65_000);
  await button(page, "Pause").click();
  await expect(button(page, "Resume")).toBeVisible();
  await reloadOnceSaved(page);
  await expect(hidden(page)).toHaveCount(16);
  await expect(page).toHaveURL(/\/mines\/?$/);
  await page.clock.fastForward(600_000);
  await expect(timer(page)).toHaveText(/^1:/);
  await button(page, "Resume").click();
  await expectPicture(page, "0000/1100/H211/HHFH");
  await reloadOnceSaved(page);
  await expectPicture(page, "0000/1100/H211/HHFH");
  await expectTimerToRun(page);
});

test("the timer runs in a tab that follows another", async ({ page, context }) => {
  await openSmall(page);
  await cell(page, 2, 3).click({ button: "right" });
  const other = await context.newPage();
  await openMines(other);
  await expectPicture(other, "0000/1100/H211/HHFH");
  await cell(page, 0, 3).click();
  await expectPicture(other, "0000/1100/H211/1HFH");
  await expectTimerToRun(other);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a game that is resumed after another try at its board sets no record", async ({ page, elsewhere }) => {
  const mines = await minesOf(elsewhere, "/mines?level=beginner&seed=3&start=4,4");
  await openMines(page, "level=beginner&seed=3");
  await cell(page, 4, 4).click();
  await openMines(page, "level=beginner&seed=3");
  await cell(page, 4, 4).click();
  await page.locator(`#${mines[0]}`).click();
  await button(await recentGames(page), "Resume").click();
  await expect(page.getByText("Second try", { exact: true })).toBeVisible();
  await clear(page, mines);
  await expect(message(page)).toContainText("a second try");
});

test("a win says why it sets no record", async ({ page, elsewhere }) => {
  const mines = await minesOf(elsewhere, "/mines?level=beginner&seed=3&start=4,4");
  await openMines(page, "level=beginner&seed=3&start=4,4");
  await clear(page, mines);
  await expect(message(page)).toContainText("shared with its start open");
  await button(page, "Retry").click();
  await expect(page.getByText("Second try", { exact: true })).toBeVisible();
  await clear(page, mines);
  await expect(message(page)).toContainText("a second try");
  await button(page, "New").click();
  await expect(hidden(page)).toHaveCount(81);

  await openSmall(page);
  await downloaded(page, () => more(page, "Export MBF"));
  await clear(page, ["Button-0-2", "Button-2-3"]);
  await expect(message(page)).toContainText("assisted");
});

test("the timer does not move while the tab is hidden", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openSmall(page);
  await page.clock.pauseAt(3_600_000);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, value);
  await cell(page, 0, 3).click();
  await page.clock.runFor(2000);
  await setHidden(true);
  await page.clock.runFor(10_000);
  await setHidden(false);
  await expect(timer(page)).toHaveText("0:02");
  await page.clock.runFor(1000);
  await expect(timer(page)).toHaveText("0:03");
});

test("a pause hides the field until it is resumed", async ({ page }) => {
  await openSmall(page);
  await button(page, "Pause").click();
  await expect(hidden(page)).toHaveCount(16);
  await expect(field(page)).toHaveText("");
  await cell(page, 0, 3).click();
  await button(page, "Resume").click();
  await expectPicture(page, STARTED);
});

test("a lost game can be replayed, undone and retried", async ({ page }) => {
  await openSmall(page);
  await cell(page, 0, 3).click();
  await cell(page, 0, 2).click();
  await button(page, "Replay").click();
  await expect(page.getByRole("slider")).toHaveValue("3");
  await page.getByRole("slider").fill("1");
  await expectPicture(page, STARTED);
  await button(page, "Undo").click();
  await expectPicture(page, "0000/1100/H211/1HHH");
  await expect(page.getByRole("slider")).toHaveCount(0);
  await expect(page.getByText("Assisted", { exact: true })).toBeVisible();
  await cell(page, 2, 3).click();
  await button(page, "Retry").click();
  await expectPicture(page, STARTED);
});

test("levels and custom boards are chosen in a dialog, and New repeats them", async ({ page }) => {
  await openMines(page);
  await more(page, "Level");
  await page.getByRole("button", { name: /^Expert/ }).click();
  await expect(hidden(page)).toHaveCount(480);
  await more(page, "Level");
  for (const [label, value] of Object.entries({ Width: "5", Height: "4", Mines: "19" })) {
    await page.getByRole("spinbutton", { name: label }).fill(value);
  }
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("from 1 to 11");
  await page.getByLabel("The first click opens an area").uncheck();
  await button(page, "Start").click();
  await cell(page, 2, 2).click();
  await expect(message(page)).toContainText("Cleared");
  await button(page, "New").click();
  await expect(hidden(page)).toHaveCount(20);
});

test("a 50×50 field is drawn whole, and a flood reaches all of it", async ({ page }) => {
  await openMines(page, "w=50&h=50&mines=1&seed=1");
  await expect(hidden(page)).toHaveCount(2500);
  await cell(page, 9, 9).click();
  await expect(page.locator(".MineButton.open")).toHaveCount(2499);
  await more(page, "Level");
  await page.getByRole("button", { name: /^Beginner/ }).click();
  await expect(page.locator(".MineButton")).toHaveCount(81);
});

test("a bad link names its fault and keeps the game", async ({ page }) => {
  await openSmall(page);
  for (const [query, cause] of [
    ["w=5&h=5&mines=21&first=opening", /“mines”.* 16/],
    ["w=256", /“w”.*2 to 255/],
    ["board=0404000200", /“board”.*cut short/],
    [`board=${SMALL}&start=0,2`, /“start”.*without a mine/],
  ]) {
    await openMines(page, query);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expectPicture(page, STARTED);
  }
});

test("a seed gives the board that it gives natively", async ({ page }) => {
  await openMines(page, "w=5&h=4&mines=5&seed=42");
  await cell(page, 0, 0).click();
  await expectPicture(page, "02HHH/14HHH/HHHHH/HHHHH");
});

test("a no-guess board comes from the worker, or the player is told and offered fewer mines", async ({ page }) => {
  await openMines(page, "w=60&h=60&mines=500&mode=noguess&seed=1");
  await cell(page, 3, 3).click();
  await expect(cell(page, 3, 3)).toHaveAttribute("aria-label", "blank");

  await openMines(page, "w=8&h=8&mines=60&mode=noguess&first=safe&seed=1");
  await cell(page, 3, 3).click();
  await expect(page.getByRole("alert")).toContainText("No board that needs no guess was found", { timeout: 60_000 });
  await expect(hidden(page)).toHaveCount(64);
  await page.getByRole("button", { name: /^Try \d+ mines/ }).click();
  await cell(page, 3, 3).click();
  await expect(hidden(page)).not.toHaveCount(64, { timeout: 60_000 });
});

test("the daily puzzle is the same for everyone, resumes, and counts towards the streak", async ({ page, elsewhere }) => {
  for (const { clock } of [page, elsewhere]) await clock.setFixedTime(new Date(2026, 11, 25, 12));
  await open(page, "/mines/daily");
  await expect(cell(page, 7, 12)).toHaveAttribute("aria-label", "blank");
  await cell(page, 9, 0).click({ button: "right" });
  const begun = await picture(page);
  await openSmall(page);
  await more(page, "Daily puzzle");
  await expectPicture(page, begun);
  const mines = await minesOf(elsewhere, "/mines/daily");
  expect(mines.slice(0, 3)).toEqual(["Button-9-0", "Button-12-0", "Button-0-1"]);
  await clear(page, mines);
  expect((await labels(page)).filter((label) => label === "flag")).toHaveLength(50);
  await button(page, "Records").click();
  await expect(page.getByRole("dialog").locator("option:checked")).toHaveText("Daily");
  await expect(page.getByRole("dialog")).toContainText("Played1");
  await button(page, "Close").click();
  await more(page, "Past puzzles");
  await expect(button(page, "December 25, 2026, today, solved on its day")).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("Streak: 1 day");
  await button(page, "Close").click();
  await button(page, "New").click();
  await expect(hidden(page)).toHaveCount(400);
  await more(page, "Daily puzzle");
  await expect(message(page)).toContainText("A retry sets no record");
  await open(page, "/");
  await expect(page.locator("main")).toContainText(/1.day/);
});
