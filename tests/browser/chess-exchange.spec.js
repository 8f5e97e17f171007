import { expectBottom, fen, linkFrom, pick, score, square, type } from "./support/chess.js";
import { button, centre, downloaded, expect, load, message, more, open, PHONE, test } from "./support/test.js";

const ANNOTATED = '[White "Host"]\n\n1. e4 {<i>Open</i> [%clk 0:03:00]} e5 (1... c5!? 2. Nf3) 2. Nf3 1-0';

async function exported(page) {
  await button(page, "Export PGN").click();
  const file = await downloaded(page, () => button(page, "Download").click());
  await button(page, "Close").click();
  return file;
}

async function expectSavedGames(page, count) {
  await button(page, "Recent games").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(count);
  await page.keyboard.press("Escape");
}

test("two browsers play by link, and a link that departs keeps both games", async ({ page: white, browser }) => {
  const black = await (await browser.newContext()).newPage();
  await open(white, "chess");
  await pick(white, "e2 e4");
  const first = await linkFrom(white);
  await open(black, first);
  await expectBottom(black, "Black");
  await expect(message(black)).toHaveText("White pawn from e2 to e4. Black to move.");
  await pick(black, "e7 e5");
  await open(white, await linkFrom(black));
  await expectBottom(white, "White");
  await expect(score(white)).toHaveText(["e4", "e5"]);
  await expectSavedGames(white, 1);

  await open(black, first);
  await expect(message(black)).toContainText("older than your game");
  await button(black, "Take back").click();
  await pick(black, "c7 c5");
  const departing = await linkFrom(black);
  await open(white, departing);
  await expect(white.getByRole("alert")).toContainText("departs");
  await open(white, departing);
  await expect(score(white)).toHaveText(["e4", "c5"]);
  await expectSavedGames(white, 2);
  await black.context().close();
});

test("a bad link is named in an alert, over the game in progress", async ({ page }) => {
  await open(page, "chess?moves=e2e4");
  await expect(page).toHaveURL(/chess\/?$/);
  for (const [query, name] of [["moves=e2e5", "moves"], ["fen=8/8", "fen"], ["time=-1", "time"], ["game=AQAB", "game"], ["id=1c0e00be7cfd&ga", "game"]]) {
    await open(page, `chess?${query}`);
    await expect(page.getByRole("alert")).toContainText(`“${name}”`);
    await expect(score(page)).toHaveText(["e4"]);
  }
});

test("an imported game is stepped through, annotated, and exported so that it reads back unchanged", async ({ page }) => {
  await open(page, "chess");
  await load(page, ANNOTATED);
  await expect(square(page, "f3")).toHaveAccessibleName(/white knight/);
  await expect(page.getByRole("list", { name: "Score" })).toContainText("<i>Open</i>");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("v");
  await expect(message(page)).toContainText("Variation: 1… Black pawn from c7 to c5");
  await button(page, "Promote variation").click();
  await button(page, "e4").click();
  await pick(page, "d7 d5");
  await button(page, "Delete variation").click();
  await pick(page, "e7 e6");
  await page.getByText("Notes and arrows").click();
  await page.getByLabel("Comment").pressSequentially("Solid stuff");
  await square(page, "d2").hover();
  await page.mouse.down({ button: "right" });
  const { x, y } = await centre(square(page, "d4"));
  await page.mouse.move(x, y);
  await page.mouse.up({ button: "right" });
  await page.getByLabel("Pen", { exact: true }).selectOption("Red");
  await pick(page, "e4 e4");
  await expect(page.locator(".shapes path")).toHaveCount(2);
  await button(page, "Pen off").click();

  const file = await exported(page);
  const text = file.toString().replaceAll(/\s+/g, " ");
  for (const part of ['[White "Host"]', "[%clk 0:03:00]", "1... c5 $5 (1... e5 2. Nf3)", "[%csl Re4]", "[%cal Gd2d4]", "Solid stuff"]) {
    expect(text).toContain(part);
  }
  expect(text).not.toContain("d5");
  await load(page, file);
  await expect(message(page)).toHaveText("White wins.");
  expect(await exported(page)).toEqual(file);
});

test("a dropped file of many games gives a list to search, in which a bad game costs no other", async ({ page }) => {
  const games = Array.from({ length: 120 }, (_, index) => `[White "Team ${index + 1}"]\n\n1. ${index === 1 ? "Ke2" : "d4"} *\n\n`);
  await open(page, "chess");
  const dataTransfer = await page.evaluateHandle((parts) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(parts, "games.pgn"));
    return dragged;
  }, games);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.getByRole("heading", { name: "120 games" })).toBeFocused();
  await expect(page.getByRole("alert")).toContainText("Game 2: White’s move 1, “Ke2”");
  const rows = page.getByRole("list", { name: "Games" }).getByRole("button");
  await button(page, "Show more").click();
  await expect(rows).toHaveCount(100);
  await page.getByLabel("Search").fill("team 117");
  await rows.click();
  await expect(score(page)).toHaveText(["d4"]);
  await more(page, "Import");
  await expect(rows).toHaveCount(1);
});

test("a refused import names its cause and leaves the game in progress; a FEN starts a game", async ({ page }) => {
  await open(page, "chess?moves=e2e4");
  const refusals = [
    ["1. e4 e5 2. Bb6", "White’s move 2, “Bb6”"],
    ['[Variant "Atomic"] 1. e4', "“Atomic”"],
    ["1. Nf3 Nf6 2. Ng1 Ng8 ".repeat(5001), "20,000 plies"],
    [`1. e4 ${"(1. d4 ".repeat(201)}${")".repeat(201)}`, "200 deep"],
  ];
  for (const [text, cause] of refusals) {
    await load(page, Buffer.from(text));
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(fen(page)).toHaveValue(/4P3/);
  }
  await load(page, "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await type(page, "O-O");
  await expect(score(page)).toHaveText(["O-O"]);
});

test("an import shows progress and can be cancelled", async ({ page, context }) => {
  await open(page, "chess");
  let resolve;
  const cancelled = new Promise((release) => (resolve = release));
  await context.route("**/worker-loader.js", (route) => cancelled.then(() => route.continue()));
  await load(page, "1. a4");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  resolve();
  await load(page, "1. Ke2");
  await expect(page.getByRole("alert")).toContainText("Ke2");
  await expect(fen(page)).toHaveValue(/PPPPPPPP/);
});

test("the longest game lists only the moves near the one on show", async ({ page }) => {
  await open(page, "chess");
  await load(page, Buffer.from("1. Nf3 Nf6 2. Ng1 Ng8 ".repeat(5000)));
  await expect(fen(page)).toHaveValue(/ 10001$/);
  expect(await score(page).count()).toBeLessThan(1000);
  await expect(page.locator(".moves [aria-current]")).toBeInViewport();
  await button(page, "Earlier moves").click();
  await expect(button(page, "Later moves")).toBeAttached();
  await expect(page.locator(".moves [aria-current]")).toBeInViewport();
});

test("the scoresheet is all that prints", async ({ page }) => {
  await open(page, "chess?moves=e2e4,e7e5");
  await more(page, "Players and event");
  await page.getByLabel("Event", { exact: true }).fill("Club night");
  await button(page, "Save").click();
  await more(page, "Print scoresheet");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".game")).toBeHidden();
  await expect(page.locator(".printout").getByText("Club night")).toBeVisible();
  await expect(page.locator(".printout tr").nth(1)).toHaveText("1e4e5");
});

test("a draw offer travels in a link, which can be pasted into Import", async ({ page: white, browser }) => {
  const black = await (await browser.newContext()).newPage();
  await open(white, "chess?moves=e2e4,e7e5,g1f3");
  await more(white, "Play by link");
  await expect(white.getByRole("dialog")).toContainText("they will see any comments");
  await button(white, "Close").click();
  await more(white, "Resign");
  await expect(white.getByRole("button", { name: "resigns" })).toHaveText(["White resigns"]);
  await button(white, "Play on").click();
  await more(white, "Offer draw");
  await expect(message(white)).toHaveText("Black to move. White offers a draw. Now send the link.");
  await open(black, await linkFrom(white));
  await button(black, "Accept draw").click();
  await button(black, "Agree to a draw").click();
  // A long link has its parameters in the fragment, and opens without a reload.
  await load(white, `${await linkFrom(black)}&from=${"x".repeat(200)}`);
  await expect(message(white)).toContainText("Draw by agreement.");
  await expect(white.getByRole("dialog")).toHaveCount(0);
  await load(white, new URL("?moves=d2d4", white.url()).href);
  await expect(score(white)).toHaveText(["d4"]);
  await black.context().close();
});

test("glyphs, variations and untagged games are listed in plain form", async ({ page }) => {
  await open(page, "chess");
  await load(page, "1. e4 $146 {Open} (1. d4) 1-0\n\n1. c4 *");
  await page.getByRole("button", { name: "Game 1" }).click();
  await expect(page.locator(".moves li")).toHaveText(["1.e4 N", "Open", "(1. d4)", "1–0"]);
  await pick(page, "e7 e5");
  await expect(message(page)).toHaveText("Variation: Black pawn from e7 to e5. White to move.");
  await expect(button(page, "Previous")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an imported game is stepped through from the first screen", async ({ page }) => {
    await open(page, "chess");
    await load(page, ANNOTATED);
    await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
    await button(page, "Previous").tap();
    await expect(message(page)).toContainText("e7 to e5");
    await more(page, "Flip");
    await expectBottom(page, "Black");
  });
});
