// axe-core on every page and on every dialog that a button opens, in every theme; the focus; and forced colours.
import axe from "axe-core";

import { GAMES, play } from "./support/games.js";
import { clearStorage } from "./support/store.js";
import { PHONE, button, expect, open, test } from "./support/test.js";

const THEMES = ["light", "dark", "contrast"];
const PAGES = [
  "/",
  "/no/such/page",
  "/maze?w=0",
  "/maze?grid=hex&seed=1",
  "/maze?w=80&h=80&seed=1",
  "/maze?word=CIAO&w=5&h=5",
  "/maze/learn",
  "/maze/learn?level=1",
  "/maze/learn?watch=wilson",
  "/chess?moves=f2f3,e7e5,g2g4,d8h4",
  "/chess?time=300&inc=3",
  "/mines/daily",
  "/chess?solve=e4",
  "/chess/learn",
  "/chess/learn?lesson=fork",
  "/mines/learn",
  "/mines/learn?lesson=reducing&seed=1",
  "/mines?w=100&h=100&mines=1500&seed=1",
];

test.beforeEach(({ page }) => page.addInitScript(axe.source));
test.use({ reducedMotion: "reduce" });

async function expectNothingFound(page, where) {
  const found = await page.evaluate(async (themes) => {
    const found = [];
    for (const theme of themes) {
      document.documentElement.dataset.theme = theme;
      // Only colours differ between themes.
      const options = theme === themes[0] ? {} : { runOnly: ["color-contrast", "link-in-text-block"] };
      const { violations } = await window.axe.run({ ...options, resultTypes: ["violations"] });
      found.push(...violations.map(({ id, nodes }) => `${theme}: ${id} at ${nodes[0].html.slice(0, 160)}`));
    }
    return found;
  }, THEMES);
  expect.soft(found, where).toEqual([]);
}

async function checkDialogIfOpen(page, name) {
  if (!(await page.getByRole("dialog").isVisible())) return 0;
  await page.locator("dialog details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await expectNothingFound(page, `the dialog of ${name}`);
  expect.soft(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth), `${name} scrolls sideways`).toBe(0);
  return 1;
}

for (const path of PAGES) {
  test(`axe finds nothing on ${path}`, async ({ page }) => {
    await open(page, path);
    await page.getByRole("heading", { level: 1 }).waitFor();
    await expectNothingFound(page, path);
  });
}

test("axe finds nothing after a lost and a won minefield", async ({ page }) => {
  for (const cell of ["0-0", "2-0"]) {
    await open(page, "/mines?board=0302000200000001");
    await page.locator(`#Button-${cell}`).click();
    await expect(page.locator("#messaggio")).toContainText(/Boom|Cleared/);
    await page.getByRole("region", { name: "Result" }).waitFor();
    if (cell === "0-0") await button(page, "Review").click();
    await expectNothingFound(page, cell);
  }
  await button(page, "QR code").click();
  expect(await checkDialogIfOpen(page, "the result")).toBe(1);
});

test("axe finds nothing in a collection, its dialogs and its game", async ({ page }) => {
  await open(page, "/chess/learn");
  await button(page, "New collection").click();
  await page.getByLabel("Paste").fill("1. e4 e5 1-0");
  expect(await checkDialogIfOpen(page, "a new collection")).toBe(1);
  await button(page, "Create").click();
  await button(page, "Edit 1. Game").click();
  expect(await checkDialogIfOpen(page, "a row")).toBe(1);
  await button(page, "Close").click();
  await expectNothingFound(page, "a collection");
  await button(page, "More").click();
  await button(page, "Print diagrams").click();
  await page.getByRole("dialog", { name: "Diagram sheet" }).waitFor();
  expect(await checkDialogIfOpen(page, "the sheets")).toBe(1);
  await button(page, "Close").click();
  await page.getByText("1. Game", { exact: true }).click();
  await page.getByRole("navigation", { name: "Collection" }).getByRole("link").waitFor();
  await expectNothingFound(page, "a collection's game");
});

for (const [slug, game] of Object.entries(GAMES)) {
  test(`axe finds nothing in a game of ${slug} on a desktop`, async ({ page }) => {
    await open(page, game.link);
    await play(page, game);
    await expectNothingFound(page, slug);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);
    test(`axe finds nothing after any button of ${slug}`, async ({ page }) => {
      test.setTimeout(400_000);
      const restart = async () => {
        await clearStorage(page);
        await open(page, game.link);
        // The first dialog downloads them all, so that the next opens at once.
        await button(page, "Settings").click();
        await button(page, "Close").click();
        await play(page, game);
      };
      await restart();
      await button(page, "More").click();
      await expectNothingFound(page, "the menu");
      const buttons = page.locator("header > button, .actions > button:not(#more-button), #more-menu button");
      let dialogs = 0;
      for (const [index, name] of (await buttons.allTextContents()).entries()) {
        await restart();
        await buttons.nth(index).dispatchEvent("click");
        // A Learn page is empty until it has read the store.
        if (await page.evaluate(() => location.pathname.includes("/learn"))) await page.locator(".lessons").waitFor();
        if (await checkDialogIfOpen(page, name)) dialogs++;
        else await expectNothingFound(page, `after ${name}`);
      }
      expect(dialogs).toBeGreaterThan(5);
    });
  });
}

for (const [slug, opener] of [["maze", "New maze"], ["chess", "New game"], ["mines", "Level"]]) {
  test(`in ${opener} of ${slug}, a field keeps the focus whatever is chosen in it`, async ({ page }) => {
    await open(page, slug);
    await button(page, opener).click();
    await page.locator("dialog form").waitFor();
    await page.locator("dialog details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    const fields = await page.locator("dialog .field > *[id]").evaluateAll((all) => all.map(({ id, length }) => ({ id, length })));
    expect(fields.length).toBeGreaterThan(2);
    for (const { id, length } of fields) {
      const field = page.locator(`[id="${id}"]`);
      await field.focus();
      for (const key of length ? [...Array(length - 1).fill("ArrowDown"), "Home"] : ["1", "Backspace"]) {
        await page.keyboard.press(key);
        await expect(field, id).toBeFocused();
      }
    }
  });
}

test.describe("with forced colours", () => {
  test.use({ forcedColors: "active" });
  for (const [slug, game] of Object.entries(GAMES)) {
    test(`each move in ${slug} shows on the board`, async ({ page }) => {
      await open(page, game.link);
      await play(page, game, 1);
      const picture = async () => {
        await page.mouse.move(0, 0);
        await page.evaluate(() => document.activeElement.blur());
        return (await page.locator(".stage").screenshot()).toString("base64");
      };
      const before = await picture();
      await play(page, game, 2, 1);
      expect((await picture()) === before, "the board looks the same").toBe(false);
    });
  }
});
