// The maze generators beside @sbj42/maze-generator, in one engine. `run` builds the wasm.
import assert from "node:assert/strict";

import sbj42 from "@sbj42/maze-generator";

import { compare, side } from "../support/compare.js";
import { millis, peerRow, ratio, row } from "../support/report.js";
import { loadBuilt, loadWorker } from "../support/wasm.js";
import { assertPerfect } from "./perfect.js";

const LARGE = 1000;
const SMALL = 316;

const [rules, worker] = [loadBuilt("maze"), loadWorker("maze")];
const algorithms = rules.algorithms().split(" ");
const backtracker = algorithms.indexOf("backtracker");

const link = (length, design = "") => `w=${length}&h=${length}&algo=backtracker&${design}`;

function peerPassages(maze) {
  return Uint8Array.from({ length: maze.width() * maze.height() }, (_, index) => {
    const cell = maze.cell(index % maze.width(), Math.floor(index / maze.width()));
    return cell.north() | (cell.east() << 1) | (cell.south() << 2) | (cell.west() << 3);
  });
}

async function peerRows() {
  const check = (passages) => assertPerfect(passages, LARGE);
  const { playable, carved, theirs } = await compare({
    playable: side((seed) => worker.run(rules.build_job(link(LARGE), seed)), (answer) => check(rules.solved_passages(answer))),
    theirs: side(() => sbj42.generate(LARGE, LARGE, { generator: "@sbj42/maze-generator-backtrack" }), (maze) => check(peerPassages(maze))),
    carved: side((seed) => rules.carve(backtracker, LARGE, seed), check),
  });
  const peer = { peer: "@sbj42/maze-generator, walls only", theirs };
  peerRow({ work: "A playable 1000×1000 maze: carved, and solved from every cell", ours: playable, least: 4, ...peer });
  peerRow({ work: "Its walls only", ours: carved, least: 6, ...peer });
}

/** The time of one maze at each size. A run is several seeds, because Wilson's time varies a great deal with the seed. */
async function timeAlgorithms() {
  const seeds = { [LARGE]: 10, [SMALL]: 30 };
  const sides = {};
  for (const [index, name] of algorithms.entries()) {
    for (const length of [LARGE, SMALL]) {
      const carveAll = () => Array.from({ length: seeds[length] }, (_, seed) => rules.carve(index, length, seed).length);
      sides[`${name} ${length}`] = side(carveAll, (cells) => assert(cells.every((count) => count === length * length)));
    }
  }
  const times = await compare(sides);
  const each = (name, length) => times[`${name} ${length}`] / seeds[length];
  return algorithms.map((name) => ({ name, large: each(name, LARGE), small: each(name, SMALL) }));
}

async function algorithmRows() {
  const times = await timeAlgorithms();
  const slowest = Math.max(...times.map(({ large }) => large));
  for (const { name, large, small } of times) {
    const [cost, growth] = [large / times[backtracker].large, large / small];
    row({
      work: `Walls of 1000×1000 by ${large === slowest ? "the slowest algorithm, " : ""}\`${name}\``,
      ours: `${millis(large)}, ${ratio(cost)} the backtracker, ${ratio(growth)} its 316×316`,
      target: "under 10×; at most 15×",
      met: cost < 10 && growth <= 15,
      extra: large !== slowest,
    });
  }
}

/** The worker's whole job, as for the playable maze. Each design is at most `most` times as slow as that. */
async function designRows() {
  const designs = [["outline=heart", 2], ["outline=house", 2, true], ["word=CIAO+MONDO", 2, true], ["weave=100", 3], ["weave=50", 3, true]];
  const job = (length, design) =>
    side((seed) => worker.run(rules.build_job(link(length, design), seed)), (answer) => assert(rules.solved_passages(answer).length > length ** 2 / 4));
  const sides = { plain: job(LARGE) };
  for (const [design] of designs) for (const length of [LARGE, SMALL]) sides[`${design} ${length}`] = job(length, design);
  const times = await compare(sides);
  for (const [design, most, extra] of designs) {
    const large = times[`${design} ${LARGE}`];
    const [cost, growth] = [large / times.plain, large / times[`${design} ${SMALL}`]];
    row({
      work: `A playable 1000×1000 maze with \`${design}\``,
      ours: `${millis(large)}, ${ratio(cost)} the plain one, ${ratio(growth)} its 316×316`,
      target: `${most}×; 15×`,
      met: cost <= most && growth <= 15,
      extra,
    });
  }
}

await peerRows();
await designRows();
await algorithmRows();
