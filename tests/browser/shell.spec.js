import { GAMES, expectState, play } from "./support/games.js";
import { DESKTOP, PHONE, button, expect, headerLink, message, open, test } from "./support/test.js";

test("the header, Back and Forward reach each game under its own title", async ({ page }) => {
  await open(page, "/");
  for (const [slug, { name }] of Object.entries(GAMES)) {
    await headerLink(page, name).click();
    await expect(page).toHaveURL(`/${slug}`);
    await expect(page).toHaveTitle(`${name} · Caselle`);
  }
  await page.goBack();
  await expect(page.getByRole("grid", { name: "Chess board" })).toBeVisible();
  await page.goForward();
  await expect(page.getByRole("grid", { name: "Minefield" })).toBeVisible();
});

test("an unknown address links to the games", async ({ page }) => {
  await open(page, "/no/such/page");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  await page.getByRole("link", { name: "Play Chess" }).click();
  await expect(page.getByRole("grid", { name: "Chess board" })).toBeVisible();
});

for (const [slug, game] of Object.entries(GAMES)) {
  test(`home offers to continue ${slug}`, async ({ page }) => {
    await open(page, game.link);
    const state = await play(page, game);
    await headerLink(page, "Caselle").click();
    await page.getByRole("link", { name: `Continue ${game.name}` }).click();
    await expectState(page, game, state);
  });

  test(`a link to ${slug} gives way to the bare route, and Back leaves it`, async ({ page }) => {
    await open(page, "/");
    await open(page, `${game.other}&unknown=1`);
    await expect(page).toHaveURL(`/${slug}`);
    await page.goBack();
    await expect(page).toHaveURL("/");
  });

  for (const [size, device] of Object.entries({ DESKTOP, PHONE, "200% zoom": { viewport: { width: 640, height: 400 } } })) {
    test.describe(size, () => {
      test.use(device);
      test(`${slug} fits the window and stays still`, async ({ page }) => {
        await open(page, game.link);
        const stage = page.locator(".stage");
        for (const part of [stage, message(page), button(page, "More")]) await expect(part).toBeInViewport({ ratio: 1 });
        const place = () => stage.evaluate(({ offsetWidth, offsetHeight, offsetLeft }) => [offsetWidth, offsetHeight, offsetLeft]);
        const before = await place();
        await play(page, game);
        expect(await place()).toEqual(before);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);
      });
    });
  }
}

test("the theme is applied at once, and kept", async ({ page }) => {
  await open(page, "/");
  await button(page, "Settings").click();
  await page.getByLabel("Theme").selectOption("High contrast");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await page.keyboard.press("Escape");
  await expect(button(page, "Settings")).toBeFocused();
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.getByText("Loading")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(0, 0, 0)");
});

test("after a panic there is a way back to the saved game", async ({ page, faults }) => {
  await open(page, "/chess");
  const state = await play(page, GAMES.chess);
  // Yew panics when the browser will not give it an element.
  await page.evaluate(() => {
    const clone = Node.prototype.cloneNode;
    const refuse = () => {
      throw new Error("refused");
    };
    document.createElement = refuse;
    Node.prototype.cloneNode = function (deep) {
      return deep ? clone.call(this, deep) : refuse();
    };
  });
  await button(page, "Settings").click();
  await button(page, "Back to your game").click();
  await expectState(page, GAMES.chess, state);
  expect(faults.splice(0).join()).toContain("panicked");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says what it needs", async ({ page }) => {
    await page.goto("/maze");
    expect(await page.locator("body").innerText()).toMatch(/^Caselle\s+Caselle’s maze.*need JavaScript/);
  });
});

test("dailies are the same for everyone on a date, and a run of them is a streak", async ({ page, browser, baseURL }) => {
  const walls = (visitor) => visitor.locator("#board").innerHTML();
  const visit = async (timezoneId, time) => {
    const visitor = await browser.newPage({ baseURL, timezoneId, serviceWorkers: "block" });
    await visitor.clock.setFixedTime(time);
    await open(visitor, "/maze/daily");
    const seen = await walls(visitor);
    await visitor.close();
    return seen;
  };
  const rome = await visit("Europe/Rome", "2027-03-01T00:30:00+01:00");
  expect(await visit("Pacific/Honolulu", "2027-03-01T23:30:00-10:00")).toBe(rome);
  expect(await visit("Europe/Rome", "2027-02-28T23:30:00+01:00")).not.toBe(rome);

  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  await open(page, "/");
  await page.evaluate(() => localStorage.setItem("caselle.daily.maze", '{"version":1,"data":[20874,20876,20877]}'));
  await page.reload();
  await expect(page.getByText("2-day streak")).toBeVisible();
});
