import type {
  Capacity,
  Method,
  Note,
  RankSettings,
  Reading,
  SearchSettings,
  Sheet,
  SheetColumn,
  TableOptions,
} from "roughcut";

export const tabs = ["ranking", "rules", "decisions", "attributes", "compare"] as const;
export type Tab = (typeof tabs)[number];

/** A pasted text or a file, and how to read it. */
export interface Source {
  data: string | Uint8Array;
  fileName?: string;
  reading?: Reading;
}

/** All that a user has made. Undo, autosave, files and links store this, and every view derives from it. */
export interface Doc extends TableOptions {
  title: string;
  sheet: Sheet;
  /** What the sheet was read from, kept until a cell is edited so that a note can have it read another way. */
  source?: Source & { notes: Note[] };
  /** For an example: what to try, whose data it is, and the tab to open it on. */
  about?: { text: string; credit?: string; tab?: Tab };
  ranking: RankSettings;
  rules: SearchSettings;
  /** The method that decides a batch of new cases. */
  decideBy?: Method;
  /** Cases that the Decisions tab decides in place of the table's own new ones. */
  secondTable?: Sheet;
  /** When set, the Ranking tab scores the rows by their own values under this capacity. */
  alternatives?: Capacity;
}

export function newDoc(title: string, sheet: Sheet, rest: Partial<Doc> = {}): Doc {
  return { title, sheet, ranking: {}, rules: {}, ...rest };
}

/** The part of a document that the study depends on. */
export function tableOf({ sheet, tree, columns, levels, missing, decimal }: Doc) {
  return { table: sheet, tree, columns, levels, missing, decimal };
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
