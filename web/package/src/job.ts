import { decode, SpryError, type Engine } from "./engine.js";
import { flagsOf, type Options, type Source, type Stage } from "./options.js";
import type { Result } from "./result.js";

function failure({ code, message }: SpryError): Result {
  const nowhere = { file: "", line: 0, column: 0, endColumn: 0 };
  return {
    succeeded: false,
    modules: [],
    diagnostics: [{ severity: "error", code, token: "", message, ...nowhere, notes: [], fixes: [] }],
    log: `ERROR: ${message}\n`,
    includedFiles: [],
    preprocessed: "",
  };
}

/** Sources and options as they were at one time. */
export class Job {
  private readonly texts: string[];
  private readonly flagCount: number;
  readonly include: Options["include"];

  constructor(sources: readonly Source[], options: Options) {
    this.include = options.include;
    this.texts = flagsOf(options);
    this.flagCount = this.texts.length;
    for (const { name, stage = "", text } of sources) this.texts.push(name, stage, text);
    if (!this.texts.every((text) => typeof text === "string"))
      throw new TypeError("a source needs a name and a text, and these and all flags must be strings");
  }

  /** Throws `SpryError`. */
  run(engine: Engine, call: "compile" | "preprocess" | "analyze", key = 0): Result {
    const [summary, ...binaries] = engine.call(call, this.texts, [this.flagCount, key], this.include);
    const { stages, ...result } = JSON.parse(decode(summary)) as Omit<Result, "modules"> & { stages: Stage[] };
    const modules = binaries.map((bytes, i) => ({ stage: stages[i] as Stage, words: new Uint32Array(bytes.buffer) }));
    return { ...result, modules };
  }
}

/** Turns a refusal into a result that has failed. */
export function asResult(run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    if (error instanceof SpryError) return failure(error);
    throw error;
  }
}
