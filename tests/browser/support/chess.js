// The chess page, by the names that its users and their screen readers know.
import { button, expect, more } from "./test.js";

export const board = (page) => page.getByRole("grid", { name: "Chess board" });
export const square = (page, name) => board(page).locator(`[aria-label^="${name},"]`);
export const fen = (page) => page.getByLabel("FEN");
export const clock = (page, side) => page.getByRole("timer", { name: `${side} clock` });
export const score = (page) => page.getByRole("list", { name: "Score" }).getByRole("button");

export const at = (position, rest = "") => `chess?fen=${encodeURIComponent(position)}${rest}`;

/** Types each move into the Move field. */
export async function type(page, moves) {
  for (const move of moves.split(" ")) {
    await page.getByLabel("Move").fill(move);
    await page.keyboard.press("Enter");
  }
}

/** Clicks, or taps, each square. */
export async function pick(page, squares, how = "click") {
  for (const name of squares.split(" ")) await square(page, name)[how]();
}

export const expectBottom = (page, side) =>
  expect(board(page).getByRole("gridcell").first()).toHaveAccessibleName(side === "White" ? /^a8/ : /^h1/);

/** Starts a game from the dialog, with these fields chosen or filled in. */
export async function newGame(page, fields) {
  await button(page, "New game").click();
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByRole("dialog").getByLabel(label, { exact: true });
    if (await field.evaluate((element) => element.tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value);
  }
  await button(page, "Start").click();
}

export async function linkFrom(page) {
  if (await button(page, "Send link").isVisible()) await button(page, "Send link").click();
  else await more(page, "Play by link");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await button(page, "Close").click();
  return link;
}

/** From now on, time passes only when the test says so. */
export async function stopTime(page) {
  await page.clock.install({ time: 1e12 });
  await page.clock.pauseAt(1e12 + 60_000);
}
