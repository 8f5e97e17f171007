// The path of levels, and the algorithms at work.
import { followHints, press } from "./support/maze.js";
import { button, expect, message, open, test } from "./support/test.js";

test("a level is played from the path, keeps its walk at a reload, and its stars are kept", async ({ page }) => {
  await open(page, "maze/learn");
  await expect(page.locator(".course .level > svg:first-child")).toHaveCount(40);
  await page.locator(".course a").first().click();
  await expect(page.locator("#board td")).toHaveCount(9);
  await press(page, "DD");
  await page.reload();
  await expect(message(page)).toContainText("2 steps");
  await press(page, "RR");
  await expect(message(page)).toHaveText("You reached the end! Wrong turns: 0. Stars: 3 of 3.");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Level 2");
  await followHints(page);
  await button(page, "Levels").click();
  await page.reload();
  await expect(page.locator(".course .earned")).toHaveCount(5);
  await expect(page.locator(".course .current")).toContainText("Level 3");
});

test("an algorithm is watched, paused and stepped until its maze is solved", async ({ page }) => {
  await page.clock.install();
  await open(page, "maze/learn?watch=prim");
  await button(page, "Step").click();
  await expect(message(page)).toContainText("A passage opens from row");
  await page.keyboard.press("ArrowLeft");
  await expect(message(page)).toContainText("Every wall is standing");
  await button(page, "Play").click();
  await expect(message(page)).toContainText("Carving");
  await button(page, "Pause").click();
  const paused = await page.locator("#board").innerHTML();
  await page.clock.runFor(2000);
  expect(await page.locator("#board").innerHTML()).toBe(paused);
  while (await button(page, "Step").isEnabled()) await press(page, "R".repeat(40));
  await expect(message(page)).toContainText("Solved");
  await expect(page.locator(".solution path").first()).toBeAttached();
});
