// Chess in the page: what a move costs, and how a file of many games scales.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Chess } from "chess.js";

import { withPage } from "../support/page.js";
import { median, megabytes, millis, ratio, row } from "../support/report.js";
import { collectionRows } from "./collections.js";
import { watchWorkerMemory } from "./worker-memory.js";

const TIMED_MOVES = 41;
const RUNS = 3;

/** A seeded game of quiet moves where there are any, so that the board stays full. */
function quietGame(plies) {
  const game = new Chess();
  let seed = 1;
  for (let ply = 0; ply < plies; ply++) {
    const legal = game.moves({ verbose: true });
    const quiet = legal.filter((move) => !/[x+#=]/.test(move.san));
    const pawns = quiet.filter((move) => (move.piece === "p") === (ply % 15 === 0));
    const choices = [pawns, quiet, legal].find((moves) => moves.length);
    seed = (seed * 48271) % 2147483647;
    game.move(choices[seed % choices.length]);
  }
  return game.history({ verbose: true });
}

/** The median time of the clicks that complete each move, in a game with a running clock. */
async function timeMoves(moves, from) {
  return withPage(async (page) => {
    await page.goto(`chess?time=3600&inc=2&moves=${moves.slice(0, from).map((move) => move.lan)}`);
    await page.getByRole("grid").waitFor();
    const times = await page.evaluate(async (steps) => {
      const click = (name) => window.probe.time(() => document.querySelector(`[data-square=${name}]`).click());
      const times = [];
      for (const step of steps) {
        await click(step.from);
        times.push(await click(step.to));
      }
      return times;
    }, moves.slice(from, from + TIMED_MOVES).map(({ from, to }) => ({ from, to })));
    const played = await page.locator(".moves button").count();
    if (played !== from + TIMED_MOVES) throw new Error(`${played} moves were played`);
    return median(times);
  });
}

function collection(moves, count) {
  const text = moves.slice(0, 70).map((move, ply) => (ply % 2 ? move.san : `${ply / 2 + 1}. ${move.san}`)).join(" ");
  const game = (_, index) =>
    `[Event "Open ${index % 97}"]\n[Date "2020.01.01"]\n[White "Player ${index}"]\n[Black "Player ${index + 1}"]\n[Result "1-0"]\n\n${text} 1-0\n\n`;
  return Array.from({ length: count }, game).join("");
}

/** From Load to a laid-out list, with a cold worker. The memory is the page's wasm and the worker's together. */
function timeImport(file, count) {
  return withPage(async (page) => {
    await watchWorkerMemory(page);
    await page.goto("chess");
    await page.getByRole("button", { name: "More" }).click();
    await page.getByRole("button", { name: "Import" }).click();
    await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
    const result = await page.evaluate(async () => {
      const workerBytes = new Promise((heard) => (new BroadcastChannel("memory").onmessage = ({ data }) => heard(data)));
      await window.probe.longestTask();
      const start = performance.now();
      document.querySelector("dialog form").requestSubmit();
      await new Promise((listed) => {
        const watch = new MutationObserver(() => document.querySelector(".games li, dialog [role=alert]") && listed());
        watch.observe(document.body, { childList: true, subtree: true });
      });
      if (!document.querySelector(".games li")) throw new Error(document.querySelector("dialog [role=alert]").textContent);
      document.body.getBoundingClientRect();
      const time = performance.now() - start;
      return { time, task: await window.probe.longestTask(), bytes: window.probe.wasmBytes() + (await workerBytes) };
    });
    await page.getByRole("heading", { name: `${count} games` }).waitFor();
    return result;
  });
}

/** The median time and memory of some imports, and the longest task in any of them. */
async function medianImport(moves, count) {
  const folder = mkdtempSync(join(tmpdir(), "caselle-"));
  try {
    const [file, runs] = [join(folder, "games.pgn"), []];
    writeFileSync(file, collection(moves, count));
    for (let run = 0; run < RUNS; run++) runs.push(await timeImport(file, count));
    return {
      time: median(runs.map(({ time }) => time)),
      bytes: median(runs.map(({ bytes }) => bytes)),
      task: Math.max(...runs.map(({ task }) => task)),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const moves = quietGame(300 + TIMED_MOVES);
for (const [when, ply] of [["the start", 0], ["ply 300", 300]]) {
  const time = await timeMoves(moves, ply);
  row({ work: `A move at ${when}, to a laid-out page`, ours: millis(time), target: "8 ms", met: time <= 8, extra: ply === 0 });
}

const [small, large] = [await medianImport(moves, 10_000), await medianImport(moves, 100_000)];
row({ work: "The list of a 10,000-game file, with a cold worker", ours: `${millis(small.time)}, ${megabytes(small.bytes)}`, target: "1 s", met: small.time <= 1000 });
for (const [name, key, show] of [["time", "time", millis], ["wasm memory", "bytes", megabytes]]) {
  const growth = large[key] / small[key];
  row({ work: `100,000 games, ${name}`, ours: `${show(large[key])}, ${ratio(growth)}`, target: "12× that of 10,000", met: growth <= 12, extra: key === "bytes" });
}
row({ work: "100,000 games, longest task on the page", ours: large.task ? millis(large.task) : "under 50 ms", target: "50 ms", met: large.task === 0, extra: true });

await collectionRows();
