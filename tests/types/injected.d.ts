// What the build gives the workers' scripts.
declare const RELEASE: string;
declare const ROUTES: string[];
declare const FILES: string[];
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  run_job(name: string, job: Uint8Array, file: Uint8Array | undefined, onprogress: (percent: number) => void): Uint8Array<ArrayBuffer> | undefined;
};
