import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

const address = "http://127.0.0.1:4179";

export default defineConfig({
  testDir: "test",
  workers: 1,
  reporter: "dot",
  use: {
    baseURL: address,
    launchOptions: { executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim() },
    permissions: ["clipboard-read", "clipboard-write"],
  },
  webServer: { command: "npm run serve -- --host 127.0.0.1 --port 4179 --strictPort", url: address },
});
