// What stays where it is, and what fits.
import { cell, openMines, openSmall, picture } from "./mines-support.js";
import { board, newGame, square, stopTime, type } from "./support/chess.js";
import { GAMES, play } from "./support/games.js";
import { brokenWords, overflowing, textsOf } from "./support/languages.js";
import { player } from "./support/maze.js";
import { PHONE, button, centre, expect, message, more, open, test } from "./support/test.js";

/** Presses twice, as a hand does: the page has time to change in between. */
async function twice(page, locator, how) {
  const { x, y } = await centre(locator);
  const press = () => (how === "tap" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await press();
  await page.waitForTimeout(120);
  await press();
  return press;
}

for (const how of ["click", "tap"]) {
  test.describe(() => {
    test.use({ ...PHONE, hasTouch: how === "tap" });
    test(`a double ${how} on Resume or Close presses nothing beneath`, async ({ page }) => {
      await openMines(page, "w=9&h=12&mines=60&seed=1");
      await cell(page, 0, 0)[how]();
      const field = await picture(page);
      await button(page, "Pause")[how]();
      const again = await twice(page, button(page, "Resume"), how);
      expect(await picture(page)).toBe(field);
      await more(page, "Share");
      await twice(page, button(page, "Close"), how);
      await expect(page.getByRole("dialog")).toBeHidden();
      expect(await picture(page)).toBe(field);
      await again();
      await expect.poll(() => picture(page)).not.toBe(field);
    });
  });
}

test.describe(() => {
  test.use(PHONE);
  test("a double tap on More, or on a dialog's button, presses nothing in what opens", async ({ page }) => {
    await openMines(page, "level=beginner&seed=1");
    await twice(page, button(page, "More"), "tap");
    await expect(page.locator("#more-menu")).toBeVisible();
    await page.keyboard.press("Escape");
    await twice(page, button(page, "Level"), "tap");
    await expect(page.getByRole("dialog").locator("input:focus")).toHaveCount(0);
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  // On a phone the next game's Resume moves up under the pointer.
  test("a double click on Delete for good deletes one game, and opens none", async ({ page }) => {
    for (const { link, ...game } of Object.values(GAMES)) {
      await open(page, link);
      await play(page, game, 1);
    }
    await button(page, "Recent games").click();
    await button(page, "Delete").first().click();
    await twice(page, button(page, "Delete for good"), "click");
    await page.waitForTimeout(300);
    await expect(page.getByRole("dialog").getByRole("button", { name: "Resume" })).toHaveCount(2);
  });
});

test("a field's view and cursor outlast a search, a pause and a replay, and its zoom and flag mode a reload", async ({ page }) => {
  await openMines(page, "w=45&h=45&mines=420&mode=noguess&seed=1");
  for (let times = 0; times < 4; times++) await button(page, "Zoom in").click();
  const scroller = page.locator(".window");
  await scroller.evaluate((self) => self.scrollTo(400, 500));
  const view = () => scroller.evaluate((self) => [self.scrollLeft, self.scrollTop, self.querySelector("[tabindex='0']").id]);
  const [panned, { width }] = [[400, 500, "Button-12-13"], await cell(page, 0, 0).boundingBox()];
  await cell(page, 12, 13).click();
  await expect(message(page)).toContainText("opened");
  expect(await view()).toEqual(panned);
  await button(page, "Pause").click();
  await button(page, "Resume").click();
  expect(await view()).toEqual(panned);

  await button(page, "Flag").click();
  await page.setViewportSize({ width: 1270, height: 790 });
  await page.reload();
  await expect(button(page, "Flag")).toHaveAttribute("aria-pressed", "true");
  expect((await cell(page, 0, 0).boundingBox()).width).toBe(width);

  await button(page, "Flag").click();
  await more(page, "Practice");
  await page.locator(".MineButtonT").nth(200).click();
  const lost = await view();
  await button(page, "Replay").click();
  await expect(page.locator(".replay")).toBeVisible();
  expect(Math.min(...(await view()).slice(0, 2), ...lost.slice(0, 2))).toBeGreaterThan(100);
});

test("a maze's zoom outlasts a resize and a reload", async ({ page }) => {
  await open(page, "maze?w=80&h=80&seed=1");
  const width = async () => Math.round((await player(page).boundingBox()).width);
  const natural = await width();
  for (let times = 0; times < 3; times++) await button(page, "Zoom in").click();
  const zoomed = await width();
  expect(zoomed).toBeGreaterThan(2 * natural);
  await page.setViewportSize({ width: 1270, height: 800 });
  await page.reload();
  await expect.poll(width).toBe(zoomed);
});

test("the browser's bars follow the theme, from the first paint", async ({ page }) => {
  const colour = () => page.evaluate(() => [...document.querySelectorAll("[name=theme-color]")].find(({ media }) => matchMedia(media).matches).content);
  await open(page, "/");
  await button(page, "Settings").click();
  for (const [theme, expected] of [["High contrast", "#000000"], ["System", "#fffdf8"], ["Dark", "#22262b"]]) {
    await page.getByLabel("Theme").selectOption(theme);
    await expect.poll(colour).toBe(expected);
  }
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  expect(await colour()).toBe("#22262b");
});

test("in chess the focus keeps its square as the board turns, and Escape from Move brings it back", async ({ page }) => {
  await open(page, "chess");
  await square(page, "b1").focus();
  await page.keyboard.press("f");
  await expect(board(page).getByRole("gridcell").first()).toHaveAccessibleName(/^h1/);
  await expect(square(page, "b1")).toBeFocused();
  await page.keyboard.press("i");
  await page.keyboard.press("Escape");
  await expect(square(page, "b1")).toBeFocused();
  await newGame(page, { Seating: "Turn to the mover" });
  await square(page, "e2").focus();
  for (const key of ["Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(board(page).getByRole("gridcell").first()).toHaveAccessibleName(/^h1/);
  await expect(square(page, "e3")).toBeFocused();
});

test("a clock that runs low is announced, once", async ({ page }) => {
  await stopTime(page);
  await open(page, "chess?time=22");
  await type(page, "e4");
  await page.clock.runFor(1500);
  await expect(message(page)).not.toContainText("seconds");
  await page.clock.runFor(1000);
  await expect(message(page)).toHaveText("Black has 20 seconds. Black to move.");
  await type(page, "e5 Nf3");
  await page.clock.runFor(1000);
  await expect(message(page)).not.toContainText("seconds");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a long proof is read with its cells in view and the buttons in place", async ({ page }) => {
    await openMines(page, "mines=10&clues=HH312111H/HH3H2H111/H32121100/H20000000/H31000000/HH1000000/221111000/0001H1000/000111000");
    const place = await button(page, "Hint").boundingBox();
    for (const said of ["There is", "see why", "mine"]) {
      await button(page, "Hint").tap();
      await expect(message(page)).toContainText(said);
    }
    const last = page.locator(".proof li").last();
    await last.evaluate((self) => self.scrollIntoView({ block: "nearest" }));
    for (const part of [last, ...(await page.locator(".marked").all())]) await expect(part).toBeInViewport({ ratio: 0.95 });
    expect(await button(page, "Hint").boundingBox()).toEqual(place);
  });

  for (const language of ["en", "ru"]) {
    test(`home, the editor and More fit at 320 px and on its side in ${language}`, async ({ page }) => {
      const texts = textsOf(language);
      const expectFit = async (controls) => {
        for (const [width, height] of [[320, 568], [640, 360], [360, 640]]) {
          await page.setViewportSize({ width, height });
          for (const control of await controls.all()) await expect(control, `${width}×${height}`).toBeInViewport({ ratio: 0.99 });
          expect([...(await page.evaluate(overflowing)), ...(await page.evaluate(brokenWords))]).toEqual([]);
        }
        expect(await controls.count()).toBeGreaterThan(2);
      };
      await open(page, `chess?moves=e2e4,d7d5,e4d5&time=300&lang=${language}`);
      await button(page, texts.more).click();
      await expectFit(page.locator("#more-menu").getByRole("group").getByRole("button"));
      await button(page, texts.chess_set_up).click();
      await page.getByRole("dialog").waitFor();
      await expectFit(page.locator("dialog .buttons button, dialog .squares"));
      await open(page, "/");
      await expectFit(page.locator(".home a"));
    });
  }

  test("a level is two taps away, by picture", async ({ page }) => {
    await open(page, "maze");
    await button(page, "New maze").tap();
    // Grids, outlines and levels.
    await expect(page.getByRole("dialog").locator("[role=group] button > svg")).toHaveCount(4 + 16 + 5);
    await button(page, "Hexagon").tap();
    await button(page, "Hard").tap();
    await expect(page.locator("h1")).toHaveText("Hard hexagons");
    await openSmall(page);
    await button(page, "Level").tap();
    await page.getByRole("button", { name: /^Expert/ }).locator("svg").tap();
    await expect(page.locator("h1")).toHaveText("Expert");
  });
});
