import js from "@eslint/js";
import globals from "globals";

const injected = Object.fromEntries(["wasm_bindgen", "RELEASE", "ROUTES", "FILES"].map((name) => [name, "readonly"]));

export default [
  { ignores: ["**/target", "dist"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and pass functions to the page.
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["static/boot.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["static/*worker*.js"], languageOptions: { sourceType: "script", globals: { ...globals.worker, ...injected } } },
];
