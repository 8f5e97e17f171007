// The maze in the built site.
import { CLASSIC_ROUTE, NUMBER_PAD } from "../../tests/browser/support/maze.js";
import { button, more, open } from "../../tests/browser/support/test.js";
import { withPage } from "../support/page.js";
import { median, megabytes, millis, row } from "../support/report.js";

const HUGE = "maze?w=1000&h=1000&algo=backtracker&seed=1";
const TIMED_STEPS = 60;

/** Runs in the page: follows the hints with these keys, and returns how long each step took to be laid out. */
async function stepByHints([count, keys]) {
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  const times = [];
  for (let step = 0; step < count; step++) {
    await window.probe.time(() => press("h"));
    const way = document.querySelector("#messaggio").textContent.match(/go ([a-z-]+)/)[1];
    times.push(await window.probe.time(() => press(keys[way])));
  }
  return times;
}

/** Runs in the page: goes along the route, a corridor at a time, until `count` steps are taken. */
async function runOn([count, keys]) {
  const press = async (key, shiftKey) => {
    dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey }));
    for (let turn = 0; turn < 20; turn++) await null;
  };
  while (Number(document.querySelector(".counter b").textContent) < count) {
    await press("h");
    await press(keys[document.querySelector("#messaggio").textContent.match(/go ([a-z-]+)/)[1]], true);
  }
}

/** The median time to a laid-out page, and the mean time that the browser then takes to paint and rasterise it. */
async function timeSteps(page) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  const layout = median(await page.evaluate(stepByHints, [TIMED_STEPS, NUMBER_PAD]));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const drawing = traceEvents.filter(({ name }) => ["PrePaint", "Paint", "Layerize", "RasterTask"].includes(name));
  // The frames that show each hint are counted too, which errs against us.
  return { layout, paint: drawing.reduce((sum, event) => sum + (event.tdur ?? event.dur ?? 0), 0) / 1000 / TIMED_STEPS };
}

async function stepRow(page, work) {
  const { layout, paint } = await timeSteps(page);
  const ours = `${millis(layout + paint)} (${millis(layout)} to layout)`;
  row({ work: `Maze: a step to a drawn page, ${work}`, ours, target: "16 ms", met: layout + paint <= 16 });
}

async function taskRow(page, work) {
  const longest = await page.evaluate(() => window.probe.longestTask());
  row({ work: `Maze: longest task, ${work}`, ours: longest ? millis(longest) : "under 50 ms", target: "50 ms", met: longest <= 50 });
}

/** Opens a maze from the running page, so that start-up is no part of what is measured. */
async function visit(page, path) {
  await open(page, "maze/classic");
  await page.evaluate(() => window.probe.longestTask());
  await page.evaluate((path) => {
    history.pushState(null, "", new URL(path, document.baseURI));
    dispatchEvent(new PopStateEvent("popstate"));
  }, path);
  await page.locator("h1", { hasNotText: "Classic" }).or(page.getByRole("dialog")).first().waitFor();
  await page.locator("#board").waitFor();
}

await withPage(async (page) => {
  await open(page, "maze");
  const time = median(await page.evaluate(stepByHints, [CLASSIC_ROUTE.length, NUMBER_PAD]));
  row({ work: "Maze: a step to a laid-out page, classic", ours: millis(time), target: "8 ms", met: time <= 8 });

  await visit(page, "maze?level=expert&seed=1&keys=3");
  await taskRow(page, "opening the 50×50 table");
  await stepRow(page, "50×50 table");
  await visit(page, "maze?level=huge&grid=circle&seed=1&fog=1&keys=3");
  await stepRow(page, "187 rings in fog");

  await visit(page, HUGE);
  await stepRow(page, "1000×1000");
  await taskRow(page, "making and playing 1000×1000");
  await page.evaluate(runOn, [50_000, NUMBER_PAD]);
  await stepRow(page, "1000×1000 after 50,000 steps");
  const memory = await page.evaluate(() => window.probe.wasmBytes());
  row({ work: "Maze: wasm memory after those steps", ours: megabytes(memory), target: "64 MB", met: memory < 64 * 2 ** 20 });

  await page.evaluate(() => window.probe.longestTask());
  await more(page, "Show solution");
  for (let press = 0; press < 6; press++) await page.keyboard.press("-");
  await more(page, "Download");
  await page.getByLabel("Format").selectOption("Text with # blocks");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("dialog").getByRole("button", { name: "Download" }).click()]);
  await taskRow(page, "solving, zooming out and exporting 1000×1000");
  await more(page, "Import");
  await page.locator("input[type=file]").setInputFiles(await file.path());
  await button(page, "Load").click();
  await page.locator("h1", { hasText: "Imported" }).waitFor();
  await page.locator("#board").waitFor();
  await taskRow(page, "importing 1000×1000");
  await stepRow(page, "1000×1000 imported");

  await visit(page, "maze?level=expert&print=100");
  await page.getByRole("dialog").locator("button.primary:not([aria-disabled])", { hasText: "Print" }).waitFor();
  await taskRow(page, "100 worksheets of 50×50 with answers");
});
