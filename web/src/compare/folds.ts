import type { FoldOptions, Sheet, Study } from "roughcut";
import { columnReader } from "../results/facts";

export interface FoldChoice {
  kind: "stratified" | "leave-one-out" | "column";
  count: number;
  seed: number;
  /** For "column": rows with the same text in it make one fold. */
  column?: string;
}

export function foldOptions(
  { kind, count, seed, column = "" }: FoldChoice,
  study: Pick<Study, "sheetRows">,
  sheet: Sheet,
): FoldOptions {
  if (kind !== "column") return { folds: kind === "stratified" ? count : kind, seed };
  const read = columnReader(sheet, column);
  const numbers = new Map<string, number>();
  const folds = study.sheetRows.map((row) => {
    const text = read(row).trim();
    const fold = numbers.get(text) ?? numbers.size;
    numbers.set(text, fold);
    return fold;
  });
  return { folds, seed };
}
