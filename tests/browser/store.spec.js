// A browser that is killed, a full disk, blocked storage, the backup and the migration from format 1.
import { execFileSync } from "node:child_process";

import { chromium } from "@playwright/test";

import { launchOptions } from "./support/chromium.js";
import { GAMES, expectState, play } from "./support/games.js";
import { steps as stepCounter } from "./support/maze.js";
import { SAMPLE_VALUES, backupOf, manyEntries, manyValues } from "./support/many-games.js";
import { BLANK, deleteRow, exportEverything, importEverything, quotaOf, recentGames, saves, stored } from "./support/store.js";
import { DESKTOP, PHONE, button, downloaded, expect, open, test } from "./support/test.js";

const alert = (page) => page.getByRole("alert");
const setValues = (page, values) => page.evaluate((values) => void Object.assign(localStorage, values), values);
const oldKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("caselle.")));

/** Starts a browser with a profile on disk, gives its page to `use`, and then kills all of its processes. */
async function untilKilled(profile, baseURL, use) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...DESKTOP, baseURL, serviceWorkers: "block" });
  const devtools = await context.browser().newBrowserCDPSession();
  try {
    return await use(context.pages()[0]);
  } finally {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const closed = context.waitForEvent("close");
    execFileSync("kill", ["-KILL", ...processInfo.map(({ id }) => String(id))]);
    await closed;
  }
}

test("a browser that is killed in play, again and again, loses no move older than a second", async ({ baseURL }, info) => {
  test.slow();
  const steps = async (page) => Number(await stepCounter(page).textContent());
  const states = {};
  let [least, most] = [0, 0];
  for (let life = 0; life < 5; life++) {
    await untilKilled(info.outputPath("profile"), baseURL, async (page) => {
      for (const slug of ["chess", "mines"]) {
        await open(page, life ? `/${slug}` : GAMES[slug].link);
        if (life) await expectState(page, GAMES[slug], states[slug]);
        states[slug] = await play(page, GAMES[slug], life + 1, life);
      }
      await open(page, "/maze");
      const kept = await steps(page);
      expect(kept).toBeGreaterThanOrEqual(least);
      expect(kept).toBeLessThanOrEqual(most);
      // To and fro, up to the very moment of the kill.
      const times = [];
      while (times.length < 10 || Date.now() < times[0] + 1500 + life * 130) {
        await page.keyboard.press((kept + times.length) % 2 ? "ArrowLeft" : "ArrowRight");
        times.push(Date.now());
      }
      [least, most] = [kept + times.filter((time) => time < Date.now() - 1000).length, kept + times.length];
      expect(await steps(page)).toBe(most);
      expect(least).toBeGreaterThan(kept);
    });
  }
});

for (const [slug, game] of Object.entries(GAMES)) {
  test(`${slug} plays on with storage blocked, and its backup opens elsewhere`, async ({ page, browser, baseURL }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    });
    await open(page, game.link);
    await expect(alert(page)).toContainText("blocks storage");
    const state = await play(page, game);
    await page.getByRole("link", { name: "Caselle" }).click();
    await page.getByRole("link", { name: `Continue ${game.name}` }).click();
    await expectState(page, game, state);
    const file = await downloaded(page, () => button(page, "Back up now").click());

    const elsewhere = await browser.newPage({ baseURL, serviceWorkers: "block" });
    await open(elsewhere, "/");
    await importEverything(elsewhere, file);
    await expect(elsewhere.getByText("Imported 1 game")).toBeVisible();
    await open(elsewhere, `/${slug}`);
    await expectState(elsewhere, game, state);
    await elsewhere.close();
  });
}

test("with the quota used up nothing goes, play goes on, and it is saved as soon as there is room", async ({ page, baseURL }) => {
  const setQuota = await quotaOf(page, baseURL);
  await page.goto(BLANK);
  await setQuota(1);
  await open(page, "/chess?moves=f2f3,e7e5,g2g4,d8h4");
  await expect(alert(page)).toContainText("Storage is full");
  await page.getByRole("banner").getByRole("link", { name: "Maze" }).click();
  const state = await play(page, GAMES.maze);
  await expect(await recentGames(page)).toHaveCount(2);
  await button(page, "Close").click();
  await setQuota();
  await expect(alert(page)).toHaveCount(0);
  expect([await saves(page, "chess"), await saves(page, "maze")].map((games) => Object.keys(games).length)).toEqual([1, 1]);
  await page.reload();
  await expectState(page, GAMES.maze, state);
});

test("moves that had no room are saved when a game is deleted, and no game goes unasked", async ({ page }) => {
  await open(page, "/chess?moves=f2f3,e7e5,g2g4,d8h4");
  await open(page, "/maze/classic");
  await saves(page, "maze");
  // Chromium gives a deleted game's room back only some time later, so here the disk is full until a deletion.
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.delete = function (key) {
      if (key.startsWith("caselle.game.chess.")) IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  const state = await play(page, GAMES.maze);
  await expect(alert(page)).toContainText("Storage is full");
  await deleteRow((await recentGames(page)).filter({ hasText: "0–1" }));
  await expect.poll(async () => Object.values(await saves(page, "maze")).join()).toContain('"steps":4');
  await page.reload();
  await expectState(page, GAMES.maze, state);
});

test("the browser is asked once to keep the data, when a game is finished", async ({ page }) => {
  let asked = 0;
  await page.exposeFunction("noteAsking", () => asked++);
  await page.addInitScript(() => (navigator.storage.persist = async () => (await window.noteAsking(), false)));
  await open(page, "/chess");
  await play(page, GAMES.chess);
  expect(asked).toBe(0);
  for (let game = 0; game < 2; game++) {
    await open(page, "/chess?moves=f2f3,e7e5,g2g4");
    await page.getByLabel("Move", { exact: true }).fill("Qh4");
    await page.keyboard.press("Enter");
    await stored(page, "device.");
    expect(asked).toBe(1);
  }
});

test.describe("the backup", () => {
  test.use(PHONE);

  test("opens elsewhere and brings back what was played there, and a damaged file changes nothing", async ({ page, browser, baseURL }) => {
    const states = {};
    for (const [slug, game] of Object.entries(GAMES)) {
      await open(page, game.link);
      states[slug] = await play(page, game);
    }
    await button(page, "Settings").click();
    await page.getByLabel("Theme").selectOption("Dark");
    await expect(page.locator(".figures")).toHaveText(/Games stored3Space used\d+\.\d MBLast backupNever/);
    const file = await exportEverything(page);
    await expect(page.locator(".figures")).toHaveText(/Last backup\w+ \d+, \d+/);

    const elsewhere = await browser.newPage({ ...PHONE, baseURL, serviceWorkers: "block" });
    await open(elsewhere, "/maze");
    await button(elsewhere, "Settings").click();
    await elsewhere.getByLabel("Theme").selectOption("Light");
    const before = await stored(elsewhere, "");
    await importEverything(elsewhere, file.subarray(0, file.length - 30));
    await expect(alert(elsewhere)).toContainText("cut short");
    await expect(alert(elsewhere)).toBeInViewport({ ratio: 1 });
    await importEverything(elsewhere, file.toString().replace('"version":2', '"version":3'));
    await expect(alert(elsewhere)).toContainText("newer version");
    expect(await stored(elsewhere, "")).toEqual(before);

    await importEverything(elsewhere, file);
    await expect(elsewhere.getByText("Imported 3 games")).toBeInViewport({ ratio: 1 });
    await expect(elsewhere.locator("html")).toHaveAttribute("data-theme", "light");
    await button(elsewhere, "Use the file’s settings").click();
    await expect(elsewhere.locator("html")).toHaveAttribute("data-theme", "dark");
    for (const [slug, game] of Object.entries(GAMES)) {
      await open(elsewhere, `/${slug}`);
      await expectState(elsewhere, game, states[slug]);
      states[slug] = await play(elsewhere, game, 6, 4);
    }

    await importEverything(page, await exportEverything(elsewhere));
    await expect(page.getByText("Updated 3 games")).toBeVisible();
    await importEverything(page, file);
    await expect(page.getByText("are here already")).toBeVisible();
    for (const [slug, game] of Object.entries(GAMES)) {
      await open(page, `/${slug}`);
      await expectState(page, game, states[slug]);
    }
    await expect(await recentGames(page)).toHaveCount(3);
    await elsewhere.close();
  });

  test("of a full browser of format 1 can be cancelled, and then comes in whole beside a game", async ({ page }) => {
    await open(page, "/chess?moves=e2e4");
    const file = backupOf(manyEntries(8000, 4000));
    await importEverything(page, file);
    await expect.poll(() => page.locator("progress").evaluate((bar) => bar.value), { intervals: [20] }).toBeGreaterThan(30);
    await button(page, "Cancel").dispatchEvent("click");
    await expect(page.getByText("Cancelled.")).toBeVisible();
    expect(Object.keys(await stored(page, "caselle.game.")).length).toBeLessThan(8001);
    await importEverything(page, file);
    await expect(page.getByText(/^Imported \d+ games and 4000 records/)).toBeVisible({ timeout: 60_000 });
    await expect(page.locator(".figures")).toContainText("8001");
  });
});

test.describe("format 1", () => {
  const reach = (page, percent) => page.waitForFunction((percent) => !(document.getElementById("loading")?.textContent.match(/\d+|$/)[0] < percent), percent);

  test("migrates whole, with what it had set aside, and what an old tab writes afterwards", async ({ page, context }) => {
    const unreadable = { "caselle.aside.daily.mines.1": "{", "caselle.game.chess.cut": '{"version":1,"da' };
    const old = await context.newPage();
    await old.goto(BLANK);
    await setValues(old, { ...SAMPLE_VALUES, ...unreadable, "other.app": "stays" });
    await page.bringToFront();
    await open(page, "/maze");
    await expect(page.locator("#directions li")).toHaveCount(4);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(alert(page)).toContainText("set aside");
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "other.app": "stays", "caselle-theme": "dark" });

    const key = "caselle.game.maze.classic-029809b35830";
    await setValues(old, { [key]: SAMPLE_VALUES[key].replace('"steps":4,"moves":"VQE"', '"steps":5,"moves":"VQc"') });
    await expect(page.locator("#directions li")).toHaveCount(5);
    await expect.poll(() => oldKeys(page)).toEqual([]);

    const { entries, aside } = JSON.parse(await exportEverything(page));
    expect(entries.map(({ key }) => key.replace(/(results\.\w+\.\w+)\.\d+/, "$1")).sort()).toEqual(Object.keys(SAMPLE_VALUES).sort());
    expect(Object.fromEntries(aside.map(({ key, text }) => [key, text]))).toEqual(unreadable);
    await button(page, "Close").click();
    await expect(await recentGames(page)).toHaveCount(8);
  });

  test("is all there after a migration that is interrupted again and again", async ({ baseURL }, info) => {
    test.slow();
    const [values, profile] = [manyValues(3800, 2000), info.outputPath("profile")];
    // Even a browser that closes as it should can drop its last writes to localStorage, so the next one must find them.
    await expect(async () => {
      const context = await chromium.launchPersistentContext(profile, { ...launchOptions, baseURL });
      const [page] = context.pages();
      await page.goto(BLANK);
      const found = await oldKeys(page);
      await setValues(page, values);
      await context.close();
      expect(found.length).toBe(Object.keys(values).length);
    }).toPass();
    for (const percent of [1, 40]) {
      await untilKilled(profile, baseURL, async (page) => {
        await page.goto("/maze", { waitUntil: "commit" });
        await page.locator("#loading").waitFor();
        await reach(page, percent);
        expect(await oldKeys(page)).not.toEqual([]);
      });
    }
    await untilKilled(profile, baseURL, async (page) => {
      await page.goto("/");
      await reach(page, 30);
      await page.reload();
      await page.locator("header.bar").waitFor();
      expect(await oldKeys(page)).toEqual([]);
      expect(Object.keys(await stored(page, "caselle.game.")).sort()).toEqual(Object.keys(values).filter((key) => key.includes(".game.")).sort());
      expect(Object.values(await stored(page, "caselle.results.")).flatMap((text) => JSON.parse(text).data)).toHaveLength(2000);
    });
  });

  test("can be cancelled, is then all in the backup, and goes on at the next start", async ({ page }) => {
    const values = manyValues(3800, 2000);
    const games = (keys) => [...new Set(keys)].filter((key) => key.includes(".game.")).sort();
    await page.goto(BLANK);
    await setValues(page, values);
    await page.goto("/", { waitUntil: "commit" });
    await page.locator("#loading").waitFor();
    await reach(page, 1);
    await button(page, "Cancel").click();
    await expect(alert(page)).toContainText("You cancelled it");
    const left = await oldKeys(page);
    expect(left).not.toEqual([]);

    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    const { entries } = JSON.parse(await exportEverything(page));
    expect(games(entries.map(({ key }) => key))).toEqual(games(Object.keys(values)));
    expect(await oldKeys(page)).toEqual(left);

    await open(page, "/");
    expect(await oldKeys(page)).toEqual([]);
    expect(games(Object.keys(await stored(page, "caselle.game.")))).toEqual(games(Object.keys(values)));
  });

  test("stays where it is while there is no room to move it, and is in the backup", async ({ page, baseURL }) => {
    const setQuota = await quotaOf(page, baseURL);
    await page.goto(BLANK);
    await setValues(page, SAMPLE_VALUES);
    await setQuota(1);
    await open(page, "/");
    await expect(alert(page)).toContainText("Your earlier games are safe");
    expect(JSON.parse(await exportEverything(page)).entries).toHaveLength(Object.keys(SAMPLE_VALUES).length);
    await setQuota();
    await page.reload();
    await expect(await recentGames(page)).toHaveCount(7);
  });
});
