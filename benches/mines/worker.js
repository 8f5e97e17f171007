// Times the jobs that main.rs lists in the built site's worker, and checks its answers against the native ones.
import { readdirSync, readFileSync } from "node:fs";

import { DIST } from "../../tests/browser/support/chromium.js";
import { withPage } from "../support/page.js";
import { millis, row } from "../support/report.js";

/** In the page: the mean time from sending a job to its answer, at best of three rounds. */
async function timeJobs({ loader, jobs }) {
  const worker = new Worker(loader);
  const run = (job) =>
    new Promise((answered) => {
      worker.onmessage = ({ data }) => typeof data === "number" || answered(data);
      worker.postMessage(["mines", job]);
    });
  const encoded = jobs.map(([job]) => Uint8Array.from(job));
  const answers = [];
  let best = Infinity;
  for (let round = 0; round < 3; round++) {
    const start = performance.now();
    for (const [index, job] of encoded.entries()) answers[index] = await run(job);
    best = Math.min(best, performance.now() - start);
  }
  worker.terminate();
  return { time: best / jobs.length, same: jobs.every(([, native], index) => `${native}` === `${answers[index]}`) };
}

const batches = JSON.parse(readFileSync(process.argv[2], "utf8"));
const loader = `${readdirSync(DIST).find((name) => name.startsWith("release"))}/worker-loader.js`;

await withPage(async (page) => {
  await page.goto("./");
  for (const { work, jobs } of batches) {
    const { time, same } = await page.evaluate(timeJobs, { loader, jobs });
    row({ work: `${work}, in Chromium's worker`, ours: millis(time), target: "the native answers", met: same });
  }
});
