// The same few things done to each game, through the public interface alone.
import { expect, headerLink } from "./test.js";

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

/** Goes from the maze's page from each game to each other, and says of every frame whether it had a whole board. */
export async function framesOfTour(page) {
  await page.locator("#board").waitFor();
  await page.evaluate(() => {
    window.drawn = [];
    const sample = () => {
      // After the frame's resize observers, which may draw the board.
      setTimeout(() => {
        const hasBoard = document.querySelector(".stage :is(td, [role=gridcell])")?.getBoundingClientRect().width > 0;
        window.drawn.push(hasBoard && [...document.images].every((image) => image.complete));
      });
      requestAnimationFrame(sample);
    };
    requestAnimationFrame(sample);
  });
  for (const { name } of [GAMES.chess, GAMES.mines, GAMES.maze, GAMES.mines, GAMES.chess, GAMES.maze]) {
    await headerLink(page, name).click();
    await expect(page).toHaveTitle(`${name} · Caselle`);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
  return page.evaluate(() => window.drawn);
}
