// Has a page's workers tell the size of their wasm memory, on the channel `memory`.

/** Runs in the worker, and tells the size of its wasm memory just before it answers. */
function reportMemory() {
  let memory;
  const [instantiate, post] = [WebAssembly.instantiateStreaming, globalThis.postMessage];
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    memory = result.instance.exports.memory;
    return result;
  };
  const channel = new BroadcastChannel("memory");
  globalThis.postMessage = (data, ...rest) => {
    if (data instanceof Uint8Array) channel.postMessage(memory.buffer.byteLength);
    post.call(globalThis, data, ...rest);
  };
}

export async function watchWorkerMemory(page) {
  await page.context().route("**/worker-loader.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${reportMemory})();${await response.text()}` });
  });
}
