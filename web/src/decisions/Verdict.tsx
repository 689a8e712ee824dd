import { type Answer, formatPercent, type Study } from "roughcut";
import { Decision } from "../results/Decision";

const doubts: Partial<Record<Answer["by"], string>> = {
  fallback: "broader",
  partial: "partial match",
  majority: "no rule",
};

/** A smaller lead does not show in whole percents. */
const SHOWN_GAP = 0.01;

export const ASK = "Ask a person";

/** A decision and how sure it is, with a word of warning when it rests on less than a clear match. */
export function Verdict({ answer, study }: { answer: Answer; study: Study }) {
  const { decision, confidence, tied, by, overruled, shares } = answer;
  if (decision === study.concepts[0].name) return <span class="verdict">{ASK}</span>;
  const outweighed = Object.values(shares).some((share) => share > shares[decision] + SHOWN_GAP);
  const doubt =
    overruled.at(-1)?.by === "costs"
      ? "least cost"
      : tied.length > 0
        ? "tie"
        : (doubts[by] ?? (outweighed && "not the likeliest"));
  return (
    <span class="verdict">
      <Decision name={decision} study={study} /> <span class="sure">{formatPercent(confidence)} sure</span>{" "}
      {doubt && <span class="doubt">{doubt}</span>}
    </span>
  );
}
