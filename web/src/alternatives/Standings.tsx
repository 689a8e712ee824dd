import { useState } from "preact/hooks";
import {
  type Alternative,
  type Criteria,
  formatCount,
  formatNumber,
  rowName,
  type Scored,
  type Study,
  scoreFormat,
} from "roughcut";
import { Bars } from "../ranking/Bars";
import { Explanation } from "../ranking/Explanation";
import { useWorkbench } from "../state";
import { Button } from "../ui";
import { withStatement } from "./scoring";
import { useRowDrag } from "./useRowDrag";

const FIRST_SHOWN = 12;
const MAX_SHOWN = 200;

/** The scores of an empty bar and of a full one. Below zero, an empty bar lies under the worst value. */
export function barRange({ by, criteria: { low, high } }: Scored): { empty: number; full: number } {
  if (by === "topsis") return { empty: 0, full: 1 };
  return { empty: low < 0 ? low - (high - low) / 10 : 0, full: high };
}

/** The rows as bars. Under "preferences", moving one past another says which of the two is better. */
export function Standings({ scored, study }: { scored: Scored; study: Study }) {
  const { edit, editable } = useWorkbench();
  const [count, setCount] = useState(FIRST_SHOWN);
  const { by, alternatives } = scored;
  const shown = alternatives.slice(0, count);
  const movable = by === "preferences" && editable.value.settings && alternatives.length > 1;

  /** The row that stands lower becomes the better one. */
  const pairOf = (from: number, to: number) => [shown[Math.max(from, to)], shown[Math.min(from, to)]];
  function move(from: number, to: number) {
    if (!shown[to]) return;
    const [better, worse] = pairOf(from, to).map(({ row }) => study.sheetRows[row]);
    edit((doc) => withStatement(doc, { of: "rows", pair: [better, worse] }));
  }
  const { drag, handlers } = useRowDrag(({ from, to }) => move(from, to));

  function grip({ id }: Alternative, at: number) {
    const target = drag && drag.to === at && drag.from !== at;
    const [better, worse] = target ? pairOf(drag.from, at).map((row) => rowName(row.id)) : [];
    return (
      <>
        <Button
          icon="menu"
          class="grip"
          label={`Move ${rowName(id)}: drag, or press the up or down arrow`}
          data-held={drag?.from === at || undefined}
          onKeyDown={(event) => {
            if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
            event.preventDefault();
            move(at, event.key === "ArrowUp" ? at - 1 : at + 1);
          }}
        />
        {target && (
          <span class="drop-line" data-side={at < drag.from ? "above" : "below"}>
            <span>{`${better} is better than ${worse}`}</span>
          </span>
        )}
      </>
    );
  }

  return (
    <div class="standings" data-movable={movable || undefined} {...(movable && handlers)}>
      <Bars
        standings={shown}
        study={study}
        {...barRange(scored)}
        format={scoreFormat(scored.criteria)}
        grip={movable ? grip : undefined}
        remark={({ dominatedBy }) => dominatedBy && <small>dominated</small>}
      >
        {(alternative) => <Detail alternative={alternative} scored={scored} />}
      </Bars>
      {shown.length < alternatives.length && (
        <p class="muted small">
          The best {shown.length} of {formatCount(alternatives.length)} rows; an export holds them all.{" "}
          {count < MAX_SHOWN && (
            <Button kind="link" onClick={() => setCount(Math.min(4 * count, MAX_SHOWN))}>
              Show more
            </Button>
          )}
        </p>
      )}
    </div>
  );
}

function Detail({ alternative, scored: { by, criteria } }: { alternative: Alternative; scored: Scored }) {
  const { steps, score, dominatedBy } = alternative;
  return (
    <>
      {dominatedBy && (
        <p>Dominated: {rowName(dominatedBy)} is as good on every criterion, and better on some.</p>
      )}
      {!steps && (
        <p class="muted">
          Its distance from the worst values is {formatNumber(score)} of its distances from the worst and from
          the best together.
        </p>
      )}
      {steps &&
        (by === "sugeno" ? (
          <SugenoSteps steps={steps} score={score} criteria={criteria} />
        ) : (
          <Explanation steps={steps} score={score} aggregate="choquet" colour="var(--accent)" />
        ))}
    </>
  );
}

/** The Sugeno integral compares values with worths, so its steps are shown with the values between 0 and 1. */
function SugenoSteps(props: Required<Pick<Alternative, "steps" | "score">> & { criteria: Criteria }) {
  const { low, high } = props.criteria;
  const unit = (value: number) => (value - low) / (high - low);
  const steps = props.steps.map((step) => ({ ...step, degree: unit(step.degree), term: unit(step.term) }));
  const [from, to, score] = [low, high, props.score].map((value) => formatNumber(value));
  return (
    <>
      <Explanation steps={steps} score={unit(props.score)} aggregate="sugeno" colour="var(--accent)" />
      {(low !== 0 || high !== 1) && (
        <p class="muted">
          To compare them with μ, the values from {from} to {to} are put between 0 and 1. Put back, the score
          is {score}.
        </p>
      )}
    </>
  );
}
