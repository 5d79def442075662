import { decode, type Engine } from "./engine.js";
import { asResult, Job } from "./job.js";
import type { Options, Source } from "./options.js";
import type { Reflection } from "./reflection.js";
import type { Result } from "./result.js";
import { Shader } from "./shader.js";

/** A module from any compiler, as its words or as the bytes of its file. */
type Binary = Uint32Array | Uint8Array;

/** What goes wrong with a source is in its result. The methods for modules throw `SpryError`. */
export class Compiler {
  constructor(private readonly engine: Engine) {}

  get version(): string {
    return decode(this.engine.call("version", [])[0]);
  }

  /** Several sources are linked into one program. */
  compile(sources: Source | readonly Source[], options: Options = {}): Result {
    return asResult(() => new Job([sources].flat(), options).run(this.engine, "compile"));
  }

  preprocess(source: Source, options: Options = {}): Result {
    return asResult(() => new Job([source], options).run(this.engine, "preprocess"));
  }

  /** Compiles the source, and keeps all that was found out. */
  analyze(source: Source, options: Options = {}): Shader {
    return new Shader(this.engine, new Job([source], options));
  }

  listing(module: Binary): string {
    return decode(this.engine.call("listing", [module])[0]);
  }

  /** Describes each module, and the layout of a pipeline that has them all. */
  reflect(modules: readonly Binary[]): Reflection {
    return JSON.parse(decode(this.engine.call("reflect", modules)[0])) as Reflection;
  }

  hostStructs(modules: readonly Binary[], language: "c" | "rust" = "c", prefix = ""): string {
    return decode(this.engine.call("hostStructs", [prefix, ...modules], [Number(language === "rust")])[0]);
  }
}
