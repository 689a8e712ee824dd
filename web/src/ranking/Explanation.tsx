import { useState } from "preact/hooks";
import type { Aggregate } from "roughcut";
import { Button, Term } from "../ui";
import { Formula } from "./Formula";
import { Staircase } from "./Staircase";
import { formatStep, type Step, withMatchesJoined } from "./steps";

interface ExplanationProps {
  steps: Step[];
  score: number;
  aggregate: Aggregate;
  colour: string;
}

/** One row's score, step by step: as a table, as a staircase and as a sum. */
export function Explanation({ steps: all, score, aggregate, colour }: ExplanationProps) {
  const [whole, setWhole] = useState(false);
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
                <th>New case</th>
                <th>This row</th>
                <th class="num steps-distance">Distance</th>
              </>
            )}
            <th class="num">{matched ? <Term name="matching degree">Degree</Term> : "Value"}</th>
            {integral && (
              <th class="num">
                <Term name="chain">μ from here</Term>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {steps.map(({ attribute, caseValue, rowValue, distance, degree, measure }, at) => (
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
                  <td class="num steps-distance">{formatStep(distance)}</td>
                </>
              )}
              <td class="num">{formatStep(degree)}</td>
              {integral && <td class="num">{formatStep(measure)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {integral ? (
        <>
          <Staircase {...{ steps, score, colour, sugeno }} axis={matched ? "matching degree" : "value"} />
          <Formula {...{ steps, score, sugeno }} />
        </>
      ) : (
        <p class="muted">
          <Term name="TOPSIS">TOPSIS</Term> sets these degrees against the best and the worst of all rows,
          which gives {formatStep(score)}.
        </p>
      )}
    </>
  );
}
