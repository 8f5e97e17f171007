// The maze in the built site.
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { NUMBER_PAD, steps } from "../../tests/browser/support/maze.js";
import { button, downloaded, expect, more, open } from "../../tests/browser/support/test.js";
import { watchLongTasks } from "../support/long-tasks.js";
import { withPage } from "../support/page.js";
import { median, megabytes, millis, row } from "../support/report.js";

const HUGE = "maze?w=1000&h=1000&algo=backtracker&seed=1";
const BOOK = "book=1&qr=1&weave=50&grids=square,hex,triangle,circle&outlines=box,heart,rocket";
const TIMED_STEPS = 60;
const TIMED_LINKS = 5;
const SAVED = join(tmpdir(), `caselle-maze-${process.pid}.txt`);

/** Runs in the page: finds the keys for the next steps of the route by taking hints, and undoes the steps. */
async function scout([count, keys]) {
  const press = async (key) => {
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await new Promise((rendered) => requestAnimationFrame(() => setTimeout(rendered)));
  };
  const route = [];
  while (route.length < count) {
    await press("h");
    route.push(keys[document.querySelector("#messaggio").textContent.match(/go ([a-z-]+)/)[1]]);
    await press(route.at(-1));
  }
  for (let step = 0; step < count; step++) await press("u");
  return route;
}

/** Runs in the page: how long each key takes to a laid-out page. */
async function timeKeys(route) {
  const times = [];
  for (const key of route) times.push(await window.probe.time(() => dispatchEvent(new KeyboardEvent("keydown", { key }))));
  return times;
}

/** The keys that keep a hand on the right wall of a maze in # blocks, for `count` steps from its top left. */
function alongTheWall(drawing, count) {
  const ways = [["up", 0, -1], ["right", 1, 0], ["down", 0, 1], ["left", -1, 0]];
  const lines = drawing.split("\n");
  let [x, y, facing] = [1, 1, 1];
  return Array.from({ length: count }, () => {
    facing = [1, 0, 3, 2].map((turn) => (facing + turn) % 4).find((way) => lines[y + ways[way][2]][x + ways[way][1]] !== "#");
    const [name, right, down] = ways[facing];
    [x, y] = [x + 2 * right, y + 2 * down];
    return NUMBER_PAD[name];
  });
}

/** Runs in the page: presses every key, many to a frame. */
async function hurry(route) {
  for (let first = 0; first < route.length; first += 100) {
    await window.probe.time(() => route.slice(first, first + 100).forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))));
  }
}

/** The median time to a laid-out page, and the mean time that the browser then takes to paint and rasterise it. */
async function timeSteps(page) {
  const [browser, route] = [page.context().browser(), await page.evaluate(scout, [TIMED_STEPS, NUMBER_PAD])];
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  const layout = median(await page.evaluate(timeKeys, route));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const drawing = traceEvents.filter(({ name }) => ["PrePaint", "Paint", "Layerize", "RasterTask"].includes(name));
  return { layout, paint: drawing.reduce((sum, event) => sum + (event.tdur ?? event.dur ?? 0), 0) / 1000 / TIMED_STEPS };
}

async function stepRow(page, work, { extra = true } = {}) {
  const { layout, paint } = await timeSteps(page);
  const ours = `${millis(layout + paint)} (${millis(layout)} to layout)`;
  row({ work: `A step to a drawn page, ${work}`, ours, target: "16 ms", met: layout + paint <= 16, extra });
}

/** Runs in the page: follows a link, and gives the time until its maze is painted. */
function timeLink(path) {
  const start = performance.now();
  history.pushState(null, "", new URL(path, document.baseURI));
  dispatchEvent(new PopStateEvent("popstate"));
  return new Promise((painted) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector("h1").textContent.includes("Classic") || !document.querySelector("#board")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => painted(performance.now() - start)));
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
}

/** What a player waits for the largest maze, with a new page and so a cold worker each time. */
async function waitRow(page) {
  const times = [];
  while (times.length < TIMED_LINKS) {
    await open(page, "maze/classic");
    await page.locator("#board").waitFor();
    times.push(await page.evaluate(timeLink, HUGE.replace("seed=1", `seed=${2 + times.length}`)));
  }
  row({ work: "A link to a painted 1000×1000 maze, with a cold worker", ours: millis(median(times)) });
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

/** Runs in the page: a JPEG of a camera's size, as a list of files. */
async function photograph() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "teal";
  pen.ellipse(2000, 1500, 1700, 1000, 0.4, 0, 2 * Math.PI);
  pen.fill();
  const transfer = new DataTransfer();
  transfer.items.add(new File([await new Promise((made) => canvas.toBlob(made, "image/jpeg"))], "photograph.jpg", { type: "image/jpeg" }));
  return transfer.files;
}

await withPage(waitRow);

await withPage(async (page) => {
  const tasks = watchLongTasks(page);
  await open(page, "maze");
  const time = median(await page.evaluate(timeKeys, await page.evaluate(scout, [TIMED_STEPS, NUMBER_PAD])));
  row({ work: "A step to a laid-out page, classic", ours: millis(time), target: "8 ms", met: time <= 8 });

  await button(page, "New maze").click();
  await page.getByLabel("Level").selectOption("Expert");
  await tasks.forget();
  await button(page, "Start").click();
  await page.locator("td.end").waitFor();
  await tasks.note("opening the 50×50 table");
  await stepRow(page, "50×50 table");
  await visit(page, "maze?level=huge&grid=circle&seed=1&fog=1&keys=3");
  await stepRow(page, "187 rings in fog");
  for (const design of ["outline=heart", "weave=100"]) {
    await visit(page, `maze?level=expert&seed=1&${design}`);
    await tasks.note(`making Expert with ${design}`);
    await stepRow(page, `Expert with \`${design}\``);
    await visit(page, `${HUGE}&${design}`);
    await tasks.note(`making 1000×1000 with ${design}`);
    await stepRow(page, `1000×1000 with \`${design}\``, { extra: false });
  }

  await visit(page, HUGE);
  await tasks.note("making 1000×1000");
  await stepRow(page, "1000×1000");

  await tasks.forget();
  await more(page, "Download");
  await page.getByLabel("Format").selectOption("Text with # blocks");
  const drawing = await downloaded(page, () => page.getByRole("dialog").getByRole("button", { name: "Download" }).click());
  await tasks.note("exporting 1000×1000");
  await button(page, "Restart").click();
  await page.evaluate(hurry, alongTheWall(drawing.toString(), 50_000));
  await expect(steps(page)).toHaveText("50000");
  await stepRow(page, "1000×1000 after 50,000 steps", { extra: false });
  const memory = await page.evaluate(() => window.probe.wasmBytes());
  row({ work: "The page's wasm memory after those steps", ours: megabytes(memory), target: "64 MB", met: memory < 64 * 2 ** 20 });

  await tasks.forget();
  await more(page, "Show solution");
  for (let press = 0; press < 6; press++) await page.keyboard.press("-");
  await tasks.note("showing the solution and zooming out");
  // From a path, because Playwright would decode a buffer on the page's thread.
  await writeFile(SAVED, drawing);
  await more(page, "Import");
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(SAVED);
  await button(page, "Load").click();
  await page.locator("h1", { hasText: "Imported" }).waitFor();
  await page.locator("#board").waitFor();
  await rm(SAVED);
  await tasks.note("importing 1000×1000");
  await stepRow(page, "1000×1000 imported");

  await button(page, "New maze").click();
  await button(page, "Picture").click();
  const [chooser, files] = [page.locator("input[type=file]"), await page.evaluateHandle(photograph)];
  await tasks.forget();
  await chooser.evaluate((input, files) => Object.assign(input, { files }).dispatchEvent(new Event("change", { bubbles: true })), files);
  await page.locator(".own-figure > svg").waitFor();
  await tasks.note("tracing a photograph of 12 million pixels");

  for (const [work, params] of [["100 worksheets of 50×50", ""], ["a book of 100", BOOK]]) {
    await visit(page, `maze?level=expert&print=100&${params}`);
    await page.getByRole("dialog").locator("button.primary:not([aria-disabled])", { hasText: "Print" }).waitFor();
    await tasks.note(`${work} with answers`);
  }
  tasks.row("making, solving, exporting, importing and printing the largest mazes, tracing a photograph, and a book of 100");
});
