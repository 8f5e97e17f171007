// The split download: what is fetched when, and what happens if it does not come.
import { DIST, countListeners } from "./support/chromium.js";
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
    await page.keyboard.press("Escape");
    await expect(button(page, "More")).toBeFocused();
    await expectState(page, game, state);
  });
}

test("when another game does not arrive, this one stays, and the link can be tried again", async ({ page }) => {
  await open(page, GAMES.maze.link);
  await play(page, GAMES.maze, 2);
  await page.route("**/split_chess.wasm", (route) => route.fulfill({ body: "\0asm cut off" }));
  await headerLink(page, "Chess").click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await expect(page).toHaveURL("/maze");
  const state = await play(page, GAMES.maze, 4, 2);
  await button(page, "Dismiss").click();
  await expectState(page, GAMES.maze, state);

  await headerLink(page, "Chess").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await play(page, GAMES.chess);
  await page.goBack();
  await expectState(page, GAMES.maze, state);
});

test("after a failure, asking again tries again", async ({ page }) => {
  await open(page, "/mines");
  for (const [part, ask, shown] of [
    ["extras", () => more(page, "Help"), page.getByRole("dialog")],
    ["chess", () => headerLink(page, "Chess").click(), page.getByRole("grid", { name: "Chess board" })],
  ]) {
    await page.route(`**/split_${part}.wasm`, (route) => route.abort());
    await ask();
    await expect(page.getByRole("alert")).toBeVisible();
    await page.unrouteAll();
    await ask();
    await expect(shown).toBeVisible();
    await expect(page.getByRole("alert")).toBeHidden();
    await page.keyboard.press("Escape");
  }
});

for (const [how, giveUp] of [["Dismiss", (page) => button(page, "Dismiss").click()], ["Escape", (page) => page.keyboard.press("Escape")]]) {
  test(`a slow dialog that was given up with ${how} does not open later`, async ({ page }) => {
    await open(page, "/mines");
    const extras = await hold(page, "**/split_extras.wasm");
    await more(page, "Help");
    await expect(page.getByText("Loading…")).toBeVisible();
    await giveUp(page);
    await expect(page.getByText("Loading…")).toBeHidden();
    extras.release();
    await button(page, "Recent games").click();
    await expect(page.getByRole("dialog")).toHaveAccessibleName("Recent games");
  });
}

test("a game started while another is slow to come is still there when that is given up", async ({ page }) => {
  await open(page, "/mines/daily");
  await hold(page, "**/split_chess.wasm");
  await headerLink(page, "Chess").click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await button(page, "New").click();
  await expect(page.locator("h1")).not.toContainText("Daily");
  await button(page, "Dismiss").click();
  await expect(page).toHaveURL("/mines");
  await expect(page.locator("h1")).not.toContainText("Daily");
});

for (const [when, begin, words] of [
  ["at the first load", (page) => page.goto("/chess", { waitUntil: "commit" }), "taking long"],
  ["on the way from another game", (page) => open(page, "/maze").then(() => headerLink(page, "Chess").click()), "could not be downloaded"],
]) {
  test(`a part that hangs ${when} can be tried again`, async ({ page }) => {
    await page.clock.install();
    await page.route("**/split_chess.wasm", () => {}, { times: 1 });
    await begin(page);
    await expect(page.getByText("Loading…")).toBeVisible();
    await page.clock.runFor(30_000);
    await expect(page.getByRole("alert")).toContainText(words);
    await button(page, "Try again").click();
    await play(page, GAMES.chess);
  });
}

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

test("the page is never empty on the way to the lessons", async ({ page }) => {
  await open(page, "/mines");
  await page.evaluate(() => {
    window.wasEmpty = false;
    const note = () => (window.wasEmpty ||= !document.querySelector("h1"));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await more(page, "Lessons");
  await page.locator(".lessons").waitFor();
  expect(await page.evaluate(() => window.wasEmpty)).toBe(false);
});

test("a tab with no offline copy is offered the release that replaced its own", async ({ page }) => {
  const site = await serveFolder(DIST);
  try {
    await open(page, `${site.url}chess`);
    const state = await play(page, GAMES.chess);
    site.folder = "target/sites/later";
    await button(page, "Settings").click();
    await expect(page.getByText("could not be downloaded")).toBeVisible();
    // The offer comes back with each failure.
    await page.locator(".notice", { hasText: "new version" }).getByRole("button", { name: "Dismiss" }).click();
    await button(page, "Try again").click();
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

test("going from game to game leaves no listeners behind", async ({ page }) => {
  async function listenersAfterTour() {
    for (const { name } of [GAMES.chess, GAMES.mines, GAMES.maze]) {
      await headerLink(page, name).click();
      await expect(page).toHaveTitle(`${name} · Caselle`);
    }
    return countListeners(page);
  }
  await open(page, "/maze");
  const first = await listenersAfterTour();
  await listenersAfterTour();
  expect(await listenersAfterTour()).toBeLessThanOrEqual(first);
});
