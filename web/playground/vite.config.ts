import { defineConfig } from "vite";

export default defineConfig({
  // The page works in any folder of any server.
  base: "./",
  worker: { format: "es" },
  build: { chunkSizeWarningLimit: 1000 },
});
