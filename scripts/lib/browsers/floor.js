// The oldest browsers that must play, from package.json, and what MDN's data says that they lack.
import { createRequire } from "node:module";

import browserslist from "browserslist";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const FLOOR = browserslist();

const MDN_NAMES = { ios_saf: "safari_ios" };

/** Negative if version `a` is the older. A version such as "preview" gives NaN. */
function compare(a, b) {
  const [[majorA, minorA = 0], [majorB, minorB = 0]] = [a, b].map((text) => text.replace("≤", "").split("."));
  return majorA === majorB ? minorA - minorB : majorA - majorB;
}

function supports(statement, version) {
  const { version_added: added, version_removed: removed, flags, prefix, alternative_name: otherName } = statement;
  if (!added || flags || prefix || otherName) return false;
  return compare(added, version) <= 0 && !(removed && compare(removed, version) <= 0);
}

/** The browsers of the floor that lack `feature`, an entry in MDN's data. Partial support counts as support. */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return FLOOR.filter((browser) => {
    const [name, version] = browser.split(" ");
    return ![support[MDN_NAMES[name] ?? name] ?? []].flat().some((statement) => supports(statement, version));
  });
}

/** The entry at a dotted path, such as "css.selectors.has". */
export const featureAt = (path) => path.split(".").reduce((entry, key) => entry?.[key], mdn);
