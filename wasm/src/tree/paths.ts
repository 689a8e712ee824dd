/** Concepts written with their ancestors: `Truck > Tanker`, or `1.2.3`. */

import { checkLimit } from "../api/limits";
import { looksNumeric } from "../sheet/quantities";

export const ROOT = "ANY";

/** The steps of `Truck > Tanker`. A comparison such as `>50K` or `age > 30` is one step. */
export function splitPath(text: string): string[] {
  const steps = text.split(/->|>(?!=)|[→›»]/).map((step) => step.trim());
  const isPath =
    steps.length > 1 &&
    steps.every((step) => step !== "" && !/[<=]/.test(step)) &&
    !(steps.length === 2 && looksNumeric(steps[1]) && !looksNumeric(steps[0]));
  return isPath ? steps : [text];
}

export function joinPath(steps: readonly string[]): string {
  return steps.join(" > ");
}

/** `a.b.c` gives `a`, `a.b` and `a.b.c`. */
export function prefixes(text: string, mark: string): string[] {
  const steps = text.split(mark);
  checkDepth(steps.length);
  return steps.map((_, index) => steps.slice(0, index + 1).join(mark));
}

export function checkDepth(depth: number): void {
  checkLimit("levels", depth, "The tree", "Merge some of its levels.");
}

export function checkConceptCount(count: number): void {
  checkLimit("concepts", count, "The tree", "Merge rare values, or choose a column with fewer of them.");
}

const DOTTED = /^(?:[A-Za-z]?\d+|[A-Za-z])(?:\.(?:\d+|[A-Za-z]))*$/;

/** Whether the value could be a code such as `1.2` or `A.3`, whose dots make a path. */
export function isDottedCode(value: string): boolean {
  return DOTTED.test(value);
}

/** The path that a value spells out. */
export function impliedPath(value: string, dotted: boolean): string[] {
  return dotted && isDottedCode(value) ? prefixes(value, ".") : splitPath(value);
}
