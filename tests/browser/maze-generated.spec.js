// Generated mazes: links, grids, harder rules and the largest size.
import { NUMBER_PAD, centres, digest, followHints, passages, player, press, steps } from "./support/maze.js";
import { recentGames } from "./support/store.js";
import { PHONE, button, centre, expect, message, more, open, test } from "./support/test.js";

const PINNED = {
  backtracker: 3440512003,
  "hunt-and-kill": 1027215480,
  kruskal: 3675537239,
  prim: 1105712881,
  wilson: 179874460,
  eller: 3222932085,
  sidewinder: 1953548394,
  "binary-tree": 1539221447,
  division: 1721536030,
};

const WASD = { up: "w", right: "d", down: "s", left: "a", "up-left": "q", "up-right": "e", "down-left": "z", "down-right": "c" };
const KEYS = { square: NUMBER_PAD, triangle: WASD, circle: WASD, hex: { ...WASD, "down-left": "a", "down-right": "d" } };

test("a link gives the maze that the native tests pin", async ({ page }) => {
  for (const [algo, pinned] of Object.entries(PINNED)) {
    await open(page, `maze?w=20&h=15&algo=${algo}&seed=42&grid=square&loops=0`);
    await expect(page).toHaveURL(/\/maze$/);
    expect(digest(await passages(page)), algo).toBe(pinned);
  }
  await open(page, "maze?w=20&h=15&algo=wilson&seed=18446744073709551615&loops=30&keys=3");
  expect(digest(await passages(page))).toBe(499305234);
});

test("the daily maze is the date's own, resumes, and counts for the streak even with help", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await open(page, "maze/daily");
  expect(digest(await passages(page))).toBe(1591154420);
  await followHints(page, 4);
  await open(page, "maze?level=easy");
  await more(page, "Daily maze");
  await expect(steps(page)).toHaveText("4");
  await followHints(page);
  await expect(message(page)).toContainText("Assisted");
  await open(page, "./");
  await expect(page.getByText("1-day streak")).toBeVisible();
});

test("a bad parameter is named, and the game in progress stays", async ({ page }) => {
  await open(page, "maze");
  await press(page, "RDD");
  for (const [link, why] of [
    ["w=1001", "“w” must be a whole number from 2 to 1000"],
    ["grid=hex&algo=eller", "“algo” must be backtracker, hunt-and-kill, kruskal, prim or wilson"],
    ["w=2&h=2&walls=_w", "No route"],
    ["print=101", "“print” must be a whole number from 1 to 100"],
  ]) {
    await open(page, `maze?${link}`);
    await expect(page.getByRole("alert")).toContainText(why);
    await expect(steps(page)).toHaveText("3");
  }
});

test("New maze offers levels, and the details under Custom", async ({ page }) => {
  await open(page, "maze");
  await button(page, "New maze").click();
  await page.getByLabel("Level").selectOption("Easy");
  await button(page, "Start").click();
  await expect(page.locator("#board td")).toHaveCount(64);
  await expect(page.locator("#board")).toBeFocused();

  await button(page, "New maze").click();
  await page.getByText("Custom").click();
  await expect(page.getByLabel("Algorithm").locator("option")).toHaveCount(9);
  await page.getByLabel("Shape").selectOption("Circle");
  await expect(page.getByLabel("Algorithm").locator("option")).toHaveCount(5);
  await page.getByLabel("Rings").fill("500");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toHaveText("Rings must be a whole number from 2 to 187.");
  await page.getByLabel("Rings").fill("6");
  await page.getByLabel("Algorithm").selectOption("Prim");
  await page.getByLabel("Loops").fill("20");
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Fog").check();
  await button(page, "Start").click();
  await more(page, "Share");
  await expect(page.getByLabel("Link")).toHaveValue(/maze\/\?h=6&algo=prim&seed=7&grid=circle&loops=20&fog=1$/);
});

for (const [grid, keys] of Object.entries(KEYS)) {
  test(`a ${grid} maze with fog, keys and loops is played by ear`, async ({ page }) => {
    await open(page, `maze?grid=${grid}&level=easy&fog=1&keys=2&loops=20&seed=4`);
    await expect(page.locator("#board")).toHaveJSProperty("localName", grid === "square" ? "table" : "svg");
    await page.keyboard.press("l");
    await expect(message(page)).toHaveText(/^You are at (row 1|ring 5).* The end is at (row|ring 5 of 5, 6 o’clock)/);
    const taken = await followHints(page, 1, keys);
    await expect(message(page)).toContainText("Open: ");
    taken.push(...(await followHints(page, Infinity, keys)));
    await expect(message(page)).toHaveText(new RegExp(`reached the end in ${taken.length} steps.* takes ${taken.length}\\. Assisted`));
    await expect(page.locator(".counter", { hasText: "Keys" })).toContainText("2/2");
    await expect(page.locator("#directions li")).toHaveText(taken);
  });
}

test("a square maze is a table up to 50×50, and drawn beyond", async ({ page }) => {
  await open(page, "maze?w=50&h=50");
  await expect(page.locator("table#board td")).toHaveCount(2500);
  await expect(page.locator("td.end")).toBeInViewport();
  await open(page, "maze?w=51&h=50");
  await expect(page.locator("svg#board")).toBeVisible();
});

test("fog hides the walls, and the solution shows on request", async ({ page }) => {
  await open(page, "maze?w=20&h=20&fog=1&seed=1");
  await expect(page.locator("td:not(.fog)")).toHaveCount(10);
  await expect(page.locator("td.fog:is(.top, .right, .bottom, .left)")).toHaveCount(0);
  await expect(page.locator(".solution path")).toHaveCount(0);
  await more(page, "Show solution");
  await expect(page.locator(".solution")).toBeVisible();
  await expect(message(page)).toContainText(/From here: (right|down)/);
});

test("an unassisted win is its level's record", async ({ page, browser }) => {
  const helped = await (await browser.newContext()).newPage();
  await open(helped, "maze?level=easy&seed=3");
  const route = (await followHints(helped)).map((way) => way[0].toUpperCase());
  await open(helped, "maze?level=easy&seed=3");
  await press(helped, route);
  await expect(message(helped)).toContainText("so no record");
  await helped.context().close();
  await open(page, "maze?level=easy&seed=3");
  for (const { x, y } of (await centres(page, route)).slice(1)) await page.mouse.click(x, y);
  await more(page, "Records");
  await expect(page.getByLabel("Level").locator("option:checked")).toHaveText("Easy");
  await expect(page.locator(".listing tbody tr")).toHaveCount(1);
});

test("a maze that is resumed after hints in another try sets no record", async ({ page }) => {
  await open(page, "maze?level=easy&seed=3");
  await press(page, "RLDU");
  await open(page, "maze?level=easy&seed=3");
  const route = (await followHints(page)).map((way) => way[0].toUpperCase());
  await button(await recentGames(page), "Resume").click();
  await expect(message(page)).not.toContainText("so no record");
  await press(page, route);
  await expect(message(page)).toContainText("Assisted, so no record");
});

test("a level is named in plain words", async ({ page }) => {
  for (const [link, name] of [
    ["grid=circle&keys=2&fog=1&timed=1", "Medium circle, with 2 keys, fog and a time limit"],
    ["grid=hex&w=6&h=6&algo=wilson", "Hexagons, 6×6, Wilson’s algorithm"],
    ["level=easy&loops=10&keys=1", "Easy, with 10% loops and 1 key"],
  ]) {
    await open(page, `maze?${link}`);
    await more(page, "Records");
    await expect(page.getByLabel("Level").locator("option:checked")).toHaveText(name);
  }
});

test("the game is lost when the time runs out", async ({ page }) => {
  await page.clock.install();
  await open(page, "maze?level=easy&timed=1&seed=1");
  const limit = await page.getByRole("timer").textContent();
  await page.clock.fastForward("05:00");
  await expect(page.getByRole("timer")).toHaveText(limit);
  await followHints(page, 2);
  await page.clock.fastForward("05:00");
  await expect(message(page)).toContainText("Time is up after 2 steps");
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await page.reload();
  await expect(message(page)).toContainText("Time is up");
  await button(page, "Restart").click();
  await expect(page.getByRole("timer")).toHaveText(limit);
});

test("a million cells: only the view is drawn, the camera follows, and a reload resumes", async ({ page }) => {
  await open(page, "maze?level=huge&seed=3");
  const board = page.locator("svg#board");
  const opening = await board.getAttribute("viewBox");
  await expect(page.getByRole("img", { name: "Minimap" })).toBeVisible();
  expect((await board.innerHTML()).length).toBeLessThan(50_000);
  const taken = await followHints(page, 260);
  await expect(board).not.toHaveAttribute("viewBox", opening);
  await expect(player(page)).toBeInViewport();
  await expect(page.locator("#directions li")).toHaveText(taken.slice(50));
  await expect(page.locator("#directions li").last()).toBeInViewport();
  await page.reload();
  await expect(message(page)).toContainText("260 steps so far");

  const width = async () => (await player(page).boundingBox()).width;
  const usual = await width();
  await button(page, "Zoom in").click();
  expect(await width()).toBeGreaterThan(usual * 1.2);
  await page.mouse.move(...Object.values(await centre(player(page))));
  await page.mouse.wheel(0, 200);
  await page.keyboard.press("-");
  await expect.poll(width).toBeLessThan(usual * 0.9);
});

test("a maze whose worker cannot be loaded can be tried again", async ({ page, context }) => {
  await context.route("**/worker-loader.js", (route) => route.abort());
  await open(page, "maze?w=200&h=200");
  await expect(message(page)).toContainText("The maze was not made");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator("#board")).toBeVisible();
});

test("the opening names the keys and the limit, and a dialog stops the clock", async ({ page }) => {
  await page.clock.install();
  await open(page, "maze?level=easy&timed=1&keys=2&seed=1");
  await expect(message(page)).toContainText(`within ${await page.getByRole("timer").textContent()}. 2 keys open the locked doors.`);
  for (const cover of [() => more(page, "Help"), () => button(page, "Settings").click()]) {
    await followHints(page, 1);
    await cover();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.clock.fastForward("05:00");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await followHints(page, 1);
  await expect(steps(page)).toHaveText("3");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hard maze opens close up, with the zoom buttons and the whole heading in view", async ({ page }) => {
    await open(page, "maze?level=hard&seed=1");
    expect((await page.locator("td.start").boundingBox()).width).toBeGreaterThan(20);
    await expect(button(page, "Zoom out")).toBeInViewport({ ratio: 1 });
    await open(page, "maze?grid=hex&keys=2&timed=1&seed=1");
    expect(await page.locator("h1").evaluate((self) => self.scrollWidth - self.clientWidth)).toBe(0);
  });
});
