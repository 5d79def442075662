import type { Stage } from "./options.js";

/** After `#line` directives. Columns count units of UTF-16, from 1. Where there is no place, `line` is 0. */
export interface Position {
  file: string;
  line: number;
  column: number;
  endColumn: number;
}

export interface Diagnostic extends Position {
  severity: "error" | "warning";
  /** A stable name, such as `undeclared-identifier`. */
  code: string;
  /** The source text that the message is about. */
  token: string;
  message: string;
  invalidity?: "conditional" | "pipeline" | "client" | "spirv";
  notes: (Position & { message: string })[];
  /** Alternatives, of which one is enough. */
  fixes: (Position & { replacement: string })[];
}

export interface Module {
  stage: Stage;
  words: Uint32Array<ArrayBuffer>;
}

export interface Result {
  succeeded: boolean;
  /** One for each stage. Empty after any error. */
  modules: Module[];
  diagnostics: Diagnostic[];
  /** The diagnostics as text for a person. */
  log: string;
  includedFiles: string[];
  /** The output of `preprocess`. */
  preprocessed: string;
}
