import { at, expectBottom, fen, newGame, pick, score, square, type } from "./support/chess.js";
import { button, expect, load, message, more, open, test } from "./support/test.js";

const SMOTHER = "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1";
const counters = (page) => page.locator(".counter b");

test("an exercise hides its line, takes a wrong move back, and plays the replies", async ({ page }) => {
  await open(page, at(SMOTHER, "&solve=Qg8+,Rxg8,Nf7#"));
  await expect(message(page)).toHaveText("White to move. Find the best move.");
  await expect(score(page)).toHaveCount(0);
  await pick(page, "d5 d8");
  await expect(message(page)).toHaveText("Try again.");
  await expect(fen(page)).toHaveValue(SMOTHER);
  await page.keyboard.press("h");
  await expect(message(page)).toHaveText("Hint: the white queen on d5.");
  await button(page, "Hint").click();
  await expect(message(page)).toHaveText("Hint: White queen from d5 to g8.");
  await pick(page, "d5 g8");
  await expect(message(page)).toHaveText("Right! White queen from d5 to g8. Black rook from f8 takes queen on g8. White to move.");
  await expect(square(page, "g8")).toHaveAccessibleName(/black rook/);
  await page.reload();
  await type(page, "Nf7");
  await expect(message(page)).toContainText("Solved");
});

test("a coach sets an exercise and guess-the-move from a game, as links", async ({ page }) => {
  await open(page, "chess");
  await load(page, "1. f3 e5 2. g4 Qh4# (2... d5 {Too slow}) 0-1");
  await button(page, "Step back").click();
  await more(page, "Exercise");
  const link = page.getByLabel("Link", { exact: true });
  const exercise = await link.inputValue();
  await page.getByLabel("Kind").selectOption("Guess Black’s moves");
  await open(page, await link.inputValue());
  await type(page, "d5");
  await expect(message(page)).toContainText("No. The game went: Black pawn from e7 to e5.");
  await type(page, "Qh4");
  await expect(message(page)).toContainText("you found 1 of 2");

  await open(page, exercise);
  await expectBottom(page, "Black");
  await type(page, "d5");
  await expect(message(page)).toHaveText("Try again. Too slow");
});

test("a lesson brings a missed exercise round again, and keeps its score and its stars", async ({ page }) => {
  await open(page, "chess/learn");
  await page.getByRole("link", { name: "Start the first lesson" }).click();
  const first = await fen(page).inputValue();
  await button(page, "Solution").click();
  await page.keyboard.press("n");
  await expect(fen(page)).not.toHaveValue(first);
  await page.reload();
  await expect(counters(page)).toHaveText([/^0\//, "1"]);
  while ((await fen(page).inputValue()) !== first) await button(page, "Next exercise").click();
  await type(page, "Rxd6");
  await expect(message(page)).toContainText("Solved");
  await expect(counters(page)).toHaveText([/^1\//, "1"]);
  await button(page, "Back").click();
  await expect(page.locator(".course li").first().getByRole("img", { name: /^Stars: 1 of/ })).toBeVisible();
});

test("a deleted variation comes back, and a result changes only when it is set", async ({ page }) => {
  await open(page, "chess");
  await load(page, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 1-0");
  await expect(score(page)).toHaveCount(6);
  await type(page, "Qxf7");
  await button(page, "Delete variation").click();
  await button(page, "Undo").click();
  await expect(score(page).last()).toHaveText("4. Qxf7#");
  await button(page, "Take back").click();
  await expect(score(page)).toHaveCount(6);
  await expect(counters(page)).toHaveText("1–0");
  await more(page, "Players and event");
  await page.getByRole("dialog").getByLabel("Result").selectOption("½–½");
  await button(page, "Save").click();
  await expect(counters(page)).toHaveText("½–½");
});

test("the editor and New game each do what they show", async ({ page }) => {
  await open(page, "chess?variant=960&number=0&time=300");
  await more(page, "Set up a position");
  await page.getByLabel("As text").fill(SMOTHER);
  await page.keyboard.press("Escape");
  await more(page, "Set up a position");
  await expect(page.getByLabel("As text")).toHaveValue(SMOTHER);
  await button(page, "Play from here").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Chess");
  await expect(page.getByRole("timer")).toHaveCount(0);

  await button(page, "New game").click();
  await page.getByLabel("Seating").selectOption("Turn to the mover");
  await page.getByLabel("Start from").selectOption("Chess960");
  await page.getByRole("spinbutton").pressSequentially("12-");
  await button(page, "Start").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("0 to 959");
  await page.keyboard.press("Escape");
  await newGame(page, {});
  await type(page, "e4");
  await expectBottom(page, "White");
});
