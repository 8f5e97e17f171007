// The texts of each language, a pseudo-language, and what a page shows of them.
import { readFileSync, readdirSync } from "node:fs";

const LOCALES = new URL("../../../locales/", import.meta.url);
export const LANGUAGES = readdirSync(LOCALES);

/** A language's messages of one line, by name. */
export function textsOf(language) {
  const files = readdirSync(new URL(language, LOCALES)).map((file) => readFileSync(new URL(`${language}/${file}`, LOCALES), "utf8"));
  return Object.fromEntries([...files.join("\n").matchAll(/^(\w+) = (.*)$/gm)].map(([, name, text]) => [name, text]));
}

/** A third longer, and in Cyrillic, so that any Latin letter on the page is not from the texts. */
export const pseudo = (text) =>
  text.replace(/[aeiou]/g, "$&$&").replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + (letter < "a" ? 0x410 - 65 : 0x430 - 97)));

/** Serves English, made `pseudo`, in place of Russian. `Intl` then writes no Latin letters either. */
export function servePseudo(page) {
  // eslint-disable-next-line no-control-regex -- They are those of src/i18n/codes.rs: a fact's number, or a key.
  const codesOrWords = /([\x01\x02].|\x03.*?\x04)|[a-z]+/gi;
  return page.route("**/texts/ru/*", async (route) => {
    const english = await (await route.fetch({ url: route.request().url().replace("/ru/", "/en/") })).text();
    await route.fulfill({ body: english.replace(codesOrWords, (words, codes) => codes ?? pseudo(words)) });
  });
}

/** Runs in the page: everything that it shows or speaks. */
export function allWords() {
  const texts = [document.title];
  for (const element of document.querySelectorAll("body :not(style, script, noscript, textarea)")) {
    texts.push(...["aria-label", "title", "placeholder", "alt", "abbr"].map((name) => element.getAttribute(name) ?? ""));
    texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
  }
  return texts;
}

/** Runs in the page: each text that reaches past the screen's sides, its button, or a box that cuts it off. */
export function overflowing() {
  const isOnlySpoken = (box) => box && (getComputedStyle(box).clipPath === "inset(50%)" || isOnlySpoken(box.parentElement));
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
  const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node, currentNode: { parentElement } } = walker;
    // The boards pan.
    if (!parentElement.checkVisibility() || parentElement.closest(".window, svg, option") || isOnlySpoken(parentElement)) continue;
    const range = new Range();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    const isOutside = ({ left, right }) => text.width > 0 && (text.left < left - 1 || text.right > right + 1);
    let fits = !isOutside({ left: 0, right: innerWidth });
    for (let box = parentElement; box && fits; box = box.parentElement) {
      const [room, isControl] = [box.getBoundingClientRect(), box.matches("button, a, td, th")];
      if (isControl || getComputedStyle(box).overflowX !== "visible") fits = !isOutside(room);
      if (isControl && text.width > 0) fits &&= text.top > room.top - 2 && text.bottom < room.bottom + 2;
    }
    if (!fits) found.push(node.data);
  }
  return found;
}

/** Runs in the page: each word that is broken over two lines. */
export function brokenWords() {
  const isOnlySpoken = (box) => box && (getComputedStyle(box).clipPath === "inset(50%)" || isOnlySpoken(box.parentElement));
  const found = [];
  const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1 && !isOnlySpoken(walker.currentNode.parentElement)) found.push(word);
    }
  }
  return found;
}
