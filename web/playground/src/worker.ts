// The compiler runs here, so that typing never waits for it.
import { load, type Compiler, type Finding, type Range, type Reflection, type Shader } from "spry-compiler";
import { optionsOf, sourceOf, type Project } from "./project";
import { originsOf, type SourceLine } from "./source-lines";

export interface Output {
  words: Uint32Array<ArrayBuffer>;
  listing: string;
  origins: (SourceLine | undefined)[];
  /** Or why there is none. */
  reflection: Reflection | string;
  structs: { c: string; rust: string };
}

export interface Report {
  milliseconds: number;
  findings: Finding[];
  /** By file. */
  inactive: Map<string, Range[]>;
  output?: Output;
}

const loading = load({ memoryLimit: 2 ** 30 });
let kept: { key: string; shader: Shader } | undefined;

function shaderOf(compiler: Compiler, project: Project): Shader {
  const key = JSON.stringify([project.files, project.settings]);
  if (kept?.key !== key) {
    kept?.shader.dispose();
    kept = { key, shader: compiler.analyze(sourceOf(project), optionsOf(project)) };
  }
  return kept.shader;
}

function orReason<Value>(make: () => Value, prefix = ""): Value | string {
  try {
    return make();
  } catch (error) {
    return prefix + (error as Error).message;
  }
}

function outputOf(compiler: Compiler, project: Project, words: Output["words"]): Output {
  const listing = compiler.listing(words).trimEnd();
  const twin = compiler.compile(sourceOf(project), { ...optionsOf(project), debug: "lines" }).modules[0];
  const structs = (language: "c" | "rust") => orReason(() => compiler.hostStructs([words], language), "// ");
  return {
    words,
    listing,
    origins: twin ? originsOf(listing, words, twin.words) : [],
    reflection: orReason(() => compiler.reflect([words])),
    structs: { c: structs("c"), rust: structs("rust") },
  };
}

const services = {
  compile(compiler: Compiler, project: Project): Report {
    const start = performance.now();
    const { modules, diagnostics } = compiler.compile(sourceOf(project), optionsOf(project));
    const milliseconds = performance.now() - start;
    const shader = shaderOf(compiler, project);
    const findings = orReason(() => shader.findings());
    if (typeof findings === "string") {
      // The compile did not get as far as the source.
      const nowhere = { file: project.settings.main, start: 0, end: 0, related: [], includes: [], fixes: [] };
      return { milliseconds, findings: diagnostics.map((each) => ({ ...each, ...nowhere })), inactive: new Map() };
    }
    const inactive = new Map(project.files.map(({ name }) => [name, shader.inactive(name)]));
    return { milliseconds, findings, inactive, output: modules[0] && outputOf(compiler, project, modules[0].words) };
  },
  complete: (compiler: Compiler, project: Project, offset: number) =>
    shaderOf(compiler, project).complete(project.open, offset),
  hover: (compiler: Compiler, project: Project, offset: number) =>
    shaderOf(compiler, project).hover(project.open, offset),
};

export type Services = typeof services;

export interface Request {
  id: number;
  service: keyof Services;
  project: Project;
  offset: number;
}

addEventListener("message", async ({ data: { id, service, project, offset } }: MessageEvent<Request>) => {
  try {
    postMessage({ id, answer: services[service](await loading, project, offset) });
  } catch (error) {
    postMessage({ id, failure: (error as Error).message });
  }
});
