// Mazes in outlines, words and pictures, woven mazes, and books.
import { chooseTurnedPhotograph, followHints, steps, tallnessOfFigure } from "./support/maze.js";
import { printed, scanPrinted } from "./support/paper.js";
import { PHONE, button, expect, load, message, more, open, test, touch } from "./support/test.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const svg = (size, content) => Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`);

async function chooseFigure(page, name) {
  await open(page, "maze");
  await button(page, "New maze").click();
  await button(page, name).click();
}

test("a word is typed, its bridges are told, and its maze comes back after a reload", async ({ page }) => {
  await chooseFigure(page, "Word");
  await page.getByLabel("Word or name").fill("<b>");
  await button(page, "Easy").click();
  await expect(page.getByRole("alert")).toContainText("cannot be drawn");
  await page.getByLabel("Word or name").selectText();
  await page.keyboard.type("io");
  await expect(page.getByRole("alert")).toBeHidden();
  await button(page, "Easy").click();
  await expect(heading(page)).toContainText("IO");
  while (!(await message(page).textContent()).includes("on a bridge")) expect(await followHints(page, 1)).toHaveLength(1);
  const taken = await steps(page).textContent();
  await page.reload();
  await expect(steps(page)).toHaveText(taken);
  await followHints(page);
  await expect(message(page)).toContainText("reached the end");
});

test("a link that is too fine offers a size that works", async ({ page }) => {
  await open(page, "maze?word=CIAO&w=8&h=8&seed=1");
  await expect(page.getByRole("alert")).toContainText("too fine");
  await page.getByRole("button", { name: /^Use \d+×\d+$/ }).click();
  await expect(heading(page)).toContainText("CIAO");
});

test("one press passes a crossing, and the message says when it is beneath", async ({ page }) => {
  await open(page, "maze");
  await load(page, "https://example.org/maze/?w=11&h=10&algo=backtracker&seed=490&weave=60");
  await expect(page.locator(".deck path").first()).toBeVisible();
  const told = [];
  while ((await followHints(page, 1)).length) told.push(await message(page).textContent());
  expect(told).toHaveLength(13);
  for (const way of ["under", "over"]) expect(told).toContainEqual(expect.stringMatching(`went ${way} a bridge. Open: `));
});

test("a picture is traced on the device, and a broken, blank or huge one is refused", async ({ page }) => {
  await chooseFigure(page, "Picture");
  const choose = (buffer, mimeType = "image/svg+xml") => page.locator("input[type=file]").setInputFiles({ name: "picture", mimeType, buffer });
  await choose(Buffer.from("\x89PNG, cut short"), "image/png");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await choose(svg('width="9000" height="9000"', ""));
  await expect(page.getByRole("alert")).toContainText("too large: 9000×9000");
  await choose(svg('width="90" height="90"', ""));
  await expect(page.getByRole("alert")).toContainText("No shape");
  await choose(svg('viewBox="0 0 90 50"', '<circle cx="22" cy="25" r="18"/><circle cx="68" cy="25" r="18"/>'));
  await expect(page.locator(".own-figure > svg")).toBeVisible();
  await button(page, "Medium").click();
  await expect(page.locator(".deck path")).toHaveCount(1);
  const walls = await page.locator("#board .walls").innerHTML();
  await more(page, "Share");
  await open(page, await page.getByLabel("Link").inputValue());
  await expect.poll(() => page.locator("#board .walls").innerHTML()).toBe(walls);
});

test("a photograph is traced the way up that the camera was held", async ({ page }) => {
  await chooseFigure(page, "Picture");
  await page.evaluate(chooseTurnedPhotograph);
  await expect.poll(() => page.evaluate(tallnessOfFigure)).toBe(3);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("in Print, typing keeps the focus, and the focus and an error stay in view", async ({ page }) => {
    await open(page, "maze/classic");
    await more(page, "Print");
    const count = page.getByLabel("Mazes", { exact: true });
    await count.selectText();
    await page.keyboard.type("200");
    await expect(count).toHaveValue("200");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await count.fill("2");
    await button(page, "Word").click();
    await page.getByLabel("Word or name").click();
    await page.keyboard.type("Anna");
    await expect(page.getByLabel("Word or name")).toHaveValue("Anna");
    await expect(page.getByText("4 pages")).toBeVisible();
    for (let press = 0; press < 18; press++) {
      await page.keyboard.press("Tab");
      const isOnTop = await page.locator(":focus").evaluate((focused) => {
        const { x, width, bottom } = focused.getBoundingClientRect();
        return focused.closest(".print-bar") || !document.elementFromPoint(x + width / 2, bottom - 2).closest(".print-bar");
      });
      expect(isOnTop, `after ${press + 1} presses`).toBeTruthy();
    }
  });

  test("cells are painted by finger and by keys", async ({ page }) => {
    await chooseFigure(page, "Paint");
    await button(page, "Easy").click();
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await button(page, "Start").click();
    await expect(page.getByRole("alert")).toContainText("Paint at least two cells");
    const pad = page.getByLabel("Cells to paint");
    await pad.scrollIntoViewIfNeeded();
    const { x, y, width } = await pad.boundingBox();
    await touch(page, [1.5, 4.5, 8.5].map((column) => [{ x: x + (column * width) / 16, y: y + (2.5 * width) / 16 }]));
    await pad.press("Shift+ArrowDown");
    await expect(page.getByText("row 4, column 9: painted")).toBeAttached();
    await expect(page.locator(".cursor")).not.toHaveCSS("stroke", "none");
    await expect(page.locator(".painted")).toHaveAttribute("d", /^(M[^M]+){9}$/);
    await button(page, "Easy").click();
    await expect(heading(page)).toContainText("Picture");
  });
});

test("a book prints on A4 and Letter, its codes play its mazes, and its link prints it again", async ({ page }) => {
  await open(page, "maze?outline=heart&seed=1");
  await more(page, "Print");
  await page.getByLabel("A book that gets harder").check();
  for (const name of ["Rocket", "Hexagon"]) await button(page, name).click();
  await page.getByLabel("Per page").selectOption("2");
  await page.getByLabel("QR codes to play").check();
  expect(await printed(page)).toEqual({ pages: 13, width: 595, height: 842, hasBitmap: false });
  await page.getByLabel("Paper").selectOption("Letter");
  expect(await printed(page)).toEqual({ pages: 13, width: 612, height: 792, hasBitmap: false });
  await button(page, "Next page").click();
  await expect(page.locator(".preview > svg")).toHaveAttribute("aria-label", "Page with Maze 1");
  await expect(page.locator(".preview .walls").first()).toHaveCSS("stroke", "rgb(0, 0, 0)");

  const book = await page.locator(".printout").innerHTML();
  await open(page, await page.locator("#field-Link").inputValue());
  await expect.poll(() => page.locator(".printout").innerHTML()).toBe(book);
  await open(page, await scanPrinted(page, 1));
  await expect(heading(page)).toContainText(/Heart|Rocket/);
});
