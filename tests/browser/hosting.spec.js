// The release build on hosts other than Trunk's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { DIST } from "./support/chromium.js";
import { serveFolder } from "./support/file-server.js";
import { GAMES, expectState, play, useWorker } from "./support/games.js";
import { button, expect, open, test } from "./support/test.js";

/** Deep links, reloads, images and the worker, with every request answered. */
async function tour(page, root) {
  const unanswered = [];
  page.context().on("response", (response) => response.status() >= 400 && unanswered.push(response.url()));
  for (const game of Object.values(GAMES)) {
    await open(page, root + game.link);
    const state = await play(page, game);
    await page.reload();
    await expectState(page, game, state);
  }
  await page.getByRole("link", { name: "Caselle" }).click();
  await expect(page.getByRole("link", { name: /^Continue/ })).toHaveCount(3);
  await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  await page.reload();
  await expect(page).toHaveURL(root);
  await useWorker(page, root);
  for (const route of ["maze/learn", "chess/learn", "mines/learn", "maze/daily", "mines/daily"]) await open(page, root + route);
  expect(unanswered).toEqual([]);

  expect((await page.goto(`${root}no/such/page`)).status()).toBe(404);
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
}

test("on a plain file server at the root", async ({ page, site }) => {
  await tour(page, site.url);
});

test("on a plain file server in a subfolder", async ({ page }) => {
  const site = await serveFolder("target/sites/subfolder", { base: "/games/" });
  await tour(page, site.url).finally(site.close);
});

test("on a host that does not know the media type of wasm", async ({ page }) => {
  const site = await serveFolder(DIST, { types: { ".wasm": "application/octet-stream" } });
  await tour(page, site.url).finally(site.close);
});

test("a shared link survives a redirect that drops the query", async ({ page, browser }) => {
  const site = await serveFolder(DIST, { dropsQuery: true });
  try {
    for (const game of Object.values(GAMES)) {
      await open(page, site.url + game.other.replace("?", "/?"));
      const sent = [await page.locator("h1").textContent(), await game.state(page)];
      await button(page, "More").click();
      await page.locator("#more-menu").getByRole("button", { name: /^(Share|Play by link)/ }).click();
      const friend = await browser.newPage({ serviceWorkers: "block" });
      await open(friend, await page.getByLabel("Link", { exact: true }).inputValue());
      expect([await friend.locator("h1").textContent(), await game.state(friend)]).toEqual(sent);
      await friend.close();
    }
  } finally {
    await site.close();
  }
});

for (const [folder, base] of [[DIST, "/"], ["target/sites/subfolder", "/games/"]]) {
  test(`below ${base}, index.html is its folder's route`, async ({ page }) => {
    const site = await serveFolder(folder, { base });
    try {
      const pages = [["", /^Three games/], ["maze/", /^Classic/], ["mines/daily/", /^Daily/]];
      for (const [route, heading] of pages) {
        await open(page, `${site.url}${route}index.html`);
        await expect(page.locator("h1")).toHaveText(heading);
      }
      await open(page, `${site.url}chess/index.html?moves=e2e4`);
      await expect(page.getByLabel("e4, white pawn")).toBeVisible();
    } finally {
      await site.close();
    }
  });
}

test("each route has a preview that a chat can read without scripts", async ({ page, request }) => {
  const previews = [["/", "Caselle", "home"], ["/maze/daily/", "Daily maze", "maze"]];
  for (const [route, name, picture] of [...previews, ...Object.entries(GAMES).map(([slug, game]) => [`/${slug}`, game.name, slug])]) {
    const tags = await page.evaluate((html) => {
      const metas = new DOMParser().parseFromString(html, "text/html").head.querySelectorAll("meta[property]");
      return Object.fromEntries([...metas].map((meta) => [meta.getAttribute("property"), meta.content]));
    }, await (await request.get(route)).text());
    expect(tags).toMatchObject({ "og:title": expect.stringContaining(name), "og:description": expect.stringMatching(/\w+ \w+/) });
    expect(tags["og:image"]).toBe(`/previews/${picture}.png`);
    const png = await (await request.get(tags["og:image"])).body();
    expect([png.readUInt32BE(16), png.readUInt32BE(20)].map(String)).toEqual([tags["og:image:width"], tags["og:image:height"]]);
  }
});

test("a site built for a full address gives its previews full addresses", async () => {
  const page = await readFile("target/sites/addressed/chess/index.html", "utf8");
  expect(page).toContain('property="og:image" content="https://example.org/games/previews/chess.png"');
});

test("behind nginx, configured as the docs say", async ({ page }) => {
  const folder = await mkdtemp(join(tmpdir(), "caselle-nginx-"));
  await chmod(folder, 0o755);
  await cp(DIST, join(folder, "site"), { recursive: true });
  const spare = await serveFolder(folder);
  await spare.close();
  const server = (await readFile("docs/deploy.md", "utf8"))
    .match(/```nginx\n([^`]*)```/)[1]
    .replace("listen 80;", `listen ${new URL(spare.url).host};`)
    .replace("/var/www/caselle", join(folder, "site"));
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${folder}/${name};`).join(" ");
  const config = `daemon off; pid ${folder}/pid; events {} http { access_log off; ${scratch} ${server} }`;
  await writeFile(join(folder, "nginx.conf"), config);
  const nginx = spawn("nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], { stdio: "inherit" });
  const stopped = once(nginx, "close");
  try {
    await expect(() => fetch(spare.url)).toPass();
    await tour(page, spare.url);
    const wasm = await fetch(await page.evaluate(() => `${document.documentElement.dataset.release}caselle_bg.wasm`));
    expect(Object.fromEntries(wasm.headers)).toMatchObject({ "content-type": "application/wasm", "content-encoding": "gzip" });
  } finally {
    nginx.kill();
    await stopped;
    await rm(folder, { recursive: true });
  }
});

test("the policy stops an inline script", async ({ page, faults }) => {
  await open(page, "/");
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
  await expect.poll(() => faults.join()).toContain("Content Security Policy");
  faults.length = 0;
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});
