import { defineConfig } from "@playwright/test";

import { DESKTOP, launchOptions } from "./tests/browser/support/chromium.js";

// Chromium's headless shell opens a page in far less time, as it builds no window around it.
const executablePath = process.env.HEADLESS_SHELL ?? launchOptions.executablePath;

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  // One test keeps two cores busy, and two at a time are slower.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  // The offline tests turn the service worker back on.
  use: { ...DESKTOP, launchOptions: { executablePath }, serviceWorkers: "block" },
});
