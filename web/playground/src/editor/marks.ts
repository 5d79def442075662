import { StateEffect, StateField, type Range } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";

/** Decorations that are set as a whole, and follow the text until they are set again. */
export class Marks {
  private readonly replace = StateEffect.define<DecorationSet>();

  readonly extension = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, { effects, changes }) => effects.find((each) => each.is(this.replace))?.value ?? marks.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });

  constructor(private readonly className: string) {}

  /** Lines count from 1. */
  onLines({ state: { doc } }: EditorView, lines: number[]): StateEffect<DecorationSet> {
    const mark = Decoration.line({ class: this.className });
    return this.of(
      lines.filter((line) => line >= 1 && line <= doc.lines).map((line) => mark.range(doc.line(line).from)),
    );
  }

  onRanges(ranges: { start: number; end: number }[]): StateEffect<DecorationSet> {
    const mark = Decoration.mark({ class: this.className });
    return this.of(ranges.filter(({ start, end }) => start < end).map(({ start, end }) => mark.range(start, end)));
  }

  private of(marks: Range<Decoration>[]): StateEffect<DecorationSet> {
    return this.replace.of(Decoration.set(marks, true));
  }
}

/** What the cursor's line in the other pane has to do with. */
export const linkedLines = new Marks("linked");
