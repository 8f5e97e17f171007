// Loads wasm into Node. Each call gives a new instance, with memory of its own.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { DIST } from "../../tests/browser/support/chromium.js";

function load(path) {
  const bindings = new Function(`${readFileSync(`${path}.js`, "utf8")}; return wasm_bindgen;`)();
  const { memory } = bindings.initSync({ module: readFileSync(`${path}_bg.wasm`) });
  return { ...bindings, memory };
}

/** What `build_wasm` in wasm.sh made under this name. */
export const loadBuilt = (name) => load(join("target/bench", name));

/** The built site's own worker. `run` takes a job's bytes and gives the answer's. */
export function loadWorker(game) {
  const release = readdirSync(DIST).find((name) => name.startsWith("release"));
  const { run_job, memory } = load(join(DIST, release, "worker"));
  return { run: (job, file) => run_job(game, job, file, () => {}), memory };
}
