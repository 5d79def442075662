import { test as base, expect } from "@playwright/test";

export const fragment = (body, head = "") =>
  `#version 460\n${head}\nlayout(location = 0) out vec4 colour;\nvoid main() {\n${body}\n}\n`;

export const sourceOf = (page) => page.locator("#editor .cm-content");

export async function replaceSource(page, text) {
  await sourceOf(page).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

export const compiled = (page) => expect(page.locator("#status")).toContainText("bytes in");

/** Starts with the page loaded, and fails on a script's error or a request to another host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.context().on("request", (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
    await page.goto("/");
    await compiled(page);
    await use(page);
    expect(faults).toEqual([]);
  },
});
