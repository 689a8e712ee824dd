import { idOf, type Note, type Project, type Reading, type Sheet, type SheetColumn, tabs } from "roughcut";

export { tabs };
export type Tab = (typeof tabs)[number];

/** A pasted text or a file, and how to read it. */
export interface Source {
  data: string | Uint8Array;
  fileName?: string;
  reading?: Reading;
}

/** All that a user has made. Undo, autosave, files and links store this, and every view derives from it. */
export interface Doc extends Project {
  /** What the sheet was read from, kept until a cell is edited so that a note can have it read another way. */
  source?: Source & { notes: Note[] };
}

export function newDoc(title: string, sheet: Sheet, rest: Partial<Doc> = {}): Doc {
  return { id: idOf(title, sheet), title, sheet, ranking: {}, rules: {}, ...rest };
}

/** The columns of the table and of the second table. */
export function columnsOf({ sheet, secondTable }: Doc): SheetColumn[] {
  return [...sheet.columns, ...(secondTable?.columns ?? [])];
}

/** About how much memory `old` holds that `next` does not share. */
export function bytesApart(old: Doc, next: Doc): number {
  if (old.sheet === next.sheet && old.secondTable === next.secondTable) return 0;
  const shared = new Set(columnsOf(next).flatMap(({ codes, values }) => [codes, values]));
  let bytes = old.source?.data === next.source?.data ? 0 : (old.source?.data.length ?? 0);
  for (const { codes, values } of columnsOf(old)) {
    if (!shared.has(codes)) bytes += codes.byteLength;
    if (!shared.has(values)) bytes += values.joined.length + values.ends.byteLength;
  }
  return bytes;
}
