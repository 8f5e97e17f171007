// Every page and dialog on a 320 px screen, in each language and in a longer pseudo-language.
import { readFileSync } from "node:fs";

import { GAMES } from "./support/games.js";
import { LANGUAGES, allWords, brokenWords, overflowing, pseudo, servePseudo, textsOf } from "./support/languages.js";
import { button, expect, message, open, test } from "./support/test.js";

test.use({ viewport: { width: 320, height: 568 } });

/** Names that are no language's: of the app, of formats and keys, of other languages, and chess's notation. A game in the sample has players called White and Black. */
const NO_WORDS = /White – Black, 1–0|WASD|Caselle|English|Italiano|Türkçe|PGN|FEN|SVG|PNG|RAWVF|F2|Shift|(\w+\/){7}\w+ [wb] \w+|O-O(-O)?|[KQRBN]?[a-h]?x?[a-h][1-8]|caselle-[\d-]+\.json|\b\w\b/g;

async function tour(page, language, texts, check) {
  const press = (name, within = page) => button(within, texts[name]).click();
  const more = async (name) => {
    await press("more");
    await press(name, page.locator("#more-menu"));
  };
  const closeDialog = async (name) => {
    await expect(page.locator("dialog[open]")).toBeVisible();
    await expect(page.locator("dialog [aria-busy], dialog progress")).toHaveCount(0);
    await page.locator("dialog details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await check(name);
    await press("close");
    await expect(page.locator("dialog")).toHaveCount(0);
  };
  const dialogs = async (...names) => {
    await press("more");
    await check(`the menu with ${names[0]}`);
    await page.keyboard.press("Escape");
    for (const name of names) {
      await more(name);
      await closeDialog(name);
    }
  };
  const refuse = async (text) => {
    await more("import");
    await page.locator("#paste").fill(text);
    await press("import_load");
    await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
    await closeDialog(`the refusal of ${text}`);
  };
  const key = async (name) => {
    await page.keyboard.press(name);
    await check(`after ${name}`);
  };

  await open(page, `maze/classic?lang=${language}`);
  for (const name of ["ArrowRight", "ArrowUp", "h", "l", "u"]) await key(name);
  await press("maze_new");
  await closeDialog("maze_new");
  await dialogs("past_puzzles", "records", "print", "download", "share", "help");
  await refuse("+--+\n|");
  await open(page, "maze?grid=circle&h=12&keys=2&timed=1&seed=1");
  await key("l");
  await open(page, "maze?w=2&h=2&algo=binary-tree&seed=1&beat=123450");
  for (const name of ["ArrowRight", "ArrowDown", "ArrowRight"]) await page.keyboard.press(name);
  await expect(page.locator(".outcome")).toBeVisible();
  await check("a result");
  await press("qr_code");
  await closeDialog("qr_code");

  await open(page, `${GAMES.mines.link}`);
  await page.locator("#Button-0-0").click();
  await key("a");
  await press("mines_odds");
  await expect(page.locator(".odds").first()).toBeVisible();
  await check("the odds");
  await dialogs("level", "records", "share", "help");
  await refuse("9");
  await open(page, "mines?mines=10&clues=HH312111H/HH3H2H111/H32121100/H20000000/H31000000/HH1000000/221111000/0001H1000/000111000");
  await press("hint");
  await expect(message(page)).toHaveText(texts.mines_hint_exists);
  for (const step of ["where", "why"]) {
    await press("hint");
    await check(`the hint ${step}`);
  }
  await expect(page.locator(".proof")).toBeVisible();
  await open(page, "mines/daily");
  await check("the daily");
  await open(page, "mines?board=0803000800010101020103010401050106010701");
  await page.locator("#Button-0-1").click();
  await press("mines_review");
  await expect(page.locator(".stepper")).toBeVisible();
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await check("a review");
  await open(page, "maze/learn");
  await page.locator(".lessons").waitFor();
  await check("the path");
  for (const query of ["level=23", "watch=hunt-and-kill"]) {
    await open(page, `maze/learn?${query}`);
    await page.locator("#board").waitFor();
    await key("ArrowRight");
  }
  await open(page, "mines/learn");
  await page.locator(".lessons").waitFor();
  await check("the lessons");
  await page.locator(".lessons li a").nth(7).click();
  await page.locator(".MineButton").first().waitFor();
  await key("h");

  await open(page, "chess?moves=e2e4,d7d5,e4d5&time=300&inc=3");
  for (const name of ["c", "w", "m", "l"]) await key(name);
  await press("new_game");
  await page.getByLabel(texts.chess_clock, { exact: true }).selectOption(texts.chess_clock_custom);
  await closeDialog("new_game");
  await dialogs("chess_offer", "chess_export", "chess_print", "chess_print_game", "chess_picture", "chess_set_up", "chess_details", "help");
  await dialogs("chess_exercise", "chess_add_to_collection", "chess_find_position", "chess_play_by_link");
  await refuse("1. e4 e5 2. e5");
  await open(page, "chess?solve=e4,e5,Nf3");
  for (const name of ["h", "h"]) await key(name);
  await open(page, "chess/learn");
  await press("chess_new_collection");
  await closeDialog("chess_new_collection");
  await check("the course");
  await page.locator(".course a").nth(14).click();
  await message(page).waitFor();
  await key("h");
  await press("chess_back");
  await press("chess_new_collection");
  await page.locator("#paste").fill("1. e4 e5 2. Nf3 1-0");
  await press("collection_create");
  await page.locator(".items .icon-only").click();
  await closeDialog("a row");
  await check("a collection");
  await press("more");
  await closeDialog("a collection's menu");
  for (const name of ["collection_print", "collection_share", "collection_rename"]) {
    await press("more");
    await press(name);
    await expect(button(page, texts.collection_delete)).toHaveCount(0);
    await closeDialog(name);
  }
  await page.locator(".items .open").click();
  await page.locator(".neighbours a").waitFor();
  await check("a collection's game");
  await open(page, "chess?moves=f2f3,e7e5,g2g4,d8h4");
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await expect(page.locator(".outcome")).toBeVisible();
  await check("a mate");

  await press("settings");
  await page.getByLabel(texts.backup_import).setInputFiles({ name: "a", mimeType: "text/plain", buffer: readFileSync("tests/samples/backup-1.json") });
  await expect(page.locator("dialog > div > .stack > p").last()).toHaveText(/\d/);
  await closeDialog("settings");
  await press("recent_games");
  await closeDialog("recent_games");
  for (const path of ["", "no/such/page"]) {
    await open(page, `/${path}`);
    await check(`/${path}`);
  }
}

/** Each text that `find` gives anywhere on the tour, with the first place where it did. */
async function findings(page, language, texts, find) {
  const found = {};
  await tour(page, language, texts, async (where) => {
    for (const text of await find()) found[text] ??= where;
    if (process.env.CASELLE_SHOTS) await page.screenshot({ path: `${process.env.CASELLE_SHOTS}/${language}-${Date.now()}.png` });
  });
  return found;
}

test("a longer pseudo-language leaves no English, and overflows nowhere", async ({ page }) => {
  await servePseudo(page);
  const texts = Object.fromEntries(Object.entries(textsOf("en")).map(([name, text]) => [name, pseudo(text)]));
  const english = async () => (await page.evaluate(allWords)).filter((text) => /[a-z]/i.test(text.replace(NO_WORDS, "")));
  expect(await findings(page, "ru", texts, async () => [...(await english()), ...(await page.evaluate(overflowing))])).toEqual({});
});

for (const language of LANGUAGES) {
  test(`nothing overflows or is broken in mid-word in ${language}`, async ({ page }) => {
    const misfits = async () => [...(await page.evaluate(overflowing)), ...(await page.evaluate(brokenWords))];
    expect(await findings(page, language, textsOf(language), misfits)).toEqual({});
  });
}
