// The browser's storage, from outside the app.
import { button, downloaded, expect } from "./test.js";

/** A file of the site that runs none of the app. */
export const BLANK = "/icon.svg";

/** Runs in the page: makes these writes, and gives everything under a prefix. */
async function useDatabase([prefix, writes]) {
  const answer = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
  const database = await answer(indexedDB.open("caselle"));
  const values = database.transaction("values", writes.length ? "readwrite" : "readonly").objectStore("values");
  for (const [key, text] of writes) values.put(text, key);
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, texts] = await Promise.all([answer(values.getAllKeys(range)), answer(values.getAll(range))]);
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}

/** What the database holds under a prefix, by key, once the writes that are under way have ended. */
export async function stored(page, prefix) {
  for (let last; ; await page.waitForTimeout(100)) {
    const now = await page.evaluate(useDatabase, [prefix, []]);
    if (JSON.stringify(now) === last) return now;
    last = JSON.stringify(now);
  }
}

/** Every stored game of one kind, by key. */
export const saves = (page, slug) => stored(page, `caselle.game.${slug}.`);

export const store = (page, key, text) => page.evaluate(useDatabase, [key, [[key, text]]]);

/** Clears the site's storage, as another tab or the browser's settings can. It leaves the app. */
export async function clearStorage(page) {
  await page.goto(BLANK);
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("caselle"), { onsuccess: () => onsuccess() }));
  });
}

/** Gives a function that sets the site's quota in bytes, or with none lifts it. */
export async function quotaOf(page, baseURL) {
  const devtools = await page.context().newCDPSession(page);
  return (quotaSize) => devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize });
}

async function openSettings(page) {
  if (!(await page.getByRole("dialog", { name: "Settings" }).isVisible())) await button(page, "Settings").click();
}

export async function importEverything(page, file) {
  await openSettings(page);
  await page.getByLabel("Import everything").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(file) });
}

export async function exportEverything(page) {
  await openSettings(page);
  return downloaded(page, () => button(page, "Export everything").click());
}

/** Opens Recent games, and gives its rows. */
export async function recentGames(page) {
  await button(page, "Recent games").click();
  await expect(page.locator("dialog .found:not([aria-busy])")).toBeAttached();
  return page.getByRole("dialog").getByRole("listitem");
}

export async function deleteRow(row) {
  await button(row, "Delete").click();
  await button(row, "Delete for good").click();
}
