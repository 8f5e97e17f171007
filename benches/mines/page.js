// Minesweeper in the built site: what an input costs, and how long the player waits for a board or the odds.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { saves, store } from "../../tests/browser/support/store.js";
import { watchLongTasks } from "../support/long-tasks.js";
import { withPage } from "../support/page.js";
import { median, megabytes, millis, row } from "../support/report.js";

const REPLAY = fileURLToPath(new URL("../../../shared/data/mines/replays/expert.avf", import.meta.url));
const LARGEST = "w=255&h=255&mines=13000&seed=1&start=40,40";

/** In the page: `mines.click` is a real click's pointer events, and `mines.until` waits for a laid-out answer. */
function installHelpers() {
  window.mines = {
    click(cell, button = 0) {
      const { x, y } = cell.getBoundingClientRect();
      const at = { bubbles: true, pointerType: "mouse", pointerId: 1, button, clientX: x + 5, clientY: y + 5 };
      return window.probe.time(async () => {
        cell.dispatchEvent(new PointerEvent("pointerdown", { ...at, buttons: button ? 2 : 1 }));
        // The pressed look is drawn too.
        await null;
        cell.dispatchEvent(new PointerEvent("pointerup", { ...at, buttons: 0 }));
      });
    },
    key: (key) => window.probe.time(() => window.dispatchEvent(new KeyboardEvent("keydown", { key }))),
    until(selector) {
      const start = performance.now();
      return new Promise((found, failed) => {
        setTimeout(() => failed(new Error(`Nothing came to match ${selector}`)), 30_000);
        const observer = new MutationObserver(() => {
          if (document.querySelector("[aria-busy]") || !document.querySelector(selector)?.getBoundingClientRect()) return;
          observer.disconnect();
          found(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, attributes: true, childList: true });
      });
    },
  };
}

const drawn = (page) => page.locator(".MineGameCanvas:not([aria-busy]) .MineButton").first().waitFor();

/** Adds 40,000 clicks, which flag and unflag the corner, to the saved game. */
async function lengthenGame(page) {
  await page.goto("./");
  await page.locator("header.bar").waitFor();
  const [key, text] = Object.entries(await saves(page, "mines")).find(([, text]) => text.includes("w=255"));
  const longer = text.replace('"moves":"', `$&${"AcgBAcgB".repeat(20_000)}`);
  if (longer === text) throw new Error("The saved game has no moves");
  await store(page, key, longer);
}

async function openField(page, query) {
  await page.goto(`mines/?${query}`);
  await drawn(page);
  await page.evaluate(installHelpers);
}

/** Opens the safe cells in view one by one and flags the mines, which Practice has pointed out. */
async function timeClicks(page, query) {
  await openField(page, query);
  const practise = async () => {
    await page.getByRole("button", { name: "More" }).click();
    await page.getByRole("button", { name: "Practice" }).click();
    await drawn(page);
  };
  await practise();
  const mines = await page.locator(".MineButtonT").evaluateAll((cells) => cells.map((cell) => cell.id));
  await practise();
  return page.evaluate(async (mines) => {
    const frame = document.querySelector(".window").getBoundingClientRect();
    const times = [];
    for (const cell of document.querySelectorAll(".MineButton")) {
      const { top, left, bottom, right } = cell.getBoundingClientRect();
      const isInView = top >= frame.top && left >= frame.left && bottom < frame.bottom - 20 && right < frame.right - 20;
      if (!isInView || cell.ariaLabel !== "hidden" || times.length === 100) continue;
      const time = await window.mines.click(cell, mines.includes(cell.id) ? 2 : 0);
      // Yew leaves the rest of a slow render to a later task.
      const rest = cell.ariaLabel === "hidden" ? await window.mines.until(`#${cell.id}:not([aria-label=hidden])`) : 0;
      times.push(time + rest);
    }
    return times;
  }, mines);
}

/** Clicks hidden cells until one is a mine, in game after game. The losing click draws every mine and the result. */
async function timeLosses(page, query) {
  await openField(page, query);
  const times = [];
  while (times.length < 20) {
    const time = await page.evaluate(async () => {
      for (const cell of document.querySelectorAll(".MineButton")) {
        if (cell.ariaLabel !== "hidden") continue;
        const time = await window.mines.click(cell);
        if (document.querySelector(".MineButtonT")) return time;
      }
      throw new Error("No click lost the game");
    });
    times.push(time);
    await page.getByRole("region", { name: "Result" }).waitFor();
    await page.keyboard.press("F2");
    await drawn(page);
  }
  return times;
}

const timeKeys = (page, key, presses) =>
  page.evaluate(
    async ([key, presses]) => {
      const times = [];
      while (times.length < presses) times.push(await window.mines.key(key));
      return times;
    },
    [key, presses],
  );

/** From an input in a page that has its worker to the answer on the field. */
const timeAnswer = (page, selector, input) =>
  page.evaluate(
    async ([selector, { key, id }]) => {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const answered = window.mines.until(selector);
      if (key) window.dispatchEvent(new KeyboardEvent("keydown", { key }));
      else document.getElementById(id).click();
      return answered;
    },
    [selector, input],
  );

const against = (work, times, target, { extra = true } = {}) =>
  row({ work, ours: millis(median(times)), target: `${target} ms median`, met: median(times) <= target, extra });

await withPage(async (page) => {
  const tasks = watchLongTasks(page);

  against("20×20: a click to a laid-out page", await timeClicks(page, "seed=1&start=9,9"), 8);
  against("30×16: a click to a laid-out page", await timeClicks(page, "level=expert&seed=1&start=9,9"), 8, { extra: false });
  against("30×16: the click that loses", await timeLosses(page, "level=expert"), 8, { extra: false });
  against("255×255: a click to a laid-out page", await timeClicks(page, LARGEST), 16);
  await tasks.forget();
  against("255×255: an arrow key that scrolls", await timeKeys(page, "ArrowDown", 100), 16);
  await timeKeys(page, "PageDown", 8);
  await tasks.note("scrolling 255×255");
  await lengthenGame(page);
  against("255×255: a click after 40,000 others", await timeClicks(page, ""), 16, { extra: false });

  for (const [name, query] of [["30×16/99", "level=expert&seed=1&start=9,9"], ["255×255", LARGEST]]) {
    await openField(page, query);
    await tasks.forget();
    const times = [];
    for (let round = 0; round < 6; round++) {
      await page.keyboard.press("F2");
      await drawn(page);
      await page.locator(".MineButton[tabindex='0']").click();
      times.push(await timeAnswer(page, ".MineButton.odds", { key: "o" }));
    }
    row({ work: `${name}: Odds pressed to odds shown`, ours: millis(median(times.slice(1))), extra: query === LARGEST });
    await tasks.note(`new games and odds on ${name}`);
  }
  const bytes = await page.evaluate(() => window.probe.wasmBytes());
  row({ work: "255×255: the page's wasm memory", ours: megabytes(bytes), target: "64 MB", met: bytes < 64e6, extra: true });

  for (const [width, height, mines, mode] of [
    [20, 20, 50, "classic"],
    [30, 16, 99, "noguess"],
    [30, 16, 170, "noguess"],
    [100, 100, 2000, "noguess"],
    [50, 50, 100, "classic"],
    [255, 255, 100, "classic"],
  ]) {
    const [name, times] = [`${width}×${height}/${mines} ${mode}`, []];
    await openField(page, `w=${width}&h=${height}&mines=${mines}&mode=${mode}`);
    await tasks.forget();
    for (let round = 0; round < 8; round++) {
      times.push(await timeAnswer(page, ".MineButton.open", { id: "Button-8-8" }));
      await page.keyboard.press("F2");
      await drawn(page);
    }
    row({ work: `${name}: first click to open field`, ours: millis(median(times.slice(1))), extra: mines !== 99 });
    await tasks.note(`first clicks on ${name}`);
  }

  for (const lesson of ["chains", "one-two-two-one"]) {
    await page.goto(`/mines/learn/?lesson=${lesson}&seed=1`);
    await drawn(page);
    await tasks.forget();
    for (let round = 0; round < 20; round++) {
      await page.locator(".MineButton[aria-label=hidden]").last().click();
      await page.keyboard.press("n");
      await page.locator("#messaggio", { hasText: "Open a cell" }).waitFor();
    }
    await tasks.note(`drills of ${lesson}`);
  }
  if (existsSync(REPLAY)) {
    await openField(page, "level=expert");
    await page.getByRole("button", { name: "More" }).click();
    await page.getByRole("button", { name: "Import" }).click();
    await page.locator("input[type=file]").setInputFiles(REPLAY);
    await tasks.forget();
    await page.getByRole("button", { name: "Load" }).click();
    const earlier = page.getByRole("button", { name: "Earlier mark" });
    await earlier.waitFor();
    await page.waitForTimeout(3000);
    await page.getByRole("slider").press("End");
    while (await earlier.isEnabled()) await earlier.click();
    await tasks.note("an Expert replay and its review");
  }

  tasks.row("playing, learning and reviewing");
});
