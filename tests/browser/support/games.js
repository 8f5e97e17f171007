// The same few things done to each game, through the public interface alone.
import { expect } from "@playwright/test";

const labels = (cells) => cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(",")[0]).join());

/** `link` opens a fixed game; `move(page, n)` makes the nth of its first six moves; `state` reads the position. */
export const GAMES = {
  maze: {
    name: "Maze",
    link: "maze/classic",
    other: "maze?w=8&h=8&seed=1",
    move: (page, n) => page.keyboard.press(`Arrow${["Right", "Down", "Down", "Right", "Right", "Up"][n]}`),
    state: (page) => page.locator("#board td").evaluateAll((cells) => cells.findIndex((cell) => cell.ariaCurrent)),
  },
  chess: {
    name: "Chess",
    link: "chess",
    other: "chess?moves=d2d4",
    async move(page, n) {
      await page.getByLabel("Move", { exact: true }).fill(["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"][n]);
      await page.keyboard.press("Enter");
    },
    state: (page) => page.getByLabel("FEN", { exact: true }).inputValue(),
  },
  mines: {
    name: "Minesweeper",
    // Eight by three, with the middle row all mines: no click opens more than its own cell.
    link: "mines?board=0803000800010101020103010401050106010701",
    other: "mines?w=9&h=9&mines=10&seed=1",
    move: (page, n) => page.locator(`#Button-${n}-0`).click(),
    state: (page) => labels(page.locator("[id^=Button-]")),
  },
};

/** Makes moves `from` up to `to`, each of which must change the position, and returns the last position. */
export async function play(page, game, to = 4, from = 0) {
  await page.locator("#messaggio").waitFor();
  for (let n = from; n < to; n++) {
    const before = await game.state(page);
    await game.move(page, n);
    await expect.poll(() => game.state(page)).not.toEqual(before);
  }
  return game.state(page);
}

export const expectState = (page, game, state) => expect.poll(() => game.state(page)).toEqual(state);

/** Every stored game of one kind, by key. */
export function saves(page, slug) {
  return page.evaluate((prefix) => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(prefix))), `caselle.game.${slug}.`);
}

/** Opens a maze that only the worker makes, and waits for it. */
export async function useWorker(page, root = "/") {
  const started = page.waitForEvent("worker");
  await page.goto(`${root}maze?w=1000&h=1000&seed=1`);
  await started;
  await expect(async () => {
    for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    expect(await page.locator("#directions li").count()).toBeGreaterThan(0);
  }).toPass({ timeout: 30_000 });
}
