// The split download: what is fetched when, and what happens if it does not come.
import { DIST } from "./support/chromium.js";
import { serveFolder } from "./support/file-server.js";
import { GAMES, expectState, framesOfTour, play } from "./support/games.js";
import { button, expect, headerLink, more, open, test } from "./support/test.js";

const CODE = /\.(js|wasm)$/;

/** Holds back the files that match until `release` is called. `asked` lists their names. */
async function hold(page, pattern) {
  const held = { asked: [] };
  const released = new Promise((release) => (held.release = release));
  await page.route(pattern, async (route) => {
    held.asked.push(route.request().url().split("/").at(-1));
    await released;
    await route.continue();
  });
  return held;
}

for (const [slug, game] of Object.entries(GAMES)) {
  test(`${slug} asks at once for all the code of a first move, and no other game's`, async ({ page }) => {
    const code = await hold(page, CODE);
    await page.goto(game.link, { waitUntil: "commit" });
    await page.getByText("Loading").waitFor();
    const named = await page.locator("script[src], link[rel=preload]").count();
    await expect.poll(() => code.asked.length).toBe(named);
    code.release();
    await play(page, game);
    expect(code.asked).toHaveLength(named);
    expect(code.asked.filter((file) => file.startsWith("split_"))).toEqual([`split_${slug}.wasm`]);
  });

  test(`when the dialogs do not arrive, ${slug} plays on and they can be tried again`, async ({ page }) => {
    await open(page, game.link);
    await play(page, game, 2);
    await page.route("**/split_extras.wasm", (route) => route.abort());
    await more(page, "Help");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    const state = await play(page, game, 4, 2);
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(page.getByRole("alert")).toBeHidden();
    await expectState(page, game, state);
  });
}

test("when another game does not arrive, this one stays, and the link can be tried again", async ({ page }) => {
  await open(page, GAMES.maze.link);
  await play(page, GAMES.maze, 2);
  await page.route("**/split_chess.wasm", (route) => route.fulfill({ body: "\0asm cut off" }));
  await headerLink(page, "Chess").click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  const state = await play(page, GAMES.maze, 4, 2);
  await button(page, "Dismiss").click();
  await expect(page).toHaveURL("/maze/classic");
  await expectState(page, GAMES.maze, state);

  await headerLink(page, "Chess").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await play(page, GAMES.chess);
  await page.goBack();
  await expectState(page, GAMES.maze, state);
});

test("a slow part is told of, and a dialog that was given up does not open later", async ({ page }) => {
  await open(page, "/mines");
  const extras = await hold(page, "**/split_extras.wasm");
  await button(page, "Settings").click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await button(page, "Dismiss").click();
  extras.release();
  await button(page, "Recent games").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Recent games");
});

test("a file dropped before the dialogs have arrived is read when they do", async ({ page }) => {
  await open(page, "/chess");
  const extras = await hold(page, "**/split_extras.wasm");
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["1. d4 *"], "game.pgn"));
    return dragged;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByText("Loading…")).toBeVisible();
  extras.release();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator(".moves")).toContainText("d4");
});

test("no frame is blank on the way from one game to another", async ({ page }) => {
  await open(page, "/maze");
  const frames = await framesOfTour(page);
  expect([...new Set(frames)]).toEqual([true]);
});

test("a tab with no offline copy is offered the release that replaced its own", async ({ page }) => {
  const site = await serveFolder(DIST);
  try {
    await open(page, `${site.url}chess`);
    const state = await play(page, GAMES.chess);
    site.folder = "target/sites/later";
    await button(page, "Settings").click();
    await expect(page.getByText("could not be downloaded")).toBeVisible();
    await button(page, "Reload").click();
    await expect(page.locator("html")).toHaveAttribute("data-later", "yes");
    await expectState(page, GAMES.chess, state);
  } finally {
    await site.close();
  }
});

const cutOff = async (route) => route.fulfill({ contentType: "text/javascript", body: (await (await route.fetch()).text()).slice(0, 900) });
for (const [what, pattern, answer] of [
  ["the release's folder is gone", "**/release-*/**", (route) => route.fulfill({ status: 404 })],
  ["boot.js is cut off", "**/boot.js", cutOff],
  ["the loader of the parts is cut off", "**/parts.js", cutOff],
  ["the shell does not arrive", "**/caselle_bg.wasm", (route) => route.abort()],
  ["the game does not arrive", "**/split_chess.wasm", (route) => route.abort()],
]) {
  test(`when ${what}, the page says so and keeps its link for another try`, async ({ page, faults }) => {
    await page.route(pattern, answer);
    await page.goto("/chess?moves=e2e4");
    await expect(page.getByRole("heading", { name: "Caselle could not load" })).toBeVisible();
    if (answer === cutOff) faults.length = 0;
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.getByLabel("e4, white pawn")).toBeVisible();
  });
}

for (const [what, remove, words] of [
  ["container queries", () => (CSS.supports = (name) => !name.includes("container")), "too old"],
  ["dialogs", () => delete window.HTMLDialogElement, "too old"],
  ["WebAssembly", () => delete window.WebAssembly, "turned off"],
]) {
  test(`a browser without ${what} is told what it needs`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("/maze", { waitUntil: "networkidle" });
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByRole("alert")).toContainText("Safari 16, Chrome 110, Firefox 115");
  });
}
