import { formatNumber, type Grading, gradingText } from "roughcut";
import { Disclosure, Term } from "../ui";

/** How "at least" and "at most" rules come to one grade. */
export function GradingNote({ grading, chosen }: { grading: Grading; chosen: boolean }) {
  const { epsilon } = grading;
  return (
    <Disclosure summary="How these rules decide">
      <p class="small">{gradingText(grading)}</p>
      <p class="small">
        The tolerance <Term name="ε">ε</Term> is {formatNumber(epsilon, 4)}
        {chosen && epsilon > 0 ? ", chosen on rows held out from this table" : ""}.
      </p>
    </Disclosure>
  );
}
