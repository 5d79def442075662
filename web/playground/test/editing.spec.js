import { expect } from "@playwright/test";
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compiled, fragment, replaceSource, sourceOf, test } from "./page.js";

const view = (page, name) => page.getByRole("tab", { name }).click();

test("every stage has an example, which compiles cleanly and is linked to its listing", async ({ page }) => {
  const stages = new Set();
  for (const label of (await page.locator("#examples option").allTextContents()).slice(1)) {
    await page.getByLabel("Examples").selectOption({ label });
    for (const name of await page.locator("#files button").allTextContents()) {
      const stage = name.split(".")[1];
      if (stage === "glsl") continue;
      await page.getByRole("tab", { name }).click();
      await view(page, "Interface");
      await expect(page.locator("#interface").getByRole("cell", { name: stage, exact: true })).toBeVisible();
      await expect(page.locator("#problems li")).toHaveCount(0);
      await view(page, "SPIR-V");
      await sourceOf(page).press("Control+End");
      await expect(async () => {
        await page.keyboard.press("ArrowUp");
        await expect(page.locator("#spirv .linked").first()).toBeVisible({ timeout: 100 });
      }).toPass({ intervals: [0], timeout: 3000 });
      stages.add(stage);
    }
  }
  expect(stages.size).toBe(14);
});

test("an error shows in place, and its fix mends it", async ({ page }) => {
  await replaceSource(page, fragment("/* 😀 */ color = vec4(1);"));
  await expect(page.locator(".cm-lintRange-error")).toHaveText("color");
  await expect(page.locator("#status")).toContainText("1 error in");
  await expect(page.locator("#problems")).toContainText("surface.frag:5");
  await expect(page.getByRole("button", { name: "Download" })).toBeDisabled();
  await page.locator(".cm-lintRange-error").hover();
  await page.getByRole("button", { name: "Use colour" }).click();
  await compiled(page);
});

test("completion and hover come from the compiler", async ({ page }) => {
  await replaceSource(page, fragment("", '#include "scene.glsl"'));
  for (let i = 0; i < 2; ++i) await page.keyboard.press("ArrowUp");
  await page.keyboard.type("colour.x = scene.exp");
  await page.getByRole("option", { name: /^exposure/ }).click();
  await page.keyboard.type(";");
  await compiled(page);
  const { x, y } = await page.evaluate(() => getSelection().getRangeAt(0).getBoundingClientRect().toJSON());
  await page.mouse.move(x - 30, y + 6, { steps: 3 });
  await expect(page.locator(".hover")).toContainText("offset 76");
});

test("source and listing lead to one another", async ({ page }) => {
  await replaceSource(page, fragment("colour = sin(colour);\ncolour = cos(colour);"));
  await expect(page.locator("#spirv")).toContainText("Cos");
  await sourceOf(page).getByText("sin").click();
  await expect(page.locator("#spirv .linked")).toHaveText([/Load/, /Sin/, /Store/]);
  await page.locator("#spirv .cm-line", { hasText: "Cos" }).click();
  await expect(page.locator("#editor .linked")).toHaveText("colour = cos(colour);");
});

test("a buffer is drawn with its padding, and has a struct for the host", async ({ page }) => {
  const block = "layout(binding = 1) uniform B { float a; vec3 b; mat2 m; float list[9]; };";
  await replaceSource(page, fragment("colour.x = a;", block));
  await view(page, "Interface");
  await expect(page.locator(".card h3")).toContainText("set 0, binding 1 · 208 bytes");
  expect(await page.locator(".cell").evaluateAll((cells) => cells.map(({ title }) => title))).toEqual([
    "float a: 4 bytes at 0",
    "Padding: 12 bytes at 4",
    "vec3 b: 12 bytes at 16",
    "Padding: 4 bytes at 28",
    "mat2 m column 0: 8 bytes at 32",
    "Padding: 8 bytes at 40",
    "mat2 m column 1: 8 bytes at 48",
    "Padding: 8 bytes at 56",
    "float list[0]: 4 bytes at 64",
    "Padding: 12 bytes at 68",
    "float list[1]: 4 bytes at 80",
    "Padding: 12 bytes at 84",
    "float list[2] to [8]: 112 bytes at 96",
  ]);
  await view(page, "Host structs");
  await expect(page.locator("#structs")).toContainText("typedef struct B");
  await page.getByLabel("Language of the host").selectOption("rust");
  await expect(page.locator("#structs")).toContainText("pub struct B");
});

test("the command line gives the module that is downloaded", async ({ page }, { outputDir: cwd }) => {
  const text = '#include "scene.glsl"\nfloat4 VS() : SV_Position { return VALUE; }';
  await page.getByRole("tab", { name: "scene.glsl" }).click();
  await replaceSource(page, "static const float k = 3;");
  await page.getByRole("tab", { name: "surface.frag" }).click();
  await replaceSource(page, text);
  await page.locator("[name=language]").selectOption("dxc");
  await page.locator("[name=stage]").selectOption("vert");
  await page.locator("[name=target]").selectOption("vulkan1.1");
  await page.locator("[name=optimize]").selectOption("size");
  await page.getByLabel("Entry point").fill("VS");
  await page.getByLabel("Defines").fill('VALUE="k * 2"');
  await compiled(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download .spv").click()]);
  mkdirSync(cwd, { recursive: true });
  writeFileSync(`${cwd}/surface.frag`, text);
  writeFileSync(`${cwd}/scene.glsl`, "static const float k = 3;");
  const command = fileURLToPath(new URL("../../package/dist/command.js", import.meta.url));
  execSync((await page.locator("#command").textContent()).replace("spry", `node "${command}"`), { cwd });
  expect(readFileSync(await download.path())).toEqual(readFileSync(`${cwd}/${download.suggestedFilename()}`));
});

test("files are made, included, renamed and deleted by keyboard", async ({ page }) => {
  const answer = async (button, name) => {
    await page.getByRole("button", { name: button, exact: true }).press("Enter");
    await page.keyboard.type(name);
    await page.keyboard.press("Enter");
  };
  await replaceSource(page, fragment("colour.x = k;", '#include "b.h"'));
  await answer("New", "a.h");
  await expect(page.getByRole("tab", { name: "a.h" })).toBeVisible();
  await replaceSource(page, "const float k = 1;");
  await answer("Rename", "b.h");
  await compiled(page);
  await answer("Delete", "");
  await expect(page.locator("#problems")).toContainText("b.h");
  await page.getByRole("tab", { name: "surface.frag" }).press("ArrowRight");
  await expect(page.getByRole("tab", { name: "surface.vert" })).toBeFocused();
  await sourceOf(page).press("Escape");
  await page.keyboard.press("Tab");
  await expect(sourceOf(page)).not.toBeFocused();
});

test("text from a shader is never markup", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const file = { name: `${markup}.frag`, mimeType: "text/plain", buffer: Buffer.from(fragment(`#error ${markup}`)) };
  await page.locator("#chooser").setInputFiles(file);
  await expect(page.locator("#problems")).toContainText(`${markup}.frag:5`);
  await page.getByText("Your work").first().click();
  await expect(page.locator("#projects")).toContainText(markup);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("it fits a narrow screen, and has a dark side", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await view(page, "Interface");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByLabel("Switch between light and dark").click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 24, 29)");
});
