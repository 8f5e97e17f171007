// The first visit beside an empty page's, and what an idle or much-used page holds on to.
import assert from "node:assert/strict";

import { DESKTOP, countListeners } from "../../tests/browser/support/chromium.js";
import { serveFolder } from "../../tests/browser/support/file-server.js";
import { framesOfTour } from "../../tests/browser/support/games.js";
import { compare } from "../support/compare.js";
import { noteWhenPlayable, withPage } from "../support/page.js";
import { megabytes, millis, ratio, row } from "../support/report.js";

const ROUTES = ["/maze/", "/chess/", "/mines/"];
const NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
const SLOWEST = 1.8;
const SETTLE_MILLIS = 300;

/** One side of the comparison: the time to a painted board, each visit in a new profile. */
function firstVisit(browser, site, route) {
  async function run() {
    const page = await browser.newPage({ ...DESKTOP, serviceWorkers: "block" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", NETWORK);
    await page.addInitScript(noteWhenPlayable);
    // A new page's own start-up is no part of the visit.
    await page.waitForTimeout(SETTLE_MILLIS);
    site.sent.length = 0;
    await page.goto(new URL(route, site.url).href);
    const time = await page.evaluate(() => window.playable);
    const answer = await page.locator("#messaggio").textContent();
    await page.close();
    return { time, answer };
  }
  return { run, check: (message) => assert.match(message, /\w/) };
}

const floor = await serveFolder("target/floor", { brotli: true });
const measureVisits = (page, site) => {
  const browser = page.context().browser();
  const ours = ROUTES.map((route) => [route, firstVisit(browser, site, route)]);
  return compare({ floor: firstVisit(browser, floor, "/"), ...Object.fromEntries(ours) });
};
const times = await withPage(measureVisits, { brotli: true }).finally(floor.close);
const floorBytes = floor.sent.reduce((sum, file) => sum + file.bytes, 0);
for (const route of ROUTES) {
  row({
    work: `First visit to ${route}`,
    ours: `${millis(times[route])}, ${ratio(times[route] / times.floor)} as long`,
    peer: `an empty routed page (${Math.ceil(floorBytes / 1000)} KB), ${millis(times.floor)}`,
    target: `${SLOWEST}×`,
    met: times[route] <= SLOWEST * times.floor,
  });
}

const countBlankFrames = async (page) => {
  await page.goto("/maze/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const frames = await framesOfTour(page);
  const blank = frames.filter((isDrawn) => !isDrawn).length;
  row({ work: "Blank frames in going from each game to each other, once cached", ours: `${blank} of ${frames.length}`, target: "none", met: blank === 0 });
};
await withPage(countBlankFrames, { serviceWorkers: "allow" });

function countCallbacks() {
  window.callbacks = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const schedule = window[name];
    const counted = (callback) => (...args) => (window.callbacks++, callback(...args));
    window[name] = (callback, ...rest) => schedule(counted(callback), ...rest);
  }
}

await withPage(async (page) => {
  await page.addInitScript(countCallbacks);
  let busy = 0;
  for (const route of ["/", ...ROUTES]) {
    await page.goto(route);
    await page.waitForTimeout(1000);
    await page.evaluate(() => (window.callbacks = 0));
    await page.waitForTimeout(3000);
    busy += await page.evaluate(() => window.callbacks + document.getAnimations().length);
  }
  row({ work: "Timers, frames and animations on four idle pages, 3 s each", ours: busy, target: "none", met: busy === 0, extra: true });
});

await withPage(async (page) => {
  async function afterChanges(count) {
    await page.evaluate(async (count) => {
      for (let change = 0; change < count; change++) {
        document.querySelectorAll("header a")[change % 4].click();
        await new Promise((rendered) => setTimeout(rendered));
      }
    }, count);
    await page.waitForTimeout(1000);
    return { listeners: await countListeners(page), bytes: await page.evaluate(() => window.probe.wasmBytes()) };
  }
  await page.goto("/");
  await page.locator("header a").first().waitFor();
  const [early, late] = [await afterChanges(100), await afterChanges(900)];
  const target = "no growth";
  row({ work: "Listeners after 100 and 1,000 changes of route", ours: `${early.listeners}, ${late.listeners}`, target, met: late.listeners <= early.listeners, extra: true });
  row({ work: "Wasm memory after the same", ours: `${megabytes(early.bytes)}, ${megabytes(late.bytes)}`, target, met: late.bytes <= early.bytes, extra: true });
});
