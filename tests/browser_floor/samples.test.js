// scripts/check-browsers must reject a sample of each kind of feature that is too new, and pass its older neighbour.
import assert from "node:assert/strict";
import { test } from "node:test";

import loadWabt from "wabt";

import { checkCss } from "../../scripts/lib/browsers/css.js";
import { checkJs } from "../../scripts/lib/browsers/js.js";
import { checkPage } from "../../scripts/lib/browsers/page.js";
import { checkRust } from "../../scripts/lib/browsers/rust.js";
import { checkWasm } from "../../scripts/lib/browsers/wasm.js";

const wabt = await loadWabt();

/** Assembles the text, and adds a target_features section that claims the features. */
function checkWat(text) {
  const { buffer } = wabt.parseWat("sample", `(module ${text})`, { tail_call: true, extended_const: true, multi_memory: true }).toBinary({});
  const claim = Buffer.from("\x0ftarget_features\x02+\x07simd128+\x09tail-call");
  return checkWasm(Buffer.concat([buffer, Buffer.from([0, claim.length]), claim]));
}

/** `rejected` pairs each sample with what its report must mention. */
function samples(check, { passed, rejected }) {
  for (const code of passed) test(`passes ${code}`, async () => assert.deepEqual(await check(code), []));
  for (const [code, cause] of rejected) {
    test(`rejects ${code}`, async () => assert.match((await check(code)).map(({ text }) => text).join(), cause));
  }
}

samples(checkCss, {
  passed: ["a:is(b) { height: 100dvh; scrollbar-width: thin }", "@supports selector(:has(a)) { a:has(b) { top: 0 } }"],
  rejected: [
    ["a { color: light-dark(red, blue) }", /light-dark/],
    ["a { --ink: light-dark(red, blue) }", /light-dark/],
    ["a { color: rgb(from red r g b) }", /relative_syntax/],
    ["a:not(:has(b)) { top: 0 }", /has/],
    [":popover-open { top: 0 }", /popover-open/],
    ["a { align-items: safe center }", /safe/],
    ["a { grid-template-columns: subgrid }", /subgrid/],
    ["a { user-select: none }", /user-select/],
    ["a { b { top: 0 } }", /nesting/],
    ["@media (width > 1px) { a { top: 0 } }", /range_syntax/],
    ["@supports (display: grid) { a:has(b) { top: 0 } }", /has/],
  ],
});

samples(checkRust, {
  passed: ['css!(r#"top: 0; &.won b { top: 0; }"#)'],
  rejected: [
    ['css!(r#"b { color: light-dark(red, blue); }"#)', /light-dark/],
    ['<b style={format!("top:{top}px;height:1lh")} />', /lh/],
    ['<style>{ "a:has(b) { top: 0 }" }</style>', /has/],
    ['document().query_selector("dialog[open], :popover-open")', /popover-open/],
  ],
});

samples(checkJs, {
  passed: ["class A { #b = structuredClone(c?.at(-1)) }"],
  rejected: [
    ["if (a) requestIdleCallback(a)", /requestIdleCallback/],
    ["new window.CompressionStream(a)", /CompressionStream/],
    ["Promise.withResolvers()", /withResolvers/],
    ["AbortSignal.any([])", /any/],
    ["navigator.wakeLock", /wakeLock/],
    ["a.showPopover()", /showPopover/],
    ["class A { static {} }", /initialization_blocks/],
    ["/(?<=a)b/", /lookbehind/],
    ["/a/v", /Parsing error/],
  ],
});

samples(checkPage, {
  passed: ["<style>@media (max-width:1px){a{top:0}}</style><script src=a.js></script><script type=importmap>{\"a\":1}</script>"],
  rejected: [
    ["<style>@media (width<=1px){a{top:0}}</style>", /range_syntax/],
    ["<script>Promise.withResolvers()</script>", /withResolvers/],
  ],
});

samples(checkWat, {
  passed: ["(memory 1) (func (param externref) (memory.fill (i32.const 0) (i32.const 0) (i32.const 0)))"],
  rejected: [
    ["(func (drop (i32x4.splat (i32.const 0))))", /opcode/],
    ["(func (return_call 0))", /opcode/],
    ["(global i32 (i32.add (i32.const 1) (i32.const 2)))", /initializer/],
    ["(memory 1) (memory 1)", /memory/],
  ],
});
