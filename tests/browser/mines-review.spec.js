// The review of a finished game, replays in and out, grades, and links from other sites.
import { cell, expectPicture, labels, mbf, openMines } from "./mines-support.js";
import { PHONE, button, downloaded, expect, load, message, more, test } from "./support/test.js";

const ONE_TWO_ONE = `board=${mbf(["*.*", "...", "...", "..."])}&start=1,3`;
const RAWVF = "Width: 3\nHeight: 3\nBoard:\n*0*\n000\n000\nEvents:\n0.000 lc (24 40)\n0.000 lr (24 40)\n0.200 mv (30 20)\n0.400 lc (24 8)\n0.450 lr (24 8)\n";
const figure = (page, name) => page.locator(".figures div", { has: page.getByText(name, { exact: true }) }).locator("dd");

async function loseBadly(page) {
  await openMines(page, ONE_TWO_ONE);
  await cell(page, 1, 0).click({ button: "right" });
  await cell(page, 1, 0).click();
  await cell(page, 0, 0).click();
  await expect(page.locator(".summary")).toContainText("1 needless guess, 1 wrong flag and 1 wasted click. What cost most: 1-2-1");
}

test("Review shows each finding's position and proof, and leads to the lesson", async ({ page }) => {
  await loseBadly(page);
  await button(page, "Review").click();
  await expect(message(page)).toHaveText("A needless guess: row 1, column 1 was provably a mine. It lost the game.");
  await expect(page.locator(".proof")).toContainText("needs 2 mines");
  await expect(page.locator(".proof")).toBeInViewport();
  await expect(cell(page, 0, 0)).toHaveAttribute("aria-label", "hidden, the click in question, proved mine");
  for (const [name, value] of Object.entries({ ZiNi: "2", Left: "3", Right: "1", Chords: "0" })) await expect(figure(page, name)).toHaveText(value);
  await expect(figure(page, "Estimated time")).toBeVisible();

  await page.locator(".marks .misflag").click();
  await expect(message(page)).toHaveText("A wrong flag: row 1, column 2 has no mine.");
  await expectPicture(page, "HHH/121/000/000");
  await button(page, "Later mark").click();
  await expect(message(page)).toContainText("A wasted click");
  await page.locator(".summary").getByRole("link", { name: "1-2-1" }).click();
  await expect(page.getByRole("heading", { name: "1-2-1" })).toBeVisible();
});

test("on a phone, the field, the timeline, the finding and the actions are all in view", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await loseBadly(page);
  await expect(button(page, "Review")).toBeInViewport({ ratio: 1 });
  await button(page, "Review").click();
  for (const part of [cell(page, 2, 3), page.getByRole("slider"), button(page, "Earlier mark"), message(page), button(page, "More")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("a game goes out as RAWVF and comes back, and a cut-off one is refused", async ({ page }) => {
  await loseBadly(page);
  const file = await downloaded(page, () => more(page, "Export RAWVF"));
  await load(page, file.subarray(0, file.length - 30));
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("This RAWVF replay is cut short.");
  await load(page, file);
  await expect(page.getByRole("heading", { name: "Replay, 3×4" })).toBeVisible();
  await expect(page.locator(".summary")).toContainText("1 needless guess, 1 wrong flag and 1 wasted click.");
});

test("an imported replay plays with its pointer, outlasts a reload, and sets no record", async ({ page }) => {
  await openMines(page);
  await load(page, RAWVF);
  await expect(message(page)).toHaveText("Cleared in 0.45 s! An imported replay sets no record.");
  await expectPicture(page, "F2F/121/000");
  await page.reload();
  await expect(page.locator(".trail .behind")).toHaveAttribute("d", /L30 20L24 8$/);
});

test("a replay that stops before the end has no result, and can be closed and opened again", async ({ page }) => {
  await openMines(page);
  await load(page, RAWVF.split("0.400")[0]);
  await expect(message(page)).toHaveText("This replay stops before the game’s end.");
  for (const bars of [0, 1]) {
    await expect(page.locator(".summary")).toContainText("No guesses");
    await button(page, "Replay").click();
    await expect(page.getByRole("slider")).toHaveCount(bars);
  }
  await expect(page.getByRole("region", { name: "Result" })).toHaveCount(0);
});

test("a grade is chosen by picture, and a size with no such board offers another", async ({ page }) => {
  await openMines(page);
  await more(page, "Level");
  await page.getByRole("button", { name: /^Deep/ }).click();
  await expect(page.getByLabel("No guessing")).toBeChecked();
  await page.getByRole("button", { name: /^Beginner/ }).click();
  await cell(page, 4, 4).click();
  await expect(message(page)).toContainText("opened");
  await expect(page.getByRole("heading", { name: "Beginner, deep logic" })).toBeVisible();

  await openMines(page, "w=2&h=2&mines=1&mode=noguess&logic=patterns");
  await cell(page, 0, 0).click();
  await expect(page.getByRole("alert")).toContainText("No board that needs just this logic");
  await page.getByRole("button", { name: /^Try / }).click();
  await cell(page, 0, 0).click();
  await expect(message(page)).toContainText("opened");
});

test("another site's link opens, and Share writes it again", async ({ page }) => {
  await openMines(page);
  await load(page, "Try this one: https://example.org/#/board?b=1&m=g000000000000000g !");
  await expect(page.getByRole("heading", { name: "Set board, 9×9" })).toBeVisible();
  await more(page, "Share");
  await expect(page.getByLabel("The mines as b and m")).toHaveValue(/\?b=1&m=g000000000000000g$/);
});

test("the odds before the first click say that it is safe, and a provable mine was no forced guess", async ({ page }) => {
  await openMines(page, "level=beginner");
  await button(page, "Odds").click();
  await expect(message(page)).toContainText("The first click is safe");
  expect(new Set(await labels(page))).toEqual(new Set(["hidden, 0%"]));

  await openMines(page, "board=07020003000000010600&start=3,0");
  await cell(page, 0, 0).click();
  await expect(message(page)).toContainText("It was provably a mine. The 2 at A touches only 2 hidden cells");
});

test("a hint on the mine total marks every mine that it counts on, against the counter", async ({ page }) => {
  await openMines(page, "mines=10&clues=HH312111H/HH3H2H111/H32121100/H20000000/H31000000/HH1000000/221111000/0001H1000/000111000");
  await cell(page, 4, 7).click({ button: "right" });
  for (const step of ["There is a safe move", "Press Hint again", "The counter shows 9, and 8 marked mines have no flag. The mine total leaves just 1"]) {
    await button(page, "Hint").click();
    await expect(message(page)).toContainText(step);
  }
  await expect(page.locator(".MineButton.proved")).toHaveCount(9);
});
