// Minesweeper's wasm beside its native peers. The arguments are the referee and a Python that has ms_toollib.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { compare, side } from "../support/compare.js";
import { median, millis, peerRow, row } from "../support/report.js";
import { loadBuilt, loadWorker } from "../support/wasm.js";

const ODDS = fileURLToPath(new URL("../../../shared/data/mines/odds.jsonl", import.meta.url));
const GAMES = 20_000;
const GRADED_SEEDS = 1000;
const REVIEWS = 200;

const [refereePath, python] = process.argv.slice(2);
const [pageRules, worker] = [loadBuilt("mines_page"), loadWorker("mines")];

const output = (command, args, input) => execFileSync(command, args.map(String), { input, encoding: "utf8", maxBuffer: Infinity });
const referee = (args, input) => JSON.parse(output(refereePath, args, input));
const tatham = ([width, height, mines], count) => output("sgt-mines", ["--generate", count, `${width}x${height}n${mines}#1`]);

/** Our side: `run` does each of the referee's jobs, and must give the native answer, which the referee has checked. */
function ourSide(jobs, run = worker.run) {
  const [asked, native] = [0, 1].map((part) => jobs.map((pair) => Uint8Array.from(pair[part])));
  return side(() => asked.map((job) => run(job)), (answers) => assert.deepEqual(answers, native));
}

async function boardRows({ board, count, run, least, mostTouching }) {
  const { jobs, touching } = referee(["boards", ...board, count]);
  // Tatham's seed is fixed, so the referee need only see its boards once.
  let ids;
  const { ours, theirs, startUp } = await compare({
    ours: ourSide(jobs, run),
    theirs: side(() => tatham(board, count), (answer) => assert.equal(answer, (ids ??= answer))),
    startUp: side(() => tatham([4, 4, 1], 1), (id) => assert.match(id, /^4x4:/)),
  });
  const peer = referee(["tatham", ...board], ids);
  assert.equal(peer.count, count);

  const work = `A no-guess board, ${board[0]}×${board[1]}/${board[2]}`;
  peerRow({ work, ours: ours / count, peer: "Tatham's Mines, native", theirs: (theirs - startUp) / count, least });
  if (!mostTouching) return;
  row({
    work: `${work}: mines next to a mine`,
    ours: touching.toFixed(3),
    peer: `Tatham's Mines, ${peer.touching.toFixed(3)}`,
    target: `under ${mostTouching}`,
    met: touching < mostTouching,
    extra: true,
  });
}

/** Each job is timed once, as a player would wait for it. Gives the median and the worst. */
function timeEach(jobs, run) {
  const times = jobs.map((job) => {
    const ours = ourSide([job], run);
    const { time, answer } = ours.run();
    ours.check(answer);
    return time;
  });
  const [middle, worst] = [median(times), Math.max(...times)];
  return { middle, worst, ours: `${millis(middle)} median, ${millis(worst)} worst` };
}

function gradeRows() {
  for (const { grade, jobs } of referee(["graded", 30, 16, 99, GRADED_SEEDS])) {
    const { middle, worst, ours } = timeEach(jobs);
    const work = `A ${grade.toLowerCase()} board, 30×16/99, over ${GRADED_SEEDS.toLocaleString("en")} seeds`;
    row({ work, ours, target: "50 ms median, 500 ms worst", met: middle <= 50 && worst <= 500 });
  }
}

function reviewRow() {
  const { worst, ours } = timeEach(referee(["reviews", REVIEWS]), loadWorker("mines-review").run);
  row({ work: `Reviewing a whole Expert game, over ${REVIEWS} games`, ours, target: "300 ms", met: worst <= 300 });
}

/** One process serves every run, so that it stays as warm as our side. */
function toollibSide(check) {
  const child = spawn(python, ["benches/mines/toollib.py", ODDS], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const run = async () => {
    child.stdin.write("\n");
    return JSON.parse((await lines.next()).value);
  };
  return { run, check, close: () => child.stdin.end() };
}

async function oddsRow() {
  const exact = readFileSync(ODDS, "utf8").trim().split("\n").flatMap((line) => JSON.parse(line).odds);
  const check = (odds) => {
    assert.equal(odds.flat().length, exact.length);
    assert(odds.flat().every((chance, index) => Math.abs(chance - exact[index]) < 1e-9), "The odds are not exact");
  };
  const { jobs, odds } = referee(["odds", ODDS]);
  check(odds);
  const toollib = toollibSide(check);
  const { ours, theirs } = await compare({ ours: ourSide(jobs), theirs: toollib }).finally(toollib.close);
  const work = `Odds within 1e-9, mean of ${jobs.length} positions`;
  peerRow({ work, ours: ours / jobs.length, peer: "ms_toollib, native", theirs: theirs / jobs.length, least: 2 });
}

async function hintRows() {
  const { won, jobs } = referee(["games", GAMES]);
  const rate = won / GAMES;
  const error = Math.sqrt((rate * (1 - rate)) / GAMES);
  row({
    work: `Following the hints in ${GAMES.toLocaleString("en")} Expert games, from a merely safe corner`,
    ours: `${(100 * rate).toFixed(2)}% won (standard error ${(100 * error).toFixed(2)})`,
    peer: "41%, as David Hill publishes",
    target: "39%",
    met: rate >= 0.39,
  });
  const { ours } = await compare({ ours: ourSide(jobs) });
  row({ work: "The best guess on Expert", ours: millis(ours / jobs.length), extra: true });
}

// The page tries an Expert board itself. Larger and denser ones go straight to the worker.
await boardRows({ board: [30, 16, 99], count: 500, run: (job) => pageRules.generate(job) ?? worker.run(job), least: 5 });
await boardRows({ board: [100, 100, 2000], count: 10, least: 3 });
await boardRows({ board: [30, 16, 170], count: 60, least: 2, mostTouching: 2.72 });
gradeRows();
reviewRow();
if (existsSync(ODDS)) await oddsRow();
else row({ work: "Odds", ours: "skipped: ../shared/data is missing" });
await hintRows();
