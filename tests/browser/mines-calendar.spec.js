// The calendar of daily puzzles.
import { openMines } from "./mines-support.js";
import { PHONE, button, expect, more, test } from "./support/test.js";

const calendar = (page) => page.getByRole("dialog", { name: "Daily calendar" });

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 3, 12));
  await openMines(page);
  await more(page, "Past puzzles");
});

test("it opens on today, and no later day can be chosen", async ({ page }) => {
  await expect(button(page, "January 3, 2027, today")).toBeFocused();
  await expect(button(page, "January 4, 2027")).toBeDisabled();
  await expect(button(page, "Next month")).toBeDisabled();
  await expect(calendar(page).getByRole("columnheader").first()).toHaveText("Sun");
  await button(page, "Previous month").click();
  await expect(calendar(page).getByRole("grid", { name: "December 2026" }).getByRole("button")).toHaveCount(31);
  await expect(button(page, "Previous month")).toBeFocused();
});

test("the keys walk across months, and Enter goes to that day", async ({ page }) => {
  await expect(calendar(page)).toBeVisible();
  for (const [key, day] of [["ArrowUp", "December 27"], ["ArrowLeft", "December 26"], ["PageUp", "November 26"]]) {
    await page.keyboard.press(key);
    await expect(button(page, `${day}, 2026`)).toBeFocused();
  }
  const arrived = page.waitForEvent("framenavigated", (frame) => frame.url().endsWith("/mines/daily/?date=2026-11-26"));
  await page.keyboard.press("Enter");
  await arrived;
  await expect(calendar(page)).toBeHidden();
});

test.describe("on a narrow phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });
  test("each day is 44 px, and nothing scrolls", async ({ page }) => {
    const { width, height } = await button(page, "January 1, 2027").boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    const overflow = (dialog) => [dialog.scrollWidth - dialog.clientWidth, dialog.scrollHeight - dialog.clientHeight];
    expect(await calendar(page).evaluate(overflow)).toEqual([0, 0]);
  });
});
