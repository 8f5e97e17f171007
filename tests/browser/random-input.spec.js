// Seeded random input in two tabs. The fixture fails the test on any panic; this file watches for lost games.
import { GAMES } from "./support/games.js";
import { saves } from "./support/store.js";
import { button, downloaded, expect, open, test } from "./support/test.js";

const EVENTS = Number(process.env.CASELLE_EVENTS ?? 3000);
const SEED = Number(process.env.CASELLE_SEED ?? 1);
const KEYS = [
  ..."Up Down Left Right".split(" ").flatMap((way) => Array(8).fill(`Arrow${way}`)),
  ..."Enter Enter Enter Space Space Tab Shift+Tab Escape Home End PageUp PageDown Backspace Delete F2 Control+z".split(" "),
  ..."abcdefghijklmnopqrstuvwxyz0123456789+-?",
];
const LINKS = {
  maze: ["maze/daily", "maze?w=2&h=2", "maze?w=70&h=60&loops=40", "maze?grid=hex", "maze?grid=circle&h=5", "maze?grid=triangle", "maze?w=0"],
  chess: ["chess?time=2&inc=1", "chess?variant=960", "chess?fen=7k/P7/8/8/8/8/p7/7K w - - 0 1", "chess?moves=e2e5",
    "chess?solve=e4,e5,Nf3", "chess/learn/?lesson=promotion"],
  mines: ["mines/daily", "mines?w=2&h=2&mines=1", "mines?w=90&h=70&mines=900", "mines?w=9&h=9&mines=10&mode=noguess", "mines?w=0",
    "mines?w=6&h=6&mines=8&logic=deep", "mines/learn/?lesson=mixed"],
};

/** A 32-bit linear congruential generator; its high bits are good enough here. */
function seeded(state) {
  const fraction = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { fraction, pick: (items) => items[Math.floor(fraction() * items.length)] };
}

/** Runs in the page: throws if the app removes a game worth keeping, or writes over a revision it has not seen. */
function guardSaves() {
  const save = (text) => JSON.parse(text ?? "{}").data;
  const { delete: remove, put } = IDBObjectStore.prototype;
  const complain = (words) => reportError(new Error(words));
  const checkOld = (values, key, check) => {
    if (key.startsWith("caselle.game.")) values.get(key).onsuccess = ({ target }) => target.result && check(save(target.result));
  };
  IDBObjectStore.prototype.delete = function (key) {
    checkOld(this, key, (old) => old.stage === "fresh" || complain(`${key} was removed`));
    return remove.call(this, key);
  };
  IDBObjectStore.prototype.put = function (text, key) {
    // A clock's reading keeps its writer and revision, and moves made during a write go in together.
    checkOld(this, key, (old) => save(text).revision >= old.revision + (save(text).writer === old.writer ? 0 : 1) || complain(`${key} was overwritten`));
    return put.call(this, text, key);
  };
  window.print = () => {};
}

/** Runs in the page: the middle of a control that can be pressed now. */
function someControl(fraction) {
  const scope = document.querySelector("dialog[open], :not([hidden]) > #more-menu") ?? document.querySelector("main");
  const controls = [...scope.querySelectorAll("button:not([role]), input:not([type=file]), summary")];
  const usable = controls.filter((control) => control.checkVisibility());
  const control = usable[Math.floor(fraction * usable.length)];
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : [0, 0];
}

for (const [slug, game] of Object.entries(GAMES)) {
  test(`${EVENTS} random events in ${slug} end with no panic and no lost game`, async ({ context }) => {
    test.setTimeout(EVENTS * 300);
    const { fraction, pick } = seeded(SEED);
    await context.addInitScript(guardSaves);
    // Deleting a game on purpose is no loss, so its button is put out of reach.
    await context.addInitScript(() => {
      addEventListener("click", (event) => event.target.closest("button")?.textContent === "Delete for good" && event.stopImmediatePropagation(), true);
    });
    const tabs = [await context.newPage(), await context.newPage()];
    for (const tab of tabs) await open(tab, `/${slug}`);
    let [page] = tabs;

    const onBoard = () => [110 + fraction() * 690, 70 + fraction() * 710];
    const actions = [
      [42, () => page.keyboard.press(pick(KEYS))],
      [30, () => page.mouse.click(...onBoard(), { button: pick(["left", "left", "left", "left", "right"]) })],
      [11, async () => page.mouse.click(...(await page.evaluate(someControl, fraction())))],
      [6, () => page.keyboard.press("Escape")],
      [4, async () => {
        await page.mouse.move(...onBoard());
        await page.mouse.down();
        await page.mouse.move(...onBoard(), { steps: 2 });
        await page.mouse.up();
      }],
      [2, () => (page = pick(tabs)).bringToFront()],
      [1, () => open(page, pick([game.link, game.other, ...LINKS[slug]]))],
      [1, async () => {
        await page.evaluate((index) => document.querySelectorAll("header a")[index].click(), pick([0, 1, 2, 3]));
        await page.locator(`header a[href="/${slug}"]`).dispatchEvent("click");
      }],
      [1, async () => {
        await page.reload();
        await page.locator("header.bar").waitFor();
        await expect(page.getByRole("alert").filter({ hasText: "set aside" })).toHaveCount(0);
      }],
    ].flatMap(([weight, action]) => Array(weight).fill(action));
    for (let event = 0; event < EVENTS; event++) await pick(actions)();

    await open(page, "/");
    const stages = Object.values(await saves(page, slug)).map((text) => JSON.parse(text).data.stage);
    expect(stages.filter((stage) => ["underway", "finished"].includes(stage)).length, "games that were really played").toBeGreaterThan(1);
    // The export replays every game, and lists any that does not open.
    await button(page, "Settings").click();
    expect(JSON.parse(await downloaded(page, () => button(page, "Export everything").click())).aside).toEqual([]);
  });
}
