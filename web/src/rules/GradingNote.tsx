import { formatList, formatNumber, type Grading } from "roughcut";
import { Disclosure, Term } from "../ui";

/** How "at least" and "at most" rules come to one grade. */
export function GradingNote({ grading, chosen }: { grading: Grading; chosen: boolean }) {
  const { epsilon, grades, borders } = grading;
  // A grade whose border is that of the next one is never the scored grade.
  const steps = borders.flatMap((border, at) =>
    border === borders[at + 1] ? [] : `${formatNumber(border)} for ${grades[at + 1]}`,
  );
  return (
    <Disclosure summary="How these rules decide">
      <p class="small">
        The rules that match a case bound its grade. If more than one grade is left, or the rules clash, their{" "}
        <Term name="points">points</Term> settle it: add those of the “at least” rules, and subtract those of
        the “at most” rules. The sum must reach {formatList(steps, "and", Infinity)}.
      </p>
      <p class="small">
        The tolerance <Term name="ε">ε</Term> is {formatNumber(epsilon, 4)}
        {chosen && epsilon > 0 ? ", chosen on rows held out from this table" : ""}.
      </p>
    </Disclosure>
  );
}
