// Saving, in one tab and in several. `store.spec.js` has what goes wrong with the store.
import { GAMES, expectState, play } from "./support/games.js";
import { backupOf, manyEntries } from "./support/many-games.js";
import { clearStorage, deleteRow, importEverything, recentGames, saves, store } from "./support/store.js";
import { button, expect, headerLink, load, message, more, open, test } from "./support/test.js";

const alert = (page) => page.getByRole("alert");

for (const [slug, game] of Object.entries(GAMES)) {
  test.describe(slug, () => {
    test("a reload or a closed tab loses nothing, and only the theme is in localStorage", async ({ page, context }) => {
      await open(page, game.link);
      let state = await play(page, game);
      await page.reload();
      await expectState(page, game, state);
      state = await play(page, game, 6, 4);
      await page.close();
      const next = await context.newPage();
      await open(next, `/${slug}`);
      await expectState(next, game, state);
      await expect.poll(() => next.evaluate(() => Object.keys(localStorage))).toEqual([]);
    });

    test("a game of one move stays when another opens, and can be resumed; an untouched one is not kept", async ({ page }) => {
      await open(page, game.link);
      const state = await play(page, game, 1);
      await open(page, `/${slug}?new=1`);
      await open(page, `/${slug}?new=1`);
      expect(Object.keys(await saves(page, slug))).toHaveLength(2);
      const rows = await recentGames(page);
      await expect(rows.locator("svg.thumbnail")).toHaveCount(1);
      await button(rows, "Resume").click();
      await expectState(page, game, state);
      await expect(page).toHaveURL(`/${slug}`);
    });

    test("the open game, once deleted, is gone from every tab until that is undone", async ({ page, context }) => {
      await open(page, slug === "chess" ? "chess?time=300" : game.link);
      const state = await play(page, game);
      const second = await context.newPage();
      await open(second, `/${slug}`);
      await page.bringToFront();
      const rows = await recentGames(page);
      await deleteRow(rows);
      await expect(rows).toHaveCount(0);
      await button(page.getByRole("dialog"), "Undo").click();
      await button(rows, "Resume").click();
      await expectState(page, game, state);

      await deleteRow(await recentGames(page));
      await expect(rows).toHaveCount(0);
      await Promise.all([open(second, "/"), open(page, "/")]);
      await expect(await recentGames(page)).toHaveCount(0);
    });

    const spoilers = [
      ["is damaged", (text) => text.slice(0, -20)],
      ["is damaged", (text) => text.replace(/"game":.*/, '"game":{}}}')],
      ["newer version", (text) => text.replace('"version":2', '"version":3')],
    ];
    test("an unreadable save is set aside untouched", async ({ page }) => {
      for (const [words, spoil] of spoilers) {
        await clearStorage(page);
        await open(page, game.link);
        await play(page, game);
        await open(page, "/");
        const [[key, text]] = Object.entries(await saves(page, slug));
        await store(page, key, spoil(text));
        await open(page, `/${slug}`);
        await expect(alert(page)).toContainText(words);
        await play(page, game, 1);
        await open(page, game.other);
        expect((await saves(page, slug))[key]).toBe(spoil(text));
      }
    });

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
      await deaf.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
      await open(deaf, `/${slug}`);
      const ahead = await play(page, game, 6, 3);
      await saves(page, slug);
      const behind = await play(deaf, game, 4, 3);
      await expect(alert(deaf)).toContainText("another tab");
      await Promise.all([page.reload(), deaf.reload()]);
      await expectState(page, game, ahead);
      await expectState(deaf, game, behind);
    });

    test("the open game is saved again when another tab or the browser clears storage", async ({ page, context, baseURL }) => {
      await open(page, game.link);
      const state = await play(page, game);
      const other = await context.newPage();
      const devtools = await context.newCDPSession(other);
      const clearSiteData = () => devtools.send("Storage.clearDataForOrigin", { origin: new URL(baseURL).origin, storageTypes: "all" });
      for (const clear of [() => clearStorage(other), clearSiteData]) {
        await clear();
        await page.waitForTimeout(200);
        await page.reload();
        await expectState(page, game, state);
      }
    });
  });
}

test("the loading screen stays until the first game has been read", async ({ page }) => {
  await page.addInitScript(() => (IDBObjectStore.prototype.getAllKeys = () => (window.unanswered = new EventTarget())));
  await page.goto("/maze/daily");
  await page.waitForFunction(() => window.unanswered);
  await expect(page.locator("#loading")).toBeVisible();
  await expect(page.getByRole("banner")).toHaveCount(0);
});

test("on a slow device the loading screen gives way to the whole page at once", async ({ page }) => {
  await page.addInitScript(() => {
    // Yew stops to let the browser paint whenever 16 ms have passed.
    let time = Date.now();
    Date.now = () => (time += 20);
    window.seen = [];
    new MutationObserver(() => {
      const shown = ["#loading", "header.bar", ".stage"].filter((name) => document.querySelector(name)?.checkVisibility()).join(" ");
      if (shown !== (window.seen.at(-1) ?? "")) window.seen.push(shown);
    }).observe(document, { childList: true, subtree: true });
  });
  for (const path of ["/maze/classic", "/maze/daily", "/chess", "/mines?level=beginner&seed=3"]) {
    await page.goto(path);
    await page.locator(".stage").waitFor();
    expect(await page.evaluate(() => window.seen), path).toEqual(["#loading", "header.bar .stage"]);
  }
});

test("a position with a comment and no move is kept", async ({ page }) => {
  await open(page, "/chess");
  await load(page, "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
  await page.getByText("Notes and arrows").click();
  await page.getByLabel("Comment").fill("The opposition");
  await open(page, "/chess?new=1");
  await button(await recentGames(page), "Resume").click();
  await expect(page.getByLabel("Comment")).toHaveValue("The opposition");
});

test("among 3,000 games, one with a comment of 3.5 MB costs none of the others", async ({ page, context }) => {
  await open(page, "/chess");
  await importEverything(page, backupOf(manyEntries(3000)));
  await expect(page.getByText("Imported 3000 games")).toBeVisible({ timeout: 60_000 });
  await button(page, "Close").click();
  await load(page, Buffer.from(`[White "Long"]\n\n1. e4 {${"a long comment ".repeat(240_000)}} e5 *`));
  await expect(page.locator(".player", { hasText: "Long" })).toBeVisible();
  await GAMES.chess.move(page, 2);
  await expect(message(page)).toContainText("f3");
  await page.waitForTimeout(1000);
  await page.close();
  const next = await context.newPage();
  await open(next, "/chess");
  expect(await GAMES.chess.state(next)).toContain("5N2");
  await button(next, "Settings").click();
  await expect(next.locator(".figures")).toContainText("3001");
});

test("Recent games is searched and filtered, and each row has a date", async ({ page }) => {
  await open(page, "/");
  await importEverything(page, backupOf(manyEntries(140)));
  await expect(page.getByText("Imported 140 games")).toBeVisible();
  await button(page, "Close").click();
  const rows = await recentGames(page);
  await expect(rows).toHaveCount(40);
  await button(page, "Show more").first().click();
  await expect(rows).toHaveCount(60);
  await page.getByLabel("Game", { exact: true }).selectOption("Chess");
  await expect(rows.filter({ hasNotText: "Chess · " })).toHaveCount(0);
  await page.getByLabel("Show", { exact: true }).selectOption("Finished");
  await expect(rows.filter({ hasText: "1–0" })).toHaveCount(20);
  await expect(rows).toHaveCount(20);
  await page.getByLabel("Search").fill("1-0 feb 9, 2023");
  await expect(rows).toHaveText([/^White – Black, 1–0Chess · Feb 9, 2023/]);
  await page.getByLabel("Search").fill("nobody");
  await expect(page.getByText("No game fits this search.")).toBeVisible();
});

test("Back returns to the earlier game, and closes a dialog first", async ({ page }) => {
  const maze = GAMES.maze;
  await open(page, "/");
  await headerLink(page, "Maze").click();
  const state = await play(page, maze);
  await more(page, "Help");
  await button(page, "Close").click();
  await more(page, "Daily maze");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Daily maze");
  await more(page, "Help");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL("/maze/daily");
  await page.goBack();
  await expectState(page, maze, state);
  await page.goBack();
  await expect(page).toHaveURL("/");
});
