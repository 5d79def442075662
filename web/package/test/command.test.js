import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const command = fileURLToPath(new URL("../dist/command.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "spry é "));
after(() => rmSync(cwd, { recursive: true }));
const spry = (words, options) => spawnSync(process.execPath, [command, ...words], { cwd, ...options });
const source = '#version 450\n#include "表.h"\nvoid main() { gl_Position = vec4(N); }';
writeFileSync(join(cwd, "表.h"), "#ifndef N\n#define N 1\n#endif\n");
writeFileSync(join(cwd, "é.vert"), source);

test("it reads and writes files and streams", () => {
  assert.equal(spry(["-V", "--allow-include", "é.vert", "-o", "a.spv", "--depfile", "a.d"]).status, 0);
  assert.equal(readFileSync(join(cwd, "a.d"), "utf8"), "a.spv: é.vert 表.h\n");
  const piped = spry(["-V", "--allow-include", "--quiet", "--stdin", "-S", "vert", "-o", "-"], { input: source });
  assert.deepEqual(piped.stdout, readFileSync(join(cwd, "a.spv")));
});

test("an error has its exit status, no colours in a pipe, and no output", () => {
  const before = readdirSync(cwd);
  const { status, stderr } = spry(["-V", "--allow-include", "-DN=nothing", "é.vert"]);
  assert.equal(status, 2);
  assert.match(String(stderr), /^ERROR: é.vert:3: 'nothing'/m);
  assert.equal(spry(["-V", "--allow-include", "é.vert", "-o", "表.h"]).status, 1);
  assert.deepEqual(readdirSync(cwd), before);
});

test("a batch runs, whatever number of threads it asks for", () => {
  const input = "-DN=1 -o 1.spv\n-DN=2 -o 2.spv\n";
  assert.equal(spry(["-V", "--allow-include", "é.vert", "--batch", "-", "-j4"], { input }).status, 0);
  assert.notDeepEqual(readFileSync(join(cwd, "1.spv")), readFileSync(join(cwd, "2.spv")));
});

test("a reader that is slow gets all of a long output", () => {
  writeFileSync(join(cwd, "long.vert"), "float f;\n".repeat(100_000));
  const { stdout } = spawnSync("sh", ["-c", '"$0" "$1" -E long.vert | (sleep 1; wc -l)', process.execPath, command], {
    cwd,
  });
  assert.equal(Number(stdout), 100_000);
});
