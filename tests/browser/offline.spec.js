import { cp, mkdtemp, readdir, rm, truncate } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { DIST, launchOptions } from "./support/chromium.js";
import { serveFolder } from "./support/file-server.js";
import { GAMES, expectState, play, useWorker } from "./support/games.js";
import { textsOf } from "./support/languages.js";
import { button, expect, more, open, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

async function install(page, url) {
  await open(page, url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 }).toBe("activated");
}

/** The release folders that this page has fetched from. */
const releasesUsed = (page) =>
  page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/release-\w+/) ?? []))]);

for (const [folder, base] of [[DIST, "/"], ["target/sites/subfolder", "/games/"]]) {
  test(`after one visit all of ${base} works with the server gone`, async ({ page }) => {
    const site = await serveFolder(folder, { base });
    await install(page, `${site.url}chess`).finally(site.close);
    for (const game of Object.values(GAMES)) {
      await open(page, site.url + game.link);
      await play(page, game);
      await more(page, "Help");
      await expect(page.getByRole("dialog")).toBeVisible();
    }
    await open(page, `${site.url}chess/index.html`);
    await expect(page.getByRole("grid", { name: "Chess board" })).toBeVisible();
    await useWorker(page, site.url);
    for (const path of ["", "chess", "no/such/page"]) {
      await open(page, site.url + path);
      await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
    }
  });
}

test("only the languages that were used are kept, by the next release too, and they work offline", async ({ page }) => {
  const site = await serveFolder(DIST);
  const kept = (release) =>
    page.evaluate(async (index) => {
      const requests = await (await caches.open((await caches.keys()).at(index))).keys();
      return requests.flatMap(({ url }) => url.match(/texts\/(\w+)\/mines\.txt/)?.[1] ?? []).sort();
    }, release);
  try {
    await install(page, `${site.url}chess?lang=it`);
    await open(page, `${site.url}chess?lang=ru`);
    await expect.poll(() => kept(0)).toEqual(["it", "ru"]);
    site.folder = "target/sites/later";
    await page.reload();
    await button(page, textsOf("ru").reload).click({ timeout: 30_000 });
    await expect(page.locator("html")).toHaveAttribute("data-later", "yes");
    expect(await kept(-1)).toEqual(["it", "ru"]);
    expect(site.sent.filter(({ path }) => /texts\/(en|tr)\//.test(path))).toEqual([]);
  } finally {
    await site.close();
  }
  for (const [asked, shown] of [["ru", "ru"], ["it", "it"], ["tr", "it"]]) {
    await open(page, `${site.url}mines?lang=${asked}`);
    await button(page, textsOf(shown).settings).click();
    await expect(page.getByLabel(textsOf(shown).theme)).toBeVisible();
  }
});

test("Chromium finds the site installable", async ({ site }) => {
  const profile = await mkdtemp(join(tmpdir(), "caselle-profile-"));
  const context = await chromium.launchPersistentContext(profile, launchOptions);
  try {
    const page = await context.newPage();
    await install(page, `${site.url}mines`);
    const devtools = await context.newCDPSession(page);
    const { errors, manifest } = await devtools.send("Page.getAppManifest");
    expect([errors, manifest.startUrl]).toEqual([[], site.url]);
    expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  } finally {
    await context.close();
    await rm(profile, { recursive: true });
  }
});

test("the manifest keeps its address and its id from one release to the next", async ({ page }) => {
  const seen = [];
  for (const [folder, base] of [[DIST, "/"], ["target/sites/later", "/"], ["target/sites/subfolder", "/games/"]]) {
    const site = await serveFolder(folder, { base });
    try {
      await open(page, `${site.url}chess/`);
      const { url, data, manifest } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
      expect([url, manifest.id, manifest.startUrl]).toEqual([`${site.url}manifest.json`, site.url, site.url]);
      seen.push(JSON.parse(data));
    } finally {
      await site.close();
    }
  }
  expect(seen[0].id).toBe("/");
  expect(seen[1]).toEqual(seen[0]);
});

test("a half-uploaded part is not kept offline", async ({ page }, { outputDir }) => {
  await cp(DIST, outputDir, { recursive: true });
  const release = (await readdir(DIST)).find((name) => name.startsWith("release-"));
  await truncate(join(outputDir, release, "split_chess.wasm"), 1000);
  const site = await serveFolder(outputDir);
  try {
    await open(page, `${site.url}maze`);
    await expect.poll(() => site.sent.some(({ path }) => path.endsWith("split_chess.wasm"))).toBe(true);
    await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration())?.installing))).toBe(false);
    site.folder = DIST;
    await install(page, `${site.url}chess`);
    await play(page, GAMES.chess);
  } finally {
    await site.close();
  }
});

test("a new release is offered, is never mixed with the old, and keeps the games", async ({ page, context }) => {
  const site = await serveFolder(DIST);
  try {
    await install(page, `${site.url}chess`);
    const state = await play(page, GAMES.chess);
    const [old] = await releasesUsed(page);
    const bystander = await context.newPage();
    await open(bystander, site.url);

    site.folder = "target/sites/later";
    await page.reload();
    await expect(button(page, "Reload")).toBeVisible({ timeout: 30_000 });
    expect(await releasesUsed(page)).toEqual([old]);

    await button(page, "Reload").click();
    await expect(page.locator("html")).toHaveAttribute("data-later", "yes");
    await expectState(page, GAMES.chess, state);
    const used = await releasesUsed(page);
    expect(used).toHaveLength(1);
    expect(used).not.toContain(old);
    await expect(button(page, "Reload")).toBeHidden();

    // The other tab still runs the old release, whose parts and worker the server no longer has. It is the only tab
    // left when a new one opens.
    await page.goto("about:blank");
    await open(page, site.url);
    await expect(button(bystander, "Reload")).toBeVisible();
    await bystander.getByRole("link", { name: "Play Maze" }).click();
    await play(bystander, GAMES.maze);
    await button(bystander, "Settings").click();
    await button(bystander, "Export everything").click();
    await expect(bystander.getByText("Exported as")).toBeVisible();
    expect(await releasesUsed(bystander)).toEqual([old]);

    await bystander.close();
    await expect(async () => {
      await page.reload();
      expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
    }).toPass();
  } finally {
    await site.close();
  }
});
