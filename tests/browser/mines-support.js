// Boards and steps that the Minesweeper tests share.
import { expect, open } from "./support/test.js";

/** MBF in hex, from rows with `*` for a mine. */
export function mbf(rows) {
  const mines = rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === "*" ? [x, y] : [])));
  return Buffer.from([rows[0].length, rows.length, 0, mines.length / 2, ...mines]).toString("hex");
}

export const SMALL = mbf(["....", "....", "*...", "..*."]);
/** `SMALL` after its top right cell is opened. */
export const STARTED = "0000/1100/H211/HHHH";

export const cell = (page, x, y) => page.locator(`#Button-${x}-${y}`);
export const field = (page) => page.getByRole("grid", { name: "Minefield" });

export async function openMines(page, query = "") {
  await open(page, `/mines${query && "?"}${query}`);
  await page.locator(".MineGameCanvas:not([aria-busy]) .MineButton").first().waitFor();
}

export const openSmall = (page) => openMines(page, `board=${SMALL}&start=3,0`);

/** The drawn cells by their labels: `H` hidden, `F` a flag, `*` a mine, or a number. */
export const picture = (page) =>
  field(page).evaluate((grid) => {
    const symbol = (label) => ({ h: "H", f: "F", m: "*", b: "0" })[label[0]] ?? label[0];
    return [...grid.children].map((row) => [...row.children].map((cell) => symbol(cell.ariaLabel)).join("")).join("/");
  });

export const expectPicture = (page, expected) => expect.poll(() => picture(page)).toBe(expected);

export const labels = (page) => page.locator(".MineButton").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
