// The lessons. What makes a drill, and how a click is judged, is tested in Rust.
import { cell, picture } from "./mines-support.js";
import { clearStorage, exportEverything, importEverything } from "./support/store.js";
import { PHONE, button, expect, message, open, test } from "./support/test.js";

const stars = (within) => within.getByRole("img", { name: /^Stars/ });

async function openDrill(page, lesson, seed) {
  await open(page, `/mines/learn/?lesson=${lesson}&seed=${seed}`);
  await cell(page, 0, 0).waitFor();
}

/** The id of the cell that a hint ticks. */
async function answerTo(page, lesson, seed) {
  await openDrill(page, lesson, seed);
  await page.keyboard.press("h");
  return `#${await page.locator(".MineButton.safe").getAttribute("id")}`;
}

test("three clean drills pass a lesson, and a backup carries the stars", async ({ page }) => {
  const answers = [];
  for (const seed of [1, 2, 3]) answers.push(await answerTo(page, "numbers", seed));
  await page.locator(answers[2]).click();
  await expect(message(page)).toContainText("Right! The");
  await expect(stars(page)).toHaveAccessibleName("Stars: 0 of 3");

  await openDrill(page, "numbers", 1);
  for (const [index, answer] of answers.entries()) {
    await expect(message(page)).toHaveText("Open a cell that must be safe.");
    await page.locator(answer).click();
    await expect(stars(page)).toHaveAccessibleName(`Stars: ${index + 1} of 3`);
    if (index < 2) await button(page, "New drill").click();
  }
  await expect(message(page)).toContainText("You have passed this lesson");
  await button(page, "Next lesson").click();
  await expect(message(page)).toContainText("Flag every cell");
  await expect(button(page, "Next lesson")).toBeFocused();

  const backup = await exportEverything(page);
  await clearStorage(page);
  await open(page, "/");
  await page.getByRole("link", { name: "Learn Minesweeper" }).click();
  await expect(page.getByRole("link", { name: "Start the first lesson" })).toBeVisible();
  await importEverything(page, backup);
  await expect(page.locator(".lessons .earned")).toHaveCount(3);
  await page.keyboard.press("Escape");
  await expect(stars(page.getByRole("link", { name: /^Numbers/ }))).toHaveAccessibleName("Stars: 3 of 3");
  await expect(page.getByRole("link", { name: "Continue: Flags" })).toBeVisible();
});

test("a guess opens nothing, and is answered on the field with a layout that has a mine there", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await openDrill(page, "one-two-one", 1);
  const [before, box] = [await picture(page), await cell(page, 0, 0).boundingBox()];
  const far = page.locator(`#${await page.locator(".MineButton[aria-label=hidden]").last().getAttribute("id")}`);
  await far.click();
  await expect(message(page)).toContainText("Wrong: that was a guess");
  await expect(far).toHaveAttribute("aria-label", "hidden, the click in question, possible mine");
  await expect(page.locator(".MineButton.possible, .MineButton.flag")).toHaveCount(10);
  expect([await picture(page), await cell(page, 0, 0).boundingBox()]).toEqual([before, box]);
  for (const part of [message(page), button(page, "New drill"), cell(page, 6, 6)]) await expect(part).toBeInViewport({ ratio: 1 });
});

test("a drill is played by keyboard alone, with no worker, and Back leads to the list", async ({ page }) => {
  const [, x, y] = (await answerTo(page, "one-one", 4)).split("-").map(Number);
  await open(page, "/mines/learn");
  await page.getByRole("link", { name: /^1-1/ }).press("Enter");
  await expect(page.getByRole("heading", { name: "1-1" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Learn Minesweeper" })).toBeVisible();
  await openDrill(page, "one-one", 4);
  for (const key of ["ArrowUp", ...Array(x).fill("ArrowRight"), ...Array(y).fill("ArrowDown"), "Enter"]) await page.keyboard.press(key);
  await expect(message(page)).toContainText("Right, and a star!");
  await page.keyboard.press("n");
  await expect(page.getByRole("link", { name: "Link to drill 5" })).toBeVisible();
  await expect(page.locator(".MineButton:focus")).toHaveCount(1);
  expect(page.workers()).toEqual([]);
});

test("an unknown lesson is named in an alert, over the list", async ({ page }) => {
  await open(page, "/mines/learn?lesson=nine");
  await expect(page.getByRole("alert")).toContainText("“lesson” must be numbers, flags");
  await expect(page.getByRole("heading", { name: "Learn Minesweeper" })).toBeVisible();
});
