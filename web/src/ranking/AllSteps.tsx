import { useState } from "preact/hooks";
import type { CallOptions, RankedCase, Report, Study } from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { conditionNames } from "../results/facts";
import { ReportTable } from "../results/ReportTable";
import { useResult, useWorkbench } from "../state";
import { Result, Segmented } from "../ui";
import type { Step } from "./steps";
import type { NewCase } from "./useNewCase";

const MOST_ROWS = 50;
const kinds = ["Matching degrees", "Order", "Chain of μ"] as const;
type Kind = (typeof kinds)[number];

interface Explained {
  id: string;
  score: number;
  steps: Step[];
}

function stepsReport(kind: Kind, names: string[], rows: Explained[]): Report {
  const cellsOf = (steps: Step[]) => {
    if (kind !== "Matching degrees")
      return steps.map((step) => (kind === "Order" ? step.attribute : step.measure));
    const degrees = new Map(steps.map(({ attribute, degree }) => [attribute, degree]));
    return names.map((name) => degrees.get(name) ?? "");
  };
  const heads = names.map(
    (name, at) =>
      ({ "Matching degrees": `f(${name})`, Order: `a(${at + 1})`, "Chain of μ": `μ(${at + 1})` })[kind],
  );
  return {
    title: kind,
    columns: ["case", ...heads, "score"],
    rows: rows.map(({ id, score, steps }) => [id, ...cellsOf(steps), score]),
  };
}

/** The steps of the best rows side by side, in the table's order. */
export function AllSteps({ cases, newCase }: { cases: RankedCase[]; newCase: NewCase }) {
  const settings = useWorkbench().doc.value.ranking;
  const [kind, setKind] = useState<Kind>(kinds[0]);

  async function explain(
    study: Study,
    rows: Iterable<number>,
    { signal }: CallOptions,
  ): Promise<Explained[]> {
    const explained: Explained[] = [];
    for (const row of rows) {
      explained.push({
        id: study.rowId(row),
        ...(await study.explainScore(newCase.cells, row, { ...settings, signal })),
      });
    }
    return explained;
  }
  const best = cases
    .slice(0, MOST_ROWS)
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
                name={kind.toLowerCase()}
                report={async (now, call) =>
                  stepsReport(kind, conditionNames(now), await explain(now, now.sheetRows.keys(), call))
                }
              />
            </div>
            <ReportTable report={report} />
            {rows.length < study.rowCount && (
              <p class="muted small">These are the best {rows.length} rows; an export holds them all.</p>
            )}
          </>
        );
      }}
    </Result>
  );
}
