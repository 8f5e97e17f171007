// Collections: keeping a file, editing its list, notes on the board, searching, and the ways out.
import { fen, type } from "./support/chess.js";
import { PHONE, button, downloaded, expect, message, more, open, test } from "./support/test.js";

const FILE = `[White "Ada"]\n[Black "Bruno"]\n[ChapterName "Sicilian"]\n\n1. e4 c5 2. Nf3 1-0

[White "Carla"]\n[Black "Ada"]\n\n1. d4 (1. e4 c5) d5 0-1

[ChapterName "Back rank"]\n[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Ra8# *`;

const titles = (page) => page.getByRole("list", { name: "Games" }).locator("b");

async function keep(page, text = FILE) {
  await open(page, "chess/learn/");
  await button(page, "New collection").click();
  await page.locator("input[type=file]").setInputFiles({ name: "Club night.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });
  await button(page, "Create").click();
}

async function choose(page, name) {
  await button(page, "More").click();
  await button(page, name).click();
}

test("a file is kept, edited with undo, searched and exported", async ({ page }) => {
  await keep(page, `${FILE}\n\n[White "Dora"]\n\n1. e4 e5 2. Ke3 *`);
  await expect(page.getByRole("dialog")).toContainText("Added 4 games. 1 has a fault");
  await expect(page.getByRole("dialog")).toContainText("Where in the file: no. 4");
  await button(page, "Open").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Club night");
  await button(page, "Edit 4. Dora – Black").click();
  await button(page, "Delete").click();
  await button(page, "Edit 3. Back rank").click();
  await page.getByLabel("Name").fill("Mate");
  await page.getByLabel("Number in the list").fill("1");
  await page.keyboard.press("Enter");
  await expect(titles(page)).toHaveText(["1. Mate", "2. Sicilian", "3. Carla – Ada"]);
  await page.keyboard.press("u");
  await expect(message(page)).toHaveText("Undone.");
  await page.reload();
  await expect(titles(page)).toHaveText(["1. Sicilian", "2. Carla – Ada", "3. Mate"]);
  await page.getByLabel("Search").pressSequentially("ada 0–1");
  await expect(titles(page)).toHaveText(["2. Carla – Ada"]);
  const file = String(await downloaded(page, () => choose(page, "Export PGN")));
  expect(file).toMatch(/"Sicilian"[^]*1\. d4 \(1\. e4 c5\)[^]*Ra8#/);
});

test("notes stay with their game, and the position on the board is found in a variation", async ({ page }) => {
  await keep(page);
  await titles(page).first().click();
  const bar = page.getByRole("navigation", { name: "Collection" });
  await expect(bar).toContainText("1 of 3");
  await page.getByText("Notes and arrows").click();
  await page.getByLabel("Comment").fill("Sharp play");
  await button(page, "Next game").click();
  await expect(bar).toContainText("2 of 3");
  await page.keyboard.press("Shift+N");
  await expect(page.getByLabel("Comment")).toHaveValue("Sharp play");
  await type(page, "e4 c5");
  const position = await fen(page).inputValue();
  await more(page, "Find this position");
  await titles(page).getByText("Carla").click();
  await expect(bar).toContainText("2 of 3");
  await expect(fen(page)).toHaveValue(position);
  await more(page, "Add to a collection");
  await page.getByLabel("What to add").selectOption("This position alone, with no moves");
  await button(page, "Add").click();
  await button(page, "Open it there").click();
  await expect(bar).toContainText("4 of 4");
  await bar.getByRole("link").click();
  await page.getByLabel("Search").fill("sharp");
  await expect(titles(page)).toHaveText(["1. Sicilian"]);
  await page.getByRole("link", { name: "All collections" }).click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Your collections", "Lessons"]);
});

test("a link opens as exercises and can be kept, and one cut short says so", async ({ page }) => {
  await keep(page, FILE.split("\n\n").slice(-2).join("\n\n"));
  await choose(page, "Share a link");
  await page.getByLabel("Open it as exercises").check();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await open(page, link.replace(/.{9}&.*/, ""));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await open(page, link);
  await type(page, "Ra8");
  await expect(message(page)).toContainText("Solved");
  await open(page, link.replace(/&.*/, ""));
  await button(page, "Keep").click();
  await expect(page).toHaveURL(/collection=/);
  await choose(page, "Delete the collection");
  await expect(message(page)).toHaveText("This collection is in the bin.");
});

test("practising outlasts a reload, and Back returns to the search", async ({ page }) => {
  await keep(page, `${FILE}\n\n[White "Ada"]\n[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]\n\n*`);
  await page.getByLabel("Search").fill("ada");
  await button(page, "Practise").click();
  await expect(page.getByText("Left out, with no moves to find: 1")).toBeVisible();
  await type(page, "n");
  await expect(message(page)).toContainText("Carla – Ada:");
  await page.reload();
  await expect(message(page)).toContainText("Carla – Ada:");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  await page.goBack();
  await expect(titles(page)).toHaveText(["1. Sicilian", "2. Carla – Ada", "4. Ada – Black"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the bar is in view, and leads back to the row that was opened", async ({ page }) => {
    await keep(page, "1. e4 *\n\n".repeat(40));
    await page.getByText("21. Game", { exact: true }).click();
    const back = page.getByRole("navigation", { name: "Collection" }).getByRole("link");
    await expect(back).toBeInViewport();
    await expect(button(page, "More")).toBeInViewport({ ratio: 1 });
    await back.click();
    await expect(page.locator(".open:focus")).toContainText("21. Game");
    await expect(page.getByText("21. Game", { exact: true })).toBeInViewport();
  });
});
