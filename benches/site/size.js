// Everything fetched before the first move, compressed with brotli, in each language. Fails above the limit.
import { readdirSync } from "node:fs";

import { withPage } from "../support/page.js";
import { row } from "../support/report.js";

const LIMIT_KB = 280;
const LANGUAGES = readdirSync(new URL("../../locales", import.meta.url));

const GAMES = ["/maze/", "/chess/", "/mines/"];
const LESSONS = ["/maze/learn/?level=1", "/chess/learn/?lesson=rook", "/mines/learn/?lesson=numbers"];

for (const route of [...GAMES, ...LESSONS]) {
  const measure = async (first, site) => {
    const sizes = [];
    for (const language of LANGUAGES) {
      // A page of the browser's own has a cache of its own.
      const page = await first.context().browser().newPage({ baseURL: site.url, serviceWorkers: "block" });
      const before = site.sent.length;
      await page.goto(`${route}${route.includes("?") ? "&" : "?"}lang=${language}`, { timeout: 120_000 });
      await page.locator("#messaggio").waitFor();
      await page.waitForLoadState("networkidle");
      sizes.push(site.sent.slice(before).reduce((sum, file) => sum + file.bytes, 0) / 1000);
      await page.close();
    }
    return sizes;
  };
  const sizes = await withPage(measure, { brotli: true });
  const met = Math.max(...sizes) <= LIMIT_KB;
  const ours = sizes.map((kilobytes, index) => `${LANGUAGES[index]} ${Math.ceil(kilobytes)}`).join(", ");
  row({ work: `Download before the first move, ${route}`, ours: `${ours} KB`, target: `${LIMIT_KB} KB`, met });
  if (!met) process.exitCode = 1;
}
