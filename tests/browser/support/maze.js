// Ways to walk a maze, for the tests and the benchmarks.
import { expect, message } from "./test.js";

export const CLASSIC_ROUTE = "RDDRRURRURRRRDDLLDLLDDDDDRRRURDDLLLLLUULUUUULLDDDDDDDDRDRURRRRRRRURDD";

const ARROWS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };
const OFFSETS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };
export const NUMBER_PAD = { up: "8", "up-right": "9", right: "6", "down-right": "3", down: "2", "down-left": "1", left: "4", "up-left": "7" };

export const cell = (page, x, y) => page.locator("#board tr").nth(y).locator("td").nth(x);
export const player = (page) => page.locator("circle.player");
export const steps = (page) => page.locator(".counter", { hasText: "Steps" }).locator("b");

export async function press(page, letters) {
  for (const letter of letters) await page.keyboard.press(ARROWS[letter]);
}

/** The centre of each cell of a walk from the top left, the first included. */
export async function centres(page, letters) {
  const { x, y, width, height } = await page.locator("td.start").boundingBox();
  const points = [{ x: x + width / 2, y: y + height / 2 }];
  for (const [right, down] of [...letters].map((letter) => OFFSETS[letter])) {
    points.push({ x: points.at(-1).x + right * width, y: points.at(-1).y + down * height });
  }
  return points;
}

/** Follows the hints for up to `most` steps, and returns the directions that they gave. */
export async function followHints(page, most = Infinity, keys = NUMBER_PAD) {
  const taken = [];
  while (taken.length < most) {
    await page.keyboard.press("h");
    await expect(message(page)).toHaveText(/Hint: go|reached the end|Time is up/);
    const way = (await message(page).textContent()).match(/Hint: go ([a-z-]+)/)?.[1];
    if (!way) break;
    await page.keyboard.press(keys[way]);
    taken.push(way);
  }
  return taken;
}

/** Each cell's open sides as bits (up, right, down, left), read from the borders that are drawn. */
export const passages = (page) =>
  page.locator("#board td").evaluateAll((cells) =>
    cells.map((cell) => {
      const style = getComputedStyle(cell);
      return ["Top", "Right", "Bottom", "Left"].reduce((open, side, bit) => open | ((style[`border${side}Style`] === "none") << bit), 0);
    }),
  );

/** FNV-1a, as in tests/maze. */
export const digest = (bytes) => bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
