// Each theme's colours, in the page's own CSS and in a game's sheet.
import { GAMES } from "./support/games.js";
import { expect, open, test } from "./support/test.js";

const LIGHT = { page: "rgb(246, 243, 236)", tile: "rgb(111, 192, 178)" };
const DARK = { page: "rgb(24, 27, 31)", tile: "rgb(51, 108, 103)" };
const CONTRAST = { page: "rgb(0, 0, 0)", tile: "rgb(74, 74, 74)" };

for (const [colorScheme, system] of [["light", LIGHT], ["dark", DARK]]) {
  test(`each theme has its colours on a ${colorScheme} system`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, GAMES.mines.link);
    await page.locator("#Button-0-0").waitFor();
    for (const [theme, colours] of Object.entries({ system, light: LIGHT, dark: DARK, contrast: CONTRAST })) {
      await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
      await expect(page.locator("body")).toHaveCSS("background-color", colours.page);
      await expect(page.locator("#Button-0-0")).toHaveCSS("background-color", colours.tile);
    }
  });
}
