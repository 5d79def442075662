import { readFile } from "node:fs/promises";

export async function compileOwnModule(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(new URL("./library.wasm", import.meta.url)));
}
