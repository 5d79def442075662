/** By the suffixes of their files. */
export const stages = [
  "vert",
  "tesc",
  "tese",
  "geom",
  "frag",
  "comp",
  "task",
  "mesh",
  "rgen",
  "rint",
  "rahit",
  "rchit",
  "rmiss",
  "rcall",
] as const;
export type Stage = (typeof stages)[number];

/** With `none`, a source is only checked. */
export const targets = ["vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3", "vulkan1.4", "opengl", "none"] as const;
export type Target = (typeof targets)[number];

export interface Source {
  /** Appears in messages. A suffix such as `.frag` gives the stage, and `.hlsl` the language. */
  name: string;
  text: string;
  stage?: Stage;
}

export interface IncludeRequest {
  /** The text between the quotes or angle brackets. */
  path: string;
  /** The name of the file that holds the directive. */
  includer: string;
  /** True for `<path>`. */
  isSystem: boolean;
  /** 1 for a directive in the source itself. */
  depth: number;
}

export interface IncludedFile {
  /** The same for each path that leads to the file. */
  name: string;
  text: string;
}

/** Returns nothing if there is no such file. What it throws comes out of the call that needed the file. */
export type IncludeCallback = (request: IncludeRequest) => IncludedFile | undefined;

export interface Options {
  language?: "glsl" | "hlsl";
  /** For HLSL; `glslang` by default. */
  dialect?: "glslang" | "dxc";
  entryPoint?: string;
  /** `vulkan1.0` by default. */
  target?: Target;
  optimize?: "speed" | "size";
  /** `lines` is `-g`, and `full` is `-gVS`. */
  debug?: "lines" | "full";
  defines?: Record<string, string | number>;
  /** With this, `#include` needs no `#extension` line. */
  include?: IncludeCallback;
  /** Any other flags of the command, but for those that read, write or print. */
  flags?: readonly string[];
}

const choices = {
  language: { glsl: [], hlsl: ["-D"] },
  dialect: { glslang: [], dxc: ["--hlsl-dialect", "dxc"] },
  optimize: { speed: ["-O"], size: ["-Os"] },
  debug: { lines: ["-g"], full: ["-gVS"] },
} satisfies Record<string, Record<string, string[]>>;

const otherOptions = ["entryPoint", "target", "defines", "include", "flags"];

function targetFlags(target: Target = "vulkan1.0"): string[] {
  if (target === "none") return [];
  return target === "opengl" ? ["-G"] : target === "vulkan1.0" ? ["-V"] : ["-V", "--target-env", target];
}

/** The flags with which the command does the same. Throws a `TypeError` for an unknown option or choice. */
export function flagsOf(options: Options): string[] {
  const flags = targetFlags(options.target);
  for (const [key, value] of Object.entries(options) as [string, unknown][]) {
    if (value === undefined || otherOptions.includes(key)) continue;
    const chosen: unknown = (choices as Record<string, Record<string, unknown>>)[key]?.[value as string];
    if (!Array.isArray(chosen)) throw new TypeError(`there is no option ${key}: ${JSON.stringify(value)}`);
    flags.push(...(chosen as string[]));
  }
  if (options.entryPoint) flags.push("-e", options.entryPoint);
  if (options.include) flags.push("--allow-include");
  for (const [name, value] of Object.entries(options.defines ?? {})) flags.push(`-D${name}=${value}`);
  return flags.concat(options.flags ?? []);
}
