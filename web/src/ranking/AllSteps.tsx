import { useState } from "preact/hooks";
import {
  type CallOptions,
  type RankedCase,
  type ScoreExplanation,
  type StepKind,
  type Study,
  stepKinds,
  stepsReport,
} from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { conditionNames } from "../results/facts";
import { ReportTable } from "../results/ReportTable";
import { useResult, useWorkbench } from "../state";
import { Result, Segmented } from "../ui";
import { type NewCase, rowsRanked } from "./useNewCase";

const MAX_ROWS = 50;
const kinds = Object.entries(stepKinds) as [StepKind, string][];

type Explained = ScoreExplanation & { id: string };

/** The steps of the best rows side by side, in the table's order. */
export function AllSteps({ cases, newCase }: { cases: RankedCase[]; newCase: NewCase }) {
  const settings = useWorkbench().inForce.value.ranking;
  const [kind, setKind] = useState<StepKind>("degrees");

  async function explain(
    study: Study,
    rows: Iterable<number>,
    { signal }: CallOptions,
  ): Promise<Explained[]> {
    const explained: Explained[] = [];
    for (const row of rows) {
      explained.push({
        id: study.rowId(row),
        ...(await study.explainScore(newCase.cells, row, { ...settings, without: newCase.without, signal })),
      });
    }
    return explained;
  }
  const best = cases
    .slice(0, MAX_ROWS)
    .map(({ row }) => row)
    .sort((a, b) => a - b);
  const explained = useResult(
    (study, call) =>
      explain(
        study,
        best.filter((row) => row < study.rowCount),
        call,
      ),
    [cases],
  );

  return (
    <Result of={explained} label="Working through the rows">
      {(rows, study) => {
        const report = stepsReport(kind, conditionNames(study), rows);
        return (
          <>
            <div class="row">
              <Segmented label="Step" options={kinds} value={kind} onChange={setKind} />
              <span class="spacer" />
              <ExportMenu
                name={stepKinds[kind].toLowerCase()}
                report={async (now, call) =>
                  stepsReport(kind, conditionNames(now), await explain(now, rowsRanked(now, newCase), call))
                }
              />
            </div>
            <ReportTable report={report} />
            {rows.length < rowsRanked(study, newCase).length && (
              <p class="muted small">These are the best {rows.length} rows; an export holds them all.</p>
            )}
          </>
        );
      }}
    </Result>
  );
}
