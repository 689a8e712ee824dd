import { bordersReport, capacityReport, formatList, formatNumber, type GradeScore } from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { useResult } from "../state";
import { Result, Term } from "../ui";
import { LearnedView } from "./LearnedView";

function rangeText(above: number, upTo = Infinity): string {
  if (above >= 1 || upTo < 0) return "never";
  if (above < 0) return upTo >= 1 ? "any" : `up to ${formatNumber(upTo)}`;
  return `above ${formatNumber(above)}${upTo >= 1 ? "" : `, up to ${formatNumber(upTo)}`}`;
}

function costsOf({ scales }: GradeScore): string[] {
  return Object.entries(scales).flatMap(([name, scale]) =>
    "best" in scale && scale.best < scale.worst ? name : [],
  );
}

/** The model of the method "score": what it learned from the grades, and where it draws the borders. */
export function GradeScoreView() {
  const fitted = useResult((study, call) => study.gradeScore(call), [], { keep: "score.model" });
  return (
    <Result of={fitted} label="Fitting the score">
      {(model) => (
        <div class="stack">
          <div class="section-head">
            <p class="spacer small">
              The <Term name="fitted score">fitted score</Term> runs from 0 to 1.
              {costsOf(model).length > 0 && ` Lower is better for ${formatList(costsOf(model))}.`}
            </p>
            <ExportMenu name="capacity" report={() => capacityReport(model)} />
          </div>
          <LearnedView learned={model} />
          <div class="section-head">
            <h3>Borders between the grades</h3>
            <ExportMenu name="borders" report={() => bordersReport(model)} />
          </div>
          <table class="data" aria-label="Borders between the grades">
            <thead>
              <tr>
                <th>Grade</th>
                <th>Score</th>
              </tr>
            </thead>
            <tbody>
              {model.borders.map(({ grade, above }, at) => (
                <tr key={grade}>
                  <th scope="row">{grade}</th>
                  <td>{rangeText(above, model.borders[at + 1]?.above)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Result>
  );
}
