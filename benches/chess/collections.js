// Collections in the page: keeping a file of real games, listing it again and searching it.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { boardEquals } from "chessops/board";
import { Chess } from "chessops/chess";
import { makeFen } from "chessops/fen";
import { defaultHeaders, PgnParser, startingPosition, walk } from "chessops/pgn";
import { parseSan } from "chessops/san";

import { compare, side } from "../support/compare.js";
import { watchLongTasks } from "../support/long-tasks.js";
import { withPage } from "../support/page.js";
import { median, megabytes, millis, peerRow, ratio, row } from "../support/report.js";
import { watchWorkerMemory } from "./worker-memory.js";

const GAMES = new URL("../../../shared/data/chess/pgn/shakmaty-lichess_db_100k.pgn", import.meta.url);
const RUNS = 3;
/** The position that is searched for is this far into the file's first game that is long enough. */
const PLY = 30;

function eachGame(text, ongame) {
  new PgnParser(ongame, defaultHeaders, NaN).parse(text);
}

function positionToFind(games) {
  let found;
  eachGame(games.join("\n\n"), (game) => {
    const [position, moves] = [Chess.default(), [...game.moves.mainline()]];
    if (found || moves.length < PLY) return;
    for (const { san } of moves.slice(0, PLY)) position.play(parseSan(position, san));
    found = position;
  });
  return found;
}

/** How many games have the position in any line. It leaves a line as early as ours does. */
function searchWithChessops(text, wanted) {
  const mayReach = ({ board }) =>
    [["white", 1], ["black", 6]].every(([colour, rank]) => {
      const [ours, theirs] = [board, wanted.board].map((each) => each.pieces(colour, "pawn"));
      const isHome = (square) => square >> 3 === rank;
      return ours.size() >= theirs.size() && board[colour].size() >= wanted.board[colour].size() && ![...theirs.diff(ours)].some(isHome);
    });
  let count = 0;
  eachGame(text, (game) => {
    let has = false;
    walk(game.moves, startingPosition(game.headers).unwrap(), (position, { san }) => {
      position.play(parseSan(position, san));
      has ||= position.turn === wanted.turn && boardEquals(position.board, wanted.board);
      return !has && mayReach(position);
    });
    count += Number(has);
  });
  return count;
}

/** Runs in the page. `until` resolves once the collection's summary fits a pattern and the page is laid out. */
function installWaiting() {
  window.until = (pattern) =>
    new Promise((resolve, reject) => {
      const watch = new MutationObserver(() => {
        const alert = document.querySelector(".error[role=alert]");
        const summary = document.querySelector(".collection h1 + p")?.textContent ?? "";
        window.sawProgress ||= Boolean(document.querySelector("progress[value]"));
        if (alert) reject(new Error(alert.textContent));
        if (!pattern.test(summary)) return;
        watch.disconnect();
        document.body.getBoundingClientRect();
        resolve({ end: performance.now(), number: Number(summary.match(/\d+/)) });
      });
      watch.observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
    });
  window.listed = window.until(/^\d+ games/);
}

/** From Create to the laid-out list, with a cold worker. */
async function keep(page, file, count) {
  await watchWorkerMemory(page);
  await page.context().addInitScript(installWaiting);
  await page.goto("chess/learn/");
  await page.getByRole("button", { name: "New collection" }).click();
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
  await page.evaluate(() => window.probe.longestTask());
  const { number, ...kept } = await page.evaluate(async () => {
    const workerBytes = new Promise((heard) => (new BroadcastChannel("memory").onmessage = ({ data }) => heard(data)));
    const start = performance.now();
    document.querySelector("dialog form").requestSubmit();
    const { end, number } = await window.listed;
    return { time: end - start, number, bytes: window.probe.wasmBytes() + (await workerBytes), sawProgress: window.sawProgress };
  });
  assert.equal(number, count);
  await page.context().unrouteAll();
  return kept;
}

/** From the navigation. */
async function reload(page) {
  await page.reload();
  const { end, number } = await page.evaluate(() => window.listed);
  return { time: end, answer: number };
}

/** Types words, or with `fen` goes to the address that searches for it, and then goes back to the whole list. */
function search(page, query) {
  return page.evaluate(async ({ words, fen }) => {
    const home = location.href;
    const ask = (isAsking) => {
      if (fen) {
        history.replaceState(null, "", isAsking ? `${home}&position=${encodeURIComponent(fen)}` : home);
        return dispatchEvent(new PopStateEvent("popstate"));
      }
      const field = Object.assign(document.getElementById("field-Search"), { value: isAsking ? words : "" });
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    };
    const [found, start] = [window.until(/^Found/), performance.now()];
    ask(true);
    const { end, number } = await found;
    const whole = window.until(/^\d+ games/);
    ask(false);
    await whole;
    return { time: end - start, answer: number };
  }, query);
}

async function measure(games, count, folder, longTasks) {
  const all = Array.from({ length: count }, (_, index) => games[index % games.length]);
  const [file, text, runs] = [join(folder, "games.pgn"), all.join("\n\n"), []];
  const [wanted, words] = [positionToFind(games), games[0].match(/\[White "(.*)"/)[1]];
  const equals = (expected) => (answer) => assert.equal(answer, expected);
  const having = games.filter((game) => searchWithChessops(game, wanted));
  const hasPosition = equals(all.filter((game) => having.includes(game)).length);
  writeFileSync(file, text);
  let times;
  for (let run = 1; run <= RUNS; run++) {
    await withPage(async (page) => {
      const tasks = watchLongTasks(page, longTasks);
      runs.push(await keep(page, file, count));
      await tasks.note(`keeping ${count}`);
      if (run < RUNS) return;
      const listed = await compare({ listed: { run: () => reload(page), check: equals(count) } });
      await tasks.note(`listing ${count}`);
      const searched = await compare({
        byName: { run: () => search(page, { words }), check: equals(all.filter((game) => game.toLowerCase().includes(words.toLowerCase())).length) },
        byPosition: { run: () => search(page, { fen: makeFen(wanted.toSetup()) }), check: hasPosition },
        ...(count === 10_000 && { chessops: side(() => searchWithChessops(text, wanted), hasPosition) }),
      });
      await tasks.note(`searching ${count}`);
      times = { ...listed, ...searched, taskRow: tasks.row };
    });
  }
  const [kept, bytes] = ["time", "bytes"].map((key) => median(runs.map((run) => run[key])));
  return { ...times, kept, bytes, sawProgress: runs.every((run) => run.sawProgress) };
}

export async function collectionRows() {
  if (!existsSync(GAMES)) return row({ work: "Collections", ours: "skipped: ../shared/data is missing" });
  const games = readFileSync(GAMES, "utf8").trim().split(/\s+(?=\[Event )/);
  const [folder, longTasks] = [mkdtempSync(join(tmpdir(), "caselle-")), []];
  try {
    const [small, large] = [await measure(games, 10_000, folder, longTasks), await measure(games, 100_000, folder, longTasks)];
    const steps = [["kept", "kept from its file", 3000], ["listed", "listed after a reload", 200], ["byName", "searched by name", 100], ["byPosition", "searched by position", 1000]];
    for (const [key, work, most] of steps) {
      row({ work: `A collection of 10,000 games, ${work}`, ours: millis(small[key]), target: `${most} ms`, met: small[key] <= most });
    }
    peerRow({ work: "The same search by position", ours: small.byPosition, peer: "chessops, from the PGN", theirs: small.chessops, least: 5 });
    for (const [key, work, show = millis] of [...steps.map((step) => step.slice(0, 2)), ["bytes", "wasm memory in keeping it", megabytes]]) {
      const growth = large[key] / small[key];
      row({ work: `A collection of 100,000, ${work}`, ours: `${show(large[key])}, ${ratio(growth)}`, target: "12× that of 10,000", met: growth <= 12 });
    }
    row({ work: "Progress in keeping 100,000 games", ours: large.sawProgress ? "shown" : "none", target: "shown", met: large.sawProgress, extra: true });
    large.taskRow("keeping, listing and searching collections");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
