import js from "@eslint/js";
import globals from "globals";

const injected = Object.fromEntries(["wasm_bindgen", "RELEASE", "ROUTES", "FILES", "TEXTS"].map((name) => [name, "readonly"]));

export default [
  { ignores: ["**/target", "dist", "test-results"] },
  js.configs.recommended,
  // Tests and benchmarks run in Node, and pass functions to the page.
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["static/*.js"], ignores: ["static/*worker*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // It must parse in a browser that is too old to play. ES5 has no `catch` without a name.
  { files: ["static/first.js"], languageOptions: { ecmaVersion: 5 }, rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
  { files: ["static/*worker*.js"], languageOptions: { sourceType: "script", globals: { ...globals.worker, ...injected } } },
];
