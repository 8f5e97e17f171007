// Times several sides on equal terms: the same warm-up, the same runs in turn, the median, and every answer checked.
import { median } from "./report.js";

const WARM_UPS = 2;
const RUNS = 5;

/** One side of a comparison. `work` gets the round's number, and `check` throws on a wrong answer, off the clock. */
export function side(work, check) {
  const run = (round) => {
    const start = performance.now();
    const answer = work(round);
    return { time: performance.now() - start, answer };
  };
  return { run, check };
}

/** Each side's median milliseconds, under its name. A side in another process has a `run` that reads the clock there. */
export async function compare(sides, runs = RUNS) {
  const names = Object.keys(sides);
  const times = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < WARM_UPS + runs; round++) {
    // The order turns round, so that no side always runs in the wake of the same one.
    for (const name of round % 2 ? names.toReversed() : names) {
      const { time, answer } = await sides[name].run(round);
      sides[name].check(answer);
      if (round >= WARM_UPS) times[name].push(time);
    }
  }
  return Object.fromEntries(names.map((name) => [name, median(times[name])]));
}
