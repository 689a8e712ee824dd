/** A condition's values and thresholds as results give them. */

import { writeDate, writeTime } from "../sheet/dates";
import { textAt } from "../sheet/texts";
import type { CodedCondition } from "./coded";

/** `?` for the missing value. */
export function valueText({ values, valueCount, numbers }: CodedCondition, code: number): string {
  if (code === valueCount) return "?";
  return values.ends.length === 0 ? String(numbers[code]) : textAt(values, code);
}

/** A number, a date or time, or else the last value in the column's order, `code`, that is not above the threshold. */
export function thresholdValue(condition: CodedCondition, threshold: number, code: number): string | number {
  const notation = condition.format.numbers?.notation;
  if (notation === "date") return writeDate(threshold);
  if (notation === "time") return writeTime(threshold);
  return condition.holdsNumbers ? threshold : valueText(condition, code);
}
