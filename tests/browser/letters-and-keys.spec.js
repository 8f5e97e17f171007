// Piece letters, code pages, keyboard layouts and names that are written from the right.
import { at, fen, score } from "./support/chess.js";
import { textsOf } from "./support/languages.js";
import { recentGames } from "./support/store.js";
import { button, expect, load, message, more, open, test } from "./support/test.js";

const [IT, RU] = ["it", "ru"].map(textsOf);
const KING_AND_ROOK = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";

async function type(page, move) {
  await page.locator("#chess-move").fill(move);
  await page.keyboard.press("Enter");
}

/** Presses the key in the place `code`, which types `key` on this layout. */
async function press(page, code, key) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, code, key });
  await devtools.detach();
}

const useLayout = (page, keys) => page.addInitScript((keys) => (navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(keys))), keys);

test("a PGN in another language's letters is read as that, and the page says so", async ({ page }) => {
  await open(page, "chess");
  for (const [pgn, moves, language] of [
    ["1. e4 e5 2. Cc3 Cc6 *", "e4 e5 Nc3 Nc6", "Italian"],
    ["1. d4 d5 2. Sf3 Lf5 3. Dd3 *", "d4 d5 Nf3 Bf5 Qd3", "German"],
    ["1. d4 d5 2. Af3 Ff5 3. Vd3 *", "d4 d5 Nf3 Bf5 Qd3", "Turkish"],
    ["1. d4 d5 2. Кf3 Сf5 3. Фd3 *", "d4 d5 Nf3 Bf5 Qd3", "Russian"],
  ]) {
    await load(page, pgn);
    await expect(message(page)).toContainText(`The piece letters were read as ${language}.`);
    await expect(score(page)).toHaveText(moves.split(" "));
  }
});

test("the player chooses between two legal readings", async ({ page }) => {
  await open(page, "chess");
  await load(page, `[FEN "${KING_AND_ROOK}"]\n\n1. Rd1 *`);
  await expect(page.getByRole("alert")).toContainText("more than one language");
  await expect(button(page, "English: 1. White rook from a1 to d1.")).toBeVisible();
  await button(page, "Italian: 1. White king from e1 to d1.").click();
  await expect(score(page)).toHaveText(["Kd1"]);
});

test("the Move field takes the page's letters, and a setting chooses those of the list and the scoresheet", async ({ page }) => {
  await open(page, at(KING_AND_ROOK, "&lang=it"));
  await type(page, "Rd1");
  await expect(fen(page)).toHaveValue(/R2K4 b/);
  await open(page, "chess?new=1");
  for (const move of ["Cf3", "g8f6"]) await type(page, move);
  const moves = page.locator(".moves button");
  await expect(moves).toHaveText(["Cf3", "Cf6"]);
  for (const [index, first] of [[1, "Nf3"], [2, "♘f3"]]) {
    await button(page, IT.settings).click();
    await page.getByLabel(IT.chess_notation).selectOption({ index });
    await button(page, IT.close).click();
    await expect(moves.first()).toHaveText(first);
  }
  await more(page, IT.chess_print, IT.more);
  await expect(page.locator("dialog td").first()).toHaveText("♘f3");
});

test("the scoresheet has a whole date in the language's form, and any other as it is", async ({ page }) => {
  await open(page, "chess?lang=it");
  for (const [date, shown] of [["1858.11.02", "2 novembre 1858"], ["1858.??.??", "1858.??.??"], ["2026.02.30", "2026.02.30"]]) {
    await more(page, IT.chess_details, IT.more);
    await page.getByLabel(IT.date, { exact: true }).fill(date);
    await button(page, IT.chess_save).click();
    await more(page, IT.chess_print, IT.more);
    await expect(page.locator("dialog .scoresheet")).toContainText(shown);
    await button(page, IT.close).click();
  }
});

test("a file in a Windows code page is read, and one that is no text is refused with the cause", async ({ page }) => {
  await open(page, "chess");
  await load(page, Buffer.from('[White "\xc1\xe5\xeb\xfb\xe5"]\n\n1. e4 {\xd5\xee\xf0\xee\xf8\xe8\xe9 \xf5\xee\xe4} *', "latin1"));
  await expect(page.locator(".player.white b")).toHaveText("Белые");
  await load(page, Buffer.from("1. d4 d5 2. \xcaf3 \xd1f5 *", "latin1"));
  await expect(page.getByRole("alert")).toContainText("its encoding was guessed wrong");
  for (const route of ["chess", "maze", "mines"]) {
    await open(page, route);
    await load(page, Buffer.from("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *", "utf16le"));
    await expect(page.getByRole("alert")).toContainText("Save it as UTF-8");
  }
});

test("the maze's letters step by their place on AZERTY, and Help names them", async ({ page }) => {
  await useLayout(page, { KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w" });
  await open(page, "maze/classic");
  for (const [code, key] of [["KeyD", "d"], ["KeyS", "s"], ["KeyW", "z"], ["KeyA", "q"]]) await press(page, code, key);
  await expect(page.locator("#directions li")).toHaveText(["right", "down", "up", "left"]);
  await more(page, "Help");
  await expect(page.getByRole("term").first()).toHaveText("Arrows or ZQSD");
});

test("a shortcut whose letter is on a key that steps goes by its place", async ({ page }) => {
  await useLayout(page, { KeyA: "u", KeyS: "i", KeyD: "e", KeyU: "r" });
  await open(page, "maze/classic");
  for (const [code, key] of [["KeyD", "e"], ["KeyS", "i"], ["KeyU", "r"], ["KeyA", "u"]]) await press(page, code, key);
  await expect(page.locator("#directions li")).toHaveText(["right", "left"]);
  await more(page, "Help");
  await expect(page.getByText("R or Backspace")).toBeVisible();
});

test("every game's shortcuts work on a Russian keyboard", async ({ page }) => {
  await useLayout(page, { KeyA: "ф", KeyF: "а", KeyC: "с" });
  await open(page, "maze/classic?lang=ru");
  for (const [code, key] of [["KeyD", "в"], ["KeyS", "ы"], ["KeyW", "ц"], ["KeyU", "г"]]) await press(page, code, key);
  await expect(message(page)).toContainText(RU.maze_undone);
  await expect(page.locator("#directions li")).toHaveCount(2);

  await open(page, "mines?w=9&h=9&mines=10&seed=1");
  await page.locator("#Button-0-0").focus();
  await press(page, "KeyF", "а");
  await expect(page.locator("#Button-0-0")).toHaveAccessibleName(RU.mines_cell_flag);
  await more(page, RU.help, RU.more);
  await expect(page.getByRole("term").filter({ hasText: "А, С" })).toBeVisible();

  await open(page, at("4k3/P7/8/8/8/8/7P/4K3 w - - 0 1"));
  for (const name of ["a7", "a8"]) await page.locator(`[data-square=${name}]`).click();
  await press(page, "KeyR", "к");
  await expect(page.locator(".moves button")).toHaveText(["a8=К"]);
  await press(page, "Comma", "б");
  await expect(message(page)).toContainText(RU.chess_starting_position);
});

test("names that are written from the right leave the score as it is", async ({ page }) => {
  await open(page, "chess");
  await load(page, '[White "דוד"]\n[Black "علي"]\n\n1. f3 e5 2. g4 Qh4# 0-1');
  await expect(page.locator(".moves")).toContainText("0–1");
  const title = (await recentGames(page)).first().locator("div");
  const order = await title.evaluate(({ firstChild: text }) => {
    const left = (index) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().left;
    };
    return ["ו", "ل", "0", "1"].sort((a, b) => left(text.data.indexOf(a)) - left(text.data.indexOf(b)));
  });
  expect(order).toEqual(["ו", "ل", "0", "1"]);
});
