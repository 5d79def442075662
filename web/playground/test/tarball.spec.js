// The package as a user gets it: packed, and installed in an empty folder without a network.
import { expect, test } from "@playwright/test";
import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, createServer, preview } from "vite";

const web = fileURLToPath(new URL("../..", import.meta.url));
const client = `import { load } from "spry-compiler";
  const { modules } = (await load()).compile({ name: "a.vert", text: "#version 450\\nvoid main() {}" });
  const said = modules.map(({ words }) => words[0].toString(16)).join();`;
let root;
const run = (command) => execSync(command, { cwd: root, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(root, name), text);

test.beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), "spry-tarball-"));
  run(`npm pack --silent "${web}package"`);
  run(`npm install --offline --no-audit --no-fund --prefix . ./${readdirSync(root)[0]}`);
  write("index.html", '<script type="module" src="./page.mjs"></script>');
  write("page.mjs", `${client}\ndocument.body.textContent = said;`);
});
test.afterAll(() => rmSync(root, { recursive: true }));

test("it compiles in Node, has types, and has a command", () => {
  write("main.mjs", `${client}\nconsole.log(said);`);
  expect(run("node main.mjs")).toBe("7230203\n");
  write("typed.mts", `${client}\n// @ts-expect-error\n(await load()).compile("text");`);
  run(`"${web}node_modules/.bin/tsc" --noEmit --strict --module nodenext --target es2022 typed.mts`);
  write("a.vert", "#version 450\nvoid main() {}");
  run("npx --offline spry -V a.vert");
  expect(readFileSync(join(root, "vert.spv")).readUInt32LE()).toBe(0x07230203);
});

const config = { logLevel: "error", server: { host: "127.0.0.1" }, preview: { host: "127.0.0.1" } };
const servers = {
  "development server": async () => (await createServer({ root, ...config })).listen(),
  build: async () => (await build({ root, ...config }), preview({ root, ...config })),
};
for (const [name, start] of Object.entries(servers)) {
  test(`it compiles in a page from Vite's ${name}`, async ({ page }) => {
    const server = await start();
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(page.locator("body")).toHaveText("7230203");
    } finally {
      await server.close();
    }
  });
}
