// The pictures hold no words, so they serve every language. Chats do not show SVG.
import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "../../tests/browser/support/chromium.js";

const games = readdirSync("static/pictures").map((file) => basename(file, ".svg"));

// Some chats crop to the middle square, so one game's picture stays inside it.
const card = (shown) => `
  <style>
    body { display: flex; align-items: center; justify-content: center; gap: 36px; height: 100vh; margin: 0; background: #1f6f68; }
    img { width: ${Math.min(560, 1128 / shown.length - 36)}px; border-radius: 24px; }
  </style>
  ${shown.map((game) => `<img src="data:image/svg+xml,${encodeURIComponent(readFileSync(`static/pictures/${game}.svg`, "utf8"))}">`).join("")}`;

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
for (const [name, shown] of [["home", games], ...games.map((game) => [game, [game]])]) {
  await page.setContent(card(shown));
  await page.screenshot({ path: `public/previews/${name}.png` });
}
await browser.close();
