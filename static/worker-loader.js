// Runs each job that the page sends. See src/browser/job_run.rs for the other end.
"use strict";

/** @type {Promise<unknown> | undefined} */
let ready;
let hasPanicked = false;

Object.assign(self, {
  /** src/bin/worker.rs calls this. @param {string} text */
  notePanic(text) {
    hasPanicked = true;
    console.error(text);
  },
});

/** Takes the lock that has this worker's name, and never releases it. See startWorker in boot.js. */
function takeLock() {
  return new Promise((taken, refused) => navigator.locks.request(self.name, () => new Promise(() => taken(null))).catch(refused));
}

async function load() {
  // Plain HTTP has no locks, and nor has a browser that blocks storage.
  await takeLock().then(() => postMessage("locked"), () => {});
  importScripts("worker.js");
  await wasm_bindgen({ module_or_path: "worker_bg.wasm" });
}

/** @param {MessageEvent<[name: string, job: Uint8Array, file?: Blob]>} message */
async function run({ data: [name, job, file] }) {
  postMessage(0);
  let failure = "download";
  try {
    await (ready ??= load());
    failure = "file";
    const bytes = file && new Uint8Array(await file.arrayBuffer());
    failure = "fault";
    const answer = await wasm_bindgen.run_job(name, job, bytes, (news) => postMessage(news));
    postMessage(answer ?? failure, { transfer: answer ? [answer.buffer] : [] });
  } catch (error) {
    report(error, failure);
  }
}

/**
 * @param {unknown} error
 * @param {string} failure
 */
function report(error, failure) {
  console.error(error);
  const isOutOfMemory = error instanceof RangeError || (error instanceof WebAssembly.RuntimeError && !hasPanicked);
  postMessage(isOutOfMemory ? "memory" : failure);
}

onmessage = run;
// A job that has waited for the store goes on outside `run`, and its promise never settles after a trap.
addEventListener("unhandledrejection", (event) => report(event.reason, "fault"));
addEventListener("error", (event) => {
  event.preventDefault();
  report(event.error, "fault");
});
