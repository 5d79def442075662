// Times the package against the native library and against @webgpu/glslang. docs/performance.md has the method.
//   node web/bench/run.js BUILD_FOLDER [SHADER...]
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { flagsOf, load } from "spry-compiler";

const [build, ...given] = process.argv.slice(2);
const own = ["shaders", "hlsl"].map((name) => fileURLToPath(new URL(`../../bench/${name}`, import.meta.url)));
const paths = given.length > 0 ? given : own.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
const rounds = 11;
const peerStages = { ".vert": "vertex", ".frag": "fragment", ".comp": "compute" };

// Its loader takes a Node that has `fetch` for a browser.
delete globalThis.fetch;
// And awaiting the module itself never ends, since its `then` gives the module again.
const loadPeer = () => ({ ...createRequire(import.meta.url)("@webgpu/glslang")(), then: undefined });

/** In microseconds. */
function mean(call, milliseconds) {
  const start = performance.now();
  let calls = 0;
  for (; performance.now() - start < milliseconds; ++calls) call();
  return (1000 * (performance.now() - start)) / calls;
}

async function cold(loadCompiler, compile) {
  const start = performance.now();
  const compiler = await loadCompiler();
  compile(compiler, "#version 450\nvoid main() { gl_Position = vec4(1); }");
  return [compiler, performance.now() - start];
}

const [spry, ourCold] = await cold(load, (compiler, text) => compiler.compile({ name: "a.vert", text }));
const [peer, peerCold] = await cold(loadPeer, (compiler, text) => compiler.compileGLSL(text, "vertex", false));

function contestOf(path, optimize) {
  const source = { name: path, text: readFileSync(path, "utf8") };
  const options = { target: "vulkan1.2", optimize, flags: ["--amb", "--aml"] };
  if (!spry.compile(source, options).succeeded) return [];
  const stage = optimize ? undefined : peerStages[extname(path)];
  const calls = [() => spry.compile(source, options)];
  if (stage) calls.push(() => peer.compileGLSL(source.text, stage, false, "1.5"));
  try {
    calls[1]?.();
  } catch {
    calls.pop();
  }
  const native = () => Number(execFileSync(join(build, "bench/spry_bench_timer"), [...flagsOf(options), path]));
  return [{ name: basename(path) + (optimize ? " -O" : ""), calls, native, samples: [] }];
}

const contests = [undefined, "speed"].flatMap((optimize) => paths.flatMap((path) => contestOf(path, optimize)));
// The engine compiles hot functions again, in the background.
for (const { calls } of contests) calls.forEach((call) => mean(call, 300));
// A shader's samples lie far apart, so that a busy moment of the machine spoils few of them.
for (let round = 0; round < rounds; ++round)
  for (const { calls, native, samples } of contests) samples.push([native(), ...calls.map((call) => mean(call, 20))]);

console.log("| Warm | Native, µs | Package, µs | To native | @webgpu/glslang, µs | To the package |");
console.log("|---|--:|--:|--:|--:|--:|");
const ratios = [[], []];
for (const { name, samples } of contests) {
  const times = samples[0].map((_, i) => Math.min(...samples.map((sample) => sample[i])));
  const cells = times.flatMap((time, i) => {
    if (i === 0) return time.toFixed(0);
    ratios[i - 1].push(time / times[i - 1]);
    return [time.toFixed(0), `${ratios[i - 1].at(-1).toFixed(1)}x`];
  });
  console.log(`| ${name} | ${cells.join(" | ")} |`);
}
const [toNative, toPackage] = ratios.map((all) => Math.exp(all.reduce((sum, x) => sum + Math.log(x), 0) / all.length));
console.log(`| Geometric mean | | | ${toNative.toFixed(2)}x | | ${toPackage.toFixed(1)}x |\n`);
console.log(`Loading and a first compile: ${ourCold.toFixed(0)} ms, and ${peerCold.toFixed(0)} ms for @webgpu/glslang`);
