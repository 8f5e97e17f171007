// Runs each job that the page sends. See src/browser/worker.rs for the other end.
"use strict";

importScripts("worker.js");
const ready = wasm_bindgen({ module_or_path: "worker_bg.wasm" });

/** @param {MessageEvent<[name: string, job: Uint8Array, file?: Blob]>} message */
async function run({ data: [name, job, file] }) {
  try {
    await ready;
    const bytes = file && new Uint8Array(await file.arrayBuffer());
    const answer = wasm_bindgen.run_job(name, job, bytes, (percent) => postMessage(percent));
    postMessage(answer, { transfer: answer ? [answer.buffer] : [] });
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
}

onmessage = run;
