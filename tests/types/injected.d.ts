// What the build gives the workers' scripts.
declare const RELEASE: string;
declare const ROUTES: string[];
/** Each file with its integrity hash, which may be empty. */
declare const FILES: Record<string, string>;
/** Like `FILES`, for each language. */
declare const TEXTS: Record<string, Record<string, string>>;
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  run_job(name: string, job: Uint8Array, file: Uint8Array | undefined, post: (news: number | Blob) => void): Answer | Promise<Answer>;
};
type Answer = Uint8Array<ArrayBuffer> | undefined;
