import { type Block, formatList, WHOLE_RANGE } from "roughcut";

/** The sum of the counts of its rows. */
export function sizeOf({ decisions }: Block): number {
  return decisions.reduce((sum, { count }) => sum + count, 0);
}

/** What a block's rows have in common, as in "sex = male and age > 54". */
export function blockText(names: string[], values: string[], intervals: string[]): string {
  const parts = names.flatMap((name, at) => {
    if (!intervals.includes(name) || values[at] === "?") return `${name} = ${values[at]}`;
    return values[at] === WHOLE_RANGE ? [] : `${name} ${values[at]}`;
  });
  return formatList(parts, "and", 4) || "Every row";
}
