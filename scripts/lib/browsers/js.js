// Checks a script against the floor with ESLint, whose lists of forbidden names are made from MDN's data.
import { ESLint } from "eslint";

import { ALLOWED_JS } from "./allowed.js";
import { featureAt, lacking, mdn } from "./floor.js";

/** Later syntax does not parse. */
const EDITION = 2022;
/** The parts of that edition that came late to some browser. */
const LATE_SYNTAX = {
  StaticBlock: "javascript.classes.static.initialization_blocks",
  "Literal[regex.pattern=/\\(\\?<[=!]/]": "javascript.regular_expressions.lookbehind_assertion",
};
const GLOBAL_OBJECTS = ["window", "self", "globalThis"];
/** Objects that are known by their variable's name. */
const VARIABLES = { Document: "document", Navigator: "navigator", History: "history", Performance: "performance" };

const entriesOf = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");
const OWNERS = [...entriesOf(mdn.api), ...entriesOf(mdn.javascript.builtins), ["WebAssembly", mdn.webassembly.api]];

/** An object's members, under the names that a script uses. Other keys with an underscore are notes on behaviour. */
function membersOf(owner) {
  return entriesOf(owner)
    .map(([key, member]) => [key.replace(/_static$/, "").replace(/^(.*)_event$/, "on$1"), member])
    .filter(([name]) => !name.includes("_"));
}

/** ESLint's option that forbids `what`, unless the floor has one of `features`. */
function forbid(label, features, what) {
  const browsers = features.map(lacking);
  if (Object.hasOwn(ALLOWED_JS, label) || browsers.some((list) => !list.length)) return [];
  return [{ ...what, message: `${label} is not in ${browsers[0].join(", ")}.` }];
}

function featuresByName(entries) {
  const features = new Map();
  for (const [name, feature] of entries) features.set(name, [...(features.get(name) ?? []), feature]);
  return [...features];
}

const globals = featuresByName([...OWNERS, ...membersOf(mdn.api.Window), ...membersOf(mdn.api.WorkerGlobalScope)]);
const properties = [
  ...GLOBAL_OBJECTS.flatMap((object) => globals.flatMap(([name, all]) => forbid(name, all, { object, property: name }))),
  ...OWNERS.flatMap(([name, owner]) => {
    const object = VARIABLES[name] ?? name;
    return featuresByName(membersOf(owner)).flatMap(([property, all]) => forbid(`${object}.${property}`, all, { object, property }));
  }),
  // The type of any other object is unknown, so a member is forbidden only if the floor has it on no type at all.
  ...featuresByName(OWNERS.flatMap(([, owner]) => membersOf(owner))).flatMap(([property, all]) => forbid(`.${property}`, all, { property })),
];
const syntax = Object.entries(LATE_SYNTAX).flatMap(([selector, path]) => forbid(path, [featureAt(path)], { selector }));

const config = {
  languageOptions: { ecmaVersion: EDITION },
  rules: {
    "no-restricted-globals": ["error", ...globals.flatMap(([name, all]) => forbid(name, all, { name }))],
    "no-restricted-properties": ["error", ...properties],
    "no-restricted-syntax": ["error", ...syntax],
  },
};

const eslint = new ESLint({ overrideConfigFile: true, overrideConfig: config, allowInlineConfig: false });

export async function checkJs(code) {
  const [{ messages }] = await eslint.lintText(code);
  return messages.map(({ line, message }) => ({ line, text: message }));
}
