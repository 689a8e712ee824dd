import type * as v from "valibot";
import type { SearchSettings } from "../api/methods";
import type { RankSettings } from "../api/ranking";
import type { ColumnOptions, TableOptions } from "../api/table";
import { cellAt, type Sheet } from "../sheet/sheet";
import type { columnOptions, fieldsSchema } from "./schema";

type Fields = v.InferOutput<typeof fieldsSchema>;

/** All that a user has made of a table: what a `.roughcut.json` file holds. */
export interface Project extends Fields {
  sheet: Sheet;
  columns?: Record<string, ColumnOptions>;
  /** What was guessed for each column, under what the user set. See guesses.ts. */
  guesses?: Record<string, ColumnOptions>;
  /** Cases that are decided in place of the table's own new ones. */
  secondTable?: Sheet;
}

/** An id is made from about this many cells, spread over the table. */
const HASHED_CELLS = 50_000;

/** The id of a study that arrives without one. The same table gets the same id each time: an FNV-1a hash. */
export function idOf(title: string, sheet: Sheet): string {
  let hash = 0x811c9dc5;
  function add(text: string): void {
    for (const letter of `${text}\n`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  }
  const step = Math.ceil((sheet.rowCount * sheet.columns.length) / HASHED_CELLS);
  add(title);
  sheet.columns.forEach(({ name }, column) => {
    add(name);
    for (let row = 0; row < sheet.rowCount; row += step) add(cellAt(sheet, row, column));
  });
  return `${sheet.rowCount}-${(hash >>> 0).toString(36)}`;
}

/** What the user has set for a column. Any name is safe, `constructor` included. */
export function settingsOf({ columns }: Pick<Project, "columns">, name: string): ColumnOptions {
  return columns && Object.hasOwn(columns, name) ? columns[name] : {};
}

/** The user's settings for a column, over what was guessed for it. */
export function optionsOf(project: Project, name: string): ColumnOptions {
  return { ...settingsOf({ columns: project.guesses }, name), ...settingsOf(project, name) };
}

/** Whether the rows are ranked by their own values, rather than as past cases against a new one. */
export function ranksRows({ decision, alternatives }: Project): boolean {
  return decision === null || alternatives !== undefined;
}

export type Scoring = NonNullable<Project["scoring"]>;

/** The project's scoring, with what it leaves unsaid filled in. */
export function scoringOf({
  scoring,
  alternatives,
  ranking,
}: Project): Scoring & Required<Pick<Scoring, "by">> {
  const typed = ranking.aggregate === "sugeno" ? "sugeno" : "choquet";
  return {
    ...scoring,
    by: scoring?.by ?? (alternatives ? typed : "preferences"),
    capacity: scoring?.capacity ?? alternatives,
  };
}

type Whole<T> = T extends object ? { [K in keyof T]-?: Whole<T[K]> } : T;
type Stored = Fields & { column: v.InferOutput<typeof columnOptions> };
type Taken = Omit<TableOptions, "columns"> & {
  ranking: RankSettings;
  rules: SearchSettings;
  column: ColumnOptions;
};

// The type checker stops here when a call takes a setting, or a value of one, that a file would lose.
undefined as unknown as Whole<Taken> satisfies Whole<Pick<Stored, keyof Taken>>;
