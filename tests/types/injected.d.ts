// What the build gives the workers' scripts.
declare const RELEASE: string;
declare const ROUTES: string[];
/** Each file with its integrity hash, which may be empty. */
declare const FILES: Record<string, string>;
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  run_job(name: string, job: Uint8Array, file: Uint8Array | undefined, onprogress: (percent: number) => void): Uint8Array<ArrayBuffer> | undefined;
};
