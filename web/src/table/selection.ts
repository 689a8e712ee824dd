import type { Span } from "./geometry";

export const HEADER = -1;

/** `line` counts the rows as they are shown, which a sort or a filter changes. */
export interface Spot {
  line: number;
  column: number;
}

/** The block between two corners. Keys move the cursor. */
export interface Selection {
  anchor: Spot;
  cursor: Spot;
}

export interface Extent {
  lines: number;
  columns: number;
}

export function clampSpot({ line, column }: Spot, { lines, columns }: Extent): Spot {
  return {
    line: Math.max(HEADER, Math.min(line, lines - 1)),
    column: Math.max(0, Math.min(column, columns - 1)),
  };
}

/** The selected cells. The header is never among them. */
export function spansOf({ anchor, cursor }: Selection): { lines: Span; columns: Span } {
  const span = (a: number, b: number): Span => [Math.max(0, Math.min(a, b)), Math.max(a, b) + 1];
  return { lines: span(anchor.line, cursor.line), columns: span(anchor.column, cursor.column) };
}

export function holds([start, end]: Span, index: number): boolean {
  return index >= start && index < end;
}

/** Where a key leads, if it is one that moves. With `far`, as with Ctrl, it goes to the edge. Clamp the result. */
export function spotAfter(
  key: string,
  far: boolean,
  { line, column }: Spot,
  pageRows: number,
): Spot | undefined {
  const step = far ? Number.POSITIVE_INFINITY : 1;
  const end = Number.POSITIVE_INFINITY;
  const up = (rows: number) => Math.max(line > 0 ? 0 : HEADER, line - rows);
  const moves: Record<string, Spot> = {
    ArrowUp: { line: up(step), column },
    ArrowDown: { line: line + step, column },
    ArrowLeft: { line, column: column - step },
    ArrowRight: { line, column: column + step },
    PageUp: { line: up(pageRows), column },
    PageDown: { line: line + pageRows, column },
    Home: { line: far ? 0 : line, column: 0 },
    End: { line: far ? end : line, column: end },
  };
  return moves[key];
}
