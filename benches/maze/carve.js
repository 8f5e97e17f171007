// Times the wasm in the folder given. `run` builds it.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import peer from "@sbj42/maze-generator";

import { millis, row } from "../support/report.js";

const SEEDS = 10;
const ROUNDS = 3;

const folder = process.argv[2];
const ours = await import(pathToFileURL(resolve(folder, "maze_carve.js")));
ours.initSync({ module: readFileSync(resolve(folder, "maze_carve_bg.wasm")) });

/** The mean over seeds of each seed's best time. Wilson's time varies a great deal with the seed. */
function time(work, seeds = SEEDS) {
  const best = Array(seeds).fill(Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (let seed = 0; seed < seeds; seed++) {
      const start = performance.now();
      work(seed);
      best[seed] = Math.min(best[seed], performance.now() - start);
    }
  }
  return best.reduce((sum, one) => sum + one) / seeds;
}

const theirs = time(() => peer.generate(1000, 1000, { generator: "@sbj42/maze-generator-backtrack" }), 3);
let backtracker;
for (const [index, name] of ours.algorithms().split(" ").entries()) {
  const small = time((seed) => ours.carve(index, 316, seed), 3 * SEEDS);
  const large = time((seed) => ours.carve(index, 1000, seed));
  if (!backtracker) {
    backtracker = large;
    const speed = theirs / large;
    row({ work: "Maze: backtracker, 1000×1000", ours: `${millis(large)}, ${speed.toFixed(1)}×`, peer: `@sbj42/maze-generator ${millis(theirs)}`, target: "4× the peer", met: speed >= 4 });
    row({ work: "Maze: the same, and solved from every cell", ours: millis(time((seed) => ours.generate(index, 1000, seed), 3)) });
  }
  const [cost, growth] = [large / backtracker, large / small];
  row({
    work: `Maze: ${name}, 1000×1000`,
    ours: `${millis(large)}, ${cost.toFixed(1)}× the backtracker, ${growth.toFixed(1)}× its 316×316`,
    target: "under 10×; at most 15×",
    met: cost < 10 && growth <= 15,
  });
}
