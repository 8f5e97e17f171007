// Diagram sheets, the printed game, and a position's picture.
import { printed, scanPrinted } from "./support/paper.js";
import { button, downloaded, expect, load, more, open, test } from "./support/test.js";

const MOVES = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Nc3".split(" ");

async function openGame(page, pgn) {
  await open(page, "chess");
  await load(page, pgn);
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a game prints with its notes, and its marked positions as a sheet whose codes scan", async ({ page }) => {
  const comment = "<b>Too much for a code.</b> ".repeat(8);
  await openGame(page, `[White "<i>Anna</i>"]\n\n${MOVES.map((san) => `${san} $201`).join(" ")} Nxe4 {${comment}} (d5) *`);
  await more(page, "Print game");
  expect(await printed(page)).toMatchObject({ pages: 3, hasBitmap: false });
  await expect(page.locator(".printout h3")).toHaveText("<i>Anna</i> – Black");
  await expect(page.locator(".printout .book > p.remark")).toHaveText(comment);
  await expect(page.locator(".printout .book > p.variation")).toHaveText("7…d5");

  await button(page, "Diagram sheet").click();
  expect(await printed(page)).toEqual({ pages: 4, width: 595, height: 842, hasBitmap: false });
  await page.getByLabel("From diagram").fill("14");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("from 1 to 13");
  await page.getByLabel("From diagram").fill("2");
  await page.getByLabel("Per page").selectOption("12");
  await page.getByLabel("Paper").selectOption("Letter");
  await page.getByLabel("QR codes").check();
  await expect(page.getByText(/Only the main line fits.*: 2–13\./)).toBeVisible();
  expect(await printed(page)).toEqual({ pages: 2, width: 612, height: 792, hasBitmap: false });

  await expect(page.locator(".printout .code")).toHaveCount(12);
  const link = new URL(await scanPrinted(page));
  expect(link.searchParams.get("fen")).toBe("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
  expect(link.searchParams.get("solve")).toBe("Nf3,Nc6,Bc4,Bc5,c3,Nf6,d4,exd4,cxd4,Bb4,Nc3,Nxe4");
});

/** The colour at the centres of some squares of a picture, each given by its column and row. */
const colours = (page, file, type, squares) =>
  page.evaluate(async ([source, squares]) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const canvas = new OffscreenCanvas(864, 864).getContext("2d");
    canvas.drawImage(image, 0, 0, 864, 864);
    return squares.map(([column, row]) => canvas.getImageData(106 + column * 100, 58 + row * 100, 1, 1).data.join());
  }, [`data:image/${type};base64,${file.toString("base64")}`, squares]);

test("the position on show downloads as SVG and PNG, turned and with its arrow", async ({ page }) => {
  await openGame(page, "1. e4 {[%cal Ga3a6]} *");
  await page.keyboard.press("End");
  await page.keyboard.press("f");
  await more(page, "Download picture");
  const save = (format) => downloaded(page, () => button(page, `Download ${format}`).click());
  const [h4, arrowOnA4, kingOnE8] = [[0, 3], [7, 3], [3, 7.15]];
  for (const [format, type] of [["SVG", "svg+xml"], ["PNG", "png"]]) {
    await page.getByLabel("Black and white").uncheck();
    expect(await colours(page, await save(format), type, [h4]), format).toEqual(["176,138,99,255"]);
    await page.getByLabel("Black and white").check();
    expect(await colours(page, await save(format), type, [arrowOnA4, kingOnE8]), format).toEqual(Array(2).fill("0,0,0,255"));
  }
});
