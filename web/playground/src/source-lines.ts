// Which line of the source each line of the listing comes from.

export interface SourceLine {
  file: string;
  line: number;
}

const op = { string: 7, line: 8, function: 54, label: 248, noLine: 317 };
const headerWords = 5;

/** The instructions from the first function on, without those that only give lines. */
function codeOf(words: Uint32Array): { opcode: number; origin?: SourceLine }[] {
  const strings = new Map<number | undefined, string>();
  const code = [];
  let origin: SourceLine | undefined;
  for (let at = headerWords; at < words.length;) {
    const first = words[at] ?? 0;
    const opcode = first & 0xffff;
    const operands = words.subarray(at + 1, (at += Math.max(first >>> 16, 1)));
    if (opcode === op.string) {
      strings.set(operands[0], new TextDecoder().decode(operands.subarray(1)).replace(/\0+$/, ""));
    } else if (opcode === op.line) {
      origin = { file: strings.get(operands[0]) ?? "", line: operands[1] ?? 0 };
    } else if (opcode === op.noLine) {
      origin = undefined;
    } else if (opcode === op.function || code.length > 0) {
      if (opcode === op.label) origin = undefined;
      code.push({ opcode, origin });
    }
  }
  return code;
}

/**
 * The listing is of the module as the user asked for it, so the lines come from a twin that was compiled with `-g`.
 * The code is at the listing's end, one instruction on each line.
 */
export function originsOf(listing: string, module: Uint32Array, twin: Uint32Array): (SourceLine | undefined)[] {
  const code = codeOf(module);
  const marked = codeOf(twin);
  if (code.length !== marked.length || code.some(({ opcode }, i) => opcode !== marked[i]?.opcode)) return [];
  const before = new Array<undefined>(listing.split("\n").length - code.length).fill(undefined);
  return [...before, ...marked.map(({ origin }) => origin)];
}
