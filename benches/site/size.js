// Everything fetched before the first move, compressed with brotli. Fails above the limit.
import { withPage } from "../support/page.js";
import { row } from "../support/report.js";

const LIMIT_KB = 280;

for (const route of ["/maze/", "/chess/", "/mines/"]) {
  const measure = async (page, site) => {
    await page.goto(route, { timeout: 120_000 });
    await page.locator("#messaggio").waitFor();
    await page.waitForLoadState("networkidle");
    return site.sent.reduce((sum, file) => sum + file.bytes, 0) / 1000;
  };
  const kilobytes = await withPage(measure, { brotli: true });
  const met = kilobytes <= LIMIT_KB;
  row({ work: `Download before the first move, ${route}`, ours: `${Math.ceil(kilobytes)} KB`, target: `${LIMIT_KB} KB`, met });
  if (!met) process.exitCode = 1;
}
