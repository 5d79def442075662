// The way to the WebAssembly. binding/calls.cpp and binding/host.cpp are the other side.
import type { IncludeCallback } from "./options.js";

/** A call that the compiler has turned down. */
export class SpryError extends Error {
  override name = "SpryError";

  constructor(
    readonly code: "bad-argument" | "out-of-memory" | "out-of-stack" | "internal-error",
    message: string,
  ) {
    super(message);
  }
}

type CallName =
  "version" | "compile" | "preprocess" | "listing" | "reflect" | "hostStructs" | "analyze" | "ask" | "forget";

type Exports = Record<CallName, (...numbers: number[]) => number> & {
  _initialize(): void;
  addText(size: number): number;
  cutText(size: number): void;
};

export type Text = string | ArrayBufferView;
export type Bytes = Uint8Array<ArrayBuffer>;

const verdicts = { done: 0, refused: 1 };
/** `ENOSYS` */
const unsupported = 52;
const pageBytes = 64 * 1024;
const leastMemory = 16 * 2 ** 20;
const mostMemory = 2 ** 31;
/** Up to here a string gets room for the worst case, which saves a copy. */
const longestShortText = 2 ** 16;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function decode(bytes: Uint8Array | undefined): string {
  return decoder.decode(bytes);
}

function outOfMemory(): SpryError {
  return new SpryError("out-of-memory", "the compiler ran out of memory");
}

/** One instance of the module, with its memory. */
class Instance {
  private readonly memory: WebAssembly.Memory;
  private readonly exports: Exports;
  private replies: Bytes[] = [];
  private include: IncludeCallback | undefined;
  /** It must not unwind the compiler's frames, so it waits here. */
  private thrown: { error: unknown } | undefined;

  constructor(module: WebAssembly.Module, memoryLimit: number) {
    this.memory = new WebAssembly.Memory({
      initial: leastMemory / pageBytes,
      maximum: Math.floor(memoryLimit / pageBytes),
    });
    const host = {
      reply: (start: number, size: number) => this.replies.push(this.bytes(start, size).slice()),
      include: this.answerInclude.bind(this),
    };
    const env = { memory: this.memory, emscripten_notify_memory_growth: () => undefined };
    // The C library asks for an environment as it starts, and does without.
    const system = { environ_sizes_get: () => unsupported, environ_get: () => unsupported };
    const instance = new WebAssembly.Instance(module, { host, env, wasi_snapshot_preview1: system });
    this.exports = instance.exports as unknown as Exports;
    this.exports._initialize();
  }

  run(name: CallName, texts: readonly Text[], numbers: number[], include?: IncludeCallback) {
    this.include = include;
    for (const text of texts) this.addText(text);
    const verdict = this.exports[name](...numbers);
    const outcome = { verdict, replies: this.replies, thrown: this.thrown };
    this.replies = [];
    this.thrown = this.include = undefined;
    return outcome;
  }

  private bytes(start: number, size: number): Bytes {
    return new Uint8Array(this.memory.buffer, start, size);
  }

  private reserve(size: number): Bytes {
    const start = size < mostMemory ? this.exports.addText(size) : 0;
    if (start === 0) throw outOfMemory();
    return this.bytes(start, size);
  }

  private addText(text: Text): void {
    if (typeof text !== "string") {
      this.reserve(text.byteLength).set(new Uint8Array(text.buffer, text.byteOffset, text.byteLength));
    } else if (text.length > longestShortText) {
      this.addText(encoder.encode(text));
    } else {
      this.exports.cutText(encoder.encodeInto(text, this.reserve(3 * text.length)).written);
    }
  }

  private answerInclude(
    path: number,
    pathSize: number,
    includer: number,
    includerSize: number,
    isSystem: number,
    depth: number,
  ): void {
    if (this.thrown) return;
    try {
      const file = this.include?.({
        path: decode(this.bytes(path, pathSize)),
        includer: decode(this.bytes(includer, includerSize)),
        isSystem: isSystem !== 0,
        depth,
      });
      if (!file) return;
      if (typeof file.name !== "string" || typeof file.text !== "string")
        throw new TypeError("the include callback must return a name and a text, and cannot be async");
      this.addText(file.name);
      this.addText(file.text);
    } catch (error) {
      this.thrown = { error };
    }
  }
}

function asSpryError(error: unknown): unknown {
  if (error instanceof WebAssembly.RuntimeError) return new SpryError("internal-error", error.message);
  // Firefox has a class of its own for it.
  const isStackFull = error instanceof RangeError || (error instanceof Error && error.name === "InternalError");
  return isStackFull ? new SpryError("out-of-stack", "the source nests too deeply for this JavaScript stack") : error;
}

/** Outlives its instances: one that has been cut off in the middle of a call is replaced. */
export class Engine {
  /** Counts those, since what was kept in them is gone. */
  generation = 0;
  private instance: Instance | undefined;
  private isBusy = false;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly memoryLimit = mostMemory,
  ) {
    if (!(memoryLimit >= leastMemory && memoryLimit <= mostMemory))
      throw new RangeError("memoryLimit must be from 16 MiB to 2 GiB");
    this.instance = new Instance(module, memoryLimit);
  }

  call(name: CallName, texts: readonly Text[], numbers: number[] = [], include?: IncludeCallback): Bytes[] {
    if (this.isBusy) throw new Error("an include callback cannot use the compiler that calls it");
    this.isBusy = true;
    let outcome;
    try {
      outcome = (this.instance ??= new Instance(this.module, this.memoryLimit)).run(name, texts, numbers, include);
    } catch (error) {
      this.discard();
      throw asSpryError(error);
    } finally {
      this.isBusy = false;
    }
    const { verdict, replies, thrown } = outcome;
    if (verdict > verdicts.refused) this.discard();
    if (thrown) throw thrown.error;
    if (verdict === verdicts.done) return replies;
    throw verdict === verdicts.refused ? new SpryError("bad-argument", decode(replies.at(-1))) : outOfMemory();
  }

  /** Gives the memory back, which an instance cannot. */
  private discard(): void {
    this.instance = undefined;
    ++this.generation;
  }
}
