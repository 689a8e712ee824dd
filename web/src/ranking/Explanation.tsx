import { useState } from "preact/hooks";
import { type Aggregate, plural } from "roughcut";
import { Button, Term } from "../ui";
import { Formula } from "./Formula";
import { Staircase } from "./Staircase";
import { formatStep, type Step, withMatchesJoined, withNext, withWeight, workingOf } from "./steps";

interface ExplanationProps {
  steps: Step[];
  score: number;
  aggregate: Aggregate;
  colour: string;
  /** Whether the Choquet integral is under an additive measure, and so a weighted sum. */
  additive?: boolean;
}

/** One row's score, step by step: as a table, as a staircase and as a sum. */
export function Explanation({ steps: given, score, aggregate, colour, additive = false }: ExplanationProps) {
  const [whole, setWhole] = useState(false);
  const all = additive ? withWeight(given) : given;
  const steps = whole ? all : withMatchesJoined(all);
  const matched = steps[0]?.distance !== undefined;
  const integral = aggregate !== "topsis";
  const sugeno = aggregate === "sugeno";
  return (
    <>
      <table class="data steps" aria-label="Steps of the score">
        <thead>
          <tr>
            <th>{matched ? "Worst match first" : "Lowest first"}</th>
            {matched && (
              <>
                <th>The case</th>
                <th>This row</th>
                <th class="num steps-distance">
                  <Term name="distance">Distance</Term>
                </th>
              </>
            )}
            <th class="num">{matched ? <Term name="matching degree">Degree</Term> : "Value"}</th>
            {integral && <th class="num">{additive ? "Weight" : <Term name="chain">μ from here</Term>}</th>}
          </tr>
        </thead>
        <tbody>
          {withNext(steps).map(({ attribute, caseValue, rowValue, distance, degree, measure, next }, at) => (
            <tr key={attribute}>
              <th scope="row">
                {steps[at] === all[at] ? (
                  attribute
                ) : (
                  <Button kind="link" title="List them" onClick={() => setWhole(true)}>
                    {attribute}
                  </Button>
                )}
              </th>
              {distance !== undefined && (
                <>
                  <td>{caseValue ?? <i>any</i>}</td>
                  <td>{rowValue}</td>
                  <td class="num steps-distance">
                    {workingOf(steps[at]) && <small>{workingOf(steps[at])} = </small>}
                    {formatStep(distance)}
                  </td>
                </>
              )}
              <td class="num">{formatStep(degree)}</td>
              {integral && <td class="num">{formatStep(additive ? measure - next : measure)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {all.length < given.length && (
        <p class="muted small">Not listed: {plural(given.length - all.length, "condition")} of weight 0.</p>
      )}
      {integral ? (
        <>
          <Staircase {...{ steps, score, colour, sugeno }} axis={matched ? "matching degree" : "value"} />
          <Formula {...{ steps, score, sugeno, additive }} />
        </>
      ) : (
        <p class="muted">
          <Term name="TOPSIS of degrees">TOPSIS</Term> sets these degrees against the best and the worst of
          all rows, which gives {formatStep(score)}.
        </p>
      )}
    </>
  );
}
