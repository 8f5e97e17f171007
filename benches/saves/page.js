// A store of 30,000 games and 200,000 results, beside an empty one and one of a tenth as much. All are profiles on disk.
import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { DESKTOP, DIST, launchOptions } from "../../tests/browser/support/chromium.js";
import { serveFolder } from "../../tests/browser/support/file-server.js";
import { backupOf, manyEntries, manyValues } from "../../tests/browser/support/many-games.js";
import { BLANK } from "../../tests/browser/support/store.js";
import { button, more, open } from "../../tests/browser/support/test.js";
import { compare } from "../support/compare.js";
import { watchLongTasks } from "../support/long-tasks.js";
import { START_UP_MILLIS, installProbe, noteWhenPlayable } from "../support/page.js";
import { median, megabytes, millis, ratio, row } from "../support/report.js";

const [STORED_GAMES, STORED_RESULTS] = [30_000, 200_000];
const [SLOWEST, ANSWER_MILLIS, GROWTH] = [1.2, 200, 12];
/** About as many as format 1 had room for. */
const FULL_BROWSER = 3850;
const MOVES = 20;

const folder = await mkdtemp(join(tmpdir(), "caselle-bench-"));
const site = await serveFolder(DIST);
const contexts = [];

/** A page in a new profile. */
async function newProfile() {
  const options = { ...launchOptions, ...DESKTOP, baseURL: site.url, serviceWorkers: "block" };
  const context = await chromium.launchPersistentContext(join(folder, `profile-${contexts.length}`), options);
  contexts.push(context);
  context.setDefaultTimeout(300_000);
  await context.addInitScript(installProbe);
  const [page] = context.pages();
  await page.waitForTimeout(START_UP_MILLIS);
  return page;
}

/** The time of `action` in Settings up to its report, and the wasm memory of its worker, which never shrinks, and the page. */
async function backupJob(page, action, report) {
  await open(page, "/");
  await button(page, "Settings").click();
  await page.getByText(/Games stored\d/).waitFor();
  await page.evaluate(() => {
    // It is kept until it has been measured.
    Worker.prototype.terminate = () => {};
    return window.probe.longestTask();
  });
  const [started, start] = [page.waitForEvent("worker"), performance.now()];
  await action();
  await page.getByText(report).waitFor();
  const time = performance.now() - start;
  const inWorker = await (await started).evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)");
  return { time, bytes: inWorker + (await page.evaluate(() => window.probe.wasmBytes())) };
}

const importFile = (page, path, games, results) => backupJob(page, () => page.getByLabel("Import everything").setInputFiles(path), `Imported ${games} games and ${results} records.`);

async function exportFile(page, path) {
  const download = page.waitForEvent("download", { timeout: 0 });
  const figures = await backupJob(page, () => button(page, "Export everything").click(), "Exported as");
  await (await download).saveAs(path);
  return figures;
}

/** Each game's facts and each result in a file, sorted. */
async function contentsOf(path) {
  const facts = ({ key, value: { data } }) =>
    Array.isArray(data) ? data.map((result) => JSON.stringify([key.split(".", 4), result])) : JSON.stringify([key, data.updated, data.game]);
  return JSON.parse(await readFile(path, "utf8")).entries.filter(({ key }) => !key.includes(".current.")).flatMap(facts).sort();
}

const FIRST_HEIGHT = 900;

/** Makes each of the oldest games a maze of a size of its own, for a search to find. */
function withLandmarks(entries) {
  for (const [number, { key, value }] of entries.slice(0, 14).entries()) {
    const game = { maze: `w=2&h=${FIRST_HEIGHT + number}&algo=backtracker&seed=1`, steps: 0, moves: "", time: 0, ending: null, assisted: false, repeated: false };
    entries[number] = { key: `caselle.game.maze.${key.slice(-12)}`, value: { version: 1, data: { ...value.data, stage: "underway", game } } };
  }
  return entries;
}

/** Fills a profile, exports it, and imports that into another, which it returns. */
async function roundTrip(share, found) {
  const [games, results] = [STORED_GAMES / share, STORED_RESULTS / share];
  const [made, exported, again] = ["made", "exported", "again"].map((name) => join(folder, `${name}.json`));
  await writeFile(made, backupOf(withLandmarks(manyEntries(games, results))));
  const source = await newProfile();
  await importFile(source, made, games, results);
  const exporting = await exportFile(source, exported);
  await watchLongTasks(source, found).note("an export");
  await source.context().close();
  const page = await newProfile();
  const importing = await importFile(page, exported, games, results);
  await watchLongTasks(page, found).note("an import");
  await exportFile(page, again);
  assert.deepEqual(await contentsOf(again), await contentsOf(made));
  return { page, size: (await stat(exported)).size, Export: exporting, Import: importing };
}

/** Runs in the page: from an input until the list is drawn for it. */
function timeList([selector, text]) {
  const [control, start] = [document.querySelector(selector), performance.now()];
  if (text === undefined) control.click();
  else Object.assign(control, { value: text }).dispatchEvent(new InputEvent("input", { bubbles: true }));
  return new Promise((resolve) => {
    const onframe = () => (document.querySelector(".found:not([aria-busy])") ? setTimeout(() => resolve(performance.now() - start)) : requestAnimationFrame(onframe));
    requestAnimationFrame(onframe);
  });
}

/** Runs in the page: from a step until the page is laid out and the step's transaction has ended. */
async function timeStoredStep(key) {
  const { put } = IDBObjectStore.prototype;
  let start;
  const stored = new Promise((resolve) => {
    IDBObjectStore.prototype.put = function (...values) {
      this.transaction.addEventListener("complete", () => resolve(performance.now()), { once: true });
      return put.apply(this, values);
    };
  });
  await window.probe.time(() => ((start = performance.now()), document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }))));
  const end = await stored;
  IDBObjectStore.prototype.put = put;
  return end - start;
}

function besideEmpty(work, { full, empty }) {
  row({ work, ours: `${millis(full)}, ${ratio(full / empty)} as long`, peer: `an empty store, ${millis(empty)}`, target: `${SLOWEST}×`, met: full <= SLOWEST * empty });
}

async function measurePlay(full, empty, tasks) {
  const both = (side) => compare({ full: side(full), empty: side(empty) }, 15);
  for (const page of [full, empty]) await page.addInitScript(noteWhenPlayable);
  // The two puzzles' links are to boards that the full store has thousands of tries at.
  for (const [slug, link] of [["maze", "maze/?w=6&h=6&seed=3&grid=hex&keys=1"], ["chess", "chess/"], ["mines", "mines/?level=beginner&seed=4"]]) {
    const opening = (page) => ({
      async run() {
        await page.goto(BLANK);
        await page.goto(link);
        const time = await page.evaluate(() => window.playable);
        if (page === full) await tasks.note(`opening ${slug}`);
        else await page.evaluate(() => window.probe.longestTask());
        return { time, answer: await page.locator("#messaggio").textContent() };
      },
      check: (message) => assert.match(message, /\w/),
    });
    besideEmpty(`Opening /${slug}/`, await both(opening));
  }
  for (const page of [full, empty]) await open(page, "maze/?new=1");
  await tasks.forget();
  const moving = (page) => ({
    async run(round) {
      const times = [];
      for (let move = 0; move < MOVES; move++) times.push(await page.evaluate(timeStoredStep, move % 2 ? "ArrowLeft" : "ArrowRight"));
      return { time: median(times), answer: [await page.locator(".counter b").first().textContent(), String((round + 1) * MOVES)] };
    },
    check: ([steps, expected]) => assert.equal(steps, expected),
  });
  besideEmpty("A step in the maze, until it is stored", await both(moving));
  await tasks.note("moving");
}

async function measureLists(page, tasks) {
  const times = { opens: [], cold: [], warm: [] };
  const search = async (number) => {
    const time = await page.evaluate(timeList, ["#field-Search", `2x${FIRST_HEIGHT + number}`]);
    assert.match((await page.locator(".rows li").allTextContents()).join(), new RegExp(`^Maze, 2×${FIRST_HEIGHT + number}, [^×]*$`));
    return time;
  };
  for (let round = 0; round < 7; round++) {
    await open(page, "/");
    await tasks.forget();
    times.opens.push(await page.evaluate(timeList, ["header [title='Recent games']"]));
    times.cold.push(await search(round));
    times.warm.push(await search(round + 7));
    await tasks.note("Recent games");
  }
  const works = { opens: "Recent games opens, with its code to load", cold: "A search for one of the oldest games, at once", warm: "The next search" };
  for (const [name, work] of Object.entries(works)) {
    row({ work, ours: millis(median(times[name])), target: `${ANSWER_MILLIS} ms`, met: median(times[name]) <= ANSWER_MILLIS });
  }
  await open(page, "maze/?level=easy");
  await tasks.forget();
  const start = performance.now();
  await more(page, "Records");
  await page.getByText(String(STORED_RESULTS / 2)).waitFor();
  row({ work: "Records of a level with 100,000 results", ours: millis(performance.now() - start), extra: true });
  await tasks.note("Records");
}

async function measureMigration(found) {
  const page = await newProfile();
  await open(page, "/");
  await page.goto(BLANK);
  await page.evaluate((values) => void Object.assign(localStorage, values), manyValues(FULL_BROWSER, 40_000));
  const start = performance.now();
  await open(page, "/");
  row({ work: "Migrating a full browser: 3,850 games and 40,000 results", ours: millis(performance.now() - start) });
  await watchLongTasks(page, found).note("the migration");
  await button(page, "Settings").click();
  await page.getByText(`Games stored${FULL_BROWSER}`).waitFor();
}

try {
  const found = [];
  const tenth = await roundTrip(10, found);
  await tenth.page.context().close();
  const whole = await roundTrip(1, found);
  for (const job of ["Export", "Import"]) {
    for (const [name, figure, show] of [["time", "time", millis], ["memory", "bytes", megabytes]]) {
      const [ours, theirs] = [whole[job][figure], tenth[job][figure]];
      const work = `${job} everything (${megabytes(whole.size)}), ${name}`;
      row({ work, ours: `${show(ours)}, ${ratio(ours / theirs)}`, peer: `a tenth as much, ${show(theirs)}`, target: `${GROWTH}×`, met: ours <= GROWTH * theirs });
    }
  }
  const [tasks, empty] = [watchLongTasks(whole.page, found), await newProfile()];
  await measurePlay(whole.page, empty, tasks);
  await empty.context().close();
  await measureLists(whole.page, tasks);
  await whole.page.context().close();
  await measureMigration(found);
  tasks.row("doing all of these");
} finally {
  await Promise.all([site.close(), ...contexts.map((context) => context.close())]);
  await rm(folder, { recursive: true });
}
