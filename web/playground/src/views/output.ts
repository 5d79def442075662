// The right half of the page.
import { byId, showTabs } from "../dom";
import { codeSyntax, listingSyntax } from "../editor/syntax";
import { Viewer } from "../editor/viewer";
import type { SourceLine } from "../source-lines";
import type { Output, Report } from "../worker";
import { interfaceView } from "./interface";

const paneIds = new Map([
  ["SPIR-V", "spirv"],
  ["Interface", "interface"],
  ["Host structs", "structs"],
]);

function showPane(chosen: string): void {
  showTabs(byId("views"), [...paneIds.keys()], chosen, showPane);
  for (const [name, id] of paneIds) byId(id).hidden = name !== chosen;
}

function statusOf({ findings, milliseconds, output }: Report): string {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  // Browsers measure no finer.
  const time = milliseconds < 0.1 ? "under 0.1 ms" : `${milliseconds.toFixed(1)} ms`;
  if (output) return `${output.words.byteLength.toLocaleString("en")} bytes in ${time}`;
  return `${errors} ${errors === 1 ? "error" : "errors"} in ${time}`;
}

export class OutputPanes {
  /** After an error, the last good one stays, dimmed. */
  private shown: Output | undefined;
  private isStale = false;
  private readonly hostLanguage = byId<HTMLSelectElement>("host-language");
  private readonly listing: Viewer;
  private readonly structs = new Viewer(byId("structs"), "Host structs", codeSyntax);

  constructor(onLink: (origin: SourceLine | undefined) => void) {
    this.listing = new Viewer(byId("spirv"), "SPIR-V listing", listingSyntax, (line) => {
      const origin = this.isStale ? undefined : this.shown?.origins[line - 1];
      this.link(origin, false);
      onLink(origin);
    });
    this.hostLanguage.addEventListener("change", () => this.showStructs());
    showPane("SPIR-V");
  }

  get words(): Output["words"] | undefined {
    return this.isStale ? undefined : this.shown?.words;
  }

  show(report: Report, isOfSameSource: boolean): void {
    this.isStale = !report.output;
    byId("status").textContent = statusOf(report);
    byId("output").classList.toggle("failed", this.isStale);
    byId<HTMLButtonElement>("download").disabled = this.isStale;
    if (this.isStale && isOfSameSource) return;
    this.shown = report.output;
    this.listing.show(this.shown?.listing ?? "");
    this.showStructs();
    byId("interface").replaceChildren(...(this.shown ? interfaceView(this.shown.reflection) : []));
  }

  /** Marks the instructions that come from a line of the source. */
  link(source: SourceLine | undefined, scrolls: boolean): void {
    const origins = this.isStale || !source ? [] : (this.shown?.origins ?? []);
    const lines = origins.flatMap((origin, i) =>
      origin?.line === source?.line && origin?.file === source?.file ? [i + 1] : [],
    );
    this.listing.link(lines, scrolls);
  }

  private showStructs(): void {
    this.structs.show(this.shown?.structs[this.hostLanguage.value as "c" | "rust"] ?? "");
  }
}
