// Text that can be read, searched and walked through, but not changed.
import { standardKeymap } from "@codemirror/commands";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { linkedLines } from "./marks";

export class Viewer {
  private readonly view: EditorView;

  /** Lines count from 1. */
  constructor(parent: HTMLElement, label: string, syntax: Extension, onMove?: (line: number) => void) {
    const extensions = [
      [syntax, linkedLines.extension, EditorState.readOnly.of(true), keymap.of([...standardKeymap, ...searchKeymap])],
      // A line break in a string of the module must not count differently here.
      EditorState.lineSeparator.of("\n"),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ selectionSet, state }) => {
        if (selectionSet) onMove?.(state.doc.lineAt(state.selection.main.head).number);
      }),
    ];
    this.view = new EditorView({ parent, extensions });
  }

  /** What starts as before stays, and so does the place to which it is scrolled. */
  show(text: string): void {
    const earlier = this.view.state.doc.toString();
    if (earlier === text) return;
    let from = 0;
    while (from < text.length && text[from] === earlier[from]) ++from;
    const { scrollTop } = this.view.scrollDOM;
    this.view.dispatch({ changes: { from, to: earlier.length, insert: text.slice(from) } });
    this.view.scrollDOM.scrollTop = scrollTop;
  }

  link(lines: number[], scrolls: boolean): void {
    const effects = [linkedLines.onLines(this.view, lines)];
    const first = scrolls && lines[0] ? this.view.state.doc.line(lines[0]).from : undefined;
    const scroll = first === undefined ? [] : [EditorView.scrollIntoView(first, { y: "center" })];
    this.view.dispatch({ effects: [...effects, ...scroll] });
  }
}
