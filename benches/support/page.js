// A page of the built site, with `window.probe` to measure it from inside.
import { chromium } from "@playwright/test";

import { DESKTOP, DIST, launchOptions } from "../../tests/browser/support/chromium.js";
import { serveFolder } from "../../tests/browser/support/file-server.js";

/** A browser just launched keeps both cores busy for a while, which is no cost of the page. */
export const START_UP_MILLIS = 2000;

export function installProbe() {
  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    // The shell comes first, and the parts share its memory.
    memory ??= instance.exports.memory;
    return instance;
  };
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });

  window.probe = {
    wasmBytes: () => memory.buffer.byteLength,
    /** The longest task over 50 ms since the last call, or 0. */
    async longestTask() {
      await new Promise((delivered) => setTimeout(delivered, 100));
      const longest = longestTask;
      longestTask = 0;
      return longest;
    },
    /** Milliseconds from the events that `input` dispatches to a rendered and laid-out page, with its save queued. */
    async time(input) {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      // Yew renders in microtasks, but after 16 ms it leaves the rest to a timer with no delay.
      const later = window.setTimeout;
      let putOff = false;
      window.setTimeout = (work, delay) => ((putOff ||= delay === 0), later(work, delay));
      const start = performance.now();
      input();
      for (;;) {
        for (let turn = 0; turn < 20; turn++) await null;
        if (!putOff) break;
        putOff = false;
        await new Promise((resumed) => later(resumed));
      }
      window.setTimeout = later;
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
  };
}

/** Notes the end of the first frame that has the page and all its pictures. */
export function noteWhenPlayable() {
  window.playable = new Promise((resolve) => {
    const onframe = () => {
      if ([...document.images].every((image) => image.complete)) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(onframe);
    };
    const observer = new MutationObserver(() => {
      if (!document.getElementById("messaggio")) return;
      observer.disconnect();
      requestAnimationFrame(onframe);
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Calls `measure(page, site)` with a fresh browser profile, and returns what it does. */
export async function withPage(measure, { folder = DIST, brotli = false, ...options } = {}) {
  const [site, browser] = await Promise.all([serveFolder(folder, { brotli }), chromium.launch(launchOptions)]);
  try {
    const context = await browser.newContext({ ...DESKTOP, baseURL: site.url, serviceWorkers: "block", ...options });
    await context.addInitScript(installProbe);
    const page = await context.newPage();
    await page.waitForTimeout(START_UP_MILLIS);
    return await measure(page, site);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
