import { expectBottom, linkFrom, pick, score, type } from "./support/chess.js";
import { button, expect, message, more, open, test } from "./support/test.js";

test("an edit, an offer and a resignation arrive across a move, and no link changes a seat", async ({ page: white, browser }) => {
  const black = await (await browser.newContext()).newPage();
  await open(white, "chess?moves=e2e4,e7e5,g1f3");
  await white.getByText("Notes and arrows").click();
  await white.getByLabel("Comment").fill("See you at 7");
  const first = await linkFrom(white);
  await open(black, first);
  await type(black, "Nc6");

  await white.getByLabel("Comment").fill("See you at 8");
  await more(white, "Offer draw");
  const second = await linkFrom(white);
  await open(white, second);
  await expect(message(white)).toContainText("your own link");
  await expectBottom(white, "White");
  await open(black, second);
  await expect(button(black, "Accept draw")).toBeVisible();
  await expect(black.locator(".moves li")).toHaveText(["1.e4e5", "2.Nf3", "See you at 8", /Nc6/]);

  await more(white, "Resign");
  await button(white, "White resigns").click();
  await open(black, await linkFrom(white));
  await expect(message(black)).toContainText("Black wins by resignation.");
  await expect(score(black)).toHaveText(["e4", "e5", "Nf3", "Nc6"]);
  await expectBottom(black, "Black");
  await black.context().close();
});

test("a game by link is untimed, asks before acting for the other player, and goes back to one board", async ({ page }) => {
  await open(page, "chess?moves=e2e4&time=300");
  await linkFrom(page);
  await expect(message(page)).toContainText("no longer timed");
  await type(page, "e5");
  await button(page, "Cancel").click();
  await expect(score(page)).toHaveText(["e4"]);
  await pick(page, "e7 e5");
  await button(page, "Play for them").click();
  await expect(score(page)).toHaveText(["e4", "e5"]);
  await button(page, "Take back").click();
  await expect(page.getByRole("dialog")).toContainText("You play White.");
  await page.getByRole("dialog").getByRole("button", { name: "Back to one board" }).click();
  await expect(message(page)).toContainText("The clock is paused.");
  await button(page, "Take back").click();
  await expect(score(page)).toHaveText(["e4"]);
});
