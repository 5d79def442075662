import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { flagsOf, includeFrom, load } from "spry-compiler";

const spry = await load();
const fragment = (body, head = "") => ({
  name: "a.frag",
  text: `#version 450\n${head}\nlayout(location = 0) out vec4 colour;\nvoid main() { ${body} }\n`,
});
const white = fragment("colour = vec4(1);");
const listingOf = (result) => (assert.ok(result.succeeded, result.log), spry.listing(result.modules[0].words));
const codesOf = (result) => result.diagnostics.map(({ code }) => code);

test("the WebAssembly is at most 900 KB with Brotli, and the package has its version", () => {
  const packed = brotliCompressSync(readFileSync(new URL("../dist/library.wasm", import.meta.url)));
  assert.ok(packed.length <= 900_000, `${packed.length} bytes`);
  assert.equal(spry.version, JSON.parse(readFileSync(new URL("../package.json", import.meta.url))).version);
});

test("the options reach the compiler", () => {
  const options = { target: "vulkan1.3", defines: { GREY: "0.25 + 0.5" }, optimize: "speed", debug: "lines" };
  const result = spry.compile(fragment("colour = vec4(GREY);"), options);
  assert.deepEqual([result.modules[0].stage, ...result.modules[0].words.slice(0, 2)], ["frag", 0x07230203, 0x10600]);
  assert.match(listingOf(result), /Constant 1061158912[^]*Line \d+ 4 /);
  assert.deepEqual(spry.compile(white, { target: "none" }).modules, []);
  assert.match(spry.preprocess(fragment("N"), { defines: { N: 7 } }).preprocessed, /\{ 7 \}/);
});

test("HLSL takes its stage from the source, and its rules from the dialect", () => {
  const source = { name: "a", stage: "frag", text: "float4 PS(float2 uv : TEXCOORD3) : SV_Target { return uv.xyxy; }" };
  const { modules } = spry.compile(source, { language: "hlsl", dialect: "dxc", entryPoint: "PS" });
  assert.equal(spry.reflect([modules[0].words]).modules[0].inputs[0].name, "in.var.TEXCOORD3");
});

test("several sources are linked, and reflected as one layout", () => {
  const block = "layout(set = 1, binding = 2) uniform Frame { float time; vec3 tint; };";
  const vertex = { name: "a.vert", text: `#version 450\n${block}\nvoid main() { gl_Position = vec4(time); }` };
  const modules = spry.compile([fragment("colour = tint.xyzz;", block), vertex]).modules.map(({ words }) => words);
  const [{ set, bindings }] = spry.reflect(modules).layout.sets;
  assert.deepEqual([set, bindings[0].binding, bindings[0].stages], [1, 2, 0x11]);
  assert.match(spry.hostStructs(modules), /offsetof\(Frame, tint\) == 16/);
  assert.match(spry.hostStructs(modules, "rust", "Gpu"), /pub struct GpuFrame/);
  assert.throws(() => spry.reflect([modules[0].subarray(0, 9)]), { name: "SpryError", message: /cut off/ });
});

test("diagnostics are data, with columns as JavaScript counts them", () => {
  const result = spry.compile(fragment("/* é😀 */ color = vec4(1);"));
  const [{ code, file, line, column, endColumn, fixes }] = result.diagnostics;
  assert.deepEqual([code, file, line, column, endColumn], ["undeclared-identifier", "a.frag", 4, 25, 30]);
  assert.equal(fixes[0].replacement, "colour");
  assert.deepEqual([result.succeeded, result.modules], [false, []]);
  assert.match(result.log, /^ERROR: a.frag:4:/);
});

test("includes come from the callback", () => {
  const source = fragment("colour = vec4(k);", '#include "lib/a.h"');
  const files = { "lib/a.h": '#include "../b.h"\n#include <b.h>', "b.h": "#pragma once\nconst float k = 2;" };
  const result = spry.compile(source, { include: includeFrom(files) });
  assert.match(listingOf(result), /Constant 1073741824/);
  assert.deepEqual(result.includedFiles, ["lib/a.h", "b.h"]);
  assert.match(spry.compile(source, { include: () => undefined }).log, /lib\/a\.h/);
});

test("what the callback throws comes out, and does no harm", () => {
  const source = fragment("", '#include "a.h"');
  const thrown = new RangeError("mine");
  const throwing = () => {
    throw thrown;
  };
  assert.throws(() => spry.compile(source, { include: throwing }), thrown);
  assert.throws(() => spry.analyze(source, { include: throwing }), thrown);
  assert.throws(() => spry.compile(source, { include: async () => ({}) }), /cannot be async/);
  assert.throws(() => spry.compile(source, { include: () => spry.compile(white) }), /cannot use the compiler/);
  assert.ok(spry.compile(white).succeeded);
});

test("an option or a flag that would do nothing is refused", () => {
  assert.throws(() => flagsOf({ optimise: "speed" }), TypeError);
  assert.throws(() => flagsOf({ optimize: true }), TypeError);
  for (const flags of [["-o", "a.spv"], ["-H"], ["-Ilib"], ["b.vert"], ["--spirv-val"], ["--nonsense"], ["-e"]])
    assert.deepEqual(codesOf(spry.compile(white, { flags })), ["bad-argument"], flags[0]);
  assert.match(spry.compile({ ...white, name: "a.txt" }).log, /gives no stage/);
});

test("deep nesting is an error, and what is just within the limit compiles", () => {
  const shapes = [
    (n) => `colour = ${"abs(".repeat(n)}colour${")".repeat(n)};`,
    (n) => `${"if (colour.x > 0) { ".repeat(n)}colour.y = 1;${" }".repeat(n)}`,
  ];
  for (const shape of shapes) {
    assert.ok(spry.compile(fragment(shape(120)), { optimize: "speed" }).succeeded);
    assert.match(spry.compile(fragment(shape(100_000))).log, /256/);
  }
});

test("a full JavaScript stack is an error result", () => {
  const source = fragment(`colour = ${"abs(".repeat(120)}colour${")".repeat(120)};`);
  const codes = new Set();
  const descend = () => {
    try {
      descend();
    } catch {
      // On the way back, each level has a little more room.
    }
    if (!codes.has("out-of-stack")) codes.add(codesOf(spry.compile(source))[0]);
  };
  descend();
  assert.ok(codes.has("out-of-stack"));
  assert.ok(spry.compile(source).succeeded);
});

test("running out of memory is an error result, after which compiles and analyses go on", async () => {
  const small = await load({ memoryLimit: 16 * 2 ** 20 });
  const shader = small.analyze(white);
  const large = [fragment("colour += colour.yzwx;".repeat(100_000)), fragment(" ".repeat(2 ** 25))];
  for (const source of large) {
    assert.deepEqual(codesOf(small.compile(source)), ["out-of-memory"]);
    assert.deepEqual(codesOf(small.analyze(source).result), ["out-of-memory"]);
    assert.deepEqual(small.compile(white).modules, spry.compile(white).modules);
    assert.equal(shader.outline("a.frag").length, 2);
  }
  for (let i = 0; i < 3000; ++i) small.analyze(white).dispose();
  assert.ok(small.analyze(white).result.succeeded);
});

test("the editor's questions speak in indices of the strings", () => {
  const header = "\uFEFF// 😀 Scales.\r\nlayout(binding = 3) uniform B { vec3 axis; float gain; };";
  const source = fragment(
    "/* 表😀 */ float x = gain; colour = vec4(mix(x, x, axis.x));",
    '#include "b.h"\n#if 0\nno\n#endif',
  );
  const shader = spry.analyze(source, { include: includeFrom({ "b.h": header }) });
  const at = (text) => ["a.frag", source.text.indexOf(text)];
  const textOf = ({ file, start, end }) => (file === "b.h" ? header : source.text).slice(start, end);
  const hover = shader.hover(...at("gain"));
  assert.deepEqual([textOf(hover), hover.declaration], ["gain", "float gain"]);
  assert.match(hover.placements[0], /offset 12/);
  assert.deepEqual(shader.definitions(...at("gain")).map(textOf), ["gain"]);
  assert.deepEqual(shader.references(...at("x =")).map(textOf), ["x", "x", "x"]);
  assert.equal(shader.complete(...at("in;")).items[0].name, "gain");
  assert.equal(shader.helpWithCall(...at("axis.x")).activeParameter, 2);
  assert.deepEqual(shader.rename(...at("x ="), "y").edits.map(textOf), ["x", "x", "x"]);
  assert.ok(shader.rename(...at("x ="), "axis").refusal);
  assert.equal(shader.links("a.frag")[0].target, "b.h");
  assert.match(textOf(shader.inactive("a.frag")[0]), /no/);
  assert.ok(shader.names("a.frag").map(textOf).includes("axis"));
  assert.match(shader.hints("b.h")[0].text, /binding 3/);
  assert.deepEqual(shader.findings(), []);
});
