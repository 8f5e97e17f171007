// The card at the end of a game, its link, and QR codes.
import { SMALL, cell, openMines } from "./mines-support.js";
import { expectBottom, newGame, pick } from "./support/chess.js";
import { followHints, press } from "./support/maze.js";
import { scan } from "./support/paper.js";
import { saves } from "./support/store.js";
import { PHONE, button, expect, message, more, open, test } from "./support/test.js";

const card = (page) => page.getByRole("region", { name: "Result" });
const figure = (page, name) => card(page).locator("dl div", { hasText: name }).locator("dd");

/** Each opens a game one move from its end, names its board, and makes that move. */
const ENDINGS = {
  maze: ["maze?w=2&h=2&algo=binary-tree&seed=1", "#board", (page) => followHints(page)],
  chess: ["chess?moves=f2f3,e7e5,g2g4&time=300", ".squares", (page) => pick(page, "d8 h4")],
  mines: [`mines?board=${SMALL}&start=3,0`, ".MineGameCanvas", (page) => cell(page, 2, 3).click()],
};

/** Walks a maze that is a table by its borders, without help. */
async function solve(page) {
  const route = await page.locator("table#board").evaluate(({ rows }) => {
    const ways = [["top", 0, -1, "U"], ["right", 1, 0, "R"], ["bottom", 0, 1, "D"], ["left", -1, 0, "L"]];
    const routes = new Map([[rows[0].cells[0], [0, 0, ""]]]);
    for (const [cell, [x, y, letters]] of routes) {
      if (cell.matches(".end")) return letters;
      for (const [, right, down, letter] of ways.filter(([wall]) => !cell.classList.contains(wall))) {
        const next = rows[y + down].cells[x + right];
        if (!routes.has(next)) routes.set(next, [x + right, y + down, letters + letter]);
      }
    }
  });
  return async (seconds) => {
    await press(page, route[0]);
    await page.clock.fastForward(seconds * 1000);
    await press(page, route.slice(1));
  };
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

for (const [slug, [link, board, finish]] of Object.entries(ENDINGS)) {
  test.describe(() => {
    test.use(PHONE);
    test(`the result of ${slug} is in view on every screen, and neither hides nor moves anything`, async ({ page }) => {
      await open(page, link);
      const boxes = () => Promise.all([board, ".actions"].map((part) => page.locator(part).boundingBox()));
      const before = await boxes();
      await expect(card(page)).toBeHidden();
      await finish(page);
      await expect(card(page)).toBeVisible();
      expect(await boxes()).toEqual(before);
      for (const [width, height] of [[360, 640], [320, 568], [390, 844], [640, 360], [1280, 800]]) {
        await page.setViewportSize({ width, height });
        for (const part of [button(card(page), "Next"), button(page, "Share result"), page.locator(board)]) {
          await expect(part, `${width}×${height}`).toBeInViewport({ ratio: 0.99 });
        }
        const [a, b] = [await card(page).boundingBox(), await page.locator(board).boundingBox()];
        expect(a.x >= b.x + b.width || a.y >= b.y + b.height, `it is beside or below at ${width}×${height}`).toBe(true);
      }
    });
  });
}

test("the mating move stays in the list's view when the card takes room from it", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  await open(page, "chess?moves=e2e4,e7e5,g1f3,d7d6,f1c4,c8g4,b1c3,g7g6,f3e5,g4d1,c4f7,e8e7");
  await pick(page, "c3 d5");
  await expect(card(page)).toBeVisible();
  await expect(page.locator(".moves [aria-current]")).toBeInViewport({ ratio: 1 });
});

test("the card takes no press while it arrives", async ({ page }) => {
  const [link, , finish] = ENDINGS.mines;
  await open(page, link);
  await page.addStyleTag({ content: ".outcome { animation-play-state: paused !important }" });
  await finish(page);
  const { x, y } = await button(card(page), "Next").boundingBox();
  await page.mouse.click(x + 10, y + 10);
  await expect(message(page)).toContainText("Boom");
  await card(page).evaluate((self) => self.getAnimations()[0].finish());
  await page.mouse.click(x + 10, y + 10);
  await expect(card(page)).toBeHidden();
});

test("wins are compared, a record is a moment, and the third in a row leads a level up", async ({ page }) => {
  await page.clock.install();
  await open(page, "maze?level=easy&seed=1");
  await (await solve(page))(60);
  await expect(card(page)).toContainText("Your first win");
  await expect(button(card(page), "Next")).toHaveAccessibleDescription("Easy");
  await button(card(page), "Next").click();
  await expect(card(page)).toBeHidden();
  await (await solve(page))(100);
  await expect(card(page)).toContainText("off your best");
  await expect(page.locator(".confetti")).toHaveCount(0);
  await page.keyboard.press("n");
  await expect(card(page)).toBeHidden();
  await (await solve(page))(20);
  await expect(card(page).getByRole("heading")).toHaveText("New record!");
  await expect(page.locator(".confetti")).toHaveCount(1);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(figure(page, "Best")).toHaveText(/^2\d\.\d\d s$/);
  await expect(figure(page, "Average")).toHaveText(/^6\d\.\d\d s$/);
  await expect(figure(page, "Streak")).toHaveText("3");
  await button(card(page), "Next").press("Enter");
  await expect(page.locator("h1")).toHaveText("Medium maze");
  await expect(page.locator("#board")).toBeFocused();
});

test("a shared result opens the same puzzle with a time to beat, which is no record", async ({ page, browser }) => {
  await page.clock.install();
  await open(page, "maze?w=4&h=4&seed=7");
  const walls = (page) => page.locator("#board td").evaluateAll((cells) => cells.map((cell) => cell.className).join());
  const maze = await walls(page);
  await (await solve(page))(30);
  const time = await figure(page, "Time").textContent();
  await button(page, "Share result").click();
  await expect(card(page)).toContainText("Copied");
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines).toEqual(["Caselle · Maze, 4×4", expect.stringMatching(/^Solved in \d+ steps and 3\d\.\d\d s\.$/), "Can you beat that?", expect.stringMatching(/&beat=3\d{4}$/)]);
  await button(page, "QR code").click();
  expect(await scan(page)).toBe(lines[3]);

  const friend = await browser.newPage({ serviceWorkers: "block" });
  await friend.clock.install();
  await open(friend, lines[3]);
  await friend.reload();
  await expect(friend.locator(".title")).toContainText(`Time to beat: ${time}`);
  expect(await walls(friend)).toBe(maze);
  await (await solve(friend))(50);
  await expect(card(friend)).toContainText("The link’s time stands");
  await expect(card(friend).getByRole("heading")).toHaveText("Time not beaten");
  await expect(figure(friend, "Best")).toHaveText(/^5\d\./);
  await button(card(friend), "Next").click();
  await expect(friend.locator(".title")).not.toContainText("to beat");
  await friend.close();
});

test("a phone's card, which has no room for a remark, tells of a time beaten and of a step up", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.clock.install();
  await open(page, "maze?level=easy&seed=1&beat=60000");
  for (const [seconds, headline] of [[20, "Time beaten!"], [40, "Treasure found!"], [40, "3 in a row!"]]) {
    await (await solve(page))(seconds);
    await expect(card(page).getByRole("heading")).toHaveText(headline);
    await page.keyboard.press("n");
    await expect(card(page)).toBeHidden();
  }
});

test("a daily result goes to the share sheet with its day, and a refusal to the clipboard", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      if (window.refusal) throw new DOMException("", window.refusal);
      window.shared = data;
    };
  });
  await open(page, "mines/daily?date=2025-03-09");
  const hidden = page.locator(".MineButton[aria-label=hidden]");
  await hidden.first().waitFor();
  while (!(await message(page).textContent()).includes("Boom")) await hidden.first().dispatchEvent("click");
  await button(page, "Share result").click();
  const { text, url } = await page.evaluate(() => window.shared);
  expect(text).toMatch(/^Caselle · Minesweeper · Daily puzzle · Mar 9, 2025\nHit a mine after [\d.]+ s, with \d+% done\.\nCan you do it\?$/);
  expect(url).toMatch(/\/mines\/daily\/\?date=2025-03-09$/);
  for (const [refusal, said] of [["AbortError", ""], ["NotAllowedError", "Copied, with its link."]]) {
    await page.evaluate((name) => (window.refusal = name), refusal);
    await button(page, "Share result").click();
    await expect(card(page).locator("[aria-live]")).toHaveText(said);
  }
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("Refused"))));
  await button(page, "Share result").click();
  await expect(page.getByLabel("Text to share")).toHaveValue(`${text}\n${url}`);
});

test("Next is a rematch in chess, and the same level in Minesweeper", async ({ page }) => {
  await open(page, "chess?moves=f2f3,e7e5,g2g4,d8h4");
  await expect(card(page).getByRole("heading")).toHaveText("Black wins");
  await button(card(page), "Next").click();
  await expectBottom(page, "Black");
  await openMines(page, "w=3&h=3&mines=8&seed=1");
  await cell(page, 1, 1).click();
  await button(card(page), "Next").click();
  await expect(page.locator(".MineButton[aria-label=hidden]")).toHaveCount(9);
  await expect.poll(async () => Object.keys(await saves(page, "mines")).length).toBe(2);
});

test("the chess card names the players", async ({ page }) => {
  await open(page, "chess");
  await newGame(page, { White: "Anna", Black: "Ben" });
  for (const move of ["f2 f3", "e7 e5", "g2 g4", "d8 h4"]) await pick(page, move);
  await expect(card(page)).toContainText(/Anna.*Ben/);
});

test("a link shows as a code that reads back, unless it is too long for one", async ({ page }) => {
  await open(page, "chess?moves=e2e4");
  await more(page, "Play by link");
  await button(page, "QR code").click();
  expect(await scan(page)).toBe(await page.getByLabel("Link", { exact: true }).inputValue());
  await open(page, `mines#mines=1&clues=${Array(60).fill("H".repeat(60)).join("/")}`);
  await more(page, "Share");
  await button(page, "QR code").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("too long for a QR code");
});
