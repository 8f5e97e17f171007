import { defineConfig } from "@playwright/test";

import { DESKTOP, launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  // The offline tests turn the service worker back on.
  use: { ...DESKTOP, launchOptions, serviceWorkers: "block" },
});
