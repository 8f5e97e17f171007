// Printing a game's page with the browser's default settings, which leave out backgrounds.
import { inflateSync } from "node:zlib";

import { GAMES, play } from "./support/games.js";
import { expect, open, test } from "./support/test.js";

/** Every colour that the PDF fills with, as "#rrggbb". */
async function printedFills(page) {
  const pdf = (await page.pdf({ printBackground: false })).toString("latin1");
  const streams = [...pdf.matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs)];
  const drawing = streams.map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")).toString("latin1")).join("\n");
  const hex = (part) => Math.round(part * 255).toString(16).padStart(2, "0");
  return [...drawing.matchAll(/([\d.]+) ([\d.]+) ([\d.]+) rg\b/g)].map(([, ...parts]) => `#${parts.map(hex).join("")}`);
}

const BOARDS = [
  ["the squares of chess", GAMES.chess.link, ["#b08a63", "#eedcbc"]],
  ["the tiles of Minesweeper", GAMES.mines.link, ["#6fc0b2"]],
  ["the trail and the end of a maze", GAMES.maze.link, ["#ffd84d", "#9fe3b4"]],
  ["the fog of a maze", "maze?w=12&h=12&seed=1&fog=1", ["#c9c6bf"]],
];

for (const [name, link, colours] of BOARDS) {
  test(`paper shows ${name}, in light colours whatever the theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await open(page, link);
    await page.locator(".stage [role=grid]").waitFor();
    for (const theme of ["system", "light", "dark", "contrast"]) {
      await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
      expect(await printedFills(page), theme).toEqual(expect.arrayContaining(colours));
    }
  });
}

/** Lays the page out for A4 as printing does: without telling the app that its size has changed. */
async function layOutForPaper(page) {
  await page.evaluate(() => document.getElementById("app").replaceWith(document.getElementById("app").cloneNode(true)));
  await page.setViewportSize({ width: 718, height: 1047 });
  await page.emulateMedia({ media: "print" });
}

test.describe("from a wide screen", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test("a whole Expert field fits the paper", async ({ page }) => {
    await open(page, "mines?w=30&h=16&mines=99&seed=1");
    await page.locator("#Button-29-15").waitFor();
    await layOutForPaper(page);
    for (const corner of ["#Button-0-0", "#Button-29-15"]) await expect(page.locator(corner)).toBeInViewport({ ratio: 0.99 });
  });

  test("a whole maze fits the paper, with the player in the right cell", async ({ page }) => {
    await open(page, GAMES.maze.link);
    await play(page, GAMES.maze);
    await layOutForPaper(page);
    await expect(page.locator("#board")).toBeInViewport({ ratio: 0.99 });
    const [cell, player] = [await page.locator("td[aria-current]").boundingBox(), await page.locator("circle.player").boundingBox()];
    expect(Math.abs(cell.x + cell.width / 2 - player.x - player.width / 2)).toBeLessThan(2);
    expect(Math.abs(cell.y + cell.height / 2 - player.y - player.height / 2)).toBeLessThan(2);
  });
});
