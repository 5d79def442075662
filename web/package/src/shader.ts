import type * as answers from "./answers.js";
import { decode, type Engine } from "./engine.js";
import { asResult, type Job } from "./job.js";
import type { Result } from "./result.js";

let lastKey = 0;

/** Answers an editor's questions. `file` is the name of the source or of a file that it includes. */
export class Shader {
  /** The same as `compile` gives. */
  readonly result: Result;
  private readonly key = ++lastKey;
  /** Of the instance that holds the analysis, if any does. */
  private generation = -1;

  constructor(
    private readonly engine: Engine,
    private readonly job: Job,
  ) {
    this.result = asResult(() => this.analyze());
  }

  findings(): answers.Finding[] {
    return this.ask("findings");
  }
  complete(file: string, offset: number): answers.Completions {
    return this.ask("complete", file, offset);
  }
  hover(file: string, offset: number): answers.Hover | null {
    return this.ask("hover", file, offset);
  }
  helpWithCall(file: string, offset: number): answers.CallHelp | null {
    return this.ask("helpWithCall", file, offset);
  }
  definitions(file: string, offset: number): answers.Span[] {
    return this.ask("definitions", file, offset);
  }
  references(file: string, offset: number): answers.Occurrence[] {
    return this.ask("references", file, offset);
  }
  /** Refuses, with the reason, where the new name would change the meaning. */
  rename(file: string, offset: number, newName: string): { edits: answers.Edit[]; refusal?: string } {
    const answer = this.ask<answers.Edit[] | string>("rename", file, offset, newName);
    return typeof answer === "string" ? { edits: [], refusal: answer } : { edits: answer };
  }
  outline(file: string): answers.OutlineItem[] {
    return this.ask("outline", file);
  }
  names(file: string): answers.NameToken[] {
    return this.ask("names", file);
  }
  hints(file: string): answers.InlayHint[] {
    return this.ask("hints", file);
  }
  links(file: string): answers.Link[] {
    return this.ask("links", file);
  }
  /** The branches that the preprocessor leaves out. */
  inactive(file: string): answers.Range[] {
    return this.ask("inactive", file);
  }

  /** Gives its memory back. A later question analyses the source again. */
  dispose(): void {
    if (this.generation === this.engine.generation) this.engine.call("forget", [], [this.key]);
    this.generation = -1;
  }

  private analyze(): Result {
    this.generation = this.engine.generation;
    try {
      return this.job.run(this.engine, "analyze", this.key);
    } catch (error) {
      // An analysis may be kept although the include callback threw.
      this.dispose();
      throw error;
    }
  }

  private ask<Answer>(question: string, file = "", offset = 0, text = ""): Answer {
    if (this.generation !== this.engine.generation) this.analyze();
    const [json] = this.engine.call("ask", [question, file, text], [this.key, offset], this.job.include);
    return JSON.parse(decode(json)) as Answer;
  }
}
