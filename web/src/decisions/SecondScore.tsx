import {
  type EvaluateSettings,
  type Evaluation,
  formatPercent,
  hasTree,
  intervalText,
  plural,
  type Sheet,
  scoresReport,
} from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { ClassScores } from "../scores/ClassScores";
import { Confusion } from "../scores/Confusion";
import { useResult } from "../state";
import { Disclosure, Result, Term } from "../ui";

/** How the answers compare with the true decisions that a second table holds. */
export function SecondScore({
  name,
  table,
  settings,
}: {
  name: string;
  table: Sheet;
  settings: EvaluateSettings;
}) {
  const scored = useResult(
    (study, call) => study.evaluate({ ...settings, test: table, ...call }),
    [table, JSON.stringify(settings)],
    { keep: "decisions.score" },
  );
  return (
    <Result of={scored} label="Scoring">
      {(evaluation, study) => (
        <section aria-label="Score on the second table">
          <div class="section-head">
            <p>
              <Sentence evaluation={evaluation} tree={hasTree(study)} />
            </p>
            <ExportMenu name="score" report={() => scoresReport([{ ...evaluation, label: name }])} />
          </div>
          <Disclosure summary="Scores for each decision">
            <ClassScores name={name} evaluation={evaluation} study={study} />
            <Confusion name={name} evaluation={evaluation} study={study} ofPastRows={false} />
          </Disclosure>
        </section>
      )}
    </Result>
  );
}

function Sentence({ evaluation, tree }: { evaluation: Evaluation; tree: boolean }) {
  const { accuracy, answered, baseline, tested } = evaluation;
  const right = tree ? "exactly right" : "right";
  const cases = `${plural(tested, "case")} with a true decision`;
  if (answered === 0) return <>None of the {cases} is answered.</>;
  if (answered < 1) {
    return (
      <>
        Of the {cases}, {formatPercent(answered)} are answered, and{" "}
        <b>{formatPercent(accuracy / answered)}</b> of those are {right}.
      </>
    );
  }
  return (
    <>
      The answer is {right} on <b>{formatPercent(accuracy)}</b> of the {cases} (
      <Term name="accuracy interval">95% interval</Term> {intervalText(evaluation)}); the{" "}
      <Term name="baseline">baseline</Term> is {formatPercent(baseline)}.
    </>
  );
}
