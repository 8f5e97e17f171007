import { at, board, expectBottom, fen, newGame, pick, score, square, type } from "./support/chess.js";
import { button, centre, expect, message, more, open, PHONE, test, touch } from "./support/test.js";

const SHUFFLE = "Nf3 Nf6 Ng1 Ng8";
const PROMOTING = "7k/P7/8/8/8/8/1p6/7K w - - 0 1";

async function drag(page, from, to) {
  await square(page, from).hover();
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

test("the mouse plays to checkmate by clicks and drags", async ({ page }) => {
  await open(page, "chess");
  await pick(page, "e2");
  await expect(board(page).getByLabel("legal target")).toHaveCount(2);
  await pick(page, "e4 e7 e5");
  await drag(page, "f1", { x: 5, y: 400 });
  await expect(square(page, "f1").locator("img")).not.toHaveAttribute("style");
  for (const [from, to] of [["f1", "c4"], ["b8", "c6"], ["d1", "h5"], ["g8", "f6"], ["h5", "f7"]]) {
    await drag(page, from, await centre(square(page, to)));
  }
  await expect(message(page)).toHaveText("White queen from h5 takes pawn on f7. Checkmate. White wins.");
  await expect(square(page, "e8")).toHaveAccessibleName("e8, black king, in check");
  await expect(page.getByRole("img", { name: "Captured by White: 1 pawn" })).toBeVisible();
  await page.reload();
  await expect(score(page)).toHaveText(["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"]);
  await button(page, "Take back").click();
  await expect(message(page)).toHaveText("Took back Qxf7#. White to move.");
});

test("the keyboard alone plays to checkmate, from one tab stop", async ({ page }) => {
  await open(page, "chess");
  await expect(board(page).locator("[tabindex='0']")).toHaveCount(1);
  for (let tabs = 0; tabs < 12 && !(await board(page).locator(":focus").count()); tabs++) await page.keyboard.press("Tab");
  const keys = { l: "ArrowLeft", r: "ArrowRight", u: "ArrowUp", d: "ArrowDown", "!": "Enter", _: "Space" };
  for (const letter of "r!u!" + "uuuul_dd_" + "dddrr!uu!" + "uuuulll!ddddrrrr!") await page.keyboard.press(keys[letter]);
  await expect(message(page)).toContainText("Checkmate. Black wins.");
  await expect(square(page, "h4")).toBeFocused();
  await expect(board(page).locator("[tabindex='0']")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps and a finger's drag play to checkmate, with the board and buttons in view", async ({ page }) => {
    await open(page, "chess?time=600");
    const place = await board(page).boundingBox();
    await pick(page, "f2 f3 e7 e5 g2 g4", "tap");
    await touch(page, await Promise.all(["d8", "f6", "h4"].map(async (name) => [await centre(square(page, name))])));
    await expect(message(page)).toContainText("Checkmate");
    expect(await board(page).boundingBox()).toEqual(place);
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Rematch")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("the tap that reaches the last rank does not also choose the piece", async ({ page }) => {
    await open(page, at(PROMOTING));
    await pick(page, "a7 a8", "tap");
    await button(page, "Knight").tap();
    await expect(score(page)).toHaveText(["a8=N"]);
  });
});

test("a promotion is chosen by key, and the focus comes back", async ({ page }) => {
  await open(page, at(PROMOTING));
  await type(page, "a8");
  await expect(button(page, "Queen")).toBeFocused();
  await page.keyboard.press("r");
  await expect(score(page)).toHaveText(["a8=R+"]);
  await expect(page.getByLabel("Move")).toBeFocused();
  await expect(page.getByLabel("Move")).toHaveValue("");
});

test("a click with no pointer, as from a screen reader, picks a square", async ({ page }) => {
  await open(page, "chess");
  for (const name of ["g1", "f3"]) await square(page, name).evaluate((cell) => cell.click());
  await expect(score(page)).toHaveText(["Nf3"]);
});

const AUTOMATIC = [
  ["Stalemate", "7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6"],
  ["Draw: neither side has the pieces", "7k/8/8/8/8/8/1r6/K1B5 w - - 0 1", "Kxb2"],
  ["Draw: the position is dead", "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 1", "g4"],
  ["Draw by the seventy-five-move rule", "7k/8/6K1/8/8/8/8/R7 w - - 149 120", "Ra2"],
  ["Draw by fivefold repetition", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", Array(4).fill(SHUFFLE).join(" ")],
];
for (const [ending, position, moves] of AUTOMATIC) {
  test(`the game ends by itself: ${ending}`, async ({ page }) => {
    await open(page, at(position));
    await expect(message(page)).toContainText("White to move.");
    await type(page, moves);
    await expect(message(page)).toContainText(ending);
  });
}

test("threefold repetition and fifty moves are claimed", async ({ page }) => {
  const claims = [["chess", `${SHUFFLE} ${SHUFFLE}`, "threefold"], [at("7k/8/6K1/8/8/8/8/R7 w - - 99 90"), "Ra2", "the fifty"]];
  for (const [path, moves, rule] of claims) {
    await open(page, path);
    await expect(button(page, "Claim draw")).toHaveCount(0);
    await type(page, moves);
    await expect(message(page)).toContainText("A draw can be claimed");
    await button(page, "Claim draw").click();
    await expect(message(page)).toContainText(`Draw by ${rule}`);
  }
});

test("resigning asks first, a rematch swaps colours, and a draw can be agreed", async ({ page }) => {
  await open(page, "chess");
  await newGame(page, { White: "<b>Host</b>", Black: "Guest" });
  await type(page, "e4");
  await button(page, "Resign").click();
  await button(page, "Play on").click();
  await expect(message(page)).toContainText("Black to move");
  await button(page, "Resign").click();
  await button(page, "Black resigns").click();
  await expect(message(page)).toHaveText("White wins by resignation.");
  await button(page, "Rematch").click();
  await expect(page.locator(".player.black b")).toHaveText("<b>Host</b>");
  await expectBottom(page, "Black");
  await expect(page.locator("#more-menu")).not.toContainText("Offer draw");
  await type(page, "e4 e5");
  await more(page, "Offer draw");
  await button(page, "Agree to a draw").click();
  await expect(message(page)).toHaveText("Draw by agreement.");
});

test("the Move field says why a move is refused, and keeps it", async ({ page }) => {
  await open(page, at("4k3/8/8/b7/8/2N5/R6R/4K3 w - - 0 1"));
  for (const [move, reason] of [["Nd5", "pinned"], ["Rd2", "ambiguous: the rooks on a2 and h2"], ["O-O", "right to castle"], ["hello", "Not a move"]]) {
    await type(page, move);
    await expect(message(page)).toContainText(reason);
    await expect(page.getByLabel("Move")).toHaveValue(move);
  }
  await type(page, "a2a5");
  await expect(fen(page)).toHaveValue("4k3/8/8/R7/8/2N5/7R/4K3 b - - 0 1");
});

test("keys read out the last move, the clocks, the pieces and their moves", async ({ page }) => {
  await open(page, at("4k3/7p/8/8/8/8/8/4K2R w K - 0 1", "&moves=e1g1&time=90"));
  await square(page, "h7").focus();
  const answers = {
    l: "1. White castles kingside.",
    c: "White has 1 minute 30 seconds.",
    w: "White: king g1; rook f1.",
    m: "The black pawn on h7 can go to h5 or h6.",
  };
  for (const [key, answer] of Object.entries(answers)) {
    await page.keyboard.press(key);
    await expect(message(page)).toContainText(answer);
  }
  await type(page, "b");
  await expect(message(page)).toHaveText("Black: king e8; pawn h7.");
});

test("the board flips, turns to the mover, or faces both players", async ({ page }) => {
  await open(page, "chess");
  await button(page, "Flip").click();
  await expectBottom(page, "Black");
  await newGame(page, { Seating: "Turn to the mover" });
  await expectBottom(page, "White");
  await pick(page, "e2 e4");
  await expectBottom(page, "Black");
  await newGame(page, { Seating: "Face to face" });
  await expect(square(page, "e8").locator("img")).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
  await expect(square(page, "e1").locator("img")).toHaveCSS("transform", "none");
});

test("a move is seen to travel, and is heard once sound is on", async ({ page }) => {
  await page.addInitScript(() => {
    window.seen = { glides: 0, tones: 0 };
    addEventListener("animationstart", () => window.seen.glides++);
    OscillatorNode.prototype.start = () => window.seen.tones++;
  });
  await open(page, "chess");
  await pick(page, "e2 e4");
  await expect.poll(() => page.evaluate(() => window.seen)).toEqual({ glides: 1, tones: 0 });
  await button(page, "Settings").click();
  await page.getByLabel("Sound").check();
  await button(page, "Close").click();
  await pick(page, "e7 e5");
  await expect.poll(() => page.evaluate(() => window.seen)).toEqual({ glides: 2, tones: 1 });
});

test("Chess960 starts by number, and the king castles onto his rook", async ({ page }) => {
  await open(page, "chess");
  await newGame(page, { "Start from": "Chess960", "Number (blank for random)": "960" });
  await expect(page.getByRole("alert")).toContainText("0 to 959");
  await page.getByLabel("Number").fill("3");
  await button(page, "Start").click();
  await expect(fen(page)).toHaveValue(/^bqnnrkrb\//);
  await pick(page, "f1 g1");
  await expect(score(page)).toHaveText(["O-O"]);
});

test("the editor says why a position is illegal, and starts a legal one", async ({ page }) => {
  await open(page, "chess");
  await more(page, "Set up a position");
  const editor = page.getByRole("dialog");
  const put = async (piece, name) => {
    await button(editor, piece).click();
    await editor.getByRole("gridcell", { name }).click();
  };
  await button(page, "Clear").click();
  await expect(editor).toContainText("White has no king");
  await put("white king", "e1");
  await put("black king", "h8");
  await put("white rook", "h1");
  await expect(editor).toContainText("Black is in check");
  await expect(button(page, "Play from here")).toBeDisabled();
  await editor.getByLabel("Turn").selectOption("Black");
  await editor.getByLabel("White O-O").check();
  await button(page, "Play from here").click();
  await expect(fen(page)).toHaveValue("7k/8/8/8/8/8/8/4K2R b K - 0 1");
});

test("Claim draw leaves Pause in view, and a double click on it starts no rematch", async ({ page }) => {
  await open(page, at("7k/8/6K1/8/8/8/8/R7 w - - 99 90", "&time=600"));
  await expect(page.locator(".counter")).toHaveText("Move 90");
  await type(page, "Ra2");
  await expect(button(page, "Pause")).toBeVisible();
  await button(page, "Claim draw").dblclick({ delay: 80 });
  await expect(message(page)).toContainText("Draw by the fifty");
});

test("Escape closes the menu and leaves the Move field, as does the mouse on the board", async ({ page }) => {
  await open(page, "chess");
  await button(page, "More").click();
  await page.keyboard.press("Escape");
  await expect(page.locator("#more-menu")).toBeHidden();
  await type(page, "e4");
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Move")).not.toBeFocused();
  await type(page, "e5");
  await pick(page, "g1 f3");
  await page.keyboard.press("u");
  await expect(message(page)).toContainText("Took back Nf3");
});
