// The rows of the benchmark table.

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const millis = (time) => `${time.toFixed(time < 10 ? 2 : time < 100 ? 1 : 0)} ms`;
export const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** Prints a row. Without `met`, the figure has no target. */
export function row({ work, ours, peer = "", target = "", met }) {
  console.log(`| ${work} | ${ours} | ${peer} | ${target} | ${met === undefined ? "" : met ? "met" : "MISSED"} |`);
}
