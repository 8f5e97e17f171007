import { SMALL, STARTED, cell, expectPicture, field, openMines, openSmall } from "./mines-support.js";
import { PHONE, button, centre, expect, message, test, touch } from "./support/test.js";

const CHORDED = "0000/1100/H211/H2F1";
const pressed = (page) => page.locator(".MineButton.pressed");
const clicks = (page) => page.locator(".figures div", { hasText: "Clicks" }).locator("dd");

test.describe("mouse", () => {
  test.beforeEach(({ page }) => openSmall(page));

  test("wins", async ({ page }) => {
    await cell(page, 2, 3).click({ button: "right" });
    await expect(message(page)).toContainText("Row 4, column 3: flagged, 1 left");
    await cell(page, 2, 2).click();
    await expectPicture(page, CHORDED);
    await cell(page, 0, 3).click();
    await expect(message(page)).toContainText("Cleared");
    await expect(page.locator(".figures")).toContainText(/3BV4.*Clicks4Efficiency100%/);
  });

  test("loses, and sees every mine and each wrong flag", async ({ page }) => {
    await cell(page, 1, 3).click({ button: "right" });
    await cell(page, 0, 2).click({ button: "right" });
    await cell(page, 2, 3).click();
    await expect(message(page)).toContainText("Boom");
    await expect(page.locator(".MineButtonT")).toHaveCount(2);
    await expect(cell(page, 0, 2)).toHaveCSS("background-color", "rgb(211, 42, 30)");
    await expect(cell(page, 1, 3)).toHaveAttribute("aria-label", /^flag, wrong/);
  });

  test("flags on the press, and opens on the release at the cell released on", async ({ page }) => {
    await cell(page, 0, 2).hover();
    await page.mouse.down({ button: "right" });
    await expectPicture(page, "0000/1100/F211/HHHH");
    await page.mouse.up({ button: "right" });
    await cell(page, 2, 3).hover();
    await page.mouse.down();
    await expect(pressed(page)).toHaveId("Button-2-3");
    const { x, y } = await centre(cell(page, 3, 3));
    await page.mouse.move(x, y);
    await expect(pressed(page)).toHaveId("Button-3-3");
    await page.mouse.up();
    await expectPicture(page, "0000/1100/F211/HHH1");
  });

  test("opens nothing when released off the board, or pressed off it", async ({ page }) => {
    const [{ x, y }, box] = [await centre(cell(page, 3, 3)), await field(page).boundingBox()];
    for (const outside of [box.x + box.width + 3, 1270]) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(outside, y);
      await expect(pressed(page)).toHaveCount(0);
      await page.mouse.up();
      await page.mouse.down();
      await page.mouse.move(x, y);
      await page.mouse.up();
    }
    await cell(page, 0, 3).click();
    await expectPicture(page, "0000/1100/H211/1HHH");
  });

  for (const down of [["left", "right"], ["right", "left"]]) {
    for (const up of [["left", "right"], ["right", "left"]]) {
      test(`chords once with ${down} down and ${up} up`, async ({ page }) => {
        await cell(page, 2, 3).click({ button: "right" });
        await cell(page, 2, 2).hover();
        for (const button of down) await page.mouse.down({ button });
        await expect(pressed(page)).toHaveCount(2);
        await page.mouse.up({ button: up[0] });
        await expectPicture(page, CHORDED);
        const { x, y } = await centre(cell(page, 0, 2));
        await page.mouse.move(x, y);
        await expect(pressed(page)).toHaveCount(0);
        await page.mouse.up({ button: up[1] });
        await cell(page, 0, 3).click();
        await expect(message(page)).toContainText("Cleared");
        await expect(clicks(page)).toHaveText("4");
      });
    }
  }

  test("chords with the middle button, but not on a 1 with no flag", async ({ page }) => {
    await cell(page, 2, 2).click({ button: "middle" });
    await expect(message(page)).toContainText("nothing opens");
    await expectPicture(page, STARTED);
    await cell(page, 2, 3).click({ button: "right" });
    await cell(page, 2, 2).click({ button: "middle" });
    await expectPicture(page, CHORDED);
  });

  test("chords with a left click while right is still held after flagging", async ({ page }) => {
    await cell(page, 2, 3).hover();
    await page.mouse.down({ button: "right" });
    const { x, y } = await centre(cell(page, 2, 2));
    await page.mouse.click(x, y);
    await expectPicture(page, CHORDED);
    await page.mouse.up({ button: "right" });
    await expectPicture(page, CHORDED);
  });

  test("a screen reader's click, with no press, opens a cell", async ({ page }) => {
    await cell(page, 0, 3).evaluate((element) => element.click());
    await expectPicture(page, "0000/1100/H211/1HHH");
  });
});

test.describe("keyboard", () => {
  const press = async (page, keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };

  test("wins, starts again with F2 and keeps the focus", async ({ page }) => {
    await openMines(page, `board=${SMALL}`);
    await press(page, "ArrowRight End Enter ArrowDown ArrowDown ArrowDown ArrowLeft f ArrowUp Space");
    await expectPicture(page, CHORDED);
    await press(page, "PageDown Home Enter");
    await expect(message(page)).toContainText("Cleared");
    await press(page, "F2");
    await expect(page.locator(".MineButton[aria-label=hidden]")).toHaveCount(400);
    await expect(page.locator(".MineButton:focus")).toHaveCount(1);
  });

  test("loses, undoes, and hears the cells around", async ({ page }) => {
    await openSmall(page);
    await press(page, "ArrowDown ArrowDown Home a");
    await expect(message(page)).toHaveText("Row 3, column 1: hidden. Above: 1; right 1; Beside: right 2; Below: hidden; right hidden;");
    await press(page, "Enter");
    await expect(message(page)).toContainText("Boom");
    await press(page, "u");
    await expectPicture(page, STARTED);
    await expect(cell(page, 0, 2)).toBeFocused();
  });

  test("the field is one tab stop, with a visible focus", async ({ page }) => {
    await openSmall(page);
    await button(page, "Pause").focus();
    await press(page, "Tab");
    await expect(cell(page, 3, 0)).toBeFocused();
    await expect(cell(page, 3, 0)).toHaveCSS("outline-style", "solid");
    await press(page, "Tab");
    await expect(button(page, "New")).toBeFocused();
  });

  test("crosses the largest field, of which only a part is drawn", async ({ page }) => {
    await openMines(page, "w=255&h=255&mines=9000&seed=1");
    // All in one task, as when keys come faster than the page can draw.
    await page.evaluate((keys) => {
      for (const key of keys.split(" ")) window.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }, `ArrowRight End ${"PageDown ".repeat(13).trim()}`);
    await press(page, `${"PageDown ".repeat(13)}Enter`);
    await expect(cell(page, 254, 254)).toBeFocused();
    await expect(cell(page, 254, 254)).toBeInViewport();
    await expect(cell(page, 254, 254)).toHaveAttribute("aria-label", "blank");
    await expect(cell(page, 254, 254)).toHaveAttribute("aria-colindex", "255");
    expect(await page.locator(".MineButton").count()).toBeLessThan(2000);

    await page.mouse.move(400, 400);
    await page.mouse.wheel(-9000, -9000);
    await expect(cell(page, 0, 0)).toBeInViewport();
    await expect(cell(page, 254, 254)).toBeFocused();
    await cell(page, 7, 5).click({ button: "right" });
    await expect(cell(page, 7, 5)).toHaveAttribute("aria-label", "flag");
  });
});

test.describe("touch", () => {
  test.use(PHONE);
  const hold = async (page, x, y, millis) => touch(page, [[await centre(cell(page, x, y))]], { hold: millis });

  test("wins with a long press for the flag", async ({ page }) => {
    await openSmall(page);
    await hold(page, 2, 3, 1200);
    await expectPicture(page, "0000/1100/H211/HHFH");
    await cell(page, 2, 2).tap();
    await cell(page, 0, 3).tap();
    await expect(message(page)).toContainText("Cleared");
    await expect(clicks(page)).toHaveText("4");
  });

  test("loses", async ({ page }) => {
    await openSmall(page);
    await cell(page, 0, 2).tap();
    await expect(message(page)).toContainText("Boom");
  });

  test("in flag mode no tap or hold opens a hidden cell", async ({ page }) => {
    await openSmall(page);
    await button(page, "Flag").tap();
    for (const [x, millis] of [0, 200, 400, 900].entries()) await hold(page, x, 3, millis);
    await expectPicture(page, "0000/1100/H211/FFFF");
    for (const [x, millis] of [900, 400, 200, 0].entries()) await hold(page, x, 3, millis);
    await expectPicture(page, STARTED);
  });

  test("pans and pinches Expert without opening a cell, then taps the right one", async ({ page }) => {
    await openMines(page, "level=expert&seed=1");
    const side = async () => (await cell(page, 0, 0).boundingBox()).width;
    const natural = await side();
    expect(natural).toBeGreaterThanOrEqual(25);
    for (const y of [200, 300]) await touch(page, [340, 250, 120, 20].map((x) => [{ x, y }]));
    await expect(cell(page, 29, 8)).toBeInViewport();
    await touch(page, [30, 40, 50, 60].map((gap) => [{ x: 180 - gap, y: 300 }, { x: 180 + gap, y: 300 }]));
    await expect.poll(side).toBeGreaterThan(natural * 1.8);
    await expect(page.locator(".MineButton[aria-label=hidden]")).toHaveCount(480);
    const id = await page.evaluate(() => document.elementFromPoint(100, 250).id);
    await page.touchscreen.tap(100, 250);
    await expect(page.locator(`#${id}`)).toHaveAttribute("aria-label", "blank");
    const [, x, y] = id.split("-").map(Number);
    await expect(message(page)).toContainText(`Row ${y + 1}, column ${x + 1}:`);
  });

  test("a reload returns to the last move of a panned field", async ({ page }) => {
    for (const query of ["level=expert&seed=1", "w=255&h=255&mines=9000&seed=1"]) {
      await openMines(page, query);
      for (const y of [200, 300]) await touch(page, [340, 250, 120, 20].map((x) => [{ x, y }]));
      await expect(cell(page, 0, 0)).not.toBeInViewport();
      const last = page.locator(`#${await page.evaluate(() => document.elementFromPoint(250, 250).id)}`);
      await last.tap();
      await expect(last).toHaveAttribute("aria-label", "blank");
      await page.reload();
      await expect(last).toBeInViewport({ ratio: 1 });
    }
    expect(await page.locator("h1").evaluate((heading) => heading.scrollWidth - heading.clientWidth)).toBe(0);
  });

  test("the classic field and its buttons fit the screen", async ({ page }) => {
    await openMines(page);
    await expect(field(page)).toBeInViewport({ ratio: 1 });
    for (const name of ["More", "Zoom in", "Level"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
