// Checks the styles and scripts inside a built page, because a minifier may rewrite them in newer syntax.
import { checkCss } from "./css.js";
import { checkJs } from "./js.js";

/** Every route's page has the same blocks, and each is reported once. */
const seen = new Set();

export async function checkPage(html) {
  const findings = [];
  for (const [block, tag, attributes, code] of html.matchAll(/<(style|script)\b([^>]*)>(.*?)<\/\1>/gs)) {
    if (seen.has(block) || /json|importmap/.test(attributes)) continue;
    seen.add(block);
    const found = await (tag === "style" ? checkCss(code) : checkJs(code));
    findings.push(...found.map(({ text }) => ({ text: `in a <${tag}>: ${text}` })));
  }
  return findings;
}
