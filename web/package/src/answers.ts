// What a `Shader` tells an editor. An offset is an index into the file's string.

export interface Range {
  start: number;
  end: number;
}

export interface Span extends Range {
  file: string;
}

export interface Edit extends Span {
  text: string;
}

export type Kind =
  | "variable"
  | "constant"
  | "parameter"
  | "member"
  | "function"
  | "method"
  | "type"
  | "block"
  | "namespace"
  | "macro"
  | "keyword"
  | "annotation";

/** A diagnostic with its places as spans. */
export interface Finding extends Span {
  severity: "error" | "warning";
  code: string;
  message: string;
  related: (Span & { message: string })[];
  /** The `#include` lines that lead to it, from the inside out. */
  includes: Span[];
  fixes: Edit[];
}

export interface Completion {
  name: string;
  kind: Kind;
  detail: string;
  comment: string;
  /** Adds the `#extension` line that it needs. */
  prerequisite: Edit | null;
}

/** The range is what a chosen name takes the place of. */
export interface Completions extends Range {
  /** Those that fit what has been typed, the best first. */
  items: Completion[];
  hasMore: boolean;
  /** They are for this place, as members are, rather than all that is in scope. */
  isNarrow: boolean;
  /** In an `#include`, what has been typed up to the last slash. The host lists the files itself. */
  includeFolder: string | null;
}

export interface Hover extends Range {
  declaration: string;
  comment: string;
  /** What this use of a macro becomes. */
  expansion: string | null;
  /** Such as "set 0, binding 2". */
  placements: string[];
}

export interface CallHelp {
  signatures: { text: string; comment: string; parameters: string[] }[];
  activeSignature: number;
  activeParameter: number;
}

export interface Occurrence extends Span {
  declares: boolean;
}

export interface OutlineItem extends Range {
  name: string;
  kind: Kind;
  detail: string;
  nameRange: Range;
  children: OutlineItem[];
}

/** A name that the compiler has resolved. */
export interface NameToken extends Range {
  kind: Kind;
  declares: boolean;
  isBuiltIn: boolean;
}

export interface InlayHint {
  offset: number;
  text: string;
  /** Otherwise it is a placement. */
  namesParameter: boolean;
}

export interface Link extends Range {
  /** The name of the included file. */
  target: string;
}
