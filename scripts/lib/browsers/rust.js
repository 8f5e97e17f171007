// Checks the CSS that is written in Rust: stylist's sheets, inline styles and selectors.
import { checkCss } from "./css.js";

/** Puts a number in place of each of `format!`'s arguments. */
const filled = (text) => text.replace(/\{[^{}]*\}/g, "0");

/** Each pattern captures a string, which its function makes into a style sheet. */
const SOURCES = [
  [/\bcss!\(\s*(?:r#"(.*?)"#|"(.*?)")/dgs, (text) => `a { ${text} }`],
  [/\bstyle(?:=| =|", )[^;"]*"([\w-]+:[^"]*)"/dg, (text) => `a { ${filled(text).replace(/;0$/, "")} }`],
  [/<style\b[^>]*>\{ "([^"]*)"/dg, (text) => text],
  [/\b(?:query_selector(?:_all)?|closest|is_within)\(\s*(?:&format!\()?"([^"]*)"/dg, (text) => `${filled(text)} {}`],
];

export async function checkRust(code) {
  const findings = [];
  for (const [pattern, asSheet] of SOURCES) {
    for (const match of code.matchAll(pattern)) {
      const [start, end] = match.indices[1] ?? match.indices[2];
      const linesAbove = code.slice(0, start).split("\n").length - 1;
      const sheet = "\n".repeat(linesAbove) + asSheet(code.slice(start, end));
      findings.push(...(await checkCss(sheet, { mayNest: true })));
    }
  }
  return findings;
}
