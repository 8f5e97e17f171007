// Each way in which the worker can fail is told with its own cause, and the next job gets a new worker.
import { button, expect, load, message, open, test } from "./support/test.js";

/** Runs `patch` in each worker, before its own script. */
function patchWorkers(context, patch) {
  return context.route("**/worker-loader.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${patch})();${await response.text()}` });
  });
}

function exitOnReading() {
  Blob.prototype.arrayBuffer = () => new Promise(() => close());
}

function exitOnStarting() {
  WebAssembly.instantiateStreaming = () => new Promise(() => close());
}

/** Leaves the worker's wasm no memory to grow into. */
function useUpMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    for (let pages = 2 ** 15; pages >= 1; pages /= 2) {
      try {
        result.instance.exports.memory.grow(pages);
      } catch {
        // A smaller step may still fit.
      }
    }
    return result;
  };
}

function loseFile() {
  Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("gone", "NotReadableError"));
}

for (const [what, fail, words] of [
  ["exits without a word", (context) => patchWorkers(context, exitOnReading), "stopped unexpectedly"],
  ["runs out of memory", (context) => patchWorkers(context, useUpMemory), "out of memory"],
  ["cannot read the file", (context) => patchWorkers(context, loseFile), "could not read the file"],
  ["gets no wasm", (context) => context.route("**/worker_bg.wasm", (route) => route.abort()), "could not be downloaded"],
]) {
  test(`an import whose worker ${what}`, async ({ page, context }) => {
    await open(page, "/chess");
    await fail(context);
    const game = Buffer.from(`1. d4 ${" ".repeat(2_000_000)} *`);
    await load(page, game);
    await expect(page.getByRole("alert")).toContainText(words, { timeout: 5000 });
    await context.unrouteAll();
    await load(page, game);
    await expect(page.locator(".moves")).toContainText("d4");
  });
}

test("a worker that never takes its job is given up", async ({ page, context }) => {
  await page.clock.install();
  await context.route("**/worker-loader.js", (route) => route.fulfill({ contentType: "text/javascript", body: "close()" }));
  await open(page, "/maze?w=200&h=200");
  await expect(message(page)).toContainText("Making the maze");
  await page.clock.runFor(10_000);
  await expect(message(page)).toContainText("stopped unexpectedly");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator("#board")).toBeVisible();
});

test("the maze and Minesweeper name the cause too", async ({ page, context }) => {
  await patchWorkers(context, useUpMemory);
  await open(page, "/maze?w=1000&h=1000");
  await expect(message(page)).toContainText("out of memory");
  await patchWorkers(context, exitOnStarting);
  await open(page, "/mines?w=30&h=16&mines=170&mode=noguess&seed=1");
  await page.locator("#Button-5-5").click();
  await expect(message(page)).toContainText("stopped unexpectedly", { timeout: 5000 });
});
