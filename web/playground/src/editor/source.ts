// The editor. Each file keeps its own cursor and undo history.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Finding, Span } from "spry-compiler";
import { textOf } from "../project";
import type { SourceLine } from "../source-lines";
import type { Report } from "../worker";
import type { Workspace } from "../workspace";
import { assistance } from "./assistance";
import { linkedLines, Marks } from "./marks";
import { codeSyntax } from "./syntax";

const inactiveCode = new Marks("inactive");

export class SourceEditor {
  private readonly view: EditorView;
  private readonly extensions: Extension;
  private readonly others = new Map<string, EditorState>();
  private shown = { turn: -1, name: "" };
  onMove: () => void = () => undefined;

  constructor(
    parent: HTMLElement,
    private readonly workspace: Workspace,
  ) {
    this.view = new EditorView({ parent });
    this.extensions = [
      [lintGutter(), lineNumbers(), highlightActiveLine(), highlightSpecialChars(), bracketMatching(), closeBrackets()],
      [history(), codeSyntax, assistance(() => workspace.project), linkedLines.extension, inactiveCode.extension],
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      keymap.of([indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": "Source. Press Escape and then Tab to leave." }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) workspace.edit(this.shown.name, update.state.doc.toString());
        if (update.selectionSet) this.onMove();
      }),
    ];
  }

  get cursorLine(): SourceLine {
    const { doc, selection } = this.view.state;
    return { file: this.shown.name, line: doc.lineAt(selection.main.head).number };
  }

  showOpenFile(): void {
    const { project, turn } = this.workspace;
    if (turn === this.shown.turn && project.open === this.shown.name) return;
    if (turn === this.shown.turn) this.others.set(this.shown.name, this.view.state);
    else this.others.clear();
    this.shown = { turn, name: project.open };
    const doc = textOf(project, project.open);
    const earlier = this.others.get(project.open);
    this.view.setState(
      earlier?.doc.toString() === doc ? earlier : EditorState.create({ doc, extensions: this.extensions }),
    );
  }

  /** The report must be of the text as it is now. */
  showReport({ findings, inactive }: Report): void {
    const diagnostics = findings.flatMap((finding) => this.diagnosticOf(finding));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics), {
      effects: inactiveCode.onRanges(inactive.get(this.shown.name) ?? []),
    });
  }

  select({ file, start, end }: Span): void {
    if (!this.turnTo(file)) return;
    const { length } = this.view.state.doc;
    this.view.dispatch({
      selection: { anchor: Math.min(start, length), head: Math.min(end, length) },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  /** Shows the line, and leaves the cursor alone. */
  link(origin: SourceLine | undefined): void {
    const lines = origin && this.turnTo(origin.file) ? [origin.line] : [];
    const { doc } = this.view.state;
    const scrolls = lines
      .filter((line) => line >= 1 && line <= doc.lines)
      .map((line) => EditorView.scrollIntoView(doc.line(line).from, { yMargin: 40 }));
    this.view.dispatch({ effects: [linkedLines.onLines(this.view, lines), ...scrolls] });
  }

  private turnTo(file: string): boolean {
    if (file !== this.shown.name && this.workspace.project.files.some(({ name }) => name === file))
      this.workspace.show(file);
    return file === this.shown.name;
  }

  /** A problem in an included file shows at the `#include`. */
  private diagnosticOf(finding: Finding): Diagnostic[] {
    const isHere = ({ file }: Span) => file === this.shown.name;
    const place = [finding, ...finding.includes].find(isHere);
    if (!place) return [];
    const actions = finding.fixes.filter(isHere).map(({ start, end, text }) => ({
      name: !text ? "Remove" : `${start === end ? "Insert" : "Use"} ${text.trim()}`,
      apply: (view: EditorView) => view.dispatch({ changes: { from: start, to: end, insert: text } }),
    }));
    const message = place === finding ? finding.message : `In ${finding.file}: ${finding.message}`;
    return [{ from: place.start, to: place.end, severity: finding.severity, source: finding.code, message, actions }];
  }
}
