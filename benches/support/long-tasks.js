// Gathers a page's long tasks into one row, which names the work that caused each.
import { millis, row } from "./report.js";

/** Several pages may share one `found`. */
export function watchLongTasks(page, found = []) {
  const takeLongest = () => page.evaluate(() => window.probe.longestTask());
  return {
    /** Drops the tasks so far, which belong to setting up. */
    forget: takeLongest,
    /** Puts the longest task since the last call down to this work. */
    async note(work) {
      const time = await takeLongest();
      if (time > 0) found.push(`${millis(time)} in ${work}`);
    },
    row: (during) => row({ work: `Tasks over 50 ms while ${during}`, ours: found.join("; ") || "none", target: "none", met: !found.length }),
  };
}
