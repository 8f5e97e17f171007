// Importing, downloading and printing mazes.
import { CLASSIC_ROUTE, cell, passages, press, steps } from "./support/maze.js";
import { printed } from "./support/paper.js";
import { button, downloaded, expect, load, message, more, open, test } from "./support/test.js";

const MICROMOUSE = "o---o---o---o\n|     G | G |\no---o   o   o\n| S         |\no---o---o---o\n";

async function download(page, format, solved) {
  await more(page, "Download");
  await page.getByLabel("Format").selectOption(format);
  if (solved) await page.getByLabel("With the solution").check();
  return downloaded(page, () => page.getByRole("dialog").getByRole("button", { name: "Download" }).click());
}

test("an imported maze keeps its own ends, through a reload and a link", async ({ page }) => {
  await open(page, "maze");
  await load(page, Buffer.from(`\ufeffPractice maze\r\n\r\n${MICROMOUSE.replaceAll("\n", "  \r\n")}`, "utf16le"));
  await expect(cell(page, 0, 1)).toHaveClass(/start/);
  await page.reload();
  await expect(page.locator("td.end")).toHaveCount(2);
  await more(page, "Share");
  await open(page, await page.getByLabel("Link").inputValue());
  await press(page, "RRU");
  await expect(message(page)).toContainText(/reached the end in 3 steps.* takes 2\. An imported maze, so no record\./);
});

test("a faulty drawing is explained, and the game in progress stays", async ({ page }) => {
  await open(page, "maze");
  await press(page, "RDD");
  for (const [drawing, why] of [
    [MICROMOUSE.replace("o---o   o   o", "o---o   o"), "line 3, column 10"],
    [MICROMOUSE.replace("| S  ", "| S |"), "No route"],
    [`${"#".repeat(2003)}\n`.repeat(5), "The limit is from 2×2 to 1000×1000"],
    ["<b>no maze</b>", "No maze was found"],
  ]) {
    await load(page, drawing);
    await expect(page.getByRole("alert")).toContainText(why);
  }
  await page.keyboard.press("Escape");
  await expect(steps(page)).toHaveText("3");
});

test("each text form reads back as the same maze", async ({ page }) => {
  await open(page, "maze");
  const classic = await passages(page);
  for (const format of ["Text with +--+", "Micromouse text", "Text with # blocks"]) {
    await load(page, await download(page, format));
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Imported maze, 12×13");
    expect(await passages(page)).toEqual(classic);
  }
});

test("the browser can read our SVG and PNG, with and without the solution", async ({ page }) => {
  await open(page, "maze?grid=hex&level=easy&seed=1");
  const files = [];
  for (const [format, type] of [["SVG picture", "svg+xml"], ["PNG picture", "png"]]) {
    for (const solved of [false, true]) {
      files.push([`data:image/${type};base64,${(await download(page, format, solved)).toString("base64")}`, solved]);
    }
  }
  await page.goto("about:blank");
  for (const [source, solved] of files) {
    const inks = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const pixels = new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer);
      return { black: pixels.includes(0xff000000), red: pixels.includes(0xff4f59e8) };
    }, source);
    expect(inks).toEqual({ black: true, red: solved });
  }
});

for (const [copy, isHelp, make] of [
  ["a download of the walls", false, (page) => download(page, "SVG picture", false)],
  ["a download of the solution", true, (page) => download(page, "SVG picture", true)],
  ["a print of the solution", true, (page) => more(page, "Print").then(() => printed(page))],
  ["a look at the Print dialog", false, (page) => more(page, "Print").then(() => page.getByText("counts as help").waitFor())],
]) {
  test(`${copy} is ${isHelp ? "help" : "no help"}`, async ({ page }) => {
    await open(page, "maze/classic");
    await make(page);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    await press(page, CLASSIC_ROUTE);
    await expect(message(page)).toContainText(isHelp ? /takes 69\. Assisted, so no record\.$/ : /takes 69\.$/);
  });
}

test("the print preview does not lift the fog", async ({ page }) => {
  await open(page, "maze?level=easy&fog=1&seed=1");
  await more(page, "Print");
  await expect(page.getByRole("dialog").getByText("2 pages")).toBeVisible();
  await expect(page.locator(".preview svg")).toHaveCount(0);
});

test("the print preview does not turn to the answer of the maze being played", async ({ page }) => {
  await open(page, "maze?level=easy&seed=1");
  await more(page, "Print");
  await page.getByLabel("Mazes", { exact: true }).fill("2");
  await button(page, "Last page").click();
  await expect(page.locator(".preview > svg")).toHaveAttribute("aria-label", "Page with Maze 2");
});

test("worksheets print as vectors with their answers, and a link prints them again", async ({ page }) => {
  await open(page, "maze");
  await press(page, "RDD");
  await more(page, "Print");
  await page.getByLabel("The maze being played").uncheck();
  await page.getByLabel("Mazes", { exact: true }).fill("30");
  await page.getByLabel("Per page").selectOption("4");
  await page.getByLabel("Title").fill("");
  await page.getByLabel("Title").pressSequentially("<i>Week</i> 3");
  expect(await printed(page)).toEqual({ pages: 16, width: 595, height: 842, hasBitmap: false });
  await expect(page.locator(".preview text").first()).toHaveText("<i>Week</i> 3");

  await page.getByLabel("Paper").selectOption("Letter");
  await page.getByLabel("Answer keys").uncheck();
  expect(await printed(page)).toEqual({ pages: 8, width: 612, height: 792, hasBitmap: false });
  const sheets = await page.locator(".printout").innerHTML();
  await open(page, await page.locator("#field-Link").inputValue());
  await expect.poll(() => page.locator(".printout").innerHTML()).toBe(sheets);
  await page.keyboard.press("Escape");
  await expect(page.locator(".printout")).toHaveCount(0);
  await expect(steps(page)).toHaveText("3");
});

test("a file dropped on the page is imported", async ({ page }) => {
  await open(page, "maze");
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "practice.txt"));
    return dragged;
  }, MICROMOUSE);
  await page.locator("#board").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#board td")).toHaveCount(6);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("Print offers the maze being played, and keeps its settings", async ({ page }) => {
  await open(page, "maze/classic");
  await more(page, "Print");
  await expect(page.locator(".preview svg svg")).toHaveAttribute("viewBox", "0 0 1400 1500");
  await page.getByLabel("The maze being played").uncheck();
  await page.getByLabel("Title").fill("Week 3");
  await page.getByLabel("Shape").selectOption("Circle");
  await expect(page.locator("#field-Link")).toHaveValue(/grid=circle/);
  await page.keyboard.press("Escape");
  await more(page, "Print");
  await expect(page.getByLabel("Shape").locator("option:checked")).toHaveText("Circle");
  await page.keyboard.press("Escape");
  await load(page, MICROMOUSE);
  await expect(page.getByRole("dialog")).toBeHidden();
  await more(page, "Print");
  await expect(page.getByLabel("Title")).toHaveValue("Week 3");
  await expect(page.locator(".preview svg svg")).toHaveAttribute("viewBox", "0 0 500 400");
});

test("the browser prints the maze page on one sheet", async ({ page }) => {
  await open(page, "maze/classic");
  await press(page, "RDD");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a download as text says first that it drops the keys", async ({ page }) => {
  await open(page, "maze?keys=2&seed=1");
  await more(page, "Download");
  await expect(page.getByText("Text cannot show keys")).toBeHidden();
  await page.getByLabel("Format").selectOption("Text with +--+");
  await expect(page.getByText("Text cannot show keys")).toBeVisible();
});

test("Print says what it prints, warns of tiny keys, gives a new set, and outlasts a reload", async ({ page }) => {
  await open(page, "maze?w=100&h=100&keys=2&print=1&seed=1");
  await expect(page.getByRole("alert")).toContainText("too small to see. Choose an easier level.");
  await open(page, "maze?level=expert&keys=2&print=6&per=6&seed=1");
  await expect(page.getByText("Prints 6 other mazes: Expert maze.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("keys and doors will be too small to see. Put fewer on a page");
  const first = await page.locator(".preview").innerHTML();
  await button(page, "New set").click();
  await expect(page.getByText("2 pages")).toBeVisible();
  const second = await page.locator(".preview").innerHTML();
  expect(second).not.toBe(first);
  await page.reload();
  await expect.poll(() => page.locator(".preview").innerHTML()).toBe(second);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await more(page, "Print");
  await expect(page.getByText("Prints the maze being played: Classic maze.")).toBeVisible();
  await expect(page.getByLabel("Mazes", { exact: true })).toHaveValue("1");
});

test("another grid keeps the size typed under Custom", async ({ page }) => {
  await open(page, "maze?w=23&h=17&seed=1");
  await button(page, "New maze").click();
  await page.locator("summary", { hasText: "Custom" }).click();
  await page.getByLabel("Width").fill("31");
  await page.getByLabel("Shape", { exact: true }).selectOption("Hexagon");
  await expect(page.getByLabel("Width")).toHaveValue("31");
});

test("Print says that a huge maze is too large for paper", async ({ page }) => {
  await open(page, "maze?w=200&h=200&seed=1");
  await page.locator("#board").waitFor();
  await more(page, "Print");
  await expect(page.getByRole("dialog")).toContainText("too large for paper");
});

test("the widest title stays on its sheet", async ({ page }) => {
  await open(page, `maze?print=1&seed=1&title=${"W".repeat(80)}`);
  const title = page.locator("dialog svg text", { hasText: "WWW" }).first();
  const [left, right] = await title.evaluate((text) => {
    const { x, width } = text.getBBox();
    return [x, text.ownerSVGElement.viewBox.baseVal.width - x - width];
  });
  expect(Math.min(left, right)).toBeGreaterThanOrEqual(0);
});
