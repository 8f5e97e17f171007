// What moves, sounds and buzzes, and that none of it is in the way.
import { cell, openMines } from "./mines-support.js";
import { pick, square } from "./support/chess.js";
import { GAMES, play } from "./support/games.js";
import { player, press } from "./support/maze.js";
import { button, centre, expect, open, test } from "./support/test.js";

/** Runs in the page: notes the name of each animation that starts. */
function watchAnimations() {
  window.begun = new Set();
  addEventListener("animationstart", (event) => window.begun.add(event.animationName));
}

const begun = (page) => page.evaluate(() => [...window.begun]);

for (const [slug, name] of [["maze", "maze-slide"], ["chess", "chess-glide"], ["mines", "mines-open"]]) {
  test(`a move in ${slug} is seen to happen, unless motion is reduced, and then the page is at rest`, async ({ page }) => {
    await page.addInitScript(watchAnimations);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, GAMES[slug].link);
    await play(page, GAMES[slug], 2);
    expect(await page.evaluate(() => document.getAnimations().length + window.begun.size)).toBe(0);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await play(page, GAMES[slug], 6, 2);
    await expect.poll(() => begun(page)).toContain(name);
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
}

test("the maze's character starts its slide in the cell that it left", async ({ page }) => {
  await open(page, "maze");
  const start = await centre(player(page));
  await page.addStyleTag({ content: ".slides { animation-play-state: paused !important }" });
  await press(page, "R");
  await expect(page.locator("td.visited")).toHaveCount(2);
  expect((await centre(player(page))).x).toBeCloseTo(start.x, -0.5);
  await press(page, "DD");
  await expect(page.locator("td.visited")).toHaveCount(4);
});

test("an opening spreads from the click, and a tile takes a press up to its corner meanwhile", async ({ page }) => {
  await openMines(page, "board=090200010800");
  await page.addStyleTag({ content: ".wave svg { animation-play-state: paused !important }" });
  await cell(page, 0, 0).click();
  await expect(cell(page, 6, 1)).toHaveAccessibleName("blank");
  const looks = async (part) => {
    await page.locator(".wave svg").evaluate((self, part) => {
      const [wave] = self.getAnimations();
      wave.currentTime = wave.effect.getTiming().duration * part;
    }, part);
    const [near, far] = [await cell(page, 1, 1).screenshot(), await cell(page, 6, 1).screenshot()];
    return near.equals(far) ? "alike" : "apart";
  };
  expect([await looks(0), await looks(0.5), await looks(0.99)]).toEqual(["alike", "apart", "alike"]);
  await looks(0);
  const { x, y } = await cell(page, 8, 0).boundingBox();
  await page.mouse.click(x + 1, y + 1, { button: "right" });
  await expect(cell(page, 8, 0)).toHaveAccessibleName("flag");
});

test("only a piece that can move invites a grab, and the board's colours are kept", async ({ page }) => {
  await open(page, "chess");
  for (const [name, cursor] of [["g1", "grab"], ["f1", "auto"], ["e7", "auto"]]) await expect(square(page, name)).toHaveCSS("cursor", cursor);
  await button(page, "Settings").click();
  await button(page, "Green").click();
  await expect(button(page, "Green")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(square(page, "a1")).toHaveCSS("background-color", "rgb(127, 163, 99)");
});

test("a game vibrates only once that is turned on", async ({ page }) => {
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (millis) => window.buzzes.push(millis);
  });
  await open(page, "chess?moves=e2e4,d7d5");
  await pick(page, "e4 d5");
  await button(page, "Settings").click();
  await page.getByLabel("Vibration").check();
  await page.keyboard.press("Escape");
  await pick(page, "d8 d5 b1 c3");
  await expect(square(page, "c3")).toHaveAccessibleName(/knight/);
  expect(await page.evaluate(() => window.buzzes)).toEqual([15]);
});
