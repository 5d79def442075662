import { compileOwnModule } from "#module";
import { Compiler } from "./compiler.js";
import { Engine } from "./engine.js";

export type { Compiler } from "./compiler.js";
export { SpryError } from "./engine.js";
export { includeFrom } from "./includes.js";
export { flagsOf, stages, targets } from "./options.js";
export type { IncludeCallback, IncludedFile, IncludeRequest, Options, Source, Stage, Target } from "./options.js";
export type * from "./answers.js";
export type * from "./reflection.js";
export type * from "./result.js";
export type { Shader } from "./shader.js";

export interface LoadOptions {
  /** The package's `library.wasm`, for a host that loads it in a way of its own. */
  module?: WebAssembly.Module;
  /** In bytes, from 16 MiB to the default of 2 GiB. A compile that needs more fails with `out-of-memory`. */
  memoryLimit?: number;
}

/** Gives a compiler with memory of its own. All its methods are synchronous. */
export async function load({ module, memoryLimit }: LoadOptions = {}): Promise<Compiler> {
  return new Compiler(new Engine(module ?? (await compileOwnModule()), memoryLimit));
}
