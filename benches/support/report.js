// The rows of the benchmark table.

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const millis = (time) => `${time.toFixed(time < 0.1 ? 3 : time < 10 ? 2 : time < 100 ? 1 : 0)} ms`;
export const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
export const ratio = (value) => `${value.toFixed(value < 2 ? 2 : 1)}×`;

/**
 * Prints a row. Without `met`, the figure has no target.
 * An `extra` row is left out of docs/performance.md unless it is a miss. scripts/bench knows it by its first word.
 */
export function row({ work, ours, peer = "", target = "", met, extra = false }) {
  const mark = extra && met !== false ? "Extra: " : "";
  console.log(`| ${mark}${work} | ${ours} | ${peer} | ${target} | ${met === undefined ? "" : met ? "met" : "MISSED"} |`);
}

/** Prints our time beside a peer's. The target is to be at least `least` times as fast. */
export function peerRow({ ours, peer, theirs, least, ...rest }) {
  const speed = theirs / ours;
  const goal = least && { target: `${least}× as fast`, met: speed >= least };
  row({ ours: `${millis(ours)}, ${ratio(speed)} as fast`, peer: `${peer}, ${millis(theirs)}`, ...goal, ...rest });
}
