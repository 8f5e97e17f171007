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

/** Runs in the page: chooses a JPEG of a wide oval, whose Exif tag says that the camera was turned. So the oval is tall. */
export async function chooseTurnedPhotograph() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 800, height: 400 });
  const pen = canvas.getContext("2d");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "white";
  pen.ellipse(400, 200, 360, 120, 0, 0, 2 * Math.PI);
  pen.fill();
  const jpeg = await new Promise((made) => canvas.toBlob(made, "image/jpeg"));
  const exif = "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000";
  const parts = [jpeg.slice(0, 2), Uint8Array.from(exif.match(/\w\w/g), (byte) => parseInt(byte, 16)), jpeg.slice(2)];
  const [transfer, chooser] = [new DataTransfer(), document.querySelector("dialog input[type=file]")];
  // In one part, as on a disk: Firefox decodes no file whose first part is this short.
  transfer.items.add(new File([await new Blob(parts).arrayBuffer()], "photograph.jpg", { type: "image/jpeg" }));
  chooser.files = transfer.files;
  return chooser.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Runs in the page: the height of the traced figure, in its widths. */
export function tallnessOfFigure() {
  const box = document.querySelector(".own-figure > svg")?.viewBox.baseVal;
  return box ? Math.round(box.height / box.width) : null;
}
