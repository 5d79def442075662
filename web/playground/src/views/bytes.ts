// Where each number of a buffer lies.
import type { Variable } from "spry-compiler";

export interface Piece {
  name: string;
  type: string;
  offset: number;
  size: number;
  /** The position of the buffer's member that it is a part of. */
  member: number;
  /** It stands for the rest of an array, padding and all. */
  isRest?: boolean;
}

const shownElements = 2;
const mostPieces = 400;

/** Of a scalar, or of one component. */
function scalarBytes(type: string): number {
  if (type.endsWith("*") || /^d(?:ouble|vec|mat)/.test(type)) return 8;
  return /^(?:fe|floate)\d/.test(type) ? 1 : Number(/^[a-z]+?(8|16|64)(?:_t|vec|mat)/.exec(type)?.[1] ?? 32) / 8;
}

function* piecesOf(variable: Variable, piece: Piece, dimension = 0): Generator<Piece> {
  const { name, offset } = piece;
  const { count, formulaCount, stride = 0 } = variable.array?.[dimension] ?? {};
  const matrix = /mat(\d)(?:x(\d))?$/.exec(variable.type);
  if (variable.array?.[dimension]) {
    const length = count ?? formulaCount;
    const shown = length !== undefined && length <= shownElements + 1 ? length : shownElements;
    for (let i = 0; i < shown; ++i)
      yield* piecesOf(variable, { ...piece, name: `${name}[${i}]`, offset: offset + i * stride }, dimension + 1);
    const rest = { ...piece, offset: offset + shown * stride, isRest: true };
    if (length === undefined) yield { ...rest, name: `${name}[${shown}] and on, every ${stride} bytes`, size: stride };
    else if (length > shown)
      yield { ...rest, name: `${name}[${shown}] to [${length - 1}]`, size: (length - shown) * stride };
  } else if (variable.members) {
    for (const part of variable.members)
      yield* piecesOf(part, {
        ...piece,
        name: `${name}.${part.name}`,
        type: part.type,
        offset: offset + (part.offset ?? 0),
      });
  } else if (matrix && variable.matrixStride !== undefined) {
    const [columns, rows] = [Number(matrix[1]), Number(matrix[2] ?? matrix[1])];
    const size = (variable.rowMajor ? columns : rows) * scalarBytes(variable.type);
    for (let i = 0; i < (variable.rowMajor ? rows : columns); ++i)
      yield {
        ...piece,
        name: `${name} ${variable.rowMajor ? "row" : "column"} ${i}`,
        offset: offset + i * variable.matrixStride,
        size,
      };
  } else {
    yield { ...piece, size: Number(/vec(\d+)$/.exec(variable.type)?.[1] ?? 1) * scalarBytes(variable.type) };
  }
}

/** In the order of their offsets. A large buffer gives only its start. */
export function layOut(buffer: Variable): { pieces: Piece[]; isWhole: boolean } {
  const members = [...(buffer.members ?? []).entries()].sort(([, a], [, b]) => (a.offset ?? 0) - (b.offset ?? 0));
  const pieces: Piece[] = [];
  const done = (isWhole: boolean) => ({ pieces: pieces.sort((a, b) => a.offset - b.offset), isWhole });
  for (const [member, variable] of members) {
    const { name, type, offset = 0 } = variable;
    for (const piece of piecesOf(variable, { name, type, offset, size: 0, member })) {
      if (pieces.push(piece) === mostPieces) return done(false);
    }
  }
  return done(true);
}
