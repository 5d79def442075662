export async function compileOwnModule(): Promise<WebAssembly.Module> {
  // Bundlers know this form, and copy the file.
  const response = await fetch(new URL("./library.wasm", import.meta.url));
  if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
  // Streaming would need the server to know the file's type.
  return WebAssembly.compile(await response.arrayBuffer());
}
