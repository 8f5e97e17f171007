import { SMALL, STARTED, cell, expectPicture, labels, mbf, openMines, openSmall, picture } from "./mines-support.js";
import { DESKTOP, PHONE, button, downloaded, expect, load, message, more, test } from "./support/test.js";

const expectLabels = (page, expected) => expect.poll(() => labels(page)).toEqual(expected);

async function analyse(page, position) {
  await openMines(page);
  await load(page, position);
  await expect(page.getByRole("heading", { name: "Analysis" })).toBeVisible();
}

async function askWhy(page) {
  for (const expected of ["There is a safe move", "Press Hint again to see why"]) {
    await button(page, "Hint").click();
    await expect(message(page)).toContainText(expected);
  }
  await button(page, "Hint").click();
}

test.describe("odds and hints", () => {
  test("one mine in H1H1HHHH is the third cell, and the hint cites the total", async ({ page }) => {
    await analyse(page, "8x1x1\nH1H1HHHH\n");
    await button(page, "Odds").click();
    const safe = "hidden, 0%";
    await expectLabels(page, [safe, "1", "hidden, 100%", "1", safe, safe, safe, safe]);
    await askWhy(page);
    await expect(message(page)).toContainText("mine total leaves just 1 mine to find, and it must touch the marked number.");
  });

  test("two mines in H1H1HHHH leave no cell safe", async ({ page }) => {
    await analyse(page, "8x1x2\nH1H1HHHH\n");
    await button(page, "Odds").click();
    const [low, high] = ["hidden, 25.0%", "hidden, 75.0%"];
    await expectLabels(page, [low, "1", high, "1", low, low, low, low]);
    await button(page, "Hint").click();
    await expect(message(page)).toContainText(/no safe move.*best guess.*25\.0%/);
    await button(page, "Odds").click();
    await expect(page.locator(".MineButton[aria-label*='%']")).toHaveCount(0);
  });

  test("the hint explains the middle of 121, wrong flag or not, and marks its clues", async ({ page }) => {
    await analyse(page, "3x2x2\nHHH\n121\n");
    await askWhy(page);
    await expect(page.getByRole("heading", { name: "Why row 1, column 2 is safe" })).toBeVisible();
    await expect(cell(page, 1, 0)).toHaveAttribute("aria-label", "hidden, safe");
    await expect(cell(page, 1, 1)).toHaveAttribute("aria-label", /^2, clue [A-C]$/);
    const reason = await message(page).innerText();
    expect(reason).toMatch(/^The 2 at A needs 2 mines.*is a mine\. The 1 at C .*safe\.$/);

    await analyse(page, "3x2x2\nHFH\n121\n");
    await askWhy(page);
    await expect(message(page)).toHaveText(reason);
  });

  test("a hint keeps a wrong flag in sight, and says that it is wrong", async ({ page }) => {
    await analyse(page, "3x2x2\nHFH\n121\n");
    await button(page, "Hint").click();
    await button(page, "Hint").click();
    await expect(message(page)).toContainText("row 1, column 2, is safe. The flag on it is wrong.");
    await expect(cell(page, 1, 0)).toHaveAttribute("aria-label", "flag, wrong, safe");
    const shape = (part) => cell(page, 1, 0).evaluate((flag, part) => getComputedStyle(flag, part).clipPath, part);
    expect(await shape("::before")).toMatch(/^polygon\(22% 0/);
    expect(await shape("::after")).toMatch(/^polygon\(0\S* 55%/);
  });

  for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    test(`a whole proof fits the message line of a ${name}, and the field stays still`, async ({ page }) => {
      await page.setViewportSize(device.viewport);
      await analyse(page, "3x2x2\nHHH\n121\n");
      const before = await cell(page, 0, 0).boundingBox();
      await askWhy(page);
      await expect(message(page)).toContainText("needs 2 mines");
      await expect(message(page)).toBeInViewport({ ratio: 1 });
      expect(await message(page).evaluate((line) => line.scrollHeight - line.clientHeight)).toBe(0);
      expect(await cell(page, 0, 0).boundingBox()).toEqual(before);
    });
  }

  test("odds are quiet on the cells that touch no number", async ({ page }) => {
    await analyse(page, "8x1x2\nH1H1HHHH\n");
    await button(page, "Odds").click();
    await expect(page.locator(".MineButton.remote")).toHaveText(["25.0", "25.0", "25.0"]);
    await expect(cell(page, 4, 0)).not.toHaveClass(/remote/);
  });

  test("odds follow the play", async ({ page }) => {
    await openMines(page, `board=${mbf(["..*", "...", "*.."])}&start=1,1`);
    await button(page, "Odds").click();
    await expect(cell(page, 0, 1)).toHaveAttribute("aria-label", "hidden, 25.0%");
    await cell(page, 0, 1).click();
    await expect(cell(page, 2, 1)).toHaveAttribute("aria-label", "hidden, 33.3%");
  });

  test("a loss is called a forced guess, or shown its safe cell", async ({ page }) => {
    await openMines(page, `board=${mbf(["*.", ".."])}&start=1,1`);
    await cell(page, 0, 0).click();
    await expect(message(page)).toContainText(/Boom.*forced guess.*33\.3%/);

    await openSmall(page);
    await cell(page, 2, 3).click();
    await expect(message(page)).toContainText(/Boom.*was safe/);
    await expect(page.locator(".MineButton[aria-label='hidden, safe']")).toHaveCount(1);
    await expect(page.locator(".proof li").last()).toContainText(/\(row \d, column \d\).*safe/);
  });
});

test.describe("exchange", () => {
  test("an exported board, its hex and a Tatham ID all open", async ({ page }) => {
    await openSmall(page);
    const bytes = await downloaded(page, () => more(page, "Export MBF"));
    expect(bytes.toString("hex")).toBe(SMALL);
    for (const content of [bytes, SMALL.replace(/../g, "$& ")]) {
      await load(page, content);
      await expectPicture(page, "HHHH/HHHH/HHHH/HHHH");
      await cell(page, 3, 0).click();
      await expectPicture(page, STARTED);
    }
    await load(page, "4x4:0,3,u0082");
    await expectPicture(page, "HHHH/HHHH/HHHH/1HHH");
  });

  test("a dropped file opens", async ({ page }) => {
    await openMines(page);
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["3x2x2\r\nHHH\r\n121\r\n"], "position.mine"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await expectPicture(page, "HHH/121");
  });

  test("a bad file is refused with its cause, and the game stays", async ({ page }) => {
    await openSmall(page);
    for (const [content, cause] of [
      [Buffer.from(SMALL.slice(0, -2), "hex"), "cut short"],
      ["04 04 00 01 04 00", "off the board"],
      ["04 04 00 02 01 01 01 01", "listed twice"],
      ["3x2x1\nHHH\n121", "No layout satisfies"],
      ["300x2x1\nHHH", "past the limit"],
      ["9x9n10#12345", "Tatham’s own generator"],
    ]) {
      await load(page, content);
      await expect(page.getByRole("alert")).toContainText(cause);
    }
    await button(page, "Close").click();
    await expectPicture(page, STARTED);
  });

  test("a copied link opens the same board from the same start", async ({ page }) => {
    await openMines(page, "level=intermediate&mode=noguess");
    await cell(page, 5, 6).click();
    await expect(cell(page, 5, 6)).toHaveAttribute("aria-label", "blank");
    const started = await picture(page);
    await more(page, "Share");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    await openSmall(page);
    await page.goto(link);
    await expectPicture(page, started);
  });
});
