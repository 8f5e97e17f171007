// The classic maze, by each kind of input.
import { CLASSIC_ROUTE, cell, centres, press, steps } from "./support/maze.js";
import { PHONE, button, centre, expect, message, more, open, test, touch } from "./support/test.js";

const WON = /reached the end in 69 steps and [\d.]+ s\. The shortest route takes 69\.$/;

test("the classic maze is a table of equal cells whose borders are the walls", async ({ page }) => {
  await open(page, "maze");
  await expect(page.locator("table#board tr")).toHaveCount(13);
  await expect(cell(page, 0, 0)).toHaveText("start");
  await expect(cell(page, 11, 12).and(page.locator("td.end"))).toHaveText("end");
  await expect(cell(page, 0, 0)).toHaveCSS("border-right-style", "none");
  await expect(cell(page, 0, 0)).toHaveCSS("border-bottom-style", "solid");
  await press(page, "RDD");
  const sizes = await page.locator("#board td").evaluateAll((cells) => cells.map((td) => `${td.offsetWidth} ${td.offsetHeight}`));
  expect([sizes.length, new Set(sizes).size]).toEqual([156, 1]);
  const [marker, square] = [page.locator("circle.player"), cell(page, 1, 2)];
  await expect.poll(async () => Math.abs((await centre(marker)).x - (await centre(square)).x)).toBeLessThan(1.5);
  await expect.poll(async () => Math.abs((await centre(marker)).y - (await centre(square)).y)).toBeLessThan(1.5);
});

test("steps are marked, listed, announced, refused and undone", async ({ page }) => {
  await open(page, "maze");
  await press(page, "D");
  await expect(message(page)).toHaveText("A wall blocks the way down. Open: right.");
  for (const key of ["d", "s", "S", "w"]) await page.keyboard.press(key);
  await expect(message(page)).toHaveText("Up. Open: up, down, left.");
  await expect(page.locator("#directions li")).toHaveText(["right", "down", "down", "up"]);
  await expect(cell(page, 1, 1)).toHaveAttribute("aria-current", "true");
  await expect(page.locator("td.visited")).toHaveCount(4);
  await expect(cell(page, 1, 0)).toHaveCSS("background-color", "rgb(255, 216, 77)");
  await expect(cell(page, 1, 2)).toHaveClass(/retraced/);
  await page.keyboard.press("l");
  await expect(message(page)).toHaveText("You are at row 2, column 2. The end is at row 13, column 12: 11 down and 10 right.");
  await page.keyboard.press("Control+ArrowUp");
  await button(page, "Undo").click();
  await page.keyboard.press("u");
  await expect(page.locator("td.visited")).toHaveCount(3);
  await button(page, "Restart").click();
  await expect(page.locator("td.start")).toHaveAttribute("aria-current", "true");
  await expect(page.locator("#directions li")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(page.locator("td.visited")).toHaveCount(3);
});

test("a win gets a star, and the quickest is called a best time", async ({ page }) => {
  await page.clock.install();
  await open(page, "maze/classic");
  await press(page, CLASSIC_ROUTE[0]);
  await expect(page.locator(".prize path")).toHaveCount(0);
  await page.clock.fastForward("05:00");
  await press(page, CLASSIC_ROUTE.slice(1));
  await expect(page.locator(".prize path")).toBeVisible();
  await expect(message(page)).not.toContainText("best time");
  await button(page, "Restart").click();
  await press(page, CLASSIC_ROUTE);
  await expect(message(page)).toContainText("A new best time!");
});

test("the keyboard alone wins, and each win is a record", async ({ page }) => {
  await open(page, "maze/classic");
  await expect(page.locator(".stage [tabindex]")).toHaveCount(1);
  await press(page, CLASSIC_ROUTE);
  await expect(message(page)).toHaveText(WON);
  await press(page, "U");
  await expect(steps(page)).toHaveText("69");
  while (!(await button(page, "Restart").evaluate((self) => self === document.activeElement))) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator("#board")).toBeFocused();
  await expect(page.locator(".window")).toHaveCSS("outline-style", "solid");
  await press(page, CLASSIC_ROUTE);
  await more(page, "Records");
  await expect(page.locator(".listing tbody tr")).toHaveCount(2);
});

test("the mouse wins by clicks and one long drag", async ({ page }) => {
  await open(page, "maze");
  const points = await centres(page, CLASSIC_ROUTE);
  await cell(page, 6, 6).click();
  for (const { x, y } of points.slice(1, 4)) await page.mouse.click(x, y);
  await expect(steps(page)).toHaveText("3");
  await page.mouse.down();
  for (const { x, y } of points.slice(4)) await page.mouse.move(x, y, { steps: 2 });
  await page.mouse.up();
  await expect(message(page)).toHaveText(WON);
});

test("a run goes to the next junction, with Shift or as a setting", async ({ page }) => {
  await open(page, "maze");
  await press(page, CLASSIC_ROUTE.slice(0, 8));
  await page.keyboard.press("Shift+ArrowUp");
  await expect(message(page)).toContainText(/^\d+ steps, the last/);
  const ran = await steps(page).textContent();
  await button(page, "Settings").click();
  await page.getByLabel("Run to the next junction").check();
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await expect(steps(page)).toHaveText("8");
  await press(page, "U");
  await expect(steps(page)).toHaveText(ran);
});

test("a reload or another game loses nothing", async ({ page }) => {
  await open(page, "maze");
  await press(page, "RDDR");
  await page.reload();
  await expect(cell(page, 2, 2)).toHaveAttribute("aria-current", "true");
  await page.getByRole("link", { name: "Chess" }).click();
  await page.goBack();
  await expect(message(page)).toContainText("4 steps so far");
  await open(page, "maze?level=easy");
  await more(page, "Classic maze");
  await expect(page.locator("#directions li")).toHaveCount(4);
});

test("a slow device misses no key and loses no move", async ({ page, context }) => {
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await open(page, "maze");
  await press(page, "RDDR");
  await page.reload();
  await expect(steps(page)).toHaveText("4");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("touch wins by swipes, taps and a drag", async ({ page }) => {
    await open(page, "maze");
    await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
    const points = await centres(page, CLASSIC_ROUTE);
    await touch(page, [[{ x: 150, y: 350 }], [{ x: 180, y: 352 }], [{ x: 220, y: 358 }]]);
    await touch(page, [[{ x: 150, y: 300 }], [{ x: 152, y: 330 }], [{ x: 145, y: 370 }]]);
    for (const { x, y } of points.slice(3, 6)) await page.touchscreen.tap(x, y);
    await expect(steps(page)).toHaveText("5");
    await touch(page, points.slice(5).map((point) => [point]));
    await expect(message(page)).toHaveText(WON);
  });

  test("a pinch zooms, and a slow drag then pans without a step", async ({ page }) => {
    await open(page, "maze");
    const before = await cell(page, 5, 5).boundingBox();
    await touch(page, [20, 40, 60].map((gap) => [{ x: 180 - gap, y: 300, id: 0 }, { x: 180 + gap, y: 300, id: 1 }]));
    const zoomed = await cell(page, 5, 5).boundingBox();
    expect(zoomed.width).toBeGreaterThan(2 * before.width);
    await expect(page.getByRole("img", { name: "Minimap" })).toBeVisible();
    await touch(page, [[{ x: 150, y: 350 }], [{ x: 180, y: 350 }], [{ x: 220, y: 350 }]], { hold: 400 });
    expect((await cell(page, 5, 5).boundingBox()).x - zoomed.x).toBeCloseTo(70, -1);
    await expect(steps(page)).toHaveText("0");
  });

  test("arrows move the player and do not scroll a page taller than the window", async ({ page }) => {
    await open(page, "maze");
    await press(page, "RDDDDDD");
    await expect(steps(page)).toHaveText("3");
    expect(await page.evaluate(() => [document.documentElement.scrollHeight > innerHeight, scrollY])).toEqual([true, 0]);
  });
});
