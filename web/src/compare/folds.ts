import type { FoldOptions, Sheet, Study } from "roughcut";
import * as v from "valibot";
import { columnReader } from "../results/facts";

export const foldChoice = v.object({
  kind: v.picklist(["stratified", "leave-one-out", "column"]),
  count: v.number(),
  seed: v.number(),
  repeats: v.optional(v.number()),
  /** For "column": rows with the same text in it make one fold. */
  column: v.optional(v.string()),
});
export type FoldChoice = v.InferOutput<typeof foldChoice>;

export function foldOptions(
  { kind, count, seed, repeats, column = "" }: FoldChoice,
  study: Pick<Study, "sheetRows">,
  sheet: Sheet,
): FoldOptions {
  if (kind === "stratified") return { folds: count, seed, repeats };
  if (kind === "leave-one-out") return { folds: kind };
  const read = columnReader(sheet, column);
  const numbers = new Map<string, number>();
  const folds = study.sheetRows.map((row) => {
    const text = read(row).trim();
    const fold = numbers.get(text) ?? numbers.size;
    numbers.set(text, fold);
    return fold;
  });
  return { folds };
}
