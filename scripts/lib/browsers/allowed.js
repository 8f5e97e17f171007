// What the site may use although a browser of the floor lacks it, and why that does no harm.

/** By path under `css` in MDN's data. A feature may also stand inside an `@supports` that names it. */
export const ALLOWED_CSS = {
  "at-rules.page": "Without it a printed game has the browser's own margins.",
  "properties.-webkit-tap-highlight-color": "Only the browsers that have it flash on a tap.",
  "properties.-webkit-touch-callout": "Only iOS has the callout.",
  "properties.accent-color": "Safari has it, but does not adjust the contrast of the tick.",
  "properties.break-before.avoid": "Without it a printed game's result may begin a column.",
  "properties.cursor": "A touch screen shows no cursor.",
  "properties.forced-color-adjust": "Safari has no forced colours.",
  "properties.outline": "Before 16.4, Safari draws it with square corners.",
  "properties.overflow-anchor": "A browser without it has no scroll anchoring to turn off.",
  "properties.resize": "On iOS a text area keeps its size.",
  "properties.scrollbar-width": "Without it a scroll bar has its usual width.",
};

/** By global, `Owner.member` or `.member`, as the check reports it. */
export const ALLOWED_JS = {
  ".capture": "An option of addEventListener, and not the property of a file input.",
  ".detached": "wasm-bindgen has another test for when it is undefined.",
  ".format": "A method of Intl.DateTimeFormat, which the floor has. The check does not look inside Intl.",
  ".getLayoutMap": "It is called only if there is a navigator.keyboard.",
  ".imageSmoothingQuality": "Without it, a thin line in a very large picture may be traced with gaps.",
  ".keyboard": "See navigator.keyboard.",
  ".locale": "One of the resolved options of Intl.DateTimeFormat, which the floor has.",
  ".memory": "The wasm module's export, and not performance.memory.",
  ".node": "getrandom looks for Node's process.versions.node.",
  "navigator.keyboard": "Without it, Help names the keys of a US keyboard.",
};
