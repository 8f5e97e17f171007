// Validates a module with only the features that the floor has. WABT takes no notice of a target_features section.
import loadWabt from "wabt";

import { lacking, mdn } from "./floor.js";

/** WABT's name for each feature, and MDN's. */
const FEATURES = {
  bulk_memory: "bulk-memory-operations",
  exceptions: "exceptionsFinal",
  extended_const: "extended-constant-expressions",
  function_references: "typedFunctionReferences",
  gc: "garbage-collection",
  memory64: "memory64",
  multi_memory: "multiMemory",
  multi_value: "multi-value",
  reference_types: "reference-types",
  relaxed_simd: "relaxed-SIMD",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
  threads: "threads-and-atomics",
};

const isOnFloor = (name) => name in mdn.webassembly && !lacking(mdn.webassembly[name]).length;
const features = Object.fromEntries(Object.entries(FEATURES).map(([flag, name]) => [flag, isOnFloor(name)]));
const wabt = await loadWabt();

export function checkWasm(bytes) {
  let module;
  try {
    module = wabt.readWasm(new Uint8Array(bytes), features);
    module.validate(features);
    return [];
  } catch (error) {
    return [{ text: error.message.split("\n").slice(0, 2).join(" ") }];
  } finally {
    module?.destroy();
  }
}
