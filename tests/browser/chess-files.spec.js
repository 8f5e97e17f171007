import { score } from "./support/chess.js";
import { button, expect, load, message, more, open, PHONE, test } from "./support/test.js";

test("a game with a move that cannot be played opens up to there, with its result and the rest as a comment", async ({ page }) => {
  await open(page, "chess");
  await load(page, '[Variant "Atomic"] 1. e4');
  await expect(page.getByRole("alert")).toContainText("“Atomic”");
  await expect(button(page, "Open up to there")).toHaveCount(0);
  await load(page, "1. e4 D e5 2. Nf3 -- 3. Nxe5 1-0");
  await expect(page.getByRole("alert")).toContainText("Black’s move 2, “--”");
  await button(page, "Open up to there").click();
  await expect(score(page)).toHaveText(["e4", "e5", "Nf3"]);
  await expect(page.getByRole("list", { name: "Score" })).toContainText("-- 3. Nxe5");
  await expect(message(page)).toHaveText("What could not be played is kept as a comment. White wins.");
});

test("a row of a file's list is found by its own words, and a bad game far down it opens up to its fault", async ({ page }) => {
  const games = Array.from({ length: 40 }, (_, index) => `[White "Team ${index + 1}"]\n\n1. d4 ${index === 39 ? "d4" : "d5"} 1/2-1/2\n\n`);
  await page.setViewportSize(PHONE.viewport);
  await open(page, "chess");
  await load(page, Buffer.from(games.join("")));
  const rows = page.getByRole("list", { name: "Games" }).getByRole("button");
  await page.getByLabel("Search").fill(await rows.nth(11).innerText());
  await expect(rows).toHaveText([/^12\. Team 12 – Black/]);
  await page.getByLabel("Search").fill("½–½");
  await rows.nth(39).click();
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(button(page, "Open up to there")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(score(page)).toHaveText(["d4"]);
});

test("a file's game comes back with its notes, and is listed once", async ({ page }) => {
  await open(page, "chess");
  await load(page, "1. e4 1-0\n\n1. d4 0-1");
  const choose = (number) => page.getByRole("button", { name: `Game ${number}` }).click();
  await choose(1);
  await page.getByText("Notes and arrows").click();
  await page.getByLabel("Comment").fill("Best by test");
  for (const number of [2, 1]) {
    await more(page, "Import");
    await choose(number);
    await expect(page.locator(".moves li")).toHaveText(number === 1 ? ["1.e4", "Best by test", "1–0"] : ["1.d4", "0–1"]);
  }
  await button(page, "Recent games").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
});
