import { GAMES, expectState, play, saves } from "./support/games.js";
import { button, downloaded, expect, open, test } from "./support/test.js";

const alert = (page) => page.getByRole("alert");

async function importEverything(page, buffer) {
  await page.getByLabel("Import everything").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
}

function fillStorage() {
  for (let size = 1 << 22, index = 0; size > 0; ) {
    try {
      localStorage.setItem(`other${index++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

for (const [slug, game] of Object.entries(GAMES)) {
  test.describe(slug, () => {
    test("a reload loses nothing", async ({ page }) => {
      await open(page, game.link);
      const state = await play(page, game);
      await page.reload();
      await expectState(page, game, state);
      await play(page, game, 6, 4);
    });

    test("a game that a link replaces can be resumed or deleted", async ({ page }) => {
      await open(page, game.link);
      const state = await play(page, game);
      const [key] = Object.keys(await saves(page, slug));
      await open(page, game.other);
      await button(page, "Recent games").click();
      await button(page, "Resume").last().click();
      await expectState(page, game, state);
      await expect(page).toHaveURL(`/${slug}`);

      await open(page, game.other);
      await button(page, "Recent games").click();
      const title = JSON.parse((await saves(page, slug))[key]).data.title;
      await page.getByRole("dialog").getByRole("listitem").filter({ hasText: title }).getByRole("button", { name: "Delete" }).click();
      await button(page, "Delete for good").click();
      expect(Object.keys(await saves(page, slug))).not.toContain(key);
    });

    test("an untouched game is not kept", async ({ page }) => {
      await open(page, game.link);
      await open(page, game.other);
      expect(Object.keys(await saves(page, slug))).toHaveLength(1);
    });

    test("play goes on with storage blocked", async ({ page }) => {
      await page.addInitScript(() => {
        const get = () => {
          throw new DOMException("blocked", "SecurityError");
        };
        for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
      });
      await open(page, game.link);
      await expect(alert(page)).toContainText("blocks storage");
      const state = await play(page, game);
      await page.getByRole("link", { name: "Caselle" }).click();
      await page.getByRole("link", { name: `Continue ${game.name}` }).click();
      await expectState(page, game, state);
    });

    test("play goes on with storage full, and is saved once there is room", async ({ page }) => {
      await open(page, "/");
      await page.evaluate(fillStorage);
      await open(page, game.link);
      await expect(alert(page)).toContainText("Storage is full");
      await play(page, game);
      await page.evaluate(() => localStorage.clear());
      const state = await play(page, game, 5, 4);
      await open(page, `/${slug}`);
      await expectState(page, game, state);
    });

    const spoilers = {
      "is damaged": (text) => text.slice(0, -20),
      "is damaged ": (text) => text.replace(/"game":.*/, '"game":{}}}'),
      "newer version": (text) => text.replace('"version":1', '"version":2'),
    };
    for (const [index, [words, spoil]] of Object.entries(spoilers).entries()) {
      test(`unreadable save ${index + 1} is set aside untouched`, async ({ page }) => {
        await open(page, game.link);
        await play(page, game);
        await open(page, "/");
        const [[key, text]] = Object.entries(await saves(page, slug));
        await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, spoil(text)]);
        await open(page, `/${slug}`);
        await expect(alert(page)).toContainText(words);
        await play(page, game, 1);
        await open(page, game.other);
        expect((await saves(page, slug))[key]).toBe(spoil(text));
      });
    }

    test("a second tab follows the first", async ({ page, context }) => {
      await open(page, game.link);
      await play(page, game, 3);
      const second = await context.newPage();
      await open(second, `/${slug}`);
      await expectState(page, game, await play(second, game, 5, 3));
      await expectState(second, game, await play(page, game, 6, 5));
      expect(Object.keys(await saves(page, slug))).toHaveLength(1);
    });

    test("when two tabs both move, both games are kept", async ({ page, context }) => {
      await open(page, game.link);
      await play(page, game, 3);
      const deaf = await context.newPage();
      await deaf.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
      await open(deaf, `/${slug}`);
      const ahead = await play(page, game, 6, 3);
      const behind = await play(deaf, game, 4, 3);
      await expect(alert(deaf)).toContainText("another tab");
      await Promise.all([page.reload(), deaf.reload()]);
      await expectState(page, game, ahead);
      await expectState(deaf, game, behind);
    });
  });
}

test("when storage runs short a finished game goes, and the player is told", async ({ page }) => {
  await open(page, "/chess?moves=f2f3,e7e5,g2g4,d8h4");
  await open(page, "/maze/classic");
  await page.evaluate(fillStorage);
  const state = await play(page, GAMES.maze);
  await expect(alert(page)).toContainText("oldest finished game");
  expect(await saves(page, "chess")).toEqual({});
  await page.reload();
  await expectState(page, GAMES.maze, state);
});

test("everything exported here opens elsewhere, and a damaged file changes nothing", async ({ page, browser, baseURL }) => {
  const states = {};
  for (const [slug, game] of Object.entries(GAMES)) {
    await open(page, game.link);
    states[slug] = await play(page, game);
  }
  await button(page, "Settings").click();
  await page.getByLabel("Theme").selectOption("Dark");
  const file = await downloaded(page, () => button(page, "Export everything").click());

  const elsewhere = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await open(elsewhere, "/maze");
  await button(elsewhere, "Settings").click();
  await elsewhere.getByLabel("Theme").selectOption("Light");
  const everything = () => elsewhere.evaluate(() => ({ ...localStorage }));
  const before = await everything();
  await importEverything(elsewhere, file.subarray(0, file.length - 30));
  await expect(alert(elsewhere)).toContainText("cut short");
  await importEverything(elsewhere, Buffer.from(file.toString().replace('"version":1', '"version":2')));
  await expect(alert(elsewhere)).toContainText("newer version");
  expect(await everything()).toEqual(before);

  await importEverything(elsewhere, file);
  await expect(elsewhere.getByText("Imported 3 games")).toBeVisible();
  await expect(elsewhere.locator("html")).toHaveAttribute("data-theme", "light");
  await button(elsewhere, "Use the file’s settings").click();
  await expect(elsewhere.locator("html")).toHaveAttribute("data-theme", "dark");
  for (const [slug, game] of Object.entries(GAMES)) {
    await open(elsewhere, `/${slug}`);
    await expectState(elsewhere, game, states[slug]);
  }
  await elsewhere.close();
});
