import type { Answer, Study } from "roughcut";
import { Decision } from "../results/Decision";

const doubts: Partial<Record<Answer["by"], string>> = {
  fallback: "broader",
  partial: "partial match",
  majority: "no rule",
};

/** A decision, with a word of warning when it rests on less than a clear match. */
export function Verdict({ answer: { decision, tied, by }, study }: { answer: Answer; study: Study }) {
  const doubt = tied.length > 0 ? "tie" : doubts[by];
  return (
    <span class="verdict">
      <Decision name={decision} study={study} /> {doubt && <span class="doubt">{doubt}</span>}
    </span>
  );
}
