// The first visit beside an empty page's, and what an idle or much-used page holds on to.
import { withPage } from "../support/page.js";
import { median, megabytes, millis, row } from "../support/report.js";

const ROUTES = ["/maze/", "/chess/", "/mines/"];
const NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
const VISITS = 9;

function noteWhenPlayable() {
  window.playable = new Promise((resolve) => {
    const observer = new MutationObserver(async () => {
      if (!document.getElementById("messaggio")) return;
      observer.disconnect();
      await Promise.all([...document.images].map((image) => image.decode()));
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** The median time to a painted board, each visit in a new profile. The first only lets the server compress. */
function firstVisit(route, options) {
  const measure = async (first, site) => {
    const times = [];
    for (let visit = 0; visit <= VISITS; visit++) {
      const page = await first.context().browser().newPage({ serviceWorkers: "block" });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", NETWORK);
      await page.addInitScript(noteWhenPlayable);
      site.sent.length = 0;
      await page.goto(new URL(route, site.url).href);
      times.push(await page.evaluate(() => window.playable));
      await page.close();
    }
    return { time: median(times.slice(1)), bytes: site.sent.reduce((sum, file) => sum + file.bytes, 0) };
  };
  return withPage(measure, { brotli: true, ...options });
}

const floor = await firstVisit("/", { folder: "target/floor" });
for (const route of ROUTES) {
  const { time } = await firstVisit(route);
  row({
    work: `First visit to ${route} at 9 Mbit/s and 60 ms`,
    ours: `${millis(time)}, ${(time / floor.time).toFixed(2)}×`,
    peer: `an empty routed page (${Math.ceil(floor.bytes / 1000)} KB), ${millis(floor.time)}`,
    target: "2.5×",
    met: time <= 2.5 * floor.time,
  });
}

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
  row({ work: "Timers, frames and animations on four idle pages, 3 s each", ours: busy, target: "none", met: busy === 0 });
});

await withPage(async (page) => {
  const devtools = await page.context().newCDPSession(page);
  async function afterChanges(count) {
    await page.evaluate(async (count) => {
      for (let change = 0; change < count; change++) {
        document.querySelectorAll("header a")[change % 4].click();
        await new Promise((rendered) => setTimeout(rendered));
      }
    }, count);
    await page.waitForTimeout(1000);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { listeners: jsEventListeners, bytes: await page.evaluate(() => window.probe.wasmBytes()) };
  }
  await page.goto("/");
  await page.locator("header a").first().waitFor();
  const [early, late] = [await afterChanges(100), await afterChanges(900)];
  const target = "no growth";
  row({ work: "Listeners after 100 and 1,000 changes of route", ours: `${early.listeners}, ${late.listeners}`, target, met: late.listeners <= early.listeners });
  row({ work: "Wasm memory after the same", ours: `${megabytes(early.bytes)}, ${megabytes(late.bytes)}`, target, met: late.bytes <= early.bytes });
});
