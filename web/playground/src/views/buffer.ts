// Draws a buffer in rows of sixteen bytes, with its padding.
import type { Variable } from "spry-compiler";
import { element } from "../dom";
import { layOut, type Piece } from "./bytes";

const rowBytes = 16;
const hues = 6;

type Stretch = Piece | { offset: number; size: number };

function withPadding(pieces: Piece[], size: number): Stretch[] {
  const stretches: Stretch[] = [];
  let end = 0;
  const padTo = (offset: number) => offset > end && stretches.push({ offset: end, size: offset - end });
  for (const piece of pieces) {
    padTo(piece.offset);
    stretches.push(piece);
    end = Math.max(end, piece.offset + piece.size);
  }
  padTo(size);
  return stretches;
}

function cellOf(stretch: Stretch, start: number, end: number): HTMLElement {
  const isPiece = "name" in stretch;
  const cell = isPiece
    ? element("div", `cell hue-${stretch.member % hues}${stretch.isRest ? " rest" : ""}`, stretch.name)
    : element("div", "cell padding", end - start < 4 ? "" : "padding");
  cell.title = `${isPiece ? `${stretch.type} ${stretch.name}` : "Padding"}: ${stretch.size} bytes at ${stretch.offset}`;
  cell.style.gridColumn = `${(start % rowBytes) + 2} / span ${end - start}`;
  return cell;
}

export function drawBuffer(buffer: Variable): HTMLElement {
  const { pieces, isWhole } = layOut(buffer);
  const drawing = element("div", "bytes");
  for (const stretch of withPadding(pieces, isWhole ? (buffer.size ?? 0) : 0)) {
    const end = stretch.offset + stretch.size;
    for (let start = stretch.offset; start < end;) {
      const rowEnd = start - (start % rowBytes) + rowBytes;
      if (start % rowBytes === 0) drawing.append(element("div", "offset", String(start)));
      drawing.append(cellOf(stretch, start, Math.min(rowEnd, end)));
      // Whole rows of one thing are drawn as one.
      start = start % rowBytes === 0 ? Math.max(rowEnd, end - (end % rowBytes)) : rowEnd;
    }
  }
  return element("div", "", drawing, ...(isWhole ? [] : [element("p", "note", "The rest is too large to draw.")]));
}
