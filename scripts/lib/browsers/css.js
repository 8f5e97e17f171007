// Checks CSS against the floor with stylelint, and looks up in MDN's data what its plugin does not know.
import postcss from "postcss";
import stylelint from "stylelint";

import { ALLOWED_CSS } from "./allowed.js";
import { FLOOR, featureAt, lacking } from "./floor.js";

const config = {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { browserslist: FLOOR }] },
};
const FUNCTION_GROUPS = ["types", "types.color", "types.basic-shape", "types.gradient", "types.image"];

async function stylelintFindings(code) {
  // The plugin would pass anything inside any `@supports`.
  const unguarded = code.replace(/@supports[^{\n]*/g, "@media all");
  const { warnings } = (await stylelint.lint({ code: unguarded, config })).results[0];
  return warnings.map(({ line, text }) => ({
    line,
    id: text.match(/featureId: ([^)]+)/)?.[1] ?? text,
    text: text.replace(/\.( See http| \(featureId).*/, ""),
  }));
}

/** The paths in MDN's data that a declaration may use: its property, keywords and functions. */
function featuresOf({ prop, value, parent }) {
  const hasPrefixedTwin = parent.some((other) => other.prop === `-webkit-${prop}`);
  const ids = hasPrefixedTwin ? [] : [`properties.${prop}`];
  for (const [, word, call, from] of value.matchAll(/(?<![\w#-])([a-z][\w-]*)(\((\s*from\s)?)?/g)) {
    if (from) ids.push(`types.color.${word}.relative_syntax`);
    if (call) ids.push(...FUNCTION_GROUPS.map((group) => `${group}.${word}`));
    else if (!hasPrefixedTwin) ids.push(`properties.${prop}.${word}`);
  }
  return ids;
}

function otherFindings(root, mayNest) {
  const findings = [];
  root.walk((node) => {
    const isNested = node.nodes && node.parent.type === "rule";
    const ids = node.type === "decl" ? featuresOf(node) : isNested && !mayNest ? ["selectors.nesting"] : [];
    for (const id of ids) {
      const browsers = lacking(featureAt(`css.${id}`));
      if (browsers.length) findings.push({ line: node.source.start.line, id, text: `not in ${browsers.join(", ")}` });
    }
  });
  return findings;
}

const isAllowed = ({ id }) => Object.keys(ALLOWED_CSS).some((allowed) => `${id}.`.startsWith(`${allowed}.`));

/** Whether the finding is inside an `@supports` that asks for that very feature. */
function isGuarded(root, { line, id }) {
  let guarded = false;
  root.walkAtRules("supports", ({ params, source }) => {
    const isAskedFor = !params.startsWith("not") && params.match(/[\w-]+/g).includes(id.split(".").at(-1));
    guarded ||= isAskedFor && source.start.line <= line && line <= source.end.line;
  });
  return guarded;
}

/** What the floor lacks, as `{ line, text }`. `mayNest` is for stylist's sheets, which it flattens. */
export async function checkCss(code, { mayNest = false } = {}) {
  const root = postcss.parse(code);
  const findings = [...otherFindings(root, mayNest), ...(await stylelintFindings(code))];
  const distinct = new Map(findings.map((finding) => [`${finding.line} ${finding.id}`, finding]));
  return [...distinct.values()]
    .filter((finding) => !isAllowed(finding) && !isGuarded(root, finding))
    .map(({ line, id, text }) => ({ line, text: `${id}: ${text}` }));
}
