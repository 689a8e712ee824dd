import { formatNumber, type ScoreExplanation } from "roughcut";

type MatchStep = ScoreExplanation["steps"][number];

/** A step of any integral. Only a match with a new case has values and a distance. */
export type Step = Pick<MatchStep, "attribute" | "degree" | "measure" | "term"> & Partial<MatchStep>;

/** A row with more steps than this is shown in short. */
export const FEW_STEPS = 6;

/** The steps with all exact matches as one. They come last, at degree 1, so together they add their own μ. */
export function withMatchesJoined(steps: Step[]): Step[] {
  const first = steps.findIndex(({ distance }) => distance === 0);
  const count = steps.length - first;
  if (steps.length <= FEW_STEPS || first < 0 || count < 2) return steps;
  const { degree, measure } = steps[first];
  const joined = {
    attribute: `${count} exact matches`,
    caseValue: "",
    rowValue: "",
    distance: 0,
    degree,
    measure,
    term: measure,
  };
  return [...steps.slice(0, first), joined];
}

/** Under an additive measure, the steps of the conditions that have a weight. */
export function withWeight(steps: Step[]): Step[] {
  return steps.filter(({ measure }, at) => measure > (steps[at + 1]?.measure ?? 0));
}

/** How a distance comes from the two positions, unless it is a plain count of steps. */
export function workingOf({ distance, positions, scale }: Step): string | undefined {
  if (!positions || !distance || (scale === 1 && Number.isInteger(distance))) return undefined;
  const [own, other] = positions.map(formatSized);
  return `|${own} − ${other}|${scale === 1 ? "" : ` / ${formatSized(scale ?? 1)}`}`;
}

/** Keeps four digits of a number below 1, however small. */
function formatSized(value: number): string {
  return Math.abs(value) < 1 ? String(Number(value.toPrecision(4))).replace("-", "−") : formatStep(value);
}

/** Each step with μ of the steps after it, which is 0 after the last. */
export function withNext(steps: Step[]): (Step & { next: number })[] {
  return steps.map((step, at) => ({ ...step, next: steps[at + 1]?.measure ?? 0 }));
}

export function formatStep(value: number): string {
  return formatNumber(value, 4);
}
