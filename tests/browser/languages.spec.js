import { readFileSync } from "node:fs";

import { GAMES, play } from "./support/games.js";
import { allWords, servePseudo, textsOf } from "./support/languages.js";
import { SAMPLE_VALUES } from "./support/many-games.js";
import { CLASSIC_ROUTE, press } from "./support/maze.js";
import { BLANK, store } from "./support/store.js";
import { button, expect, message, more, open, test } from "./support/test.js";

const [IT, RU, TR] = ["it", "ru", "tr"].map(textsOf);
const expectLanguage = (page, language) => expect(page.locator("html")).toHaveAttribute("lang", language);
const languageField = (page) => page.getByRole("dialog").getByRole("combobox").first();

async function choose(page, name) {
  await page.locator("header.bar > button").last().click();
  await languageField(page).selectOption(name);
}

for (const [language, queen, maze, chess, mines] of [
  ["en", "Q", /reached the end in \d+ steps and \d+\.\d\d s/, /Checkmate\. Black wins/, /^Cleared in/],
  ["it", "D", /\d+ passi.*\d,\d\d s/, /Scacco matto.*Nero/, /\d,\d\d s/],
  ["ru", "Ф", /\d+ шаг.*\d,\d\d с/, /Мат.*[Чч]ёрны/, /\d,\d\d с/],
  ["tr", "V", /\d+ adım/, /mat.*Siyah/i, /\d,\d\d s/],
]) {
  test(`a game of each kind is finished in ${language}, and no other language is downloaded`, async ({ page, site }) => {
    const [texts, before] = [textsOf(language), site.sent.length];
    await open(page, `maze/classic?lang=${language}`);
    await expect(page).toHaveTitle(`${texts.maze_classic} · Caselle`);
    await press(page, CLASSIC_ROUTE);
    await expect(message(page)).toHaveText(maze);

    await open(page, "chess");
    for (const move of ["f3", "e7e5", "g4", `${queen}h4`]) {
      await page.getByLabel(texts.chess_move, { exact: true }).fill(move);
      await page.keyboard.press("Enter");
    }
    await expect(message(page)).toHaveText(chess);
    await expect(page.locator(".moves button").last()).toHaveText(`${queen}h4#`);

    await open(page, GAMES.mines.link);
    for (const row of [0, 2]) for (let column = 0; column < 8; column++) await page.locator(`#Button-${column}-${row}`).click();
    await expect(message(page)).toHaveText(mines);
    await expect(message(page)).toContainText(texts.mines_no_record_set);
    await expectLanguage(page, language);
    expect(new Set(site.sent.slice(before).flatMap(({ path }) => path.match(/texts\/(\w+)\//)?.[1] ?? []))).toEqual(new Set([language]));
  });
}

test("the link's language comes first and stays with its tab, then the setting, then the browser's", async ({ context, page }) => {
  await context.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["de-DE", "tr-TR", "it"] }));
  await open(page, "/?lang=xx");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(TR.home_heading);
  await choose(page, "Русский");
  await expect(page).toHaveTitle(RU.page_title_home);

  const linked = await context.newPage();
  await open(linked, "/chess?moves=e2e4&lang=it-CH&time=60");
  await expect(linked.getByRole("timer").first()).toHaveText("1:00");
  await expectLanguage(linked, "it");
  await linked.reload();
  await expect(button(linked, IT.new_game)).toBeVisible();
  await page.reload();
  await expect(page).toHaveTitle(RU.page_title_home);

  await choose(linked, IT.language_automatic);
  for (const tab of [linked, page]) await expectLanguage(tab, "tr");
  await linked.reload();
  await expect(button(linked, TR.new_game)).toBeVisible();
});

for (const game of Object.values(GAMES)) {
  test(`${game.name} changes its language at once, and keeps its moves`, async ({ page }) => {
    await servePseudo(page);
    await open(page, game.link + (game === GAMES.chess ? "?time=300" : ""));
    await play(page, game);
    const said = await message(page).textContent();
    await page.evaluate(() => (window.isSamePage = true));
    await button(page, "Settings").click();
    await languageField(page).focus();
    await languageField(page).selectOption("Русский");
    const english = async () => (await page.evaluate(allWords)).filter((text) => /[a-z]{3}/.test(text.replace(/Caselle|English|Italiano|Türkçe/, "")));
    await expect.poll(english).toEqual([]);
    await expect(languageField(page)).toBeFocused();
    await languageField(page).selectOption("English");
    await button(page, "Close").click();
    await expect(message(page)).toHaveText(said);
    await play(page, game, 6, 4);
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  });
}

test("a language that cannot be downloaded is not chosen, and the page says so", async ({ page }) => {
  await page.route("**/texts/tr/*", (route) => route.abort());
  await open(page, "/");
  await choose(page, "Türkçe");
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(/^Türkçe could not be downloaded/);
  await expect(languageField(page)).toHaveValue("Same as the browser");
  await open(page, "/maze?lang=tr");
  await expect(page.getByRole("alert")).toHaveText(/^Türkçe could not be downloaded/);
  await expectLanguage(page, "en");
  await play(page, GAMES.maze);
});

test("the loading and failure screens need no file to be in the language", async ({ page }) => {
  const waiting = [];
  await page.route("**/release-*/**", (route) => waiting.push(route));
  await page.goto("/chess/?lang=ru", { waitUntil: "commit" });
  await expect(page.locator("#loading")).toHaveText(RU.boot_loading);
  await page.route("**/release-*/**", (route) => route.abort());
  await Promise.all(waiting.map((route) => route.abort()));
  await expect(page.getByRole("alert")).toHaveText(RU.boot_not_loaded_why);
  await expect(button(page, RU.boot_try_again)).toBeFocused();
});

test("titles that were stored in English show in the language, and are searched in it", async ({ page }) => {
  await page.goto(BLANK);
  await page.evaluate((values) => Object.assign(localStorage, values) && null, SAMPLE_VALUES);
  await open(page, "/?lang=ru");
  await button(page, RU.recent_games).click();
  await page.getByLabel(RU.search).fill("ЧЕРНЫЕ ход");
  await expect(page.locator(".rows li").first()).toHaveText(/^Белые – Чёрные, .*Шахматы · .*2027/);
});

test("titles in English in the database get their facts, on the home page or in Recent games", async ({ page }) => {
  const { entries } = JSON.parse(readFileSync("tests/samples/backup-2.json", "utf8"));
  async function plant(title) {
    const { key, value } = entries.find(({ value }) => value.data.title === title);
    const [, , game, id] = key.split(".");
    await store(page, key, JSON.stringify(value));
    await store(page, `index.u.${(2 ** 48 - 1 - value.data.updated).toString(16)}.${game}.${id}.${title}`, "");
    return id;
  }
  await open(page, "/?lang=ru");
  await store(page, "caselle.current.maze", JSON.stringify({ version: 2, data: await plant("Classic maze, 2 steps") }));
  await page.reload();
  await expect(page.getByText(`${RU.maze_classic}, 2 шага`)).toBeVisible();
  await plant("White – Black, move 3");
  await button(page, RU.recent_games).click();
  await expect(page.locator(".rows li")).toHaveText([/^Белые – Чёрные, ход 3/, /^Классический лабиринт, 2 шага/]);
});

test("a worksheet is printed in the language, and its link and a PGN are the same in every one", async ({ page }) => {
  const made = [];
  for (const [language, texts] of [["en", textsOf("en")], ["tr", TR]]) {
    await open(page, `maze?print=1&w=8&h=8&keys=1&seed=1&lang=${language}`);
    for (const name of ["sheet_title", "sheet_name", "sheet_door", "sheet_answer_key"]) await expect(page.locator(".printout")).toContainText(texts[name]);
    const link = await page.getByLabel(texts.share_link, { exact: true }).inputValue();
    await open(page, "chess?moves=g1f3,g8f6");
    await more(page, texts.chess_export, texts.more);
    made.push([link, await page.getByLabel("PGN", { exact: true }).inputValue()]);
  }
  expect(made[0][1]).toContain("1. Nf3 Nf6");
  expect(made[1]).toEqual(made[0]);
});

test("odds, counts and lists are written as the language writes them", async ({ page }) => {
  await open(page, `${GAMES.mines.link}&lang=tr`);
  await page.locator("#Button-0-0").click();
  await page.keyboard.press("o");
  await expect(page.locator("#Button-0-1")).toHaveAccessibleName(`${TR.mines_cell_hidden}, %66,7`);
  await expect(page.locator("#Button-0-1")).toHaveText(/^66,7$|^67$/);
  for (const [rings, words] of [[21, "21 кольцо"], [22, "22 кольца"], [12, "12 колец"]]) {
    await open(page, `maze?grid=circle&h=${rings}&lang=ru`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Круг, ${words}`);
  }
  await open(page, "mines?w=200&h=200&mines=20000");
  await expect(page.locator(".counter b").first()).toHaveText(/^20\s000$/);
  await open(page, "chess?lang=it");
  await page.locator("[data-square=g1]").click();
  await expect(message(page)).toContainText("f3 o h3");
});
