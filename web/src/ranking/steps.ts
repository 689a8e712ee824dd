import type { ScoreExplanation } from "roughcut";
import { formatNumber } from "../ui/format";

type MatchStep = ScoreExplanation["steps"][number];

/** A step of any integral. Only a match with a new case has values and a distance. */
export type Step = Pick<MatchStep, "attribute" | "degree" | "measure" | "term"> & Partial<MatchStep>;

/** Each step with μ of the steps after it, which is 0 after the last. */
export function withNext(steps: Step[]): (Step & { next: number })[] {
  return steps.map((step, at) => ({ ...step, next: steps[at + 1]?.measure ?? 0 }));
}

export function formatStep(value: number): string {
  return formatNumber(value, 4);
}
