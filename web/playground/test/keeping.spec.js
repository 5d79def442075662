import { expect } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { compiled, fragment, replaceSource, sourceOf, test } from "./page.js";

const mine = fragment("colour = vec4(0.125); // mine é");

async function expectAmongWork(page, text, position) {
  await page.getByRole("button", { name: "Your work" }).click();
  await page.locator("#projects li > :first-child").nth(position).click();
  await expect(sourceOf(page)).toContainText(text);
}

async function linkOf(page) {
  await page.getByText("Copy link").click();
  await expect(page.getByRole("alert")).toContainText("clipboard");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("work survives a reload and an example", async ({ page }) => {
  await replaceSource(page, mine);
  await page.getByLabel("Defines").fill("A=1");
  await page.reload();
  await expect(sourceOf(page)).toContainText("mine é");
  await expect(page.getByLabel("Defines")).toHaveValue("A=1");
  await page.getByLabel("Examples").selectOption({ index: 1 });
  await expect(sourceOf(page)).toContainText("albedoMap");
  await expectAmongWork(page, "mine é", 1);
});

test("a link holds the whole state, and opens beside the work that is there", async ({ page }) => {
  await replaceSource(page, mine);
  await page.locator("[name=optimize]").selectOption("size");
  const link = await linkOf(page);
  await page.evaluate(() => localStorage.clear());
  await replaceSource(page, fragment("// later"));
  await page.locator("[name=optimize]").selectOption("");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(sourceOf(page)).toContainText("mine é");
  await expect(page.locator("#command")).toContainText("-Os");
  await expect(page.locator("#files button")).toHaveCount(3);
  await replaceSource(page, fragment("// after the link"));
  await page.reload();
  await expect(sourceOf(page)).toContainText("after the link");
  await expectAmongWork(page, "// later", 1);
});

test("a damaged link gives a message", async ({ page }) => {
  await replaceSource(page, mine);
  const link = await linkOf(page);
  const holding = (text) => `${link.split("=")[0]}=${gzipSync(text).toString("base64url")}`;
  const damaged = [link.slice(0, -9), `${link}%`, holding("null"), holding('{"version":1,"files":[],"settings":{}}')];
  for (const address of damaged) {
    await page.getByLabel("Dismiss").click();
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText("damaged");
    await expect(sourceOf(page)).toContainText("mine é");
  }
});

test("two tabs do not write over one another", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("/");
  await replaceSource(other, fragment("// theirs"));
  await compiled(other);
  await replaceSource(page, mine);
  await other.reload();
  await expect(sourceOf(other)).toContainText("theirs");
  await expectAmongWork(page, "theirs", 1);
});

test("a dropped file is opened as people save it, and replaces nothing for good", async ({ page }) => {
  const drop = async (name, text) => {
    const dataTransfer = await page.evaluateHandle(
      ([name, text]) => {
        const data = new DataTransfer();
        data.items.add(new File([text], name));
        return data;
      },
      [name, text],
    );
    await sourceOf(page).dispatchEvent("drop", { dataTransfer });
  };
  await replaceSource(page, mine);
  await drop("surface.frag", `\uFEFF${fragment("missing = 1;").replaceAll("\n", "\r\n")}`);
  await expect(page.locator(".cm-lintRange-error")).toHaveText("missing");
  await drop("wide.frag", "#\0v\0");
  await expect(page.getByRole("alert")).toContainText("UTF-16");
  await expectAmongWork(page, "mine é", 1);
});

test("it says so when the browser has no room", async ({ page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await replaceSource(page, mine);
  await expect(page.getByRole("alert")).toContainText("cannot keep your work");
  await page.getByLabel("Examples").selectOption({ index: 2 });
  await expect(sourceOf(page)).toContainText("mine é");
});
