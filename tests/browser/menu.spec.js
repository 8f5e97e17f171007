// The More menu.
import { GAMES, play } from "./support/games.js";
import { clearStorage } from "./support/store.js";
import { PHONE, button, centre, expect, more, open, test, touch } from "./support/test.js";

const menu = (page) => page.locator("#more-menu");

/** A part of each board on which a press would show, after the first move. */
const TARGETS = { maze: "#board tr:nth-child(2) td:nth-child(2)", chess: "[data-square=b8]", mines: "#Button-1-0" };

async function expectClosesUnfelt(page, slug, press) {
  await open(page, GAMES[slug].link);
  await play(page, GAMES[slug], 1);
  await page.evaluate(() => {
    scrollTo(0, 0);
    window.felt = [];
    for (const type of ["pointerdown", "mousedown", "click", "contextmenu"]) {
      document.querySelector(".stage").addEventListener(type, () => window.felt.push(type), true);
    }
  });
  await button(page, "More").click();
  await expect(menu(page)).toBeVisible();
  const target = await centre(page.locator(TARGETS[slug]));
  await press(target);
  await expect(menu(page)).toBeHidden();
  expect(await page.evaluate(() => window.felt)).toEqual([]);
  await press(target);
  expect(await page.evaluate(() => window.felt)).toContain("pointerdown");
}

for (const slug of Object.keys(GAMES)) {
  test(`a click that closes the menu does not reach the board of ${slug}`, async ({ page }) => {
    for (const which of ["left", "right"]) {
      await expectClosesUnfelt(page, slug, ({ x, y }) => page.mouse.click(x, y, { button: which }));
      await clearStorage(page);
    }
  });

  test.describe(() => {
    test.use(PHONE);
    test(`a tap that closes the menu does not reach the board of ${slug}`, async ({ page }) => {
      await expectClosesUnfelt(page, slug, (point) => touch(page, [[point]]));
    });
  });
}

test("the keyboard opens, walks and closes the menu, and meanwhile makes no move", async ({ page }) => {
  await open(page, GAMES.maze.link);
  const [opener, before] = [button(page, "More"), await play(page, GAMES.maze, 1)];
  await expect(opener).toHaveAttribute("aria-expanded", "false");
  await opener.press("Enter");
  await expect(opener).toHaveAttribute("aria-expanded", "true");
  await page.keyboard.press("Tab");
  await expect(menu(page).getByRole("button").first()).toBeFocused();
  await GAMES.maze.move(page, 1);
  await page.keyboard.press("Escape");
  await expect(menu(page)).toBeHidden();
  await expect(opener).toBeFocused();
  expect(await GAMES.maze.state(page)).toBe(before);
  await play(page, GAMES.maze, 2, 1);

  await opener.press("Enter");
  await page.keyboard.press("Shift+Tab");
  await expect(menu(page)).toBeHidden();
});

test("a dialog opened from the menu returns the focus to More", async ({ page }) => {
  await open(page, "chess");
  await more(page, "Help");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(menu(page)).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(button(page, "More")).toBeFocused();
});

test("the menu is wholly on every screen, and under its button where there is room", async ({ page }) => {
  await open(page, "maze/classic");
  await button(page, "More").click();
  for (const [width, height] of [[360, 640], [640, 360], [768, 1024], [1280, 640], [1280, 800]]) {
    await page.setViewportSize({ width, height });
    await expect(menu(page)).toBeInViewport({ ratio: 0.999 });
  }
  const [opener, list] = [await button(page, "More").boundingBox(), await menu(page).boundingBox()];
  expect(list.y - opener.y - opener.height).toBeCloseTo(5, 0);
  expect(list.x + list.width).toBeCloseTo(opener.x + opener.width, 0);
});
