// Checks the sources and the built site in the folder given, and fails if the floor lacks anything that they use.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { checkCss } from "./css.js";
import { FLOOR } from "./floor.js";
import { checkJs } from "./js.js";
import { checkPage } from "./page.js";
import { checkRust } from "./rust.js";
import { checkWasm } from "./wasm.js";

const site = process.argv[2];
const CHECKS = [
  ["styles", ".css", checkCss],
  ["src", ".rs", checkRust],
  ["static", ".js", checkJs],
  [site, ".html", checkPage],
  [site, ".js", checkJs],
  [site, ".wasm", checkWasm],
];

function complain(text) {
  console.error(text);
  process.exitCode = 1;
}

console.log(`The floor: ${FLOOR.join(", ")}`);
for (const [folder, ending, check] of CHECKS) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  if (!files.length) complain(`${folder} has no ${ending} file to check.`);
  for (const file of files.map((name) => join(folder, name))) {
    const findings = await check(readFileSync(file, ending === ".wasm" ? null : "utf8"));
    for (const { line, text } of findings) complain(`${file}${line ? `:${line}` : ""}: ${text}`);
  }
  console.log(`Checked ${files.length} ${ending} in ${folder}`);
}
if (process.exitCode) console.error("If a feature's absence does no harm, say why in scripts/lib/browsers/allowed.js.");
